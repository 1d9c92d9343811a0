"""What helps to read one message: the model, a transcriber and a receipt reader.

Their work is slow or paid for, so it is kept for when the turn runs again after a conflict.
"""

from dataclasses import dataclass, field, replace

from lib.intents.asking import Say
from lib.language.speech import words_heard
from lib.ledger import merchants
from lib.llm.chat_model import Calls, ChatModel
from lib.llm.endpoint import Endpoint
from lib.pdf_text import is_pdf
from lib.receipts.receipt import Hints, Receipt, ReceiptError, ReceiptReader
from lib.translation import translatable
from lib.voice.recording import VoiceError, off_the_loop, recording_in
from workflows.state.scene import Scene
from workflows.steps.intent_parsing.media_readers import Readers

_NAMES = 20  # of merchants, for the transcriber to expect
_NO_WORDS = Say(translatable("I heard no words in that."), understood=False)


@dataclass(slots=True)
class Aids:
    endpoint: Endpoint | None
    readers: Readers
    calls: Calls = field(default_factory=dict)
    _heard: str | Say | None = None
    _receipts: ReceiptReader | None = None

    async def applied_to(self, scene: Scene) -> Scene:
        """From here on, a voice note is a message of words."""
        message, file = scene.message, scene.message.attachment
        if self.endpoint:
            model = ChatModel(
                self.endpoint, scene.database, scene.ledger.id, message.sent_at, self.calls
            )
            scene = replace(scene, model=model)
        if not file or message.intent:
            return scene
        if file.is_sound:
            self._heard = self._heard or await self._listen(file.content, scene)
            return _having_heard(self._heard, scene)
        if file.is_picture or is_pdf(file.content):
            self._receipts = self._receipts or _Once(self.readers.receipt_reader(scene.model))
        return replace(scene, receipts=self._receipts)

    async def _listen(self, content: bytes, scene: Scene) -> str | Say:
        try:
            transcriber = self.readers.transcriber(scene.model)
            today = scene.calendar.today
            names = await merchants.most_used(scene.database, scene.ledger.id, today, _NAMES)
            recording = await off_the_loop(lambda: recording_in(content, names))
            transcript = await transcriber.transcribe(recording)
            return words_heard(transcript, scene.vocabulary.language) or _NO_WORDS
        except VoiceError as error:
            return Say(str(error), understood=False)


def _having_heard(heard: str | Say, scene: Scene) -> Scene:
    message = replace(scene.message, attachment=None)
    if isinstance(heard, Say):
        return replace(scene, message=replace(message, intent=heard))
    with_caption = f"{heard} {message.text}".strip()
    return replace(scene, message=replace(message, text=with_caption), heard=heard)


@dataclass(slots=True)
class _Once:
    reader: ReceiptReader
    _found: list[Receipt | ReceiptError | None] = field(default_factory=list)

    async def read(self, content: bytes, hints: Hints) -> Receipt | None:
        if not self._found:
            try:
                self._found.append(await self.reader.read(content, hints))
            except ReceiptError as error:
                self._found.append(error)
        if isinstance(found := self._found[0], ReceiptError):
            raise found
        return found
