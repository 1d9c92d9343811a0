"""The model's reading of what the parser could not account for."""

import logging
from dataclasses import replace

from lib.intents.reading import Matter, Reading, Source
from lib.llm.budget import tokens_in
from lib.llm.checking import checked
from lib.llm.evidence import Evidence, UnfoundedError
from lib.llm.interpretation import Interpretation
from lib.llm.prompt import LONGEST_MESSAGE, reading_prompt
from lib.memory.briefing import briefing
from workflows.state.scene import Scene

log = logging.getLogger(__name__)

_UNREAD = (Matter.WORDS, Matter.LANGUAGE)


async def second_reading(own: Reading, scene: Scene) -> Reading:
    """The parser's `own` reading stands, unless the model has one that passes every check."""
    message, context, model = scene.message, scene.context, scene.model
    if not (model and _falls_short(own) and _may_be_sent(scene)):
        return own
    evidence = Evidence(message.text, scene.vocabulary, scene.calendar, scene.currency)
    memory = briefing(scene.recollection, context, message.text, message.sent_at)
    answer = await model.ask(reading_prompt(evidence, context, memory), Interpretation)
    if answer is None:
        return own
    try:
        return replace(checked(answer, own, evidence, context), source=Source.MODEL)
    except UnfoundedError as error:
        log.info("the model's reading was refused: %s", error)
        return own


def _falls_short(reading: Reading) -> bool:
    """Other doubts are about the user's wish, which only the user can settle."""
    unread = any(doubt.about in _UNREAD and doubt.words for doubt in reading.doubts)
    return (unread or reading.meaning is None) and not reading.correction


def _may_be_sent(scene: Scene) -> bool:
    if not scene.message.addressed or scene.context.rewording is not None:
        return False
    text = scene.message.text.strip()
    is_words = any(map(str.isalpha, text)) and not text.startswith("/")
    return is_words and tokens_in(text) <= LONGEST_MESSAGE
