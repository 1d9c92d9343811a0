"""What the model is told of a chat's memory."""

from collections.abc import Iterator
from datetime import datetime

from lib.conversation.context import Context
from lib.intents.effects import MemoryType
from lib.llm.budget import as_data
from lib.memory.highlights import relevant
from lib.memory.recollection import Recollection

BUDGET = 1500  # characters


def briefing(
    recollection: Recollection, context: Context, text: str, now: datetime, budget: int = BUDGET
) -> str:
    """Pinned memories, working memory, active assets, and the highlights that bear on `text`.

    Each is a line, `label: "words"`, with the words as a JSON string so that they can't pose as
    another line. It stops before the first line that would pass the budget.
    """
    lines: list[str] = []
    for label, words in _by_priority(recollection, context, text, now):
        lines.append(f"{label}: {as_data(words)}")
        if len("\n".join(lines)) > budget:
            return "\n".join(lines[:-1])
    return "\n".join(lines)


def _by_priority(
    recollection: Recollection, context: Context, text: str, now: datetime
) -> Iterator[tuple[str, str]]:
    memories = recollection.in_force(now)
    yield from (("pinned", memory.text) for memory in memories if memory.pinned)
    working = (memory for memory in memories if memory.type is MemoryType.WORKING)
    yield from (("working", memory.text) for memory in working if not memory.pinned)
    for asset in context.assets:
        yield asset.type, ": ".join(filter(None, [asset.name, asset.summary]))
    if recollection.recall:
        about = " ".join([text, *(entity.name for entity in context.entities)])
        yield from ((each.type, each.text) for each in relevant(recollection.highlights, about))
