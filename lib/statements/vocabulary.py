"""The words that statements use, from the TOML files beside this one."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

from lib.statements.table import Role
from lib.values.money import is_currency_code

_SHORTEST_IN_COMPOUND = 5
_SYMBOL = re.compile(
    r"(?:\b[A-Z]{1,2})?\$|[€£¥₹₽₴₺₩₪円]|人民币|美元|港币|新臺幣|新台幣|\b(?:[Ee]uros?|zł|Kč|Rp)\b"
)
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


@cache
def shipped(name: str) -> dict[str, Any]:
    return tomllib.loads(files("lib.statements").joinpath(name).read_text("utf-8"))


@cache
def _data(name: str) -> dict[str, dict[str, list[str]]]:
    return {
        title: {key: entries.split(", ") for key, entries in table.items()}
        for title, table in shipped(name).items()
    }


def listed(topic: str) -> list[str]:
    """Its phrases in all languages, as they are written."""
    tables = shipped("words.toml")["words"], shipped("meaning.toml")["topics"]
    lists = (table.get(topic) for table in (*tables, *shipped("kinds.toml").values()))
    own = [phrase.strip() for each in lists if each for phrase in each.split(",")]
    return own + listed("reversal") if topic == "refund" else own


def apart(text: str) -> str:
    """In scripts that are written without spaces, each character counts as a word."""
    return _UNSPACED.sub(r" \g<0> ", text)


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """The words alone: lower case, with no accents, digits or punctuation."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", apart(text).casefold()))
    return " ".join(re.findall(r"[^\W\d_]+", bare.replace("\u0131", "i")))  # Turkish, with no dot


@cache
def words(topic: str) -> frozenset[str]:
    return frozenset(map(fold, listed(topic)))


def locales(topic: str) -> list[str]:
    return _data("words.toml")["locales"][topic]


@cache
def _any_of(topic: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(words(topic)))})\b")


def mentions(text: str, topic: str) -> bool:
    return bool(_any_of(topic).search(fold(text)))


@lru_cache(maxsize=1024)
def stated_direction(cell: str) -> int:
    """-1 for a word such as "debit", 1 for one such as "credit", else 0."""
    word = fold(cell)
    return (word in words("credit") or cell == "+") - (word in words("debit") or cell == "-")


def is_neutral(cell: str) -> bool:
    """Of a cell in a column of directions."""
    return cell == "/" or fold(cell) in words("neutral")


def suggested_direction(text: str) -> int:
    """The direction that a description's words point to, or 0."""
    if mentions(text, "refund") or mentions(text, "card_payoff"):
        return 1
    return mentions(text, "money_in") - mentions(text, "money_out")


@lru_cache(maxsize=1024)
def currencies_of(unit: str) -> tuple[str, ...]:
    """The currencies that a code or a symbol may stand for, the likeliest first."""
    if known := _data("words.toml")["symbols"].get(unit.casefold().rstrip(".")):
        return tuple(known)
    return (unit.upper(),) if is_currency_code(unit.upper()) else ()


def unit_in(text: str) -> str:
    """The one currency code or symbol in a heading or a title, if there is just one."""
    named = re.findall(r"(?<![^\W_])(?:[A-Z]{3}|eur|usd|gbp|chf)(?![^\W_])", text)
    codes = {code.upper() for code in named}.intersection(locales("currencies"))
    units = codes or set(_SYMBOL.findall(text))
    return units.pop() if len(units) == 1 else ""


def unit_of(title: str) -> str:
    """A column's currency. At the end of a heading, even "Rs" or "idr" is one."""
    *before, last = re.findall(r"[^\s()\[\]（）,._/]+", title) or [""]
    is_symbol = last.casefold() in _data("words.toml")["symbols"] and last.casefold() not in "rр"
    is_code = last.upper() in locales("currencies") or (f"({last})" in title and last.isupper())
    return unit_in(title) or (
        last if before and (is_symbol or is_code) and currencies_of(last) else ""
    )


class Heading(NamedTuple):
    roles: frozenset[Role]
    exact: bool  # it is a known heading, and doesn't merely contain one
    languages: frozenset[str] = frozenset()  # that have it, if it is exact

    @property
    def foreign(self) -> bool:
        return self.exact and "en" not in self.languages


@cache
def _headings() -> tuple[dict[str, set[Role]], dict[str, set[str]]]:
    """The roles and the languages of each."""
    roles: dict[str, set[Role]] = defaultdict(set)
    languages: dict[str, set[str]] = defaultdict(set)
    for language, table in _data("headers.toml").items():
        for role, entries in table.items():
            for entry in map(fold, entries):
                roles[entry].add(Role(role))
                languages[entry].add(language)
    return dict(roles), dict(languages)


def is_known_heading(cell: str) -> bool:
    return fold(cell) in _headings()[0]


@lru_cache(maxsize=1024)
def heading(cell: str) -> Heading:
    roles, languages = _headings()
    if unit := unit_of(cell):
        word = rf"(?<![a-z]){unit}(?![a-z])" if unit.isalpha() else re.escape(unit)
        cell = re.sub(rf"(?i)(?:\b(?:in|en|в) )?{word}", " ", cell)
    text = fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))
    if unit and not text:
        return Heading(frozenset({Role.AMOUNT}), exact=False)
    if text in roles:
        return Heading(frozenset(roles[text]), exact=True, languages=frozenset(languages[text]))
    if text == "in":  # too common a word to look for inside headings
        return Heading(frozenset({Role.CREDIT}), exact=True, languages=frozenset({"en"}))
    found = [
        entry
        for entry in roles
        if entry in text and (len(entry) >= _SHORTEST_IN_COMPOUND or f" {entry} " in f" {text} ")
    ]
    widest = [entry for entry in found if not any(entry in other for other in {*found} - {entry})]
    return Heading(frozenset().union(*map(roles.__getitem__, widest)), exact=False)
