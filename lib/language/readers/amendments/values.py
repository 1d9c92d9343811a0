"""What a frame's slots say that a row should be."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lib.intents.reading import Doubt, Matter
from lib.language.details import day_in
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Filling
from lib.language.pieces import Piece
from lib.language.senses import S
from lib.language.spans import Span
from lib.values.query import Field, Term
from lib.values.transactions import Kind
from lib.values.words import key_of


class Value(NamedTuple):
    field: str  # of Details
    value: Any


def values_in(piece: Piece, parsed: Parsed) -> Iterator[Value | Doubt]:
    match = piece.match
    for span in match.spans("amount"):
        yield Value("amount", parsed.money(span)[0])
    for span in match.spans("amount", "added", "taken"):
        yield from [Value("currency", code)] if (code := parsed.money(span)[1]) else []
    for codes in (each.value for each in match.each("currency")):
        yield Value("currency", parsed.currency if parsed.currency in codes else codes[0])
    for span in match.spans("day"):
        yield Value("date", day) if (day := day_in(span, parsed)) else Doubt(parsed.typed([span]))
    yield from (Value("kind", Kind(each.value)) for each in match.each("kind"))
    for span in match.spans("account"):
        yield Value("account", parsed.dictionary.account(span.word).name)
    for each in match.each("category"):
        term = each.value
        if term.values[1:] and (one := parsed.language.lexicon.filed_as.get(each.spans[-1].word)):
            term = parsed.dictionary.category(one)
        is_one = len(term.values) == 1
        yield Value("category", term.name) if is_one else Doubt(parsed.typed(each.spans))
    for each in match.each("thing"):
        yield from _thing(each, piece, parsed)
    for each in match.each("merchant"):
        yield from _known_merchant(each.spans, each.value, parsed)
    for each in match.each("new_name"):
        yield from _new_merchant(parsed.typed(each.spans), parsed)
    if match.has("cleared"):
        yield Value("note", "")
    yield from (Value("tags", each.value) for each in match.each("tag"))
    yield from (Value("untags", _tag(span)) for span in match.spans("untag"))
    if wording := match.spans("wording"):
        yield from _worded(piece.frame, wording, parsed)


def _thing(thing: Filling, piece: Piece, parsed: Parsed) -> Iterator[Value]:
    yield Value("note", parsed.typed(thing.spans))
    if thing.value.category and not piece.match.has("category", "merchant", "new_name"):
        yield Value("category", thing.value.category)


def _new_merchant(typed: str, parsed: Parsed) -> Iterator[Value | Doubt]:
    """ "At work" and "from yoga" may name no shop."""
    yield Value("merchant", _as_a_name(typed))
    if typed.islower() and all(map(parsed.dictionary.is_common, key_of(typed).split())):
        yield Doubt(about=Matter.WHETHER)


def _known_merchant(spans: list[Span], known: Term, parsed: Parsed) -> Iterator[Value | Doubt]:
    """A name that was mended into a known one may be another shop."""
    typed = parsed.typed(spans)
    words = [word for span in spans for word in _words_of(span)]
    if any(word.spellings and key_of(parsed.typed([word])) != word.word for word in words):
        yield Value("merchant", _as_a_name(typed))
        yield Doubt(typed, known, Matter.NAME)
    else:
        yield Value("merchant", known.name)


def _words_of(span: Span) -> list[Span]:
    return [word for part in span.parts for word in _words_of(part)] or [span]


def _worded(frame: str, spans: list[Span], parsed: Parsed) -> Iterator[Value | Doubt]:
    typed, term = parsed.typed(spans).strip("\"'“”‘’"), spans[0].senses.get(S.TERM)
    if frame == "note":
        yield Value("note", typed)
    elif frame == "tag" and any(span.has(S.ME, S.COPULA) for span in spans):
        yield Doubt(typed)  # it runs on into a comment
    elif frame == "tag":
        yield Value("tags", "-".join(key_of(typed).split()))
    elif any(span.has(S.AND, S.BREAK, S.NOT) for span in spans):
        yield Doubt(typed)  # a list, or more than a name
    elif frame == "category":
        yield Value("category", typed.casefold())
    elif term and term.field is Field.MERCHANT and not spans[1:]:
        yield from _known_merchant(spans, term, parsed)
    else:
        yield Value("merchant", _as_a_name(typed))


def _as_a_name(typed: str) -> str:
    capitalised = " ".join(word[:1].upper() + word[1:] for word in typed.split())
    return capitalised if typed.islower() else typed


def _tag(span: Span) -> str:
    term = span.senses.get(S.TERM)
    return str(term.name) if term and term.field is Field.TAG else span.word
