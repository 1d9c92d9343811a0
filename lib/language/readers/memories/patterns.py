"""Patterns over a whole message, and the slots that they leave to the grammar."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Generic, TypeVar

from lib.intents.changing import Record
from lib.language.clauses import is_idle
from lib.language.parsing import Parsed, parse
from lib.language.readers.entries import read_entries
from lib.language.senses import S
from lib.language.spans import Span, any_has, values
from lib.query import Field, Term, Terms
from lib.words import key_of

T = TypeVar("T")
Reader = Callable[[re.Match[str], Parsed], T | None]

I_AM = r"(?:i'?m|i am|we'?re|we are)"
I_HAVE = r"(?:i|we)(?:'?ve| have)?"
IS = r"(?: is|'s| are)"
FROM_NOW_ON = r"(?:from now on|going forward|in (?:the )?future|by default|from here on)"
WORDS = r"(?P<words>.+?)"
SHOW = r"(?:(?:show|list|see|view|give|browse|open)(?: me)? |what(?:'?s| is| are) )?(?:all )?"
MINE = r"(?:my |our |the |your )?"
_OPENING = (
    r"(?:(?:ok(?:ay)?|so|oh|and|also|hey|hi|btw|fyi|by the way|just so you know|please|pls"
    r"|right|now|(?:can|could|would|will) you|let'?s"
    r"|i'?d like (?:you )?to|i want you to)[,:!]? ){0,4}"
)
_CLOSING = r"(?:,? (?:please|pls|thanks|thank you|btw|ok(?:ay)?))?[^\w)]{0,8}"
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_LONGEST_MESSAGE = 600
_LONGEST_NAME = 4
_NO_NAME = (
    *(S.REFERS, S.ASKS, S.ME, S.COPULA, S.AUXILIARY, S.NOT, S.WHEN, S.MONEY, S.NUMBER, S.ONE),
    *(S.POSITION, S.OPERATION, S.HINT, S.ROWS, S.SPEND, S.PAID, S.CUE, S.ALL_ROWS, S.CORRECTION),
)


class Patterns(Generic[T]):
    def __init__(self) -> None:
        self.rules: list[tuple[str, Reader[T]]] = []
        self.by_cue: dict[str, list[int]] = defaultdict(list)

    def rule(self, cues: str, *patterns: str) -> Callable[[Reader[T]], Reader[T]]:
        """Every message that one of `patterns` matches must hold one of the words of `cues`."""

        def register(reader: Reader[T]) -> Reader[T]:
            for pattern in patterns:
                for cue in cues.split():
                    self.by_cue[cue].append(len(self.rules))
                self.rules.append((pattern, reader))
            return reader

        return register

    def means(self, meaning: T, cues: str, *patterns: str) -> None:
        self.rule(cues, *patterns)(lambda _, __: meaning)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"{_OPENING}(?:{pattern}){_CLOSING}", re.IGNORECASE)


@lru_cache(maxsize=1)
def _line_and_words(text: str) -> tuple[str, list[str]]:
    line = " ".join(text.translate(_APOSTROPHES).split())
    return line, re.findall("[a-z]+", line.lower())


def first_match(patterns: Patterns[T], parsed: Parsed) -> T | None:
    if len(parsed.text) > _LONGEST_MESSAGE:
        return None
    line, words = _line_and_words(parsed.text)
    if not (cues := patterns.by_cue.keys() & words):
        return None
    for number in sorted({number for cue in cues for number in patterns.by_cue[cue]}):
        pattern, reader = patterns.rules[number]
        if (match := _compiled(pattern).fullmatch(line)) and (found := reader(match, parsed)):
            return found
    return None


def slot(match: re.Match[str], name: str) -> str:
    """Empty if the pattern has no such slot, or the message left it out."""
    return (match.groupdict().get(name) or "").strip(" \"“”',")


def parsed_alone(text: str, parsed: Parsed) -> Parsed:
    return parse(text, parsed.dictionary.vocabulary, parsed.calendar, parsed.currency)


def spans_of(text: str, parsed: Parsed) -> list[Span]:
    return [span for span in parsed_alone(text, parsed).spans if not is_idle(span)]


def entry_in(parsed: Parsed) -> Record | None:
    """One that would be logged without asking whether to."""
    reading = read_entries(parsed)
    entry = reading.meaning if reading and reading.is_plain else None
    return entry if isinstance(entry, Record) else None


def terms_of(text: str, parsed: Parsed) -> Terms:
    """Empty unless the text is a list of known names and nothing more."""
    spans = spans_of(text, parsed)
    joining = (S.AND, S.OR, S.DETERMINER, S.MY, S.ROWS, S.SPEND, S.PREPOSITION, S.THINGS)
    named = [span for span in spans if span.has(S.TERM) or not span.has(*joining)]
    terms = [span.senses.get(S.TERM) or span.senses.get(S.MAYBE_TERM) for span in named]
    return tuple(dict.fromkeys(filter(None, terms))) if all(terms) else ()


def category_of(text: str, parsed: Parsed) -> Term | None:
    match terms_of(text, parsed):
        case [Term(field=Field.CATEGORY, values=[_]) as category]:
            return category
    return None


def thing_of(text: str, parsed: Parsed) -> Term | None:
    """The one thing that the text names. A name that is not known yet is a merchant's."""
    if len(known := terms_of(text, parsed)) == 1:
        return known[0]
    several = known and not is_capitalised(text)
    if several or not is_a_name(text, parsed):
        return None
    name = " ".join(word.capitalize() for word in text.split()) if text.islower() else text
    return Term(Field.MERCHANT, name, (name,), unseen=True)


def is_capitalised(text: str) -> bool:
    return all(word[0].isupper() for word in text.split())


def is_a_name(text: str, parsed: Parsed) -> bool:
    """Rather than a part of a sentence: "that", "the second one", "what I paid"."""
    words, spans = key_of(text).split(), spans_of(text, parsed)
    # A name that is new may have been taken for a typo.
    capitals = [span for span in spans if text[span.start].isupper()]
    mended = [span for span in capitals if key_of(text[span.start : span.end]) != key_of(span.word)]
    plain = [span for span in spans if not span.has(S.TERM) and span not in mended]
    names = bool(mended) or any_has(spans, S.TERM, S.UNKNOWN, S.MAYBE_TERM)
    short = 0 < len(words) <= _LONGEST_NAME and "," not in text
    return short and names and not any_has(plain, *_NO_NAME)


def topics_in(parsed: Parsed) -> tuple[str, ...]:
    """The names in a text. "Food" is each of its categories too."""
    terms: list[Term] = values(parsed.spans, S.TERM)
    names = (
        name
        for term in terms
        for name in (term.name, *(term.values if term.field is Field.CATEGORY else ()))
    )
    return tuple(dict.fromkeys(filter(None, map(key_of, names))))


def categories_named(parsed: Parsed) -> set[str]:
    return {term.name for term in values(parsed.spans, S.TERM) if term.field is Field.CATEGORY}
