"""Step 2: a button, a file, a command or a sentence becomes a reading."""

from dataclasses import replace
from itertools import islice

from lib.conversation.pending import picked_option
from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.confirming import ProposalAnswer
from lib.intents.housekeeping import Import
from lib.intents.reading import Reading, Source
from lib.language.speech import other_hearings
from workflows.loose_words import with_words_read
from workflows.second_reading import second_reading
from workflows.state import Scene

MAX_TEXT_LENGTH = 4096
_MOST_HEARINGS = 6
_STALE_BUTTON = Say("That button has expired. Ask again and I'll pick it up from there.")


async def parse(scene: Scene) -> Reading:
    return with_words_read(await _reading_of(scene), scene)


async def _reading_of(scene: Scene) -> Reading:
    message = scene.message
    if message.intent:
        return Reading(message.intent)
    if message.press is not None:
        return Reading(_pressed(message.press, scene))
    if message.attachment:
        return Reading(Import())
    if message.unreadable:
        return Reading(Say(f"I can't read a {message.unreadable}. Try words: “lunch 12.50”."))
    if len(message.text) > MAX_TEXT_LENGTH:
        return Reading(Say(f"I read up to {MAX_TEXT_LENGTH:,} characters at a time.", False))
    option = picked_option(message.text, scene.context.pending)
    reading = Reading(option.intent) if option else scene.read(message.text)
    return await second_reading(_as_heard(reading, scene) if scene.heard else reading, scene)


def _as_heard(reading: Reading, scene: Scene) -> Reading:
    hearings = islice(other_hearings(scene.parsed(scene.message.text)), _MOST_HEARINGS)
    others = tuple((label, scene.read(words)) for label, words in hearings)
    return replace(reading, source=Source.SPOKEN, other_hearings=others)


def _pressed(data: str, scene: Scene) -> Intent:
    token, _, index = data.partition(":")
    if not (reply := scene.pressed):
        return _STALE_BUTTON
    buttons = {str(number): button.intent for number, button in enumerate(reply.buttons)}
    intent = buttons.get(index, _STALE_BUTTON)
    passed = reply.asks_back and token != scene.context.last_reply
    return _STALE_BUTTON if passed and not isinstance(intent, ProposalAnswer) else intent
