"""Signs that a bank's message tells of no transaction: it failed, is to come, or is an advert."""

from lib.language.readers.notifications.marks import VERBS, Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.spans import Span


def tells_of_nothing(notice: Notice, amount: Span) -> bool:
    """After a payment has been told of, a reminder or an advert is only a footer."""
    if notice.fits("passcode") or (_meant(notice, Mark.FAILED) and not _is_given_back(notice)):
        return True
    done = notice.having(*VERBS)
    until = done[0].start if done else notice.end_of_sentence(amount)
    reservations = [*_reservations(notice), *notice.filling("what", "demand")]
    return any(span.start < until for span in reservations)


def may_tell_of_nothing(notice: Notice, amount: Span) -> bool:
    end = notice.end_of_sentence(amount)
    is_done = notice.having(*VERBS, Mark.DEBIT, Mark.CREDIT)
    reach = end if is_done else _end_of_news(notice, amount)
    warnings = _meant(notice, Mark.NEGATION)
    warnings += [span for span in _reservations(notice) if span.has(Mark.NOT_YET)]
    verbs = notice.filling("what", "unknown_outcome" if is_done else "unknown_verb")
    warnings += [each for each in verbs if each.start < end and _is_no_name(each, notice)]
    if not is_done:
        warnings += notice.having(Mark.PASSCODE)
    is_warned = any(span.start < reach for span in warnings)
    return is_warned or notice.spans[-2].has(Mark.QUERIED) or _may_be_spam(notice)


def _end_of_news(notice: Notice, amount: Span) -> int:
    """A purchase's message ends with what is left to spend. A reminder may follow that."""
    balances = notice.filling("amount", "balance") if notice.having(Mark.OUTGOING) else set()
    ends = [span.end for span in balances if span.start > notice.end_of_sentence(amount)]
    return min([notice.start_of_footer(amount), *ends])


def _may_be_spam(notice: Notice) -> bool:
    is_a_receipt = notice.fits("impersonal") and not notice.having(Mark.CAME_IN, Mark.CREDIT)
    return bool(_reservations(notice)) and not (notice.is_booked or is_a_receipt)


def _reservations(notice: Notice) -> list[Span]:
    names = notice.filling("name", "payee", "payer", "merchant")
    found = _meant(notice, Mark.NOT_YET, Mark.LURE)
    return [span for span in found if span not in names or _is_no_name(span, notice)]


def _is_no_name(span: Span, notice: Notice) -> bool:
    return notice.parsed.typed([span]).islower()


def _meant(notice: Notice, *marks: Mark) -> list[Span]:
    """Not those in advice, such as what to do if a payment has failed."""
    aside = notice.filling("what", "beside_the_point", "supposed")
    return [span for span in notice.having(*marks) if span not in aside]


def _is_given_back(notice: Notice) -> bool:
    credited = notice.having(Mark.REFUND) and _meant(notice, Mark.CAME_IN, Mark.CREDIT)
    return bool(credited or _meant(notice, Mark.RETURNED))
