"""Transcribing on this machine, with faster-whisper from the `local` extra."""

import io
import logging
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from lib.heavy_work import switch_telemetry_off
from lib.heavy_work.confined import Limits, in_child
from lib.translation import current_language, tr, translatable
from lib.voice.recording import (
    MAX_SECONDS,
    TOO_LONG,
    UNPLAYABLE,
    Recording,
    VoiceError,
    off_the_loop,
)

log = logging.getLogger(__name__)

DEFAULT_WHISPER_MODEL = "Systran/faster-whisper-small"
_RATE = 16_000  # samples a second, as Whisper takes them
_THREADS = 2
_DECODING = Limits(megabytes=1000, seconds=15)
# Whisper writes in the manner of what came before. Without this, "twelve fifty" is often 1250.
# Translators: never shown. It primes the transcriber, so write amounts as your users do.
_MANNER = translatable("Lunch 8.25. Spent $60 on gas, and 17.80 at the pharmacy.")
_NO_MODEL = translatable(
    "I couldn't load my speech model, so please type that."
    " Whoever runs me should check OUTLAY_WHISPER_MODEL and the log."
)


def is_installed() -> bool:
    return find_spec("faster_whisper") is not None


class LocalTranscriber:
    def __init__(self, model: str = DEFAULT_WHISPER_MODEL) -> None:
        """`model` is a name on the Hugging Face hub, or a folder. It is loaded on first use."""
        self._name = model

    async def transcribe(self, recording: Recording) -> str:
        return await off_the_loop(lambda: self._words_in(recording))

    def _words_in(self, recording: Recording) -> str:
        samples = in_child(_DECODING, VoiceError(UNPLAYABLE), _samples, recording)
        segments, _ = self._model.transcribe(
            samples,
            language=current_language(),
            initial_prompt=tr(_MANNER),
            hotwords=", ".join(recording.names),
            vad_filter=True,  # Whisper makes up words for silence and noise
            temperature=0,
            without_timestamps=True,
        )
        return " ".join(segment.text for segment in segments)

    @cached_property
    def _model(self) -> Any:
        switch_telemetry_off()  # its voice detector runs on ONNX Runtime
        from faster_whisper import WhisperModel

        try:
            return WhisperModel(self._name, "cpu", compute_type="int8", cpu_threads=_THREADS)
        except (OSError, RuntimeError, ValueError) as error:
            log.error("can't load the speech model %s: %s", self._name, error)
            raise VoiceError(_NO_MODEL) from None


def _samples(recording: Recording) -> Any:
    """Stops at the limit, whatever the header claimed, which faster-whisper's decoder would not."""
    import av
    import numpy as np

    resampler, pieces, length = av.AudioResampler("flt", "mono", _RATE), [], 0
    try:
        with av.open(io.BytesIO(recording.content), "r", recording.format) as container:
            for frame in container.decode(audio=0):
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0])
                    length += piece.samples
                if length // _RATE > MAX_SECONDS:
                    raise VoiceError(TOO_LONG)
        return np.concatenate(pieces)
    except (av.FFmpegError, IndexError, ValueError):
        raise VoiceError(UNPLAYABLE) from None
