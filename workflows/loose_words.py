"""Reading the words that an intent brings from a command, a button or the HTTP API.

A sentence's intent has been read already, and passes unchanged.
"""

from dataclasses import replace
from pathlib import PurePath

from lib.intents import Intent
from lib.intents.changing import Record
from lib.intents.confirming import Confirmed
from lib.intents.effects import Draft
from lib.intents.highlights import AddHighlight, FindHighlights
from lib.intents.housekeeping import Configure, Export, Import
from lib.intents.importing import ImportHeld
from lib.intents.memory import EditMemory, Remember
from lib.intents.reading import Reading
from lib.language.readers.exchange import account_called, export_asked_for
from lib.language.readers.memories.highlights import topics_in
from lib.language.readers.memories.statements import draft_of
from lib.language.readers.settings import with_choice
from workflows.state import Scene


def with_words_read(reading: Reading, scene: Scene) -> Reading:
    meaning = reading.meaning
    return (
        replace(reading, meaning=_read(meaning, scene)) if isinstance(meaning, Intent) else reading
    )


def _read(intent: Intent, scene: Scene) -> Intent:
    match intent:
        case Confirmed(wish):
            return replace(intent, wish=_read(wish, scene))
        case Remember(text, draft=None):
            return replace(intent, draft=_draft(text, scene))
        case EditMemory(text=str(text), draft=None):
            return replace(intent, draft=_draft(text, scene))
        case AddHighlight(text, topics=topics, named=None):
            texts = topics if "".join(topics).strip() else (text,)
            return replace(intent, named=_topics(texts, scene))
        case FindHighlights(words, named=None) if words:
            return replace(intent, named=_topics((words,), scene))
        case Configure(value=value, choice=None) if value:
            parsed = scene.parsed(value)
            return with_choice(intent, parsed.inner, parsed)
        case Export(wish) if wish:
            return export_asked_for(scene.parsed(wish))
        case Import() if file := scene.message.attachment:
            caption = scene.message.text
            return Import(_account(caption, file.name, scene), _entry(caption, scene))
        case ImportHeld(name=name, caption=caption, account=None):
            return replace(intent, account=_account(caption, name, scene))
    return intent


def _draft(text: str, scene: Scene) -> Draft:
    parsed = scene.parsed(text)
    return draft_of(parsed.inner, text, parsed)


def _topics(texts: tuple[str, ...], scene: Scene) -> tuple[str, ...]:
    return tuple(topic for text in texts for topic in topics_in(scene.parsed(text).inner))


def _account(caption: str, file_name: str, scene: Scene) -> str:
    return account_called(scene.parsed(caption), scene.parsed(PurePath(file_name).stem))


def _entry(caption: str, scene: Scene) -> Record | None:
    reading = scene.read(caption)
    return reading.meaning if reading.is_plain and isinstance(reading.meaning, Record) else None
