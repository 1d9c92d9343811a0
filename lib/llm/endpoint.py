"""Which models are asked, and within what bounds."""

from dataclasses import dataclass, field

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-6-luna"
DEFAULT_TRANSCRIPTION_MODEL = "gpt-transcribe"
DEFAULT_TIMEOUT = 8.0
DEFAULT_DAILY_LIMIT = 50
_TIMES_LONGER_FOR_A_FILE = 4


@dataclass(frozen=True, slots=True)
class Endpoint:
    url: str
    key: str | None = field(default=None, repr=False)
    model: str = DEFAULT_MODEL
    timeout: float = DEFAULT_TIMEOUT  # in seconds, for a whole call
    daily_limit: int = DEFAULT_DAILY_LIMIT  # calls for each chat

    @property
    def has_openai_models(self) -> bool:
        """Whether it is OpenAI, or a proxy for it."""
        return self.url == OPENAI_URL or self.model == DEFAULT_MODEL

    @property
    def file_timeout(self) -> float:
        return _TIMES_LONGER_FOR_A_FILE * self.timeout
