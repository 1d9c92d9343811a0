"""Saying what was assumed, in the first reply that rests on it."""

from collections.abc import Sequence
from dataclasses import replace

from lib.intents import Option
from lib.ledger import ledgers
from lib.translation import tr
from lib.values.transactions import Transaction
from workflows.features.settings import assumption_wording as wording
from workflows.features.settings.intents import Configure, Setting
from workflows.features.statements import FileImported
from workflows.state.outcome import Outcome
from workflows.state.results import Logged
from workflows.state.scene import Scene


def _assumed_for(rows: Sequence[Transaction], scene: Scene) -> list[Setting]:
    """Once in a chat, and for each import that rests on it, as a file is many rows at once."""
    settings = scene.ledger.settings
    in_doubt = any(row.could_be and row.money.currency == scene.currency for row in rows)
    if settings.told_of_assumptions:
        is_import = in_doubt and rows[0].import_id is not None
        return [Setting.CURRENCY] if is_import and settings.assumes_currency else []
    assumed = {
        Setting.CURRENCY: settings.assumes_currency,
        Setting.TIMEZONE: settings.assumes_timezone,
    }
    rests = {Setting.CURRENCY: in_doubt, Setting.TIMEZONE: any(row.dated_at for row in rows)}
    open_settings = [setting for setting in assumed if assumed[setting]]
    return open_settings if any(map(rests.get, open_settings)) else []


async def telling_what_was_assumed(outcome: Outcome, scene: Scene) -> Outcome:
    """By buttons alone, so that a typed answer still goes to the reply's own question."""
    match outcome.result:
        case Logged(rows) if not scene.message.intent:
            assumed = _assumed_for(rows, scene)
        case FileImported(_, added):
            assumed = _assumed_for(added, scene)
        case _:
            assumed = []
    if not assumed:
        return outcome
    buttons = (Option(tr(wording.CHOOSE[setting]), Configure(setting)) for setting in assumed)
    told = replace(scene.ledger.settings, told_of_assumptions=True)
    outcome = outcome.adding(wording.notice(assumed)).offering(*buttons)
    return outcome.writing([ledgers.save_settings(scene.ledger.id, told)])
