"""Try each way of reading the pages, until one reproduces the statement's own figures."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from lib.statements.formats.pdf.columns import PLACINGS, Placing, guessed_columns
from lib.statements.formats.pdf.days import date_length
from lib.statements.formats.pdf.directions import Signing, signings
from lib.statements.formats.pdf.entries import Entry, Headings, entries_in, headings_in, table_lines
from lib.statements.formats.pdf.figures import sums_in
from lib.statements.formats.pdf.pages import Box, Line
from lib.statements.formats.pdf.proof import Check, check
from lib.statements.formats.pdf.summary import label_of, summary_of
from lib.statements.formats.pdf.wording import is_of_a_card, says

_FEWEST_WITH_CENTS = 3


@dataclass(frozen=True)
class Reading:
    entries: Sequence[Entry]
    signing: Signing
    check: Check
    prose: Sequence[Line]  # all that is no entry
    card: bool
    has_headings: bool


def best_reading(lines: Sequence[Line]) -> Reading | None:
    """The first that holds, or else the likeliest."""
    likeliest = None
    for reading in _readings(lines):
        if reading.check.holds:
            return reading
        if not likeliest or _is_closer(reading, likeliest):
            likeliest = reading
    return likeliest


def _is_closer(reading: Reading, other: Reading) -> bool:
    own, others = reading.check.difference, other.check.difference
    if other.has_headings and not reading.has_headings:
        return False
    if own is None or others is None:
        return own is not None
    return own < others and len(reading.entries) >= len(other.entries)


def _readings(lines: Sequence[Line]) -> Iterator[Reading]:
    cents = sum(len(sums_in(line.words, cents=True)) for line in lines) >= _FEWEST_WITH_CENTS
    for entries, has_headings in _tables(lines, cents=cents):
        prose = _outside(entries, lines)
        summary = summary_of(
            prose, entries[0].parts[0].line, entries[-1].parts[0].line, cents=cents
        )
        card = is_of_a_card(line.text for line in prose)
        unread = _unread(prose, cents=cents) if not summary.closings else Decimal()
        for signing in signings(entries, summary, card=card):
            is_sure = has_headings and signing.is_stated
            is_signed = any(entry.figure.sign < 0 for entry in entries)
            for side in _sides(card=card, either=is_sure or (card and is_signed)):
                found = check(entries, signing.amounts, summary, side)
                if found.holds and found.opening is None and not (is_sure or is_signed or card):
                    found = Check(None)  # totals don't show which way the money went
                if found.holds and unread:
                    found = found._replace(difference=unread)
                is_card = card or (side < 0 and found.holds and found.opening is not None)
                yield Reading(entries, signing, found, prose, is_card, has_headings)


def _sides(*, card: bool, either: bool) -> list[int]:
    """-1 if a plain balance is a debt. Only where the rows' directions are known may both fit."""
    usual = -1 if card else 1
    return [usual, -usual] if either else [usual]


def _unread(prose: Sequence[Line], *, cents: bool) -> Decimal:
    """What looks like rows and was not read. With no closing balance, nothing else would tell."""
    total = Decimal()
    for line in prose:
        if says(line.text, "aside"):
            break
        length = date_length(line.words)
        sums = sums_in(line.words[length:], cents=cents) if length else []
        total += sums[0].figure.size if sums and not label_of(line.text) else 0
    return total


def _tables(lines: Sequence[Line], *, cents: bool) -> Iterator[tuple[list[Entry], bool]]:
    def under(headings: Headings, place: Placing) -> Iterator[list[Entry]]:
        entries = entries_in(list(table_lines(lines, headings, place, cents=cents)))
        dated = [entry for entry in entries if entry.is_dated]
        yield from filter(None, [entries] if len(dated) == len(entries) else [entries, dated])

    headings = headings_in(lines)
    for place in PLACINGS:
        yield from ((entries, True) for entries in under(headings, place))
    for columns in guessed_columns(lines, cents=cents):
        yield from ((entries, False) for entries in under({0: (columns, 0)}, PLACINGS[0]))


def _outside(entries: Sequence[Entry], lines: Sequence[Line]) -> list[Line]:
    """The other lines, and what stands beside the entries."""
    inside: dict[int, set[Box]] = defaultdict(set)
    for part in (part for entry in entries for part in entry.parts):
        inside[id(part.line)].update(part.words)
    rest = (
        replace(line, words=tuple(word for word in line.words if word not in inside[id(line)]))
        for line in lines
    )
    return [line for line in rest if line.words]
