"""Signs that a bank wrote a message, and that it tells of no transaction."""

from lib.language.readers.notifications.marks import VERBS, Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.senses import S
from lib.language.spans import Span, any_has

POSSIBLE, CERTAIN = 2, 3  # weights of signs


def may_be_a_banks(tagged: list[Span]) -> bool:
    """A quick look, which spares most of people's messages the frames."""
    return len(tagged) > 3 and any_has(tagged, S.DIGITS, S.CODE)


def weight_of_signs(notice: Notice) -> int:
    """People write amounts, dates and names too, so those count only beside a bank's own signs."""
    structure = [
        bool(notice.having(Mark.MASKED)),
        any(any_has(span.parts, Mark.MASK) for span in notice.having(Mark.MASKED)),
        bool(notice.having(Mark.REFERENCED)),
        bool(notice.having(Mark.GREETING, Mark.FOOTER)),
        notice.fits("balance") and bool(notice.having(Mark.BALANCE)),
        *[True for _ in notice.matches("labelled_line")][:2],
        notice.fits("said_to_you"),
        notice.fits("impersonal"),
        notice.fits("passcode"),
        *[True for _ in {span.word for span in notice.having(Mark.JARGON)}][:2],
    ]
    if not any(structure):
        return 0
    money = notice.having(S.MONEY)
    style = [
        bool(notice.having(Mark.BANK)),
        notice.fits("formal") or (bool(money) and sum(structure) > 1),
        any(any_has(span.parts, Mark.DECIMAL) for span in money),
        bool(money and notice.having(Mark.DATE, S.CLOCK)),
        bool(money) and _names_in_capitals(notice),
    ]
    return sum(structure) + sum(style) - POSSIBLE * _is_chatty(notice)


def _names_in_capitals(notice: Notice) -> bool:
    names = notice.filling("name", "payee", "payer", "merchant")
    return any(notice.parsed.typed([span])[:1].isupper() for span in names)


def _is_chatty(notice: Notice) -> bool:
    names = notice.filling("name", "payee", "payer", "merchant", "description")
    return any(
        span not in names or notice.parsed.typed([span]).islower()
        for span in notice.having(Mark.CHATTY)
    )


def tells_of_nothing(notice: Notice, amount: Span) -> bool:
    """After a payment has been told of, a reminder or an advert is only a footer."""
    aside = notice.filling("what", "beside_the_point")
    failed = any(span not in aside for span in notice.having(Mark.FAILED))
    if notice.fits("passcode") or (failed and not _is_given_back(notice)):
        return True
    done = notice.having(*VERBS)
    until = done[0].start if done else notice.end_of_sentence(amount)
    return any(span.start < until for span in _reservations(notice))


def may_tell_of_nothing(notice: Notice, amount: Span) -> bool:
    """Spam imitates a bank, but knows no account of the user's."""
    end, reservations = notice.end_of_sentence(amount), _reservations(notice)
    is_booked = notice.having(Mark.MASKED, Mark.REFERENCED) or notice.fits("balance")
    is_done = notice.having(*VERBS, Mark.DEBIT, Mark.CREDIT)
    return any(
        not is_booked or (span.has(Mark.NOT_YET) and (span.start < end or not is_done))
        for span in reservations
    )


def _reservations(notice: Notice) -> list[Span]:
    names = notice.filling("name", "payee", "payer", "merchant")
    aside = notice.filling("what", "beside_the_point")
    return [
        span
        for span in notice.having(Mark.NOT_YET, Mark.LURE)
        if span not in aside and (span not in names or notice.parsed.typed([span]).islower())
    ]


def _is_given_back(notice: Notice) -> bool:
    credited = notice.having(Mark.REFUND) and notice.having(Mark.CAME_IN)
    return bool(credited or notice.having(Mark.RETURNED))
