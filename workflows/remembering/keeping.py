"""A draft becomes a memory, and a memory's use is counted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from lib.intents import Intent, Option
from lib.intents.effects import Draft, Filing, LeaveOut, MemoryType, Naming, Project, Usual
from lib.intents.memory import new_id
from lib.limits import LONGEST_CATEGORY
from lib.memory.memories import LONGEST_TEXT, MEMORIES, MOST_MEMORIES, Memory, count_use
from lib.memory.shelf import RefusedError, tidy
from lib.money import Money
from lib.periods import ONE_DAY
from lib.replies.reply import ReplyKind
from lib.store.sql import Sql
from lib.words import key_of
from workflows.state import Outcome, Proceed, Scene

# A memory's confidence, where the bot proposed it and the user only agreed.
CONFIRMED_GUESS = 0.8
_WORKING_LIFE = timedelta(hours=24)


@dataclass(frozen=True, slots=True)
class Kept:
    memory: Memory
    replaced: Memory | None
    writes: Sequence[Sql]


def memory_of(
    draft: Draft, scene: Scene, *, of_type: MemoryType | None = None, category: str = ""
) -> Memory:
    """Raises RefusedError, or AmountError. `of_type` is for a note: an effect decides its own."""
    text = tidy(draft.text, "A memory", LONGEST_TEXT, required=True)
    kind = of_type if of_type and not draft.effect else draft.type
    now = scene.message.sent_at.astimezone(UTC)
    expires_at = now + _WORKING_LIFE if kind is MemoryType.WORKING else None
    if expires_at and draft.last_day:
        zone = ZoneInfo(scene.ledger.settings.timezone)
        expires_at = datetime.combine(draft.last_day + ONE_DAY, time(), zone).astimezone(UTC)
    if isinstance(draft.effect, Usual) and (amount := draft.effect.entry.amount):
        Money.of(amount, draft.effect.entry.currency or scene.currency)
    source = scene.message.text[:LONGEST_TEXT] if len(scene.message.text) > len(text) else text
    category = category_name(category) or _category_of(draft)
    return Memory(new_id(), kind, text, source, now, draft.effect, category, expires_at=expires_at)


def category_name(typed: str) -> str:
    return tidy(typed, "A category", LONGEST_CATEGORY).casefold()


async def keeping(memory: Memory, scene: Scene) -> Kept:
    """It takes the place of any memory about the same thing. Expired ones go at the same time."""
    ledger, now = scene.ledger, scene.message.sent_at
    others = [m for m in await MEMORIES.all(scene.database, ledger.chat_id) if m.id != memory.id]
    current = [other for other in others if not other.expired(now)]
    replaced = next((other for other in current if _subject(other) == _subject(memory)), None)
    if len(current) >= MOST_MEMORIES and not replaced:
        raise RefusedError(f"I keep up to {MOST_MEMORIES} memories. /forget one first.")
    memory = replace(memory, pinned=memory.pinned or bool(replaced and replaced.pinned))
    gone = (other for other in others if other is replaced or other.expired(now))
    deletions = [MEMORIES.delete(ledger.id, other.id) for other in gone]
    return Kept(memory, replaced, [*deletions, MEMORIES.save(ledger.id, memory)])


def using(memories: Iterable[Memory], outcome: Outcome, scene: Scene) -> Outcome:
    unique = {memory.id: memory for memory in memories}.values()
    counts = [count_use(scene.ledger.id, memory, scene.message.sent_at) for memory in unique]
    return replace(outcome, tallies=[*outcome.tallies, *counts]) if counts else outcome


async def counting_names(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    """A name does its work in the vocabulary, so its use shows only in the message's words."""
    outcome = await proceed(intent, scene)
    names = list(scene.recollection.effects(Naming, scene.message.sent_at))
    if not names or outcome.reply.kind not in (ReplyKind.ANSWER, ReplyKind.LOGGED):
        return outcome
    said = f" {key_of(scene.message.text)} "
    return using((memory for memory, name in names if f" {name.phrase} " in said), outcome, scene)


def _subject(memory: Memory) -> tuple[object, ...]:
    """Two memories with the same subject would repeat or contradict each other."""
    match memory.effect:
        case None:
            return (memory.text.casefold(),)
        case LeaveOut(terms):
            return LeaveOut, {term.name for term in terms}
        case Filing(subject):
            return Filing, key_of(subject.name)
        case Usual(_, name) | Naming(name) | Project(name):
            return type(memory.effect), name
    return (type(memory.effect),)


def _category_of(draft: Draft) -> str:
    match draft.effect:
        case Filing(_, category):
            return category
        case Naming(_, term) | LeaveOut([term]):
            return term.category
        case Usual(entry):
            return entry.category or ""
    return ""


def taken_back_by(undo: Intent, outcome: Outcome, scene: Scene) -> Outcome:
    """By a button, or by "undo" as the next message, which must not take back an entry instead."""
    reply = replace(outcome.reply, buttons=(*outcome.reply.buttons, Option("Undo", undo)))
    return replace(
        outcome, reply=reply, context=replace(outcome.context or scene.context, undo=undo)
    )
