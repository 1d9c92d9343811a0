"""The ways in which a printed table may say whether money came in or went out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from lib.statements.formats.pdf.entries import Entry
from lib.statements.formats.pdf.proof import held
from lib.statements.formats.pdf.summary import Summary
from lib.statements.formats.pdf.wording import direction_of_section
from lib.statements.table import Role
from lib.statements.vocabulary import suggested_direction

_SIDES = {Role.DEBIT: -1, Role.CREDIT: 1}


class Signing(NamedTuple):
    amounts: list[Decimal]  # money out is negative
    is_stated: bool  # by headings or marks, so it holds even if the balance counts debt
    is_open: bool = False  # the opposite would fit the balances as well


def signings(entries: Sequence[Entry], summary: Summary, *, card: bool) -> Iterator[Signing]:
    """The likeliest first. The statement's balances choose among them."""

    def signed(ways: Iterable[int]) -> list[Decimal]:
        return [entry.figure.size * way for entry, way in zip(entries, ways, strict=True)]

    figures = [entry.figure for entry in entries]
    marks, signs = {each.direction for each in figures}, [each.sign or 1 for each in figures]
    sections = [direction_of_section(entry.section, card=card) for entry in entries]
    if all(entry.role in _SIDES for entry in entries):
        usual = _usual_signs(entries, lambda entry: entry.role)
        yield Signing(signed(map(mul, (_SIDES[entry.role] for entry in entries), usual)), True)
        return
    if marks != {0}:
        unmarked = -1 if 1 in marks and -1 not in signs else 1
        yield Signing(signed([f.direction or f.sign or unmarked for f in figures]), True)
        return
    if all(sections) and len(set(sections)) > 1:
        usual = _usual_signs(entries, lambda entry: entry.section)
        yield Signing(signed(map(mul, sections, usual)), True)
    if -1 in signs:
        side, is_open = _side(entries, signs, card=card)
        yield Signing(signed([sign * side for sign in signs]), side < 0, is_open)
        return
    if any(each.sign for each in figures):
        yield Signing(signed([each.sign or -1 for each in figures]), True)
    worded = [
        way or suggested_direction(e.text) or -1 for e, way in zip(entries, sections, strict=True)
    ]
    yield Signing(signed(worded), False)
    yield Signing(signed([way or -1 for way in sections]), False)
    for ways in _by_balance(entries, summary, -1 if card else 1):
        # If it is a card that doesn't say so, purchases look like income.
        yield Signing(signed(ways), False, sum(ways) > 0 or _votes(entries, ways) < 0)


def _usual_signs(entries: Sequence[Entry], group: Callable[[Entry], str]) -> list[int]:
    """-1 for a reversal, which is signed unlike most of its column or section."""
    votes: Counter[str] = Counter()
    for entry in entries:
        votes[group(entry)] += entry.figure.sign or 1
    return [(entry.figure.sign or 1) * (-1 if votes[group(entry)] < 0 else 1) for entry in entries]


def _votes(entries: Sequence[Entry], ways: Sequence[int]) -> int:
    """Positive if the descriptions agree with these directions."""
    return sum(map(mul, (suggested_direction(entry.text) for entry in entries), ways))


def _side(entries: Sequence[Entry], signs: Sequence[int], *, card: bool) -> tuple[int, bool]:
    """1 if a minus is money out, -1 if it is money in; and whether that is a guess."""
    votes = _votes(entries, signs)
    mostly_negative = sum(signs) < 0
    if not card and votes >= 0:
        return 1, not (votes or mostly_negative)
    if mostly_negative:
        return (-1, True) if card and votes < 0 else (1, False)
    return -1, not card or votes > 0


def _by_balance(entries: Sequence[Entry], summary: Summary, side: int) -> Iterator[list[int]]:
    balances = [held(entry.balance, side) for entry in entries if entry.balance]
    if len(balances) < len(entries):
        return
    stated = summary.openings or [*summary.above, *summary.below]
    for opening in (held(figure, side) for figure in stated):
        yield [1 if b > a else -1 for a, b in pairwise([opening, *balances])]
        yield [1 if a > b else -1 for a, b in pairwise([*balances, opening])]
