"""A password that was asked for leaves the message here, so that no later step can keep it."""

from dataclasses import replace

from lib.conversation.pending import picked_option
from lib.intents.asking import WithSecret
from lib.intents.reading import Reading, Response
from workflows.state.scene import Scene


def with_secret_taken(scene: Scene) -> Scene | None:
    """None unless the message is such an answer. A command or a "no" is none."""
    message, asked = scene.message, scene.context.pending
    if not (asked and isinstance(asked.awaiting_secret, WithSecret) and message.text.strip()):
        return None
    if message.attachment or message.intent or message.press is not None:
        return None
    if picked_option(message.text, asked) or _is_a_command(scene) or _declines(scene):
        return None
    return replace(
        scene,
        message=replace(message, text="", addressed=True, edited=False),
        reading=Reading(replace(asked.awaiting_secret, secret=message.text.strip())),
    )


def _is_a_command(scene: Scene) -> bool:
    name = scene.message.text.split()[0].partition("@")[0]
    return name.startswith("/") and name[1:].casefold() in scene.features.parser.commands


def _declines(scene: Scene) -> bool:
    if not all(word.strip(",.!").isalpha() for word in scene.message.text.split()):
        return False
    meaning = scene.read(scene.message.text).meaning
    return isinstance(meaning, Response) and meaning.agrees is False
