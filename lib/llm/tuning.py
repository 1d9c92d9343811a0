"""The parameters that bound a model's answer, on which servers and models disagree.

Each model is first asked in the way that its name and host suggest. A refusal that names a
parameter leads to the next way, which is then remembered.
"""

import re
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlsplit

from lib.llm.endpoint import Endpoint

MOST_TOKENS = 4000  # an answer takes under 500, but thinking counts too and can't always be off

_OPENAIS_MODEL = re.compile(r"gpt-\d|o\d")
_OPENAIS_HOST = re.compile(r"(?:^|\.)(?:openai\.com|azure\.com)$")
_ABOUT_THINKING = re.compile(r"reasoning|think", re.IGNORECASE)
_NEXT_EFFORT = {"none": "low", "low": None}


@dataclass(frozen=True, slots=True)
class Tuning:
    # OpenAI's reasoning models refuse `max_tokens`, which is the only limit that Ollama honours.
    limit: str = "max_tokens"
    temperature: int | None = 0
    reasoning_effort: str | None = "none"  # Ollama's models think unless they are told not to

    @classmethod
    def likely_for(cls, endpoint: Endpoint) -> "Tuning":
        host = urlsplit(endpoint.url).hostname or ""
        is_openais = _OPENAIS_MODEL.match(endpoint.model) or _OPENAIS_HOST.search(host)
        return cls("max_completion_tokens", temperature=None) if is_openais else cls()

    @property
    def parameters(self) -> dict[str, Any]:
        optional = {"temperature": self.temperature, "reasoning_effort": self.reasoning_effort}
        given = {name: value for name, value in optional.items() if value is not None}
        return {self.limit: MOST_TOKENS, **given}

    def after(self, refusal: str) -> "Tuning | None":
        """What to try next. None if the refusal is about something else."""
        if self.limit == "max_tokens" and "max_completion_tokens" in refusal:
            return replace(self, limit="max_completion_tokens")
        if self.temperature is not None and "temperature" in refusal:
            return replace(self, temperature=None)
        if self.reasoning_effort and _ABOUT_THINKING.search(refusal):
            return replace(self, reasoning_effort=_NEXT_EFFORT[self.reasoning_effort])
        return None
