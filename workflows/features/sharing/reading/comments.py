"""A loan, a repayment or a question about debts, with a comment before or after it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lib.intents import Intent
from lib.language.parsing import Parsed
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has
from workflows.features.sharing.intents import THE_OTHER, AskDebts, Handed, Handing
from workflows.features.sharing.reading.debts import debts_in
from workflows.features.sharing.reading.people import NAME, STRANGE

_LONGEST_COMMENT = 14  # in spans
_DETAILS = (S.WHEN, S.TERM, S.ACCOUNT, S.HASHTAG, S.CURRENCY)
_ORDERS = (S.VERB, S.REMOVE)  # "scrap that, the boss paid me back" deletes


def debt_among_comments(spans: list[Span], parsed: Parsed) -> Intent | None:
    """`spans` have their people marked. The least is passed over that leaves a whole sentence."""
    for start in _starts(spans, parsed):
        for end in _ends(spans, start, parsed):
            own, tail = spans[start:end], spans[end:-1]
            said = next(debts_in([spans[0], *own, spans[-1]], parsed), None)
            if said and _names(tail) <= _names(own):
                return _in_spite_of(tail, said, parsed)
    return None


def _starts(spans: list[Span], parsed: Parsed) -> Iterator[int]:
    yield 1
    for at, span in enumerate(spans[1:-1][:_LONGEST_COMMENT], 1):
        matters = span.has(*AMOUNTS, *_DETAILS, *_ORDERS) or _names([span])
        if matters or "not_yet" in _signs([span], parsed):
            return
        if span.has(S.BREAK):
            yield at + 1


def _ends(spans: list[Span], start: int, parsed: Parsed) -> Iterator[int]:
    last = len(spans) - 1
    for end in range(last, max(start + 1, last - _LONGEST_COMMENT), -1):
        tail = spans[end:last]
        if any_has(tail, *AMOUNTS):
            return
        follows_its_comma = spans[end - 1].has(S.BREAK)
        if not tail or (not follows_its_comma and _kinds_of_comment(tail, parsed)):
            yield end


def _in_spite_of(tail: Sequence[Span], said: Intent, parsed: Parsed) -> Intent | None:
    kinds = _kinds_of_comment(tail, parsed)
    qualifies = any_has(tail, *_DETAILS) or bool(_signs(tail, parsed) & {"not_yet", "qualifies"})
    is_idle = not tail or "idle_comment" in kinds
    is_an_aside = "aside" in kinds and not qualifies
    if isinstance(said, AskDebts):
        narrows = any_has(tail, *_DETAILS)
        return said if is_idle or ("aside" in kinds and not narrows) else None
    if not isinstance(said, Handed) or (said.how is Handing.SENT and not said.receiver):
        return None
    # With no sum, the comment may say that only a part was paid.
    return replace(said, is_in_doubt=not (is_idle or (is_an_aside and said.details.amount)))


def _kinds_of_comment(spans: Sequence[Span], parsed: Parsed) -> set[str]:
    fitting = parsed.language.frames("sharing_signs").fitting(spans)
    return {name for name, _ in fitting} & {"idle_comment", "aside", "other_comment"}


def _signs(spans: Sequence[Span], parsed: Parsed) -> set[str]:
    return {name for name, _ in parsed.language.frames("sharing_signs").within(spans)}


def _names(spans: Sequence[Span]) -> set[str]:
    return {span[NAME] for span in spans if span.has(NAME) and not span.has(STRANGE)} - {THE_OTHER}
