"""A recording that is within the limits, and the interface of whatever transcribes one."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from lib.heavy_work import OwnThread
from lib.translation import translatable

MAX_SECONDS = 60  # TOO_LONG repeats it
TOO_LONG = translatable("I listen to voice notes of up to 60 seconds. Send a shorter one.")
UNPLAYABLE = translatable(
    "I can't play that. Send a voice note, or an OGG, MP3, M4A, WAV or FLAC file."
)

# By media type. Each is a file's suffix, and FFmpeg's name for that format.
_FORMATS = {
    "audio/ogg": "ogg",
    "audio/mpeg": "mp3",
    "audio/mp4": "m4a",
    "audio/wav": "wav",
    "audio/flac": "flac",
}

off_the_loop = OwnThread("voice")


class VoiceError(Exception):
    """A recording that can't be heard. The message is for the user, and translatable."""


@dataclass(frozen=True, slots=True)
class Recording:
    content: bytes
    format: str
    names: Sequence[str] = ()  # that are likely to be said in it


class Transcriber(Protocol):
    async def transcribe(self, recording: Recording) -> str:
        """Empty if nobody speaks. Raises VoiceError."""


def recording_in(content: bytes, names: Sequence[str]) -> Recording:
    """Goes by the headers, and decodes nothing. Raises VoiceError."""
    from tinytag import TinyTag, TinyTagException

    try:
        header = TinyTag.get(file_obj=io.BytesIO(content), tags=False)
    except TinyTagException:
        raise VoiceError(UNPLAYABLE) from None
    media_type = (header.mime_type or "").partition(";")[0]
    if media_type not in _FORMATS or header.duration is None:
        raise VoiceError(UNPLAYABLE)
    if int(header.duration) > MAX_SECONDS:
        raise VoiceError(TOO_LONG)
    return Recording(content, _FORMATS[media_type], names)
