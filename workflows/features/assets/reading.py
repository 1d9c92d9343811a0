"""Asking for files and links or for a statement to be used, and sending a link."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lib.intents import Intent
from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import entries_in, link_apart, typed_in
from lib.language.senses import S
from lib.language.spans import Span, any_has, values
from lib.values.keepsakes import AssetType
from workflows.features.assets import KeepAsset
from workflows.features.assets.intents import FindAsset, ListAssets, ShowReceipt, UseStatement


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    for frame, match in parsed.language.frames("assets").fitting(parsed.inner):
        yield Candidate(Reading(_request(frame, match, parsed)), named=match.named)
        return
    url, rest = link_apart(parsed)
    if url:
        yield from _with_a_link(url, rest, parsed)


def _request(frame: str, match: Match, parsed: Parsed) -> Intent:
    words, kind = typed_in(match, "words", parsed), match.value("type")
    intents = {
        "list_assets": ListAssets(type=AssetType(kind) if kind else None),
        "find_asset": FindAsset(words),
        "show_receipt": ShowReceipt(words),
        "use_statement": UseStatement(words, active=not match.has("away")),
    }
    return intents[frame]


def _with_a_link(url: str, rest: list[Span], parsed: Parsed) -> Iterator[Candidate]:
    """It is attached to the message's entry, or else kept by itself."""
    records = list(entries_in(rest, parsed))
    for record, each in records:
        reading = replace(each.reading, meaning=replace(record, link=url))
        yield replace(each, reading=reading, named=each.named + 1)
    if not records and not any_has(rest, S.MONEY, S.HINT):
        tags = tuple(values(rest, S.HASHTAG))
        kept = KeepAsset(url, tags=tags, summary=_summary(rest, url, parsed))
        yield Candidate(Reading(kept), named=len(rest) + 1)


def _summary(spans: Sequence[Span], url: str, parsed: Parsed) -> str:
    for _, match in parsed.language.frames("links").fitting(spans):
        if words := match.spans("summary"):
            return parsed.typed(words).replace(url, "")
    return ""
