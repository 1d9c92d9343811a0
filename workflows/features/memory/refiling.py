"""A new filing rule, applied to the rows that there are."""

from dataclasses import replace

from lib.intents.effects import Filing
from lib.ledger.journal import MAX_ROWS, Change
from lib.memory.shelf import RefusedError
from lib.translation import tr_count
from lib.values.numbers import number
from lib.values.query import Selection, Term
from lib.values.transactions import SPENDING, Transaction
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene


async def _misfiled(rule: Filing, scene: Scene) -> list[Transaction]:
    """Raises RefusedError if one change can't hold them."""
    elsewhere = Selection((rule.subject,), excluded=(Term.of_category(rule.category),))
    rows = await scene.books.matching(elsewhere, None, MAX_ROWS + 1, SPENDING)
    if len(rows) > MAX_ROWS:
        raise RefusedError(
            tr_count(
                "That would move over {count} entry.",
                "That would move over {count} entries.",
                MAX_ROWS,
            ).format(count=number(MAX_ROWS))
        )
    return rows


async def refiling(rule: Filing, outcome: Outcome, scene: Scene) -> Outcome:
    if not (before := await _misfiled(rule, scene)):
        return outcome
    after = tuple(replace(row, category=rule.category) for row in before)
    context = (outcome.context or scene.context).refreshing(after)
    moved = replace(outcome, context=context).changing(Change(tuple(before), after))
    return moved.adding(
        tr_count(
            "Moved {count} earlier transaction there.",
            "Moved {count} earlier transactions there.",
            len(after),
        ).format(count=number(len(after)))
    )
