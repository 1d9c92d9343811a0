"""Parting a question that compares into its own side and the other."""

from dataclasses import replace

from lib.language.en.senses import S
from lib.language.spans import Span, any_has, having
from lib.when import Between

_SIDES = (S.WHEN, S.TERMS, S.DAYS)
_PIVOTS = ("to", "with", "or", "and", "from", "on")


def sides_of(spans: list[Span]) -> tuple[list[Span], list[Span] | None]:
    """The spans of the own side, and of the other: None if nothing is compared."""
    if not _compares(spans):
        return spans, None
    spans = [part for span in spans for part in _unjoined(span, spans)]
    pivot = _pivot(spans)
    before, after = spans[:pivot], spans[pivot:]
    other = [
        having(after, sense)[-1 if len(having(before, sense)) == 0 else 0]
        for sense in _SIDES
        if len(having(spans, sense)) > 1 and any_has(after, sense) and _differ(sense, before, after)
    ]
    if not other:
        other = _lone_side(before, after)
    return [span for span in spans if span not in other], other


def _compares(spans: list[Span]) -> bool:
    if any_has(spans, S.VERSUS):
        return True
    choice = any_has(spans, S.OR) and any(len(having(spans, sense)) > 1 for sense in _SIDES)
    return choice or (
        any_has(spans, S.COMPARATIVE) and any_has(spans, S.ASKS, S.COPULA, S.AUXILIARY)
    )


def _differ(sense: S, before: list[Span], after: list[Span]) -> bool:
    """ "Coffee at Costa vs last month" names two things, both on its own side."""
    return any_has(before, sense) or sense is not S.TERMS or _same_field(having(after, sense))


def _same_field(lists: list[Span]) -> bool:
    return len({span[S.TERMS][0].field for span in lists}) == 1


def _unjoined(span: Span, spans: list[Span]) -> list[Span]:
    """In "compare March to April" and "compare Uber and Lyft", what looked like one is two."""
    if any(len(having(spans, sense)) > 1 for sense in _SIDES):
        return [span]
    later = spans[spans.index(span) + 1 :]
    if any(
        other.has(S.VERSUS, S.OR) or other.word in ("to", "with") for other in later
    ) and any_has(later, *_SIDES):
        return [span]
    opener = next((other.word for other in having(spans, S.VERSUS, S.COMPARATIVE)), "")
    follows_pivot = opener in ("vs", "versus", "against", "than", "compared", "v")
    if follows_pivot or any_has(spans, S.REFERS):
        return [span]
    pivot = Span(span.start, span.end, "vs", {S.VERSUS: True})
    if isinstance(when := span.senses.get(S.WHEN), Between):
        return [
            replace(span, senses={S.WHEN: when.first}),
            pivot,
            replace(span, senses={S.WHEN: when.last}),
        ]
    if len(terms := span.senses.get(S.TERMS, ())) == 2:
        return [
            replace(span, senses={S.TERMS: terms[:1]}),
            pivot,
            replace(span, senses={S.TERMS: terms[1:]}),
        ]
    return [span]


def _pivot(spans: list[Span]) -> int:
    """Where the other side starts: between two of a kind if there are, else at the last "vs"."""
    for sense in _SIDES:
        places = [index for index, span in enumerate(spans) if span.has(sense)]
        for first, second in zip(places, places[1:], strict=False):
            between = range(first + 1, second)
            strong = [index for index in between if spans[index].has(S.VERSUS, S.OR)]
            weak = [index for index in between if spans[index].word in _PIVOTS[:4]]
            if strong or weak:
                return (strong or weak)[-1]
    marks = [
        index
        for index, span in enumerate(spans)
        if span.has(S.VERSUS)
        or (span.has(S.COMPARATIVE) and span.word.endswith(_PIVOTS + ("than",)))
    ]
    if not marks:
        return len(spans)
    later = (i for i in range(marks[-1], len(spans)) if spans[i].word in ("to", "with", "from"))
    return next(later, marks[-1]) if spans[marks[-1]].word.startswith("compar") else marks[-1]


def _lone_side(before: list[Span], after: list[Span]) -> list[Span]:
    """Only one side is named: the other is the question in force, or the period before."""
    named = having(after, *_SIDES)
    if named and after[0].word == "compare" and not any_has(before + after, S.REFERS):
        return named if len(named) == 1 else []
    if named:
        # "Compared to last month, how is dining?": the subject belongs to both sides.
        opens_a_question = any_has(after[after.index(named[0]) :], S.ASKS)
        return named[:1] if opens_a_question else named
    named = having(before, *_SIDES)
    compares_it = any(span.word.startswith(("compar", "stack", "measure")) for span in after[:1])
    about_it = any_has(before + after, S.REFERS) or compares_it or not any_has(before, S.TERMS)
    this_one = any(span.word.startswith("this") for span in named)
    return named if len(named) == 1 and about_it and not this_one else []
