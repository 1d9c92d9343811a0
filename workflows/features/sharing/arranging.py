"""A standing split, a name that turns out to be a member's, and a member who has left."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from lib.intents.asking import Clarify, Say, yes_or_no
from lib.intents.reading import Reading
from lib.ledger import debts, journal
from lib.ledger.journal import Change
from lib.memory.shelf import RefusedError
from lib.translation import tr
from lib.values.shares import OWNER, Share
from lib.values.transactions import Transaction
from lib.wording.phrases import listed
from lib.wording.shares import person_name
from workflows.features.recurring import scheduled_entries
from workflows.features.sharing import wording
from workflows.features.sharing.dividing import Division
from workflows.features.sharing.household import HOUSEHOLD, Arrangements, present
from workflows.features.sharing.intents import (
    SPEAKER,
    Leave,
    Link,
    MarkGone,
    Rename,
    SetStandingSplit,
    ShareAlways,
    ShowStandingSplit,
    Split,
)
from workflows.features.sharing.people import People
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene


def share_always(said: ShareAlways, people: People) -> Reading | None:
    split = said.split
    if said.is_tentative and not (
        people.in_group and people.knows(split.people) and (split.divides or split.ratio)
    ):
        return None
    if split.unshared:
        return Reading(SetStandingSplit(None))
    if people.in_group and replace(split, everyone=False, divides=False) == Split():
        return Reading(SetStandingSplit(()))
    shares = Division(split, people, None, {people.speaker: Fraction(1)}, {}).shares()
    return Reading(
        SetStandingSplit(tuple((each.person, each.cost) for each in shares if each.cost))
    )


def _arranging(new: Arrangements, text: str, note: str, scene: Scene) -> Outcome:
    change = Change((HOUSEHOLD.of(scene).arranged,), (new,))
    return Outcome(Told(text, note), change=change).with_undo_button(scene)


def _in_words(weights: tuple[tuple[str, int], ...] | None, scene: Scene) -> str:
    known = tr("So far I know {people}; others join by sending me /help here.")
    lines = [known.format(people=listed(present(scene)))] if weights == () else []
    return " ".join([wording.standing_split(weights), *lines])


async def set_standing_split(intent: SetStandingSplit, scene: Scene) -> Outcome:
    new = replace(HOUSEHOLD.of(scene).arranged, weights=intent.weights)
    note = "" if intent.weights is None else tr("add “just me” to keep one to yourself")
    return _arranging(new, _in_words(intent.weights, scene), note, scene)


async def show_standing_split(_: ShowStandingSplit, scene: Scene) -> Outcome:
    return Outcome(Told(_in_words(HOUSEHOLD.of(scene).arranged.weights, scene)))


def link(said: Link, people: People) -> Reading | None:
    one, other = people.find(said.name), people.find(said.member)
    if one in people.members and other not in people.members:
        one, other = other, one
    if one is None or other is None or one == other or one in (OWNER, *people.members):
        if said.is_tentative:
            return None
        return Reading(Say(tr("I can link only a name in the shares to someone I know."), False))
    question = tr("Should all the shares and debts of {name} go to {member}?")
    question = question.format(name=one, member=person_name(other))
    return Reading(Clarify(question, yes_or_no(Rename(one, other))))


async def rename(intent: Rename, scene: Scene) -> Outcome:
    def names(row: Transaction | None) -> bool:
        return row is not None and any(share.person == intent.old for share in row.shares)

    old = [*filter(names, await debts.shared_rows(scene.database, scene.ledger))]
    if len(old) > journal.MAX_ROWS:
        raise RefusedError(tr("That name is in too many entries to change at once."))
    found = await scheduled_entries(scene.database, scene.ledger.id)
    schedules = {
        s: replace(s, entry=renamed(s.entry, intent)) for s in found if s.entry and names(s.entry)
    }
    arranged = HOUSEHOLD.of(scene).arranged
    weights: Counter[str] = Counter()
    for name, weight in arranged.weights or ():
        weights[intent.new if name == intent.old else name] += weight
    links = [(name, intent.new if own == intent.old else own) for name, own in arranged.links]
    new = replace(
        arranged,
        weights=arranged.weights and tuple(weights.items()),
        links=(*links, (intent.old, intent.new)),
    )
    text = tr("Linked: {name} is {member}.").format(name=intent.old, member=person_name(intent.new))
    rows = tuple(renamed(row, intent) for row in old)
    change = Change((*old, *schedules), (*rows, *schedules.values()))
    return _arranging(new, text, "", scene).changing(change)


def renamed(row: Transaction, intent: Rename) -> Transaction:
    merged: dict[str, Share] = {}
    is_in_both = {intent.old, intent.new} <= {share.person for share in row.shares}
    for share in row.parts if is_in_both else row.shares:  # so that no odd unit moves
        person = intent.new if share.person == intent.old else share.person
        had = merged.get(person, Share(person))
        merged[person] = Share(person, had.paid + share.paid, had.cost + share.cost)
    return row.shared(tuple(merged.values()))


def leave(said: Leave, people: People) -> Reading | None:
    member = people.find(said.name)
    if said.name == SPEAKER or member not in present(people.scene) or not people.shared:
        return None
    question = tr("Should I leave {name} out of new splits? Their balance stays.")
    return Reading(Clarify(question.format(name=member), yes_or_no(MarkGone(member or ""))))


async def mark_gone(intent: MarkGone, scene: Scene) -> Outcome:
    arranged = HOUSEHOLD.of(scene).arranged
    staying = tuple(each for each in arranged.weights or () if each[0] != intent.member)
    new = replace(
        arranged, weights=arranged.weights and staying, gone=(*arranged.gone, intent.member)
    )
    text = tr("{name} is left out of new splits, and keeps their balance.")
    return _arranging(new, text.format(name=intent.member), "", scene)
