"""A new filing rule, applied to the rows that there are."""

from dataclasses import replace

from lib.intents.asking import Clarify, yes_or_no
from lib.intents.effects import Filing
from lib.ledger.journal import MAX_ROWS, Change
from lib.memory.shelf import RefusedError
from lib.translation import tr, tr_count
from lib.values.numbers import number
from lib.values.query import Selection, Term
from lib.values.transactions import SPENDING, Kind, Transaction, as_transfer
from workflows.features.memory.intents import Refile
from workflows.state.outcome import Outcome
from workflows.state.results import Changed
from workflows.state.scene import Scene


async def _misfiled(rule: Filing, scene: Scene) -> list[Transaction]:
    """Raises RefusedError if one change can't hold them."""
    elsewhere = Selection((rule.subject,), excluded=(Term.of_category(rule.category),))
    kinds: tuple[Kind, ...] = SPENDING
    if rule.as_transfer:
        elsewhere, kinds = Selection((rule.subject,)), (*SPENDING, Kind.INCOME)
    rows = await scene.books.matching(elsewhere, None, MAX_ROWS + 1, kinds)
    if len(rows) > MAX_ROWS:
        raise RefusedError(
            tr_count(
                "That would move over {count} entry.",
                "That would move over {count} entries.",
                MAX_ROWS,
            ).format(count=number(MAX_ROWS))
        )
    return rows


async def offering_to_refile(rule: Filing, outcome: Outcome, scene: Scene) -> Outcome:
    try:
        count = len(await _misfiled(rule, scene))
    except RefusedError:
        return outcome
    if not count:
        return outcome
    question = tr_count(
        "Apply it to {count} earlier transaction too?",
        "Apply it to {count} earlier transactions too?",
        count,
    ).format(count=number(count))
    offer = Clarify(question, yes_or_no(Refile(rule)))
    context = replace(outcome.context or scene.context, pending=offer)
    return replace(outcome, context=context, question=question).offering(*offer.options)


async def refile(intent: Refile, scene: Scene) -> Outcome:
    outcome = Outcome(Changed(tr("Done.")), understood=tr("applied a rule to earlier entries"))
    return (await refiling(intent.rule, outcome, scene)).with_undo_button(scene)


async def refiling(rule: Filing, outcome: Outcome, scene: Scene) -> Outcome:
    if not (before := await _misfiled(rule, scene)):
        return outcome
    after = tuple(
        as_transfer(row) if rule.as_transfer else replace(row, category=rule.category)
        for row in before
    )
    context = (outcome.context or scene.context).refreshing(after)
    moved = replace(outcome, context=context).changing(Change(tuple(before), after))
    return moved.adding(
        tr_count(
            "Moved {count} earlier transaction there.",
            "Moved {count} earlier transactions there.",
            len(after),
        ).format(count=number(len(after)))
    )
