"""A draft becomes a memory, and a memory's use is counted."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from lib.intents.asking import Answer
from lib.intents.changing import Record
from lib.intents.effects import Draft, Filing, LeaveOut, MemoryType, Naming, Usual
from lib.ledger.journal import Change
from lib.memory.memories import LONGEST_TEXT, MEMORIES, Memory
from lib.memory.shelf import RefusedError, tidy
from lib.translation import tr, tr_count, translatable
from lib.values.keepsakes import new_id
from lib.values.limits import LONGEST_CATEGORY
from lib.values.money import Money
from lib.values.numbers import number
from lib.values.periods import ONE_DAY
from lib.values.words import key_of
from lib.wording.phrases import listed
from workflows.features.memory.habits import count_use
from workflows.features.memory.wording import meaning
from workflows.state.outcome import Outcome
from workflows.state.results import Answered, Logged
from workflows.state.scene import Scene

# A memory's confidence, where the bot proposed it and the user only agreed.
CONFIRMED_GUESS = 0.8
_WORKING_LIFE = timedelta(hours=24)
MOST_MEMORIES = 200


def memory_of(
    draft: Draft, scene: Scene, *, of_type: MemoryType | None = None, category: str = ""
) -> Memory:
    """Raises RefusedError, or AmountError. `of_type` is for a note: an effect decides its own.

    Only leaving something out can be either for good or for now.
    """
    text = tidy(draft.text, translatable("A memory"), LONGEST_TEXT, required=True)
    is_for_now = of_type is MemoryType.WORKING and isinstance(draft.effect, LeaveOut)
    kind = of_type if of_type and (is_for_now or not draft.effect) else draft.type
    now = scene.message.sent_at.astimezone(UTC)
    expires_at = now + _WORKING_LIFE if kind is MemoryType.WORKING else None
    if expires_at and draft.last_day:
        zone = ZoneInfo(scene.ledger.settings.timezone)
        expires_at = datetime.combine(draft.last_day + ONE_DAY, time(), zone).astimezone(UTC)
    if isinstance(draft.effect, Usual) and (amount := draft.effect.entry.amount):
        Money.of(amount, draft.effect.entry.currency or scene.currency)
    source = scene.message.text[:LONGEST_TEXT] if len(scene.message.text) > len(text) else text
    category = tidy_category(category) or _category_of(draft)
    return Memory(new_id(), kind, text, source, now, draft.effect, category, expires_at=expires_at)


def tidy_category(typed: str) -> str:
    return tidy(typed, translatable("A category"), LONGEST_CATEGORY).casefold()


async def keeping(
    memory: Memory, outcome: Outcome, scene: Scene, *, edited: Memory | None = None
) -> Outcome:
    """It takes the place of any memory about the same thing, and the reply says so.

    Expired ones go at the same time. Raises RefusedError.
    """
    ledger, now = scene.ledger, scene.message.sent_at
    others = [m for m in await MEMORIES.all(scene.database, ledger.chat_id) if m.id != memory.id]
    current = [other for other in others if not other.expired(now)]
    replaced = [other for other in current if memory.replaces(other)]
    if len(current) >= MOST_MEMORIES and not (replaced or edited):
        raise RefusedError(
            tr_count(
                "I keep up to {count} memory. /forget one first.",
                "I keep up to {count} memories. /forget one first.",
                MOST_MEMORIES,
            ).format(count=number(MOST_MEMORIES))
        )
    if not edited and any(other.pinned for other in replaced):
        memory = replace(memory, pinned=True)
    if replaced:
        said = listed(meaning(other, ledger.settings, now) for other in replaced)
        outcome = outcome.adding(tr("It replaces an earlier memory: {memory}.").format(memory=said))
    expired = [MEMORIES.delete(ledger.id, other.id) for other in others if other.expired(now)]
    change = Change((*filter(None, [edited]), *replaced), (memory,))
    return outcome.changing(change).writing(expired)


async def counting_uses(outcome: Outcome, scene: Scene) -> Outcome:
    match outcome.result:
        case Answered(Answer(memories=ids)) | Logged(record=Record(memories=ids)):
            used = {*ids, *_names_said(scene)}
        case _:
            return outcome
    now, memories = scene.message.sent_at, scene.recollection.memories
    return outcome.counting(count_use(scene.ledger.id, m, now) for m in memories if m.id in used)


def _names_said(scene: Scene) -> list[int]:
    """The ids of the nicknames in the message. The parser resolves them and leaves no trace."""
    names = scene.recollection.effects(Naming, scene.message.sent_at)
    return [
        memory.id
        for memory, name in names
        if f" {name.phrase} " in f" {key_of(scene.message.text)} "
    ]


def _category_of(draft: Draft) -> str:
    match draft.effect:
        case Filing(_, category):
            return category
        case Naming(_, term) | LeaveOut([term]):
            return term.category
        case Usual(entry):
            return entry.category or ""
    return ""
