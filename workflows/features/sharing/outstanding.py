"""What is still owed, at the end of a digest or of an import."""

from collections.abc import Sequence

from lib.ledger import debts
from lib.translation import tr
from lib.values.transactions import Transaction
from lib.wording.phrases import and_more
from workflows.features.recurring import Digested
from workflows.features.sharing import wording
from workflows.features.sharing.owing import Owing
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene

_MOST_DEBTS = 8


async def with_debts(outcome: Outcome, scene: Scene, new: Sequence[Transaction] = ()) -> Outcome:
    """`new` has the shared rows that this turn adds."""
    shared = [*await debts.shared_rows(scene.database, scene.ledger), *new]
    if not (due := Owing(shared, scene).debts):
        return outcome
    more = [and_more(len(due) - _MOST_DEBTS)] if due[_MOST_DEBTS:] else []
    return outcome.adding("\n" + tr("To settle up:"), *map(wording.owes, due[:_MOST_DEBTS]), *more)


async def ending_a_digest(outcome: Outcome, scene: Scene) -> Outcome:
    return await with_debts(outcome, scene) if isinstance(outcome.result, Digested) else outcome
