"""A link, a homecoming or "my usual categories", inside a message that another reader reads."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lib.intents.changing import Record
from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers import questions
from lib.language.readers.slots import alone, entries_in, outside
from lib.language.senses import S
from lib.language.spans import Span, any_has, values
from workflows.features.assets import KeepAsset
from workflows.features.memory.intents import USUAL


def with_mentions(parsed: Parsed) -> Iterator[Candidate]:
    """Only the first of each kind counts."""
    found = dict(reversed([*parsed.language.frames("memory_mentions").within(parsed.inner)]))
    link, homecoming = found.get("link"), found.get("homecoming")
    rest = list(outside(parsed.inner, link.spans("link"))) if link else parsed.inner
    url = parsed.typed(link.spans("link")) if link else ""
    records = list(entries_in(rest, parsed)) if link or homecoming else []
    for record, each in records:
        yield _meaning(each, replace(record, link=url, homecoming=bool(homecoming)))
    if link and not records and not any_has(rest, S.MONEY, S.HINT):
        tags = tuple(values(rest, S.HASHTAG))
        kept = KeepAsset(url, tags=tags, summary=_summary(rest, url, parsed))
        yield Candidate(Reading(kept), named=len(rest) + 1)
    if usual := found.get("usual_categories"):
        yield from _about_the_usual_categories(usual, parsed)


def _meaning(entry: Candidate, record: Record) -> Candidate:
    return replace(entry, reading=replace(entry.reading, meaning=record), named=entry.named + 1)


def _summary(spans: Sequence[Span], url: str, parsed: Parsed) -> str:
    for _, match in parsed.language.frames("links").fitting(spans):
        if words := match.spans("summary"):
            return parsed.typed(words).replace(url, "")
    return ""


def _about_the_usual_categories(match: Match, parsed: Parsed) -> Iterator[Candidate]:
    """A question like any other, with one name in the place of those words."""
    said = match.spans("said")
    name = Span(said[0].start, said[-1].end, USUAL.name, {S.TERM: USUAL})
    spans = sorted([*outside(parsed.inner, said), name], key=lambda span: span.start)
    for each in questions.candidates(alone(spans, parsed)):
        yield replace(each, named=each.named + match.named)
