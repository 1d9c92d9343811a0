"""What a message about people means, given who the chat has and what they owe."""

import re
from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Clarify, Say
from lib.intents.changing import Details, Record
from lib.intents.reading import Evidence, Manner, Question, Reading, Situation, Source
from lib.language.candidates import only_offered
from lib.ledger import debts
from lib.translation import tr
from lib.values.money import AmountError
from lib.values.words import key_of
from workflows.features.recurring import ScheduleEntry
from workflows.features.sharing import arranging, balances, payments, splitting, wording
from workflows.features.sharing.dividing import standing_weights, with_company
from workflows.features.sharing.household import HOUSEHOLD, members_of
from workflows.features.sharing.intents import (
    SPEAKER,
    AboutPeople,
    AskDebts,
    Handed,
    Leave,
    Link,
    Named,
    ShareAlways,
    Shared,
    ShareEntries,
    ShareRows,
    Unclear,
)
from workflows.features.sharing.people import People, UnsureError
from workflows.features.sharing.questions import with_whose
from workflows.features.sharing.reading import candidates, said_in, signs_in
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene

_MOST_LINES = 50
_LONG = 300  # characters


async def understand(reading: Reading, scene: Scene) -> Reading:
    if scene.message.attachment:
        return await _with_its_caption(reading, scene)
    said = _said(reading, scene.message.text, scene)
    if isinstance(said, AskDebts) and said.is_tentative and said.debtor in (None, SPEAKER):
        # "What do I owe?" and "my balance" may be about a card or a bank account.
        of_accounts = reading.is_plain and scene.vocabulary.accounts.followed
        is_unread = reading.meaning is None and said.debtor is not None
        said = None if of_accounts else replace(said, is_tentative=not is_unread)
    meant = await _by_line(said, scene) or (said and await _meaning(said, scene))
    if meant:
        manner = reading.manner | {Manner.OF_SHARING}
        return replace(meant, source=reading.source, manner=manner)
    if isinstance(reading.meaning, AboutPeople):
        return _as_if_unshared(reading, scene)
    if isinstance(reading.meaning, Record) and reading.evidence and _names_a_sharer(scene):
        manner = reading.manner | (
            {Manner.OF_SHARING} if Manner.PLAIN_ENTRY in reading.manner else set()
        )
        return replace(reading, evidence=Evidence.THIN, manner=manner)
    if isinstance(reading.meaning, Question):
        reading = await with_whose(reading, scene)
    if not reading.is_plain and _may_pay_a_member(scene):
        return Reading(Clarify(tr(wording.UNCLEAR)), manner=reading.manner | {Manner.OF_SHARING})
    return reading


def _may_pay_a_member(scene: Scene) -> bool:
    if not (scene.message.in_group and _names_a_sharer(scene)):
        return False
    signs = signs_in(scene.parsed(scene.message.text))
    return "handing" in signs and "not_yet" not in signs


def _names_a_sharer(scene: Scene) -> bool:
    """Then an entry may say, in words that I can't read, whose it is or that it repays them."""
    words, sender = f" {key_of(scene.message.text)} ", scene.message.sender.name
    members = [name for name in members_of(scene) if scene.ledger.shared_rows and name != sender]
    names = filter(None, map(key_of, [*standing_weights(scene), *members]))
    return scene.message.press is None and any(
        re.search(rf" {re.escape(name)}\w? ", words) for name in names
    )


def _said(reading: Reading, text: str, scene: Scene) -> AboutPeople | None:
    """It is read again if it names a member, whose name may be an everyday word too."""
    said = reading.instead.get(Situation.AMONG_PEOPLE, reading).meaning
    linked = (name for name, _ in HOUSEHOLD.of(scene).arranged.links)
    known, words = [*members_of(scene), *linked], key_of(text)
    is_typed = reading.manner or reading.meaning is None or reading.instead
    if is_typed and not text.startswith("/") and any(key_of(name) in words for name in known):
        said = said_in(scene.parsed(text), known)
    return said if isinstance(said, AboutPeople) else None


def _as_if_unshared(reading: Reading, scene: Scene) -> Reading:
    """Its words of sharing came to nothing. It may mean something else, but never an entry."""
    parsed = scene.parsed(scene.message.text)
    readers = (reader for reader in scene.features.parser.readers if reader is not candidates)
    other = replace(scene.features.parser, readers=list(readers)).read(
        parsed.text, scene.vocabulary, scene.calendar, scene.currency
    )
    is_a_write = isinstance(other.meaning, Record | ScheduleEntry)
    if other.meaning and other.is_plain and not is_a_write:
        return replace(other, source=reading.source)
    if isinstance(said := reading.meaning, Shared) and said.pointer and said.is_definite:
        lost = tr("I don't know which entry you mean. Ask for a list, then point at one.")
        return replace(reading, meaning=Say(lost, understood=False))
    is_plain = Manner.PLAIN_ENTRY in reading.manner and "not_yet" not in signs_in(parsed)
    is_plain = is_plain and any(char.isdigit() for char in parsed.text)
    manner = reading.manner | ({Manner.OF_SHARING} if is_plain else set())
    return replace(reading, meaning=Say(wording.UNCLEAR, understood=False), manner=manner)


async def _meaning(said: Intent | None, scene: Scene) -> Reading | None:
    if not isinstance(said, AboutPeople) or (isinstance(said, Named) and not scene.context.pending):
        return None
    if scene.message.sender.is_anonymous and not isinstance(said, AskDebts):
        return None if said.is_tentative else Reading(Say(wording.ANONYMOUS, understood=False))
    shared = await debts.shared_rows(scene.database, scene.ledger)
    try:
        meant = await _among(People(scene, replace(said, otherwise=None), shared))
    except UnsureError as unsure:
        return Reading(unsure.question)
    except AmountError as error:
        return Reading(Say(tr("{reason} I changed nothing.").format(reason=error), False))
    return meant or await _meaning(said.otherwise, scene)


async def _among(people: People) -> Reading | None:
    match said := people.said:
        case Shared():
            return await splitting.shared(said, people)
        case ShareEntries():
            return splitting.share_entries(said, people)
        case ShareRows():
            return await splitting.share_rows(said, people)
        case ShareAlways():
            return arranging.share_always(said, people)
        case Handed():
            return await payments.hand_over(said, people)
        case AskDebts():
            return balances.ask_debts(said, people)
        case Link():
            return arranging.link(said, people)
        case Leave():
            return arranging.leave(said, people)
        case Named():
            return await _answering(said, people.scene)
    is_a_sum = Manner.PLAIN_ENTRY in people.scene.read(people.scene.message.text).manner
    names_a_member = any(key_of(name) in key_of(people.scene.message.text) for name in people.known)
    is_heard = people.scene.message.addressed or is_a_sum or names_a_member
    return Reading(Clarify(tr(wording.UNCLEAR))) if isinstance(said, Unclear) and is_heard else None


async def _answering(answer: Named, scene: Scene) -> Reading | None:
    asked = scene.context.pending and scene.context.pending.awaiting_names
    if isinstance(asked, AskDebts) and len(named := answer.split.together_with) == 1:
        return await _meaning(
            replace(asked, debtor=named[0], is_tentative=True), scene
        )  # "and Tom?"
    if not isinstance(asked, ShareEntries | ShareRows | ShareAlways):
        return None
    return await _meaning(replace(asked, split=with_company(asked.split, answer.split)), scene)


async def _by_line(said: AboutPeople | None, scene: Scene) -> Reading | None:
    """If every line is an entry, each is split as it says itself."""
    lines = [line for line in scene.message.text.splitlines() if line.strip()]
    is_too_long_to_tell = len(scene.message.text) > _LONG
    if not (said or is_too_long_to_tell) or not 1 < len(lines) <= _MOST_LINES:
        return None
    entries, is_plain = list[Details](), True
    for line in lines:
        reading = scene.read(line)
        reading = await _meaning(_said(reading, line, scene), scene) or reading
        if not (isinstance(reading.meaning, Record) and reading.meaning.entries[0].amount):
            return None
        entries += reading.meaning.entries
        is_plain &= reading.is_plain
    if not any(entry.shares for entry in entries):
        return None
    record = Record(tuple(entries))
    return Reading(record) if is_plain else only_offered(record)


def without_its_split(caption: str, scene: Scene) -> str:
    said = _said(scene.read(caption), caption, scene)
    return (
        said.rest
        if isinstance(said, Shared) and (said.split.divides or not said.is_tentative)
        else caption
    )


async def _with_its_caption(reading: Reading, scene: Scene) -> Reading:
    """A receipt is split as its caption says."""
    text = scene.message.text
    if not (isinstance(receipt := reading.meaning, Record) and text):
        return reading
    if not isinstance(said := _said(scene.read(text), text, scene), Shared):
        return reading
    people = People(scene, said, await debts.shared_rows(scene.database, scene.ledger))
    if said.is_tentative and not (said.split.divides or people.knows(said.split.people)):
        return reading
    meant = await _meaning(ShareEntries(said.split, receipt), scene)
    if meant and isinstance(meant.meaning, Record):
        return replace(reading, meaning=meant.meaning, evidence=meant.evidence)
    # An answer comes without the picture, so it can only log the entry.
    meant = await _meaning(ShareEntries(said.split, Record(receipt.entries)), scene)
    return replace(meant, source=Source.TYPED, evidence=Evidence.FIRM) if meant else reading


async def act_on(said: AboutPeople, scene: Scene) -> Outcome:
    """For what reaches an action unread, such as another hearing of a voice note."""
    meant = await _meaning(said, scene)
    wish = meant.meaning if meant and isinstance(meant.meaning, Intent) else Say(wording.UNCLEAR)
    return await scene.perform(scene.features.completed(wish, scene))
