"""Which model is asked, and within what bounds."""

from dataclasses import dataclass, field

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-6-luna"
DEFAULT_TIMEOUT = 8.0
DEFAULT_DAILY_LIMIT = 50


@dataclass(frozen=True, slots=True)
class Endpoint:
    url: str
    key: str | None = field(default=None, repr=False)
    model: str = DEFAULT_MODEL
    timeout: float = DEFAULT_TIMEOUT  # in seconds, for a whole call
    daily_limit: int = DEFAULT_DAILY_LIMIT  # calls for each chat
