"""An export's rows that the ledger has otherwise. Which is later can't be told, so it is asked."""

from dataclasses import replace

from lib.intents import Option
from lib.ledger import journal, valuation
from lib.ledger.journal import Change
from lib.replies.changes import before_and_after
from lib.statements.comparing import Differences
from lib.translation import tr
from workflows.features.statements.intents import Differing, ImportHeld
from workflows.state.outcome import Outcome
from workflows.state.results import Changed, Refused, Told
from workflows.state.scene import Scene


def offering(found: Differences, request: ImportHeld, outcome: Outcome, scene: Scene) -> Outcome:
    buttons = [Option(tr("Use the file's"), replace(request, differing=Differing.USE))]
    if found.lookalikes:
        buttons.append(Option(tr("Add as new"), replace(request, differing=Differing.ADD)))
    heading = tr("I left those as they are in your ledger. Using the file's would make it:")
    lines = before_and_after(found.before, found.after, scene.calendar.today)
    return outcome.offering(*buttons).adding(heading, lines)


async def using_the_file(found: Differences, scene: Scene) -> Outcome:
    if not found.in_file:
        return Outcome(Told(tr("Your ledger has those as the file does.")))
    if max(len(found.before), len(found.after)) > journal.MAX_ROWS:
        too_many = tr("That is over {most:,} entries. Send a shorter period at a time.")
        return Outcome(Refused(too_many.format(most=journal.MAX_ROWS)))
    new = await valuation.valued(scene.database, scene.ledger, found.after)
    lines = before_and_after(found.before, new, scene.calendar.today)
    return Outcome(
        Changed("\n".join([tr("Changed to what the file has:"), lines]), matched=len(new)),
        scene.context.refreshing(new),
        Change(tuple(found.before), tuple(new)),
        understood=tr("took an export's version of some entries"),
    ).with_undo_button(scene)
