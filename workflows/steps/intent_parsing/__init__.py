"""Step 2: a button, a file, a command or a sentence becomes a reading."""

from dataclasses import replace
from itertools import islice

from lib.conversation.pending import picked_option
from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.changing import Verb
from lib.intents.confirming import ProposalAnswer
from lib.intents.housekeeping import Import
from lib.intents.reading import Amendment, Reading, Situation, Source
from lib.language.captions import correction_in
from lib.language.speech import other_hearings
from lib.translation import tr, tr_as, translatable
from lib.values.numbers import number
from workflows.state.scene import Scene
from workflows.steps.intent_parsing.aids import Aids
from workflows.steps.intent_parsing.albums import with_album_caption
from workflows.steps.intent_parsing.second_reading import second_reading
from workflows.steps.intent_parsing.secrets import with_secret_taken

MAX_TEXT_LENGTH = 4096
_MOST_HEARINGS = 6
_STALE_BUTTON = Say(
    translatable("That button has expired. Ask again and I'll pick it up from there.")
)


async def parse(scene: Scene, aids: Aids) -> Scene:
    """The scene with its reading. No later step reads the message again."""
    if answered := with_secret_taken(scene):
        return answered
    scene = await aids.applied_to(with_album_caption(scene))
    reading = await _reading_of(scene)
    for read_further in scene.features.further_readers:
        reading = await read_further(reading, scene)
    return replace(scene, reading=reading)


async def _reading_of(scene: Scene) -> Reading:
    message = scene.message
    if message.intent:
        return Reading(message.intent)
    if message.press is not None:
        return Reading(_pressed(message.press, scene))
    if message.attachment:
        return Reading(Import())
    if message.unreadable:
        # Translators: {thing} is one of the messages in the context "can't read a".
        refusal = tr("I can't read a {thing}. Try words: “lunch 12.50”.")
        return Reading(Say(refusal.format(thing=tr_as("can't read a", message.unreadable))))
    if len(message.text) > MAX_TEXT_LENGTH:
        return Reading(
            Say(
                tr("I read up to {most} characters at a time.").format(
                    most=number(MAX_TEXT_LENGTH)
                ),
                False,
            )
        )
    option = picked_option(message.text, scene.context.pending)
    for read_first in () if option else scene.features.first_readers:
        if first := read_first(scene):
            return first
    reading = Reading(option.intent) if option else scene.read(message.text)
    reading = _with_bare_values(reading, scene)
    return await second_reading(_as_heard(reading, scene) if scene.heard else reading, scene)


def _with_bare_values(reading: Reading, scene: Scene) -> Reading:
    """While a question is open about one row, "groceries" or "3 tip" may be its answer."""
    context = scene.context
    if not (context.pending and context.focus in context.shown and scene.message.addressed):
        return reading
    total = context.shown[context.focus].money.amount
    if not (details := correction_in(reading, scene.parsed(scene.message.text), total)):
        return reading
    correction = Reading(Amendment(Verb.EDIT, details=details))
    return replace(reading, instead={**reading.instead, Situation.WHILE_ON_OFFER: correction})


def _as_heard(reading: Reading, scene: Scene) -> Reading:
    hearings = islice(other_hearings(scene.parsed(scene.message.text)), _MOST_HEARINGS)
    others = tuple((label, scene.read(words)) for label, words in hearings)
    return replace(reading, source=Source.SPOKEN, other_hearings=others)


def _pressed(data: str, scene: Scene) -> Intent:
    token, _, index = data.partition(":")
    if not (reply := scene.pressed):
        return _STALE_BUTTON
    buttons = {str(place): button.intent for place, button in enumerate(reply.buttons)}
    intent = buttons.get(index, _STALE_BUTTON)
    passed = reply.asks_back and token != scene.context.last_reply
    return _STALE_BUTTON if passed and not isinstance(intent, ProposalAnswer) else intent
