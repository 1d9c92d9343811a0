"""What an import shared with earlier ones, where that was not recorded: its kept file tells."""

from lib.ledger import imports, ledgers, statement_lines
from lib.ledger.imports import Imported
from lib.memory import assets
from lib.memory.assets import ASSETS, Asset
from workflows.features.statements import file_accounts, overlaps, planning
from workflows.features.statements.intents import ImportHeld
from workflows.state.scene import Scene


async def recover_after(import_id: int, scene: Scene) -> list[Imported]:
    """Record it for the imports that came after this one. Gives those whose file is not kept."""
    database, ledger = scene.database, scene.ledger
    if not (unrecorded := await imports.unrecorded_after(database, ledger.id, import_id)):
        return []
    files = {each.import_id: each for each in await ASSETS.all(database, ledger.chat_id)}
    return [each for each in unrecorded if not await recover(each, files.get(each.id), scene)]


async def recover(imported: Imported, file: Asset | None, scene: Scene) -> bool:
    """Whether it is recorded now. That is written at once, not with the turn: no row changes."""
    database, ledger = scene.database, scene.ledger
    if await imports.is_recorded(database, imported.id):
        return True
    content = await assets.content_of(database, ledger.chat_id, file) if file else b""
    if not (statement := await planning.read_again(content, imported.name, scene)):
        return False
    request = ImportHeld(0, len(content), imported.name)
    placed = await file_accounts.place(statement, request, scene)
    plan = await planning.plan(statement, imported.id, request, placed, scene)
    shared = set(plan.shared) - await statement_lines.ids_of(database, ledger.id, imported.id)
    lines = plan.lines.where([each in shared for each in plan.lines.ids])
    await database.batch(
        [
            ledgers.unchanged(ledger),
            *statement_lines.saving(
                ledger.id, imported.id, lines, statement.layout, native=statement.native
            ),
            *overlaps.saving(ledger.id, imported.id, shared),
            imports.mark_recorded(imported.id, content),
        ]
    )
    return True
