"""Which of a message's numbers are money, and which words go with each."""

from decimal import Decimal
from itertools import pairwise

from lib.language.english import lexicon
from lib.language.parsing import is_amount, number_of
from lib.language.senses import S
from lib.language.spans import Span, any_has, neighbours, says
from lib.query import Field

_NOUNS = (S.TERM, S.UNKNOWN, S.THINGS, S.MAYBE_TERM, S.KIND)
_MOST_OF_A_THING = 12
_LAST_HOUR = 24
_TIMES = ("x", "×", "*")
_INSTEAD = ("instead of", "rather than", "not")
_BEFORE_NO_PRICE = (
    "at",
    "by",
    "in",
    "around",
    "until",
    "till",
    "til",
    "after",
    "before",
    "since",
    "#",
    "number",
)


def is_bare(span: Span) -> bool:
    """A whole number with no currency, which might be anything."""
    return not span.has(S.MONEY, S.PAIR) and "." not in str(number_of(span))


def amounts_in(spans: list[Span]) -> list[Span]:
    words = [span for span in spans if not span.has(S.FILLER) or span.has(S.TERM)]
    paying = any_has(words, S.PAID, S.LOG) or (any_has(words, S.KIND) and any_has(words, S.ME))
    places = [
        at
        for at, (before, span, after) in enumerate(neighbours(words))
        if is_amount(span) and _could_be_money(before, span, after, paying=paying)
    ]
    for at in list(places):
        if is_bare(words[at]) and _counts_something(at, words, places):
            places.remove(at)
    return [words[at] for at in places]


def _could_be_money(before: Span, span: Span, after: Span, *, paying: bool) -> bool:
    # "20 off", "instead of 45", "the last 3", "2 pounds of apples"
    weighed = after.word == "of" and span.word.endswith(("pound", "pounds"))
    if (
        (after.word == "off" and not paying)
        or before.has(S.LAST, S.PAST)
        or before.word in _INSTEAD
        or weighed
    ):
        return False
    if span.has(S.MONEY):
        return True
    if after.has(S.UNIT, S.GRAIN) and not after.has(S.TERM) and after.word not in _TIMES:
        return False
    if not is_bare(span):
        return True
    if before.word in ("the", "those", "these", "all") and (
        span.has(S.SPELLED) or after.has(S.UNKNOWN)
    ):
        return False
    if before.word in lexicon().numbered_things:
        return False
    an_hour = before.word in _BEFORE_NO_PRICE and number_of(span) <= _LAST_HOUR
    return not (
        span.has(S.ONE) or (an_hour and not after.has(S.EACH)) or (span.has(S.YEAR) and not paying)
    )


def _counts_something(at: int, words: list[Span], places: list[int]) -> bool:
    """The 2 of "2 coffees 9", "dinner for 2, 70" or "bus 3 x2"; not the 4 of "tea 4 bun 3"."""
    before, following = words[at - 1 : at] if at else [], words[at + 1 : at + 4]
    small = number_of(words[at]) <= _MOST_OF_A_THING
    plural = any(map(_is_plural, following[:2])) and not any_has(following[:1], S.PREPOSITION)
    if len(places) == 1:
        return small and plural and not any_has(before, S.TERM)
    others = [words[place] for place in places if place != at]
    dearer = any(not is_bare(span) or number_of(span) > number_of(words[at]) for span in others)
    if says(before, *_TIMES) or says(following[:1], *_TIMES):
        return small and (dearer or says(before, *_TIMES))
    if says(before, "for") and small and dearer:
        return True
    noun = next((span for span in following if not span.has(S.PLAIN) or span.has(*_NOUNS)), None)
    if at == places[-1] or noun is None or not noun.has(*_NOUNS, S.ROWS):
        return False
    last = places[-1]
    each_has_its_name = any_has(before, S.TERM) or (
        is_bare(words[last]) and any_has(words[last + 1 : last + 2], *_NOUNS)
    )
    return plural or not each_has_its_name


def _is_plural(span: Span) -> bool:
    """Not the "s" of "groceries" or of "Starbucks"."""
    term = span.senses.get(S.TERM)
    a_name = term and (term.field is Field.MERCHANT or span.word == term.category)
    return span.word.endswith("s") and span.has(S.TERM, S.THINGS, S.ROWS, S.UNKNOWN) and not a_name


def times_bought(spans: list[Span], amount: Span) -> Decimal:
    """The 3 of "3 tacos at 4 each" and of "3 x 4.50"."""
    at = spans.index(amount)
    beside = spans[max(0, at - 1) : at + 2]
    multiplied = any_has(spans[at + 1 : at + 2], S.EACH) or says(beside, *_TIMES)
    measured = any_has(spans[max(0, at - 2) : at - 1], S.UNIT) and says(beside[:1], "at")
    multiplied = multiplied or measured or says(beside[:1], "@")
    counts = [span for span in spans if is_amount(span) and span is not amount and is_bare(span)]
    return number_of(counts[0]) if multiplied and counts else Decimal(1)


def parts_of(spans: list[Span]) -> list[list[Span]]:
    """The spans of each entry. Words with no amount go with the next one, or else the last."""
    parts: list[list[Span]] = []
    waiting: list[Span] = []
    piece: list[Span] = []
    for span in spans:
        if not span.has(S.BREAK, S.AND) and span.word not in ("then", "also"):
            piece.append(span)
            continue
        if parts and len(waiting) == 1 and _goes_on(parts[-1], waiting[0], piece):
            parts[-1] += waiting + piece
            waiting = []
        elif amounts_in(piece):
            first, *others = _run_together(piece)
            parts += [waiting + first, *others]
            waiting = []
        else:
            waiting += piece
        waiting.append(span)
        piece = []
    if parts:
        parts[-1] += waiting
    return parts


def _goes_on(part: list[Span], mark: Span, piece: list[Span]) -> bool:
    """ "20 on bread and milk, 5 on coffee": the milk goes with the 20."""
    if mark.word == "\n" or not piece:
        return False
    if amounts_in(piece):
        # "2 coffee, 11 dollars": the first number was a count after all.
        nameless = not any_has(piece, *_NOUNS, S.CORRECTION, S.HINT)
        return nameless and len(amounts_in(part + piece)) == 1
    lists_more = mark.has(S.AND) and not any_has(piece, S.PAID, S.ME, S.WHEN)
    return lists_more or piece[0].has(S.PREPOSITION, S.HASHTAG)


def _run_together(piece: list[Span]) -> list[list[Span]]:
    """ "Coffee 4 lunch 12", as dictated, if each amount has a name of its own."""
    places = [piece.index(span) for span in amounts_in(piece)]
    names_first = any_has(piece[: places[0]], S.TERM, S.UNKNOWN)
    cuts = [at + 1 for at in places[:-1]] if names_first else places[1:]
    parts = [piece[start:end] for start, end in pairwise([0, *cuts, len(piece)])]
    each_named = all(any_has(part, S.TERM) and amounts_in(part) for part in parts)
    return parts if each_named and not says(piece, "(") else [piece]
