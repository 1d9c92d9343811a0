"""Where the settings send voice notes and pictures: to this machine, the endpoint, or nowhere."""

from dataclasses import replace

from bot.settings import Settings
from lib.llm.endpoint import DEFAULT_MODEL, DEFAULT_TRANSCRIPTION_MODEL, Endpoint
from lib.receipts import local as local_receipts
from lib.voice import local as local_voice
from workflows.steps.intent_parsing.media_readers import Readers


def readers_for(settings: Settings) -> Readers:
    """This machine is preferred, so a key that was set for text sends nothing more than it must."""
    hearing = _model(settings, settings.openai_transcription_model, DEFAULT_TRANSCRIPTION_MODEL)
    seeing = _model(settings, settings.openai_vision_model, DEFAULT_MODEL)
    if settings.outlay_media_reader == "endpoint":
        return Readers(hearing, seeing)
    if settings.outlay_media_reader == "local":
        hearing = seeing = None
    transcriber = local_voice.LocalTranscriber(settings.outlay_whisper_model)
    return Readers(
        transcriber if local_voice.is_installed() else hearing,
        local_receipts.LocalReader() if local_receipts.is_installed() else seeing,
    )


def _model(settings: Settings, named: str | None, openais: str) -> Endpoint | None:
    """Never OPENAI_MODEL: Ollama answers 200 with junk if a text model gets sound or a picture."""
    endpoint = settings.model
    if not endpoint or not (named or endpoint.has_openai_models):
        return None
    return replace(endpoint, model=named or openais)
