"""What memory adds to an intent before it is carried out."""

from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Answer
from lib.intents.changing import AmendMatching, Record
from lib.intents.housekeeping import Export
from lib.intents.reading import Reading
from lib.values.query import Query
from workflows.features.memory.in_entries import filled_in
from workflows.features.memory.intents import (
    USUAL,
    AnswerOfUsual,
    EditMemory,
    Keep,
    LogUsual,
    Remember,
)
from workflows.features.memory.narrowing import narrowed
from workflows.features.memory.reading.statements import draft_of
from workflows.state.scene import Scene


async def read_draft(reading: Reading, scene: Scene) -> Reading:
    """Of words that came with a command or through the API."""
    match reading.meaning:
        case (Remember(text, draft=None) | EditMemory(text=str(text), draft=None)) as wish:
            parsed = scene.parsed(text)
            return replace(
                reading, meaning=replace(wish, draft=draft_of(parsed.inner, text, parsed))
            )
    return reading


def complete(intent: Intent, scene: Scene) -> Intent:
    reworded = None if scene.message.intent else scene.context.rewording
    match intent:
        case Record() | LogUsual():
            return filled_in(intent, scene)
        case Answer(query):
            is_of_usual = USUAL in query.selection.terms
            return AnswerOfUsual(intent) if is_of_usual else narrowed(intent, scene)
        case Export(query=Query() as query):
            return replace(intent, query=_as_listed(query, scene))
        case AmendMatching(as_listed=True) if scene.context.query:
            listed = _as_listed(scene.context.query, scene)
            return replace(intent, selection=listed.selection, period=listed.period)
        case Remember(text, draft=draft) if reworded is not None:
            return EditMemory(reworded, text, draft=draft)
        case Keep(draft) if reworded is not None:
            return EditMemory(reworded, draft.text, draft=draft)
    return intent


def _as_listed(query: Query, scene: Scene) -> Query:
    """So that "delete them all" and "export that" skip the rows that a preference left out."""
    return narrowed(Answer(query), scene).effective
