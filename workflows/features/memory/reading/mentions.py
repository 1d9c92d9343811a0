"""A homecoming or "my usual categories", inside a message that another reader reads."""

from collections.abc import Iterator
from dataclasses import replace

from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers import questions
from lib.language.readers.slots import alone, entries_in, link_apart, outside
from lib.language.senses import S
from lib.language.spans import Span
from workflows.features.memory.intents import USUAL


def with_mentions(parsed: Parsed) -> Iterator[Candidate]:
    """Only the first of each kind counts."""
    found = dict(reversed([*parsed.language.frames("memory_mentions").within(parsed.inner)]))
    if "homecoming" in found:
        url, rest = link_apart(parsed)
        for record, each in entries_in(rest, parsed):
            reading = replace(each.reading, meaning=replace(record, link=url, homecoming=True))
            yield replace(each, reading=reading, named=each.named + 1 + bool(url))
    if usual := found.get("usual_categories"):
        yield from _about_the_usual_categories(usual, parsed)


def _about_the_usual_categories(match: Match, parsed: Parsed) -> Iterator[Candidate]:
    """A question like any other, with one name in the place of those words."""
    said = match.spans("said")
    name = Span(said[0].start, said[-1].end, USUAL.name, {S.TERM: USUAL})
    spans = sorted([*outside(parsed.inner, said), name], key=lambda span: span.start)
    for each in questions.candidates(alone(spans, parsed)):
        yield replace(each, named=each.named + match.named)
