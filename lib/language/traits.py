"""What a word may be in an entry, by its senses, its capitals and how common it is."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from lib.language.parsing import Parsed
from lib.language.senses import AMOUNTS, FUNCTION_WORDS, S
from lib.language.spans import Span
from lib.values.query import Field, Term


class Trait(StrEnum):
    OPEN = "OPEN"  # it could be part of the name of a thing or a shop
    KNOWN = "KNOWN"  # a thing, a category, a merchant or a kind of money
    CAPITALISED = "CAPITALISED"  # where no sentence starts
    NAME_LIKE = "NAME_LIKE"  # capitalised, or in no dictionary
    MEAL = "MEAL"


class Word(StrEnum):
    """Marks of marks/entry_words.toml."""

    NO_NAME = "NO_NAME"
    DESCRIBES = "DESCRIBES"
    EARNED = "EARNED"
    GIVEN_BACK = "GIVEN_BACK"
    OWN_MONEY = "OWN_MONEY"
    MOVED = "MOVED"
    GRATUITY = "GRATUITY"
    EITHER_WAY = "EITHER_WAY"


DIRECTIONS = (Word.EARNED, Word.GIVEN_BACK, Word.OWN_MONEY, Word.MOVED)
_NEVER_IN_A_NAME = (
    *(FUNCTION_WORDS - {S.ROWS, S.GRAIN}),
    *(
        *AMOUNTS,
        S.ADDRESS,
        S.WHEN,
        S.CLOCK,
        S.HASHTAG,
        S.PAID,
        S.UNREAL,
        S.OPINION,
        S.EACH,
        S.LOW,
        S.HIGH,
    ),
)
_SELDOM_IN_A_NAME = (
    *(S.PLAIN, S.FILLER, S.LOG, S.KIND, S.ACCOUNT, S.FOREIGN, S.FORBIDS, S.EXCLAIMS, S.REQUEST),
    *(S.VERB, S.SWITCH, S.REMOVE, S.BECOMES, S.CORRECTION, S.MEANT, S.ASPECT, S.POSITION),
    *(S.OPERATION, S.HINT, S.MOST, S.LIMIT, S.GROUP, S.PER, S.EVERY, S.USUALLY, S.CHART, S.CUE),
    *(S.VERSUS, S.COMPARATIVE, S.LINK, S.NARROW, S.EXCLUDE, S.WIDEN, S.TOO, S.ABOVE, S.BELOW),
    *(S.GRAIN, S.DAYS, S.LAST, S.NEXT, S.PREVIOUS, S.SINCE, S.UNTIL, S.VAGUE_TIME, S.ALL_ROWS),
    *(S.SUFFIX, S.SCALE, S.ORDINAL, S.SLASHED, S.WRITTEN_DATE, S.DIGITS, S.CURRENCY, Word.NO_NAME),
)
_OF_A_PURCHASE = (Field.CATEGORY, Field.MERCHANT, Field.WORD)
_KINDS_OF_MONEY = (*DIRECTIONS, Word.GRATUITY)


def with_traits(spans: Iterable[Span], parsed: Parsed) -> list[Span]:
    return [_with_traits(span, parsed) for span in spans]


def term_of(span: Span) -> Term | None:
    term: Term | None = span.senses.get(S.TERM) or span.senses.get(S.MAYBE_TERM)
    return term


def is_a_merchant(span: Span) -> bool:
    term = term_of(span)
    return span.has(Trait.KNOWN) and term is not None and term.field is Field.MERCHANT


def _with_traits(span: Span, parsed: Parsed) -> Span:
    capitalised = _is_capitalised(span, parsed) and not span.has(*_NEVER_IN_A_NAME)
    is_open = capitalised or _is_open(span)
    is_a_word = is_open and span.has(S.UNKNOWN) and not span.has(S.CODE)
    rare = is_a_word and not parsed.dictionary.is_common(span.word)
    is_a_common_part = span.has(S.PART) and parsed.dictionary.is_common(span.word)
    traits: dict[str, bool] = {
        Trait.OPEN: is_open,
        Trait.KNOWN: _is_known(span) and not is_a_common_part,
        Trait.CAPITALISED: capitalised,
        Trait.NAME_LIKE: (capitalised or rare) and not span.has(S.ACCOUNT, S.KIND),
        Trait.MEAL: span.word in parsed.language.lexicon.meals,
    }
    senses = {**span.senses, **{trait: True for trait, holds in traits.items() if holds}}
    return replace(span, senses=senses)


def _is_capitalised(span: Span, parsed: Parsed) -> bool:
    before = parsed.text[max(0, span.start - 2) : span.start]
    opens = not before.strip() or not set(before).isdisjoint(".!?\n")
    return parsed.text[span.start : span.end][:1].isupper() and not (opens or parsed.text.isupper())


def _is_open(span: Span) -> bool:
    if span.has(S.TERM, Word.DESCRIBES):
        return not span.has(S.HASHTAG, Word.NO_NAME)
    if span.has(*_NEVER_IN_A_NAME) or not span.word[:1].isalnum():
        return False
    return span.has(S.MAYBE_TERM, S.THINGS) or not span.has(*_SELDOM_IN_A_NAME)


def _is_known(span: Span) -> bool:
    """A word with another use counts only if that is not grammar, or the chat shops there."""
    term = term_of(span)
    if term is None or term.field not in _OF_A_PURCHASE:
        return span.has(*_KINDS_OF_MONEY) and not span.has(S.PAID, S.AUXILIARY)
    is_the_chats = term.field is Field.MERCHANT and not term.unseen
    is_a_thing = term.field is Field.WORD and not span.has(S.PLAIN, S.VERB, *_NEVER_IN_A_NAME)
    return is_the_chats or is_a_thing or span.has(S.TERM, S.UNKNOWN, S.THINGS)
