"""Asking for the panel in words."""

from collections.abc import Iterator

from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from workflows.features.panel.intents import OpenPanel


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    for _, match in parsed.language.frames("panel").fitting(parsed.inner):
        yield Candidate(Reading(OpenPanel()), named=match.named)
