"""Finding the merchant in an entry, known or not."""

from lib.language.parsing import Parsed
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours
from lib.language.spelling import has_the_same_letters
from lib.language.traits import Trait, term_of, with_traits
from lib.values.query import Field, Term

_ONLY_IF_TERSE = ("ordinary_word", "odd_word")
# From these lengths on, a name with a letter left out, added or changed is only mistyped.
_BEARS_A_LETTER_MORE_OR_LESS, _BEARS_A_WRONG_LETTER = 7, 8

Found = tuple[Term | None, list[Span]]


def merchant_in(spans: list[Span], parsed: Parsed, *, terse: bool) -> Found:
    """The merchant, and the spans that name it. In a terse entry, any odd word may be one."""
    words = with_traits(spans, parsed)
    for frame, match in parsed.language.frames("merchants").within(words):
        name = match.spans("name")
        if _is_a_measure(name, words):
            continue
        if frame not in _ONLY_IF_TERSE or (terse and _stands_alone(name, words)):
            return _term(name, parsed), [spans[words.index(span)] for span in name]
    return None, []


def mistaken_for(name: list[Span]) -> Term | None:
    """The known merchant that this name was repaired into, if it may well be another."""
    known = _merchant_named_by(name[0]) if len(name) == 1 else None
    tokens = (token for span in name for token in span.parts or [span])
    repairs = ((token.spellings[0], token.word) for token in tokens if token.spellings)
    return None if all(_is_a_slip(typed, word) for typed, word in repairs) else known


def _is_a_slip(typed: str, known: str) -> bool:
    if has_the_same_letters(typed, known):
        return True
    as_long = len(typed) == len(known)
    return len(known) >= (_BEARS_A_WRONG_LETTER if as_long else _BEARS_A_LETTER_MORE_OR_LESS)


def _is_a_measure(name: list[Span], words: list[Span]) -> bool:
    """ "A bottle of water" is not from Blue Bottle."""
    last = name[-1]
    is_a_unit = len(name) == 1 and last.has(S.UNIT) and not last.has(S.TERM, Trait.CAPITALISED)
    return is_a_unit and any_has(words[words.index(last) + 1 :][:1], S.PREPOSITION)


def _stands_alone(name: list[Span], words: list[Span]) -> bool:
    """The "blue" of "blue paint" is not Blue Bottle, and "for zorbos" names no shop."""
    before, first, after = next(each for each in neighbours(words) if each[1] is name[0])
    if first.has(S.PART):
        return not (before.has(S.UNKNOWN, S.TERM) or after.has(S.UNKNOWN, S.TERM))
    if first.has(S.MAYBE_TERM):
        return first.has(S.UNKNOWN) or not having(words, S.TERM, S.UNKNOWN)
    return not before.has(S.PREPOSITION, S.DETERMINER, S.MY, S.PLAIN, S.ME)


def _merchant_named_by(span: Span) -> Term | None:
    term = term_of(span)
    return term if term and term.field is Field.MERCHANT else None


def _term(name: list[Span], parsed: Parsed) -> Term:
    known = _merchant_named_by(name[0]) if len(name) == 1 else None
    if known and not mistaken_for(name):
        return known
    typed = parsed.typed(name)
    if typed.islower():
        typed = " ".join(word[:1].upper() + word[1:] for word in typed.split())
    trades = [span[S.TERM] for span in having(name, S.TERM) if not (known or span.has(S.PART))]
    return Term(Field.MERCHANT, typed, (typed,), trades[0].category if trades else "", unseen=True)
