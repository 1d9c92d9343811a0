"""Asking about the conversation under way."""

from collections.abc import Iterator

from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from workflows.features.context.intents import Recap, ShowContext

_INTENTS = {"recap": Recap(), "show_context": ShowContext()}


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    for frame, match in parsed.language.frames("context").fitting(parsed.inner):
        yield Candidate(Reading(_INTENTS[frame]), named=match.named)
