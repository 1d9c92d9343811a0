"""The banks' messages in a text: none, one, or several that were pasted together."""

from collections.abc import Iterator

from lib.language.parsing import Parsed
from lib.language.readers.notifications.amounts import amounts_in
from lib.language.readers.notifications.marks import Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.readers.notifications.signs import POSSIBLE, may_be_a_banks, weight_of_signs
from lib.language.readers.notifications.wording import tagged
from lib.language.senses import S
from lib.language.spans import Span, any_has

_BETWEEN_PARAGRAPHS, _BETWEEN_LINES = 2, 1  # line breaks
_LONGEST_FOLLOW_UP = 4  # spans


def notices_in(parsed: Parsed) -> list[Notice]:
    if not _has_a_figure(parsed) or not may_be_a_banks(spans := tagged(parsed)):
        return []
    if weight_of_signs(whole := Notice(spans, parsed)) < POSSIBLE:
        return []
    for breaks in (_BETWEEN_PARAGRAPHS, _BETWEEN_LINES):
        parts = _messages(list(_pieces(spans, breaks)), parsed)
        if len(parts) > 1 and not _repeat_one_payment(parts):
            return parts
    return [whole]


def _has_a_figure(parsed: Parsed) -> bool:
    """The dates of a question, or of a follow-up, are none."""
    if not any(map(str.isdigit, parsed.text)):
        return False
    is_ours = any_has(parsed.spans, S.ASKS) or len(parsed.inner) <= _LONGEST_FOLLOW_UP
    others = (span for span in parsed.inner if not (is_ours and span.has(S.WHEN)))
    return any(map(str.isdigit, "".join(parsed.typed([span]) for span in others)))


def _pieces(spans: list[Span], breaks: int) -> Iterator[list[Span]]:
    start = 0
    for end in range(breaks + 1, len(spans)):
        after_breaks = all(span.word == "\n" for span in spans[end - breaks : end])
        if after_breaks and spans[end].word != "\n":
            yield spans[start:end]
            start = end
    yield spans[start:]


def _messages(pieces: list[list[Span]], parsed: Parsed) -> list[Notice]:
    """A piece that could stand alone starts a message. Any other belongs to the one before."""
    if len(pieces) < 2:
        return []
    messages: list[list[Span]] = [[]]
    has_begun = False
    for piece in pieces:
        stands_alone = may_be_a_banks(piece) and _stands_alone(Notice(piece, parsed))
        if stands_alone and has_begun:
            messages.append([])
        messages[-1] += piece
        has_begun |= stands_alone
    return [Notice(spans, parsed) for spans in messages] if messages[1:] else []


def _stands_alone(notice: Notice) -> bool:
    tells = any(notice.matches("told", "named", "implied")) or notice.fits("passcode")
    return tells and weight_of_signs(notice) >= POSSIBLE and amounts_in(notice) is not None


def _repeat_one_payment(parts: list[Notice]) -> bool:
    """An email gives its amount in its subject, and again with the date in its body."""
    values = {amounts.main.value for part in parts if (amounts := amounts_in(part))}
    payees = [next(part.matches("merchant", "payee"), None) for part in parts]
    names = {payee.spans("name")[0].word for payee in payees if payee}
    are_booked = all(part.having(Mark.DATE, Mark.REFERENCED) for part in parts)
    return len(values) == 1 and len(names) < 2 and not are_booked
