"""Offering to switch to the language that a message is in."""

from lib.intents import Intent
from lib.intents.asking import Clarify, ThenRead, yes_or_no
from lib.intents.reading import Reading
from lib.language.choosing import plainly_in
from lib.translation import speaking, tr
from workflows.features.settings.intents import Configure, Setting
from workflows.state.scene import Scene


def offer_to_switch(scene: Scene) -> Reading | None:
    message = scene.message
    if message.text.lstrip().startswith("/"):
        return None
    if not (code := plainly_in(message.text, scene.vocabulary, message.sender.language)):
        return None
    switch: Intent = Configure(Setting.LANGUAGE, choice=code)
    if not (scene.heard or message.edited):  # either would pass for a new, typed message
        switch = ThenRead(switch, message.text, message.message_id)
    with speaking(code):
        # Translators: name your own language in place of English.
        question = tr("That looks like English. Should I switch this chat to English?")
        return Reading(Clarify(question, yes_or_no(switch)))
