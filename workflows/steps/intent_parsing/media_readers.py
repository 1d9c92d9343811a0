"""Which transcriber and which receipt reader a turn gets."""

from dataclasses import dataclass
from functools import partial

from lib.llm.chat_model import ChatModel
from lib.llm.endpoint import Endpoint
from lib.llm.receipts import ModelReader
from lib.llm.voice import ModelTranscriber
from lib.receipts.local import read_own_text
from lib.receipts.receipt import Hints, Receipt, ReceiptError, ReceiptReader
from lib.replies.confirming import CANNOT_LISTEN, CANNOT_LOOK
from lib.translation import tr
from lib.voice.recording import Transcriber, VoiceError


@dataclass(frozen=True, slots=True)
class Readers:
    """Each works on this machine, or is a model of the workflow's endpoint, or is off."""

    voice: Transcriber | Endpoint | None = None
    pictures: ReceiptReader | Endpoint | None = None

    def transcriber(self, model: ChatModel | None) -> Transcriber:
        """Raises VoiceError if there is none."""
        if isinstance(self.voice, Endpoint) and model:
            return ModelTranscriber(self.voice, partial(model.may_call, "transcribing"))
        if isinstance(self.voice, Endpoint | None):
            raise VoiceError(CANNOT_LISTEN)
        return self.voice

    def receipt_reader(self, model: ChatModel | None) -> ReceiptReader:
        if isinstance(self.pictures, Endpoint) and model:
            may_call = partial(model.may_call, "reading a receipt")
            return _TextFirst(ModelReader(self.pictures, may_call))
        return _TextFirst(None) if isinstance(self.pictures, Endpoint | None) else self.pictures


NO_READERS = Readers()


@dataclass(frozen=True, slots=True)
class _TextFirst:
    """A PDF with any text of its own is read here, so a statement or a contract never leaves."""

    of_pictures: ReceiptReader | None

    async def read(self, content: bytes, hints: Hints) -> Receipt | None:
        text = await read_own_text(content, hints)
        if text.receipt or text.is_there:
            return text.receipt
        if not self.of_pictures:
            raise ReceiptError(tr(CANNOT_LOOK))
        return await self.of_pictures.read(content, hints)
