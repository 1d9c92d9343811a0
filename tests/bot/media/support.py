"""A chat whose voice notes and pictures go to the loopback model server."""

import io
import itertools
import wave

from PIL import Image

from bot.settings import Settings
from tests import support
from tests.lib.llm.model_server import sighting
from workflows.state.message import Attachment

_shades = itertools.count()


def sound(seconds=1):
    saved = io.BytesIO()
    with wave.open(saved, "wb") as file:
        file.setparams((1, 1, 1000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 1000 * seconds)
    return saved.getvalue()


def picture(size=(8, 8)):
    """Another each time."""
    saved = io.BytesIO()
    Image.new("RGB", size, next(_shades)).save(saved, "PNG")
    return saved.getvalue()


def settings_for(server, **more):
    chosen = {"openai_base_url": server.url, "outlay_media_reader": "endpoint"}
    return Settings(_env_file=None, **chosen | more)


class Chat(support.Chat):
    def __init__(self, workflow, server):
        super().__init__(workflow)
        self.server = server

    async def speak(self, transcript, **more):
        self.server.transcript = transcript
        return await self.say(attachment=Attachment("voice.wav", sound()), **more)

    async def show(self, *seen, caption="", content=None, **more):
        self.server.answer = sighting(*seen, **more)
        self.shown = content or picture()
        return await self.send(self.shown, "photo.png", caption)

    async def amounts(self):
        return await self.ledger("amount")

    async def receipt(self):
        """The file of the entry on show."""
        return (await self.say("show the receipt")).files[0].content
