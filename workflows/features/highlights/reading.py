"""The topics in words that came with a command or through the API."""

from collections.abc import Sequence
from dataclasses import replace

from lib.intents import Role
from lib.intents.confirming import Accept
from lib.intents.reading import Reading
from lib.language.senses import S
from lib.language.spans import Span, values
from workflows.features.highlights.intents import (
    AddHighlight,
    FindHighlights,
    SaveAnswer,
    topics_of,
)
from workflows.state.scene import Scene


async def read_topics(reading: Reading, scene: Scene) -> Reading:
    match reading.meaning:
        case AddHighlight(text, topics=topics, named=None) as wish:
            texts = topics if "".join(topics).strip() else (text,)
            return replace(reading, meaning=replace(wish, named=_topics(texts, scene)))
        case FindHighlights(words, named=None) as search if words:
            return replace(reading, meaning=replace(search, named=_topics((words,), scene)))
    return reading


def _topics(texts: tuple[str, ...], scene: Scene) -> tuple[str, ...]:
    return tuple(topic for text in texts for topic in topics_in(scene.parsed(text).inner))


def while_on_offer(reading: Reading, scene: Scene) -> Reading | None:
    """ "Save it", said of an entry that waits for its yes, is that yes."""
    asked = scene.context.pending
    agreed = asked.answer(Role.YES) if asked and isinstance(reading.meaning, SaveAnswer) else None
    return Reading(agreed) if isinstance(agreed, Accept) else None


def topics_in(spans: Sequence[Span]) -> tuple[str, ...]:
    return topics_of(values(spans, S.TERM))
