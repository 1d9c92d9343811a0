"""The words that statements use, from headers.toml and words.toml."""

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


@cache
def shipped(name: str) -> dict[str, Any]:
    return tomllib.loads(files("lib.statements").joinpath(name).read_text("utf-8"))


@cache
def _data(name: str) -> dict[str, dict[str, list[str]]]:
    return {
        title: {key: entries.split(", ") for key, entries in table.items()}
        for title, table in shipped(name).items()
    }


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """The words alone: lower case, with no accents, digits or punctuation."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W\d_]+", bare))


@cache
def words(topic: str) -> frozenset[str]:
    return frozenset(map(fold, _data("words.toml")["words"][topic]))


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
    units = codes or set(re.findall(r"(?:\b[A-Z]{1,2})?\$|[€£¥₹円]|\b(?:[Ee]uros?|zł|Kč)\b", text))
    return units.pop() if len(units) == 1 else ""


class Heading(NamedTuple):
    roles: frozenset[Role]
    exact: bool  # it is a known heading, and doesn't merely contain one
    foreign: bool


@cache
def _headings() -> tuple[dict[str, set[Role]], set[str]]:
    roles: dict[str, set[Role]] = defaultdict(set)
    for language in _data("headers.toml").values():
        for role, entries in language.items():
            for entry in entries:
                roles[fold(entry)].add(Role(role))
    english = {fold(entry) for each in _data("headers.toml")["en"].values() for entry in each}
    return dict(roles), english


@lru_cache(maxsize=1024)
def heading(cell: str) -> Heading:
    roles, english = _headings()
    if unit := unit_in(cell):
        cell = re.sub(rf"(?i)(?:\b(?:in|en) )?{re.escape(unit)}", " ", cell)
    text = fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))
    if unit and not text:
        return Heading(frozenset({Role.AMOUNT}), exact=False, foreign=False)
    if text in roles:
        return Heading(frozenset(roles[text]), exact=True, foreign=text not in english)
    if text == "in":  # too common a word to look for inside headings
        return Heading(frozenset({Role.CREDIT}), exact=True, foreign=False)
    found = [
        entry
        for entry in roles
        if entry in text and (len(entry) >= _SHORTEST_IN_COMPOUND or f" {entry} " in f" {text} ")
    ]
    widest = [entry for entry in found if not any(entry in other for other in {*found} - {entry})]
    return Heading(frozenset().union(*map(roles.__getitem__, widest)), exact=False, foreign=False)
