"""Going through the open pairs."""

from collections.abc import Sequence
from dataclasses import replace

from lib.intents import Intent
from lib.ledger import journal, rows
from lib.ledger.journal import Change
from lib.ledger.matching import Grade, Pair, Sighting, by_payer, pair_up, whole
from lib.translation import tr, tr_count
from lib.values.transactions import Transaction
from lib.wording.phrases import row_line
from workflows.features.pairs import nearby, table
from workflows.features.pairs.asking import asking
from workflows.features.pairs.intents import ConfirmLikely, ReviewPairs, SettlePair
from workflows.features.pairs.joining import joining, parting
from workflows.features.pairs.table import Link, NotedPair
from workflows.state.outcome import Outcome
from workflows.state.results import SILENCE, Changed, Told
from workflows.state.scene import Scene


async def review_pairs(_: ReviewPairs, scene: Scene) -> Outcome:
    if pairs := await table.unanswered(scene.database, scene.ledger.id):
        return await _going_on(pairs, Outcome(SILENCE), None, scene)
    return Outcome(Told(tr("I have no open question about rows that may be the same money.")))


async def settle_pair(intent: SettlePair, scene: Scene) -> Outcome:
    database, ledger_id, key = scene.database, scene.ledger.id, (intent.entry_id, intent.row_id)
    others = [pair for pair in await table.unanswered(database, ledger_id) if pair.key != key]
    noted = await table.standing(database, ledger_id, key)
    if not (noted and (pair := await _as_it_stands(noted, scene))):
        stale = Told(tr("Those entries have changed since, so I left them."))
        return await _going_on(others, Outcome(stale), intent.then, scene)
    if intent.same:
        outcome = await _as_one(pair, scene)
        others = [each for each in others if set(each.ids).isdisjoint(pair.ids)]
    else:
        outcome = await _as_two(pair, scene)
        instead = await _next_best(pair, {key, *(each.key for each in others)}, scene)
        outcome, others = outcome.changing(Change(after=tuple(instead))), [*others, *instead]
    answered = replace(noted, grade=Grade.SAME if intent.same else Grade.DIFFERENT)
    outcome = outcome.changing(Change((noted,), (answered,))).with_undo_button(scene)
    return await _going_on(others, outcome, intent.then, scene)


async def confirm_likely(intent: ConfirmLikely, scene: Scene) -> Outcome:
    pairs = await table.unanswered(scene.database, scene.ledger.id)
    likely = tuple(pair for pair in pairs[: journal.MAX_ROWS] if pair.grade is Grade.LIKELY)
    text = tr_count(
        "Okay, {count} pair counts once.", "Okay, {count} pairs count once.", len(likely)
    )
    outcome = Outcome(Told(text.format(count=len(likely))))
    if likely:
        change = Change(likely, tuple(replace(pair, grade=Grade.SAME) for pair in likely))
        outcome = outcome.changing(change).with_undo_button(scene)
    return await _going_on(pairs[len(likely) :], outcome, intent.then, scene)


async def _going_on(
    pairs: Sequence[NotedPair], outcome: Outcome, then: Intent | None, scene: Scene
) -> Outcome:
    if pairs:
        first = await _as_it_stands(pairs[0], scene) or pairs[0]
        return asking([first, *pairs[1:]], outcome, scene, then)
    if not then:
        return outcome
    last = await scene.perform(then)
    return replace(outcome, question=last.question).offering(*last.buttons)


async def _as_it_stands(pair: NotedPair, scene: Scene) -> NotedPair | None:
    """The rows of a weaker pair may have been edited since it was found."""
    if pair.grade is not Grade.WEAKER:
        return pair
    found = await rows.by_id(scene.database, scene.ledger.id, pair.ids)
    entries = tuple(row for row in found if row.id != pair.row.id)
    return replace(pair, entries=entries, row=found[-1]) if 0 < len(entries) < len(found) else None


async def _as_one(pair: NotedPair, scene: Scene) -> Outcome:
    if pair.grade is not Grade.WEAKER:
        return Outcome(Told(tr("Okay, they count once.")))
    change, writes = await joining(pair, scene)
    counted = change.of(Transaction).after[: len(pair.entries)]
    text = tr("Merged into {row}").format(row=row_line(whole(counted).row, scene.calendar.today))
    context = scene.context.refreshing(counted)
    outcome = Outcome(Changed(text, rows=counted), context, change, understood=tr("merged entries"))
    return outcome.writing(writes)


async def _as_two(pair: NotedPair, scene: Scene) -> Outcome:
    text = tr("Okay, I kept both.")
    if pair.grade is Grade.WEAKER:
        return Outcome(Told(text))
    change = await parting(pair, scene)
    both = tuple(row for row in change.of(Transaction).after if not row.mirrors)
    context = scene.context.refreshing(both)
    return Outcome(
        Changed(text, rows=both), context, change, understood=tr("kept two entries apart")
    )


async def _next_best(pair: NotedPair, asked: set[tuple[int, int]], scene: Scene) -> list[NotedPair]:
    """Either row may be another's instead. After one wrong guess, both count until answered."""
    entry, row = whole(pair.entries), Sighting.of(pair.row)
    apart = asked | await table.known_to_differ(scene.database, scene.ledger.id)
    near = [entry.row, row.row]
    found: list[Pair] = []
    if pair.link is Link.ENTRY:
        found += pair_up(by_payer([entry]), await nearby.banks_rows(near, scene), apart)
        found += pair_up([row], await nearby.entries(near, scene), apart)
    elif pair.link is Link.SIDES:
        found += pair_up([entry, row], await nearby.far_sides(near, scene), apart)
    return [replace(NotedPair.of(each), grade=Grade.WEAKER) for each in found]
