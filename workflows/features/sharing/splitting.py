"""A split, applied to what the rest of its message means: an entry, a schedule or a row."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import cast

from lib.conversation.references import NoSuchRowError, candidates
from lib.intents import Intent, Option
from lib.intents.asking import Answer, Say, no
from lib.intents.changing import Amend, Details, Record, Verb
from lib.intents.reading import (
    Doubt,
    Evidence,
    Manner,
    Matter,
    Reading,
    Reference,
    Response,
)
from lib.language.candidates import only_offered
from lib.ledger import rows
from lib.memory.proposals import is_draft
from lib.replies.confirming import MOST_CANDIDATES
from lib.translation import tr
from lib.values.query import Bound, Selection
from lib.values.shares import Shares
from lib.values.transactions import SPENDING, Kind, Transaction
from lib.values.words import key_of
from lib.wording.phrases import row_lines, row_name
from workflows.features.recurring import ScheduleEntry
from workflows.features.sharing.currencies import in_trip_currency
from workflows.features.sharing.dividing import Division, as_shares, standing_weights
from workflows.features.sharing.intents import (
    SPEAKER,
    THE_OTHER,
    Shared,
    ShareEntries,
    ShareRows,
    Split,
)
from workflows.features.sharing.people import People, UnsureError
from workflows.state.scene import Scene

_LARGEST_HOUR = 24
_LONGEST_TERSE = 3  # in words


def each_entry(wish: Intent, change: Callable[[Details], Details]) -> Intent:
    if isinstance(wish, Record):
        return replace(wish, entries=tuple(map(change, wish.entries)))
    return replace(wish, entry=change(wish.entry)) if isinstance(wish, ScheduleEntry) else wish


def by_the_standing_split(intent: Intent, scene: Scene) -> Intent:
    """For the spending that says nothing of whose it is."""
    sender, in_group = scene.message.sender, scene.message.in_group
    if isinstance(intent, Answer) or sender.is_anonymous or not (cost := standing_weights(scene)):
        return intent
    shares = as_shares({sender.name * in_group: Fraction(1)}, cost, in_group=in_group)

    def shared(entry: Details) -> Details:
        is_open = entry.shares is None and entry.kind in (None, *SPENDING)
        return replace(entry, shares=shares) if is_open else entry

    return each_entry(intent, shared)


async def shared(said: Shared, people: People) -> Reading | None:
    """None if the rest of the message is neither an entry nor a row."""
    if said.is_tentative and not _is_among_known_people(said, people):
        return None
    rest = _rest(said, people.scene)
    match rest.meaning:
        case Record([Details(amount=amount), *several]) if amount:
            if said.is_tentative and not (
                Manner.PLAIN_ENTRY in rest.manner or amount > _LARGEST_HOUR
            ):
                return None
            if said.is_definite and (found := await _pointed_at(said, people.scene, on_show=True)):
                return await _of_rows(said, found, people)
            reading = _of_entries(said, rest, people)
            is_unclear = several and said.split != Split(among=(SPEAKER,))  # of which entries
            return _offered(reading) if is_unclear or _names_others(said, people) else reading
        case ScheduleEntry():
            return _of_entries(said, rest, people)
    if said.pointer is None or (said.is_tentative and not people.scene.context.about_rows):
        return None
    if found := await _pointed_at(said, people.scene, on_show=said.is_tentative):
        return await _of_rows(said, found, people)
    if isinstance(rest.meaning, Record) and not (said.is_tentative or said.split.parts):
        return _of_entries(said, rest, people)  # it asks how much
    return None


def _is_among_known_people(said: Shared, people: People) -> bool:
    """A private chat that shares nothing has no use for "for all of us"."""
    split, points = said.split, said.pointer == Reference()
    is_alone = split == Split(among=(SPEAKER,))
    has_company = bool(set(people.known) - {people.speaker})
    has_everyone = people.in_group or bool(standing_weights(people.scene))
    if split.everyone and not has_everyone:
        return False
    if split.without and split == Split(without=split.without):  # "wine 10 without Cleo"
        return people.knows(split.without) and (points or bool(standing_weights(people.scene)))
    named = (
        set(split.people) - {THE_OTHER} if len(set(split.people) - {SPEAKER}) == 2 else split.people
    )
    return people.knows(named) and (has_company or is_alone or bool(split.ratio))


def _names_others(said: Shared, people: People) -> bool:
    """Whether words that were not read as the split name someone whom the chat has."""
    words = f" {key_of(said.rest)} "
    return any(f" {key_of(name)} " in words for name in people.known if name != people.speaker)


def _rest(said: Shared, scene: Scene) -> Reading:
    reading = scene.read(said.rest) if said.rest else Reading(None)
    if isinstance(bare := reading.meaning, Response) and bare.amount and not said.is_tentative:
        return Reading(Record((Details(bare.amount, bare.currency),)))
    # "Tickets 40" alone may be anything, but not once it is split.
    is_terse = len(said.rest.split()) <= _LONGEST_TERSE and not said.is_tentative
    if is_terse and reading.doubts == (Doubt(about=Matter.WHETHER),):
        reading = replace(reading, evidence=Evidence.FIRM, doubts=())
    return replace(reading, instead={}, rivals=())


def _offered(reading: Reading) -> Reading:
    return replace(reading, evidence=Evidence.THIN)


def _of_entries(said: Shared, rest: Reading, people: People) -> Reading:
    entries = cast(Intent, rest.meaning)
    if isinstance(entries, Record) and not entries.homecoming:  # a button would not fill it in
        entries = each_entry(entries, partial(in_trip_currency, scene=people.scene))
    wish = ShareEntries(said.split, entries, meant=said.meant)
    reading = share_entries(wish, replace(people, said=wish))
    return replace(rest, meaning=reading.meaning, evidence=min(rest.evidence, reading.evidence))


def share_entries(said: ShareEntries, people: People) -> Reading:
    split, speaker = said.split, people.speaker
    payers = {people.person(part.person, split.people) for part in split.payers}
    by_another = bool(payers) and speaker not in payers
    standing = standing_weights(people.scene)
    if split.may_be_a_gift:
        raise _whose(said, tr("They owe it"), replace(split, may_be_a_gift=False))
    if by_another and not (people.in_group or split.says_whose or standing):
        raise _whose(said, tr("Split it evenly"), replace(split, divides=True))

    def shared(entry: Details) -> Details:
        if entry.kind is Kind.TRANSFER:
            raise UnsureError(tr("A transfer is nobody's cost, so I can't split it."))
        _check_currency(
            split, entry.currency or people.scene.currency, is_sure=bool(entry.currency)
        )
        usual = standing if entry.kind in (None, *SPENDING) else {}
        shares = Division(split, people, entry.amount, {speaker: Fraction(1)}, usual).shares()
        currency = entry.currency or next((p.currency for p in split.parts if p.currency), None)
        return replace(entry, shares=shares, currency=currency)

    wish = each_entry(said.wish, shared)
    # "Ben paid 60, split with Cleo" may leave the speaker out, and 60/40 may be either way round.
    names_the_payer = any(
        people.person(name, split.people) in (*payers, speaker) for name in split.together_with
    )
    is_open = (split.together_with and not names_the_payer) or len(set(split.ratio)) > 1
    return only_offered(wish) if by_another and is_open and not split.among else Reading(wish)


def _check_currency(split: Split, currency: str, *, is_sure: bool = True) -> None:
    named = {part.currency for part in split.parts + split.payers if part.currency}
    if len(named | ({currency} if is_sure else set())) > 1:
        raise UnsureError(tr("Give every part in {currency}.").format(currency=currency))


def _whose(said: ShareEntries, label: str, split: Split) -> UnsureError:
    mine = Split(payers=said.split.payers, among=(SPEAKER,))
    return UnsureError(
        tr("Whose cost is that?"),
        Option(label, replace(said, split=split)),
        Option(tr("All mine"), replace(said, split=mine)),
        no(),
    )


async def _pointed_at(said: Shared, scene: Scene, *, on_show: bool) -> list[Transaction]:
    if not (reference := said.pointer):
        return []
    try:
        found = candidates(reference, scene.context, scene.calendar)
    except NoSuchRowError:
        return []
    if not (found or on_show) and (
        reference.describes or reference.extreme or reference.positions == (-1,)
    ):
        exactly = Bound(reference.amount, inclusive=True) if reference.amount else None
        selection = Selection(narrowing=reference.terms, low=exactly, high=exactly)
        period = reference.when.resolve(scene.calendar) if reference.when else None
        limit = MOST_CANDIDATES if reference.describes else 1
        found = await scene.books.matching(selection, period, limit, SPENDING)
    if found[1:] and not (reference.every or reference.positions):
        found = found[:MOST_CANDIDATES]
        options = (
            Option(f"{number}. {row_name(row)} {row.money}", ShareRows(said.split, (row.id,)))
            for number, row in enumerate(found, 1)
        )
        lines = [tr("Which one should I split?"), row_lines(found, scene.calendar.today)]
        raise UnsureError("\n".join(lines), *options)
    return found


async def _of_rows(said: Shared, found: list[Transaction], people: People) -> Reading | None:
    narrows = said.split.among == (SPEAKER,) or bool(said.split.without)
    if said.is_tentative and narrows and not found[0].shares:
        return None
    wish = ShareRows(said.split, tuple(row.id for row in found), meant=said.meant)
    reading = await share_rows(wish, replace(people, said=wish))
    is_on_show = {row.id for row in people.scene.context.shown.values()} >= set(wish.ids)
    return reading if is_on_show else _offered(reading)


async def share_rows(said: ShareRows, people: People) -> Reading:
    scene = people.scene
    drafts = [
        row for row in scene.context.shown.values() if is_draft(row.id) and row.id in said.ids
    ]
    found = drafts or await rows.by_id(scene.database, scene.ledger.id, said.ids)
    if not found:
        return Reading(Say(tr("That entry is no longer there."), understood=False))
    if any(row.kind is Kind.TRANSFER for row in found):
        raise UnsureError(tr("A transfer is nobody's cost, so I can't split it."))
    first, *different = dict.fromkeys(_new_shares(row, said.split, people) for row in found)
    if different:
        raise UnsureError(tr("Those would be split differently. Take them one at a time."))
    return Reading(Amend(said.ids, Verb.EDIT, Details(shares=first)))


def _new_shares(row: Transaction, split: Split, people: People) -> Shares:
    _check_currency(split, row.money.currency)
    paid = {each.person: Fraction(each.paid) for each in row.shares if each.paid}
    cost = {each.person: Fraction(each.cost) for each in row.shares if each.cost}
    paid = paid or {(row.payer if people.in_group else "") or people.speaker: Fraction(1)}
    if split.unshared and not people.in_group:
        paid = {people.speaker: Fraction(1)}
    if not (people.in_group or cost or split.says_whose):
        cost = {people.speaker: Fraction(1)}  # "Sam paid" leaves it the speaker's cost
    if cost.keys() - {people.speaker} and not split.people and (split.ratio or split.divides):
        names = tuple(name for name in cost if name != people.speaker)
        if people.speaker in cost and split.ways in (0, len(cost)) and not split.everyone:
            split = replace(split, together_with=names)
    return Division(split, people, row.money.amount, paid, cost).shares()
