"""A message cut into clauses, so that chatter can be told from what is asked."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import pairwise

from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.values.operations import INSIGHTS

_EDITS = (S.EXCLUDED, S.ADDED, S.NARROWED, S.GROUP, S.MEANT)
_CONTENT = (
    S.TERMS,
    S.WHEN,
    S.LOW,
    S.HIGH,
    S.DAYS,
    S.OPERATION,
    S.HINT,
    S.PER,
    S.EVERY,
    S.KIND,
    S.CHART,
)
_OF_THE_LEDGER = (S.SPEND, S.TERMS, S.ROWS)
_SPEAKERS = (S.ME, S.SOMEONE, S.REFERS)


class Talk(StrEnum):
    """The marks of a language's `marks/clauses`."""

    INVERTS = "INVERTS"  # may open a question that wants yes or no
    OPENS_A_REMARK = "OPENS_A_REMARK"  # even with no comma before it
    OPENS_A_QUESTION = "OPENS_A_QUESTION"  # even straight after a comment
    OPENS_AN_ASIDE = "OPENS_AN_ASIDE"  # but only beside a whole question
    FINITE = "FINITE"  # a verb that shows the words before it to be a subject
    RESTRICTS = "RESTRICTS"  # so its clause is no comment: "I only want"
    COMMENTS = "COMMENTS"
    WANTS_A_THING = "WANTS_A_THING"
    PLAINLY_MONEY = "PLAINLY_MONEY"
    TO_A_PERSON = "TO_A_PERSON"
    AT_AN_HOUR = "AT_AN_HOUR"
    TIME_OR_HEAD_COUNT = "TIME_OR_HEAD_COUNT"
    A_MEAL = "A_MEAL"


class Role(Enum):
    ASKING = auto()
    FRAGMENT = auto()  # a phrase that belongs to the question: "in January", "not at Costco"
    REMARK = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    spans: list[Span]
    role: Role
    sentence: int
    words: list[Span]  # the spans that aren't idle


def is_idle(span: Span) -> bool:
    """Whether it is there for politeness or rhythm alone."""
    senses = span.senses
    return S.BREAK in senses or (S.FILLER in senses and not span.has(S.TERM, S.TERMS, S.NOT))


def words_in(spans: list[Span]) -> list[Span]:
    return [span for span in spans if not is_idle(span)]


def is_inverted(words: list[Span]) -> bool:
    """Whether they open as a question that wants yes or no: "was that undone"."""
    return any_has(words[:1], Talk.INVERTS)


def clauses_of(spans: list[Span]) -> list[Clause]:
    stops = [span.start for span in spans if span.word in (".", "!", "?")]
    parts = (part for piece in pieces_of(spans) for part in _parted(piece))
    asked = {before for before, span in pairwise(spans) if span.word == "?"}
    reasons = {span for before, span in pairwise(spans) if S.REASON in before.senses}
    return [
        Clause(
            part,
            _role_in_place(part, gives_a_reason=part[0] in reasons, is_asked=part[-1] in asked),
            bisect(stops, part[0].start),
            words_in(part),
        )
        for part in parts
    ]


def pieces_of(spans: list[Span]) -> list[list[Span]]:
    pieces: list[list[Span]] = [[]]
    for span in spans:
        if S.BREAK in span.senses:
            pieces.append([])
        else:
            pieces[-1].append(span)
    return [piece for piece in pieces if piece]


def _parted(piece: list[Span]) -> Iterator[list[Span]]:
    """Dictation has no commas: part a question from the remarks before and after it."""
    start = 0
    for index, span in enumerate(piece):
        if index == start:
            continue
        direct = span.has(S.ASKS) and not piece[index - 1].has(S.ME, S.PREPOSITION)
        if span.has(Talk.OPENS_A_REMARK) or (direct and _ends_a_remark(piece, start, index)):
            end = index if direct else _start_of_its_subject(piece, start, index)
            yield piece[start:end]
            start = end
    yield piece[start:]


def _start_of_its_subject(piece: list[Span], start: int, verb: int) -> int:
    """The "my wife" of "…last month my wife reckons" belongs to the remark."""
    at = verb - 1 if piece[verb - 1].has(S.SOMEONE) else verb
    at -= start < at < verb and piece[at - 1].has(S.MY, S.DETERMINER)
    return at if at > start and not piece[at - 1].has(S.PREPOSITION) else verb


def _ends_a_remark(piece: list[Span], start: int, index: int) -> bool:
    before = piece[max(start, index - 40) : index]
    if role_of(before) is not Role.REMARK:
        return False
    # "At Safeway I spent what" is one question, and "no idea where it went" one remark.
    return any_has(piece[index + 1 : index + 12], *_CONTENT, S.SPEND, S.REFERS, *_EDITS) and (
        any_has(before, S.UNKNOWN, S.OPINION, S.SOMEONE, S.UNREAL, S.COPULA, S.PLAIN, S.NOT)
    )


def _speaks(spans: list[Span]) -> bool:
    return any_has(spans, *_SPEAKERS)


def _role_in_place(spans: list[Span], *, gives_a_reason: bool, is_asked: bool) -> Role:
    """A question mark turns "we spent over 400 on health" into a question."""
    role = role_of(spans)
    if role is Role.REMARK and is_asked and _asks_for_an_insight(spans):
        return Role.ASKING
    if role is Role.REMARK and is_asked and any_has(spans, S.SPEND, S.KIND):
        return Role.REMARK if any_has(spans, S.OPINION, S.UNREAL) else Role.ASKING
    return Role.REMARK if gives_a_reason and role is not Role.ASKING else role


def _asks_for_an_insight(spans: list[Span]) -> bool:
    return not set(values(spans, S.OPERATION)).isdisjoint(INSIGHTS)


def role_of(spans: list[Span]) -> Role:
    words = [span for span in spans if not is_idle(span) and not span.has(S.AND)]
    if not words:
        return Role.FRAGMENT
    if words[0].has(S.OPINION, S.EXCLAIMS, Talk.COMMENTS):
        return Role.REMARK
    if any_has(words, S.ASKS) or _opens_with_a_verb(words):
        return Role.ASKING
    if any_has(words, *_EDITS):
        return Role.FRAGMENT
    return Role.REMARK if _is_a_statement(words) else Role.FRAGMENT


def _opens_with_a_verb(words: list[Span]) -> bool:
    """ "Was dining higher…", "is that more…"."""
    opens = words[0].has(S.AUXILIARY, S.COPULA) and not words[0].has(S.REFERS, S.PAID)
    return (
        opens
        and not any_has(words[:3], S.UNREAL)
        and any_has(words, *_CONTENT, S.COMPARATIVE, S.VERSUS, S.ROWS)
    )


def _is_a_statement(words: list[Span]) -> bool:
    if words[0].has(
        S.PREPOSITION, S.NARROW, S.EXCLUDE, S.WIDEN, S.OPERATION, S.HINT, S.VERB, S.CHART
    ):
        return False
    if any_has(words, S.OPINION) or any(
        not span.has(S.OPERATION) for span in having(words, S.UNREAL)
    ):
        return words[0].has(S.ME) or not _asks_for_an_insight(words[:3])
    if words[0].has(S.TERMS) and any_has(words[1:2], S.COPULA) and not any_has(words, S.HINT):
        return True  # "Uber is the worst"
    wants = any_has(words[:3], Talk.WANTS_A_THING)
    if (
        (_speaks(words[:1]) or any_has(words[:2], S.ME, S.SOMEONE))
        and not wants
        and not words[0].has(S.TERMS)
    ):
        return len(words) > 1 and (
            words[0].has(S.ME) or not any_has(words[:2], *_CONTENT, S.VERSUS)
        )
    if words[0].has(S.MY) and words[-1].has(S.PLAIN) and not any_has(words, *_OF_THE_LEDGER):
        return True  # "my accountant asked"
    if any_has(words, S.COPULA) or (any_has(words, S.ME) and any_has(words, S.UNKNOWN)):
        return not any_has(words, S.OPERATION, S.HINT, S.VERSUS)
    return False
