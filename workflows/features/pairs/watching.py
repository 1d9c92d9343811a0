"""An entry that comes after its bank's row, and a total that may hold some money twice."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.changing import Amend
from lib.ledger.filters import condition
from lib.ledger.journal import Change
from lib.ledger.matching import Grade, by_payer, pair_up, payments
from lib.translation import tr, tr_count
from lib.values.transactions import SPENDING, UNSORTED
from lib.wording.phrases import row_line
from workflows.features.pairs import nearby, table
from workflows.features.pairs.asking import asking
from workflows.features.pairs.intents import ReviewPairs, SettlePair
from workflows.features.pairs.joining import as_a_mirror, merging
from workflows.features.pairs.table import HAS_WEAKER, NotedPair
from workflows.state.outcome import Outcome
from workflows.state.results import Answered, Logged
from workflows.state.scene import Scene

_MOST_NAMED = 5


async def matching_what_was_logged(outcome: Outcome, scene: Scene) -> Outcome:
    if not isinstance(logged := outcome.result, Logged) or logged.is_other_money:
        return outcome
    new = list(filter(nearby.may_be_on_a_statement, logged.rows))
    found = pair_up(by_payer(payments(new)), await nearby.banks_rows(new, scene))
    if not (pairs := [NotedPair.of(pair) for pair in found]):
        return outcome
    outcome = outcome.writing([table.save(scene.ledger.id, pair) for pair in pairs])
    if joined := [pair for pair in pairs if pair.grade >= Grade.LIKELY]:
        outcome = await _merged(outcome, logged, joined, scene)
    if unanswered := [pair for pair in pairs if pair.grade < Grade.SAME]:
        return asking(unanswered, outcome, scene)
    if pairs[1:]:
        return outcome
    return outcome.offering(Option(tr("They differ"), SettlePair(*pairs[0].key, same=False)))


async def _merged(
    outcome: Outcome, logged: Logged, pairs: list[NotedPair], scene: Scene
) -> Outcome:
    one = await merging([pair for pair in pairs if not pair.is_of_one_payer], scene)
    change = outcome.change or Change()
    becomes = {row.id: row for row in one.after}
    now = tuple(becomes.get(row.id, row) for row in logged.rows)
    others = tuple(record for record in change.after if record not in logged.rows)
    others += tuple(as_a_mirror(pair) for pair in pairs if pair.is_of_one_payer)
    context = (outcome.context or scene.context).refreshing(now)
    if outcome.question and now[0].category != UNSORTED:  # the bank's row has answered it
        buttons = tuple(each for each in outcome.buttons if not isinstance(each.intent, Amend))
        outcome, context = (
            replace(outcome, question="", buttons=buttons),
            replace(context, pending=None),
        )
    change = Change((*change.before, *(pair.row for pair in pairs)), now + others) + one.mirrors
    said = tr("A statement has this already, so it counts once: {row}")
    lines = (
        said.format(row=row_line(pair.row, scene.calendar.today)) for pair in pairs[:_MOST_NAMED]
    )
    outcome = replace(outcome, result=replace(logged, rows=now), context=context, change=change)
    return outcome.writing(one.writes).adding(*lines)


async def warning_of_weaker_pairs(outcome: Outcome, scene: Scene) -> Outcome:
    result = outcome.result
    if not (isinstance(result, Answered) and result.answer.figures and HAS_WEAKER.of(scene)):
        return outcome
    query = result.asked.query
    kinds = [query.selection.kind] if query.selection.kind else SPENDING
    among = condition(query.selection, query.period, kinds)
    if not (count := await table.count_weaker(scene.database, scene.ledger.id, among)):
        return outcome
    warning = tr_count(
        "{count} payment may be counted twice: see /duplicates.",
        "{count} payments may be counted twice: see /duplicates.",
        count,
    )
    return outcome.adding(warning.format(count=count)).offering(Option(tr("Review"), ReviewPairs()))
