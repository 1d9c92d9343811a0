"""Transcribing through the endpoint."""

import logging
from dataclasses import dataclass

from lib.llm.allowance import MayCall
from lib.llm.client import ModelError, transcribe
from lib.llm.endpoint import Endpoint
from lib.translation import tr
from lib.voice.recording import Recording, VoiceError

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ModelTranscriber:
    endpoint: Endpoint
    may_call: MayCall

    async def transcribe(self, recording: Recording) -> str:
        if not await self.may_call():
            raise VoiceError(
                tr("This chat has used today's calls to the model, so please type that.")
            )
        try:
            return await transcribe(self.endpoint, recording)
        except ModelError as error:
            log.warning("the model gave no transcript: %s", error)
            raise VoiceError(
                tr("The model gave me no transcript. Try again, or type it.")
            ) from None
