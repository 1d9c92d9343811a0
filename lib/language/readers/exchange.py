"""Reading what is said of files and exchange rates."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from lib.intents.changing import Undo
from lib.intents.housekeeping import Export
from lib.intents.importing import StateRate
from lib.language.candidates import Candidate
from lib.language.details import day_in
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.reading import Reading
from lib.words import words_of

_EXPORTING = re.compile(r"(?i)\b(?:export|download|csv|xlsx?|excel|spreadsheet)\b")
_WORKBOOK = frozenset("xlsx xls excel spreadsheet workbook".split())
_LAST_ANSWER = frozenset("that this those these them it answer results result".split())
_EVERYTHING = frozenset("everything ledger data whole entire".split())
_ASKING = frozenset(
    "export download send give get have save want need like please pls can could would you i id me"
    " now and also ok okay just".split()
)
_FILLER = frozenset(
    "my the all a an as to in into of csv file format last list rows ones transactions expenses"
    " spending entries instead thanks".split()
)
_OF_A_RATE = frozenset("is was equals worth = rate exchange use set the at of on to for a".split())
_EQUALS = re.compile(r"(?i)=|\b(?:is|was|equals|rate)\b")
_ACCOUNT = re.compile(
    r"(?i)(?<![a-z])(?:visa|mastercard|amex|discover|checking|chequing|savings)(?![a-z])"
)
_NAMED_ACCOUNT = re.compile(
    r"(?i)(?:account:\s*|(?:(?:this is|it['’]?s|from|for|on) )?my )(?P<name>[\w&' -]{2,30}?)"
    r"(?: (?:account|statements?|export))*[.!]?"
)
_UNDOING_AN_IMPORT = re.compile(
    r"(?i)(?:please )?(?:undo|revert|reverse|take back|roll back) (?:the |my |that )?"
    r"(?:last |latest |previous )?(?:(?P<name>.{1,200}?) )??import(?:ing)?"
    r"(?: (?:of |from )?(?P<file>.{1,200}?))??(?:,? please)?[.!]?"
)
_NO_NAME = re.compile(
    r"(?i)\b(?:bank|statement|file|spending|expenses|transactions|data|last|latest)\b"
)


class ExportWish(NamedTuple):
    workbook: bool
    last_answer: bool
    unknown: str  # words that might have narrowed it


def export_wish(text: str) -> ExportWish:
    said = words_of(text)
    known = _WORKBOOK | _LAST_ANSWER | _EVERYTHING | _ASKING | _FILLER
    return ExportWish(
        workbook=not _WORKBOOK.isdisjoint(said),
        last_answer=not _LAST_ANSWER.isdisjoint(said) and _EVERYTHING.isdisjoint(said),
        unknown=" ".join(word for word in said if word not in known),
    )


def account_called(caption: str, file_name: str) -> str:
    """The account of a file: "my Chase Visa" as its caption, or a kind of account in either."""
    if named := _NAMED_ACCOUNT.fullmatch(caption.strip()):
        name = named["name"]
        if _ACCOUNT.search(name) or not _NO_NAME.search(name):
            return name.title() if name.islower() else name
    kind = _ACCOUNT.search(caption) or _ACCOUNT.search(file_name)
    return kind[0].capitalize() if kind else ""


def read_exchange_request(parsed: Parsed) -> Reading | None:
    if undoing := _UNDOING_AN_IMPORT.fullmatch(parsed.text.strip()):
        return Reading(Undo(of_import=undoing["file"] or undoing["name"] or ""))
    if _EXPORTING.search(parsed.text):
        return _export(parsed)
    return _rate(parsed) if _EQUALS.search(parsed.text) else None


def _export(parsed: Parsed) -> Reading | None:
    """ "Excel course 40" is an entry, and "how much on Excel?" a question."""
    wish = Reading(Export(parsed.text.casefold()))
    said = words_of(parsed.text)
    if not export_wish(parsed.text).unknown:
        bare_name = set(said) <= {"excel", "download", "and", "also", "just"}
        return None if bare_name else wish
    verb = next((word for word in said if word == "export" or word not in _ASKING), "")
    return wish if verb == "export" and not any(map(_is_price, parsed.spans)) else None


def _is_price(span: Span) -> bool:
    return is_amount(span) and not span.has(S.YEAR)


def _rate(parsed: Parsed) -> Reading | None:
    """Two currencies, with nothing around them but a rate's words and a day."""
    sides = having(parsed.spans, S.MONEY, S.CURRENCY)
    if len(sides) != 2 or not any_has(sides, S.MONEY) or "?" in parsed.text:
        return None
    others = [span for span in parsed.spans if span not in sides and not span.has(S.EDGE)]
    days = having(others, S.WHEN)
    if len(days) > 1 or not all(_belongs_in_a_rate(span) for span in others if span not in days):
        return None
    (amount, currency), (other_amount, other) = (_side(span, parsed.currency) for span in sides)
    # "40 euros was 44 dollars" is said of an entry.
    is_rate = amount == 1 or "=" in parsed.text or "rate" in parsed.text.casefold()
    day = day_in(days[0], parsed) if days else None
    if currency == other or not is_rate or (days and not day):
        return None
    return Reading(StateRate(amount, currency, other_amount, other, day))


def _belongs_in_a_rate(span: Span) -> bool:
    return _OF_A_RATE.issuperset(words_of(span.word))


def _side(span: Span, home: str) -> tuple[Decimal, str]:
    codes: Sequence[str]
    amount, codes = span[S.MONEY] if span.has(S.MONEY) else (Decimal(1), span[S.CURRENCY])
    return amount, home if not codes or home in codes else codes[0]


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_exchange_request(parsed):
        yield Candidate(reading, named=4)
