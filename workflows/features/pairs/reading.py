"""Reading a wish to go through the open pairs."""

from collections.abc import Iterator

from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from workflows.features.pairs.intents import ReviewPairs


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    for _, match in parsed.language.frames("pairs").fitting(parsed.inner):
        yield Candidate(Reading(ReviewPairs()), named=match.named)
        return
