"""Signs that a bank wrote a message."""

import re

from lib.language.readers.notifications.marks import Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.senses import S
from lib.language.spans import Span, any_has

POSSIBLE, CERTAIN = 2, 3  # weights of signs
_CENTS = re.compile(r"\d[.,]\d{1,3}\b(?![.,]\d)(?<!,\d{3})")
_PARTIES = ("payee", "payer", "merchant")


def may_be_a_banks(tagged: list[Span]) -> bool:
    """A quick look, which spares most of people's messages the frames."""
    return len(tagged) > 3 and any_has(tagged, S.DIGITS, S.CODE)


def weight_of_signs(notice: Notice) -> int:
    """People write amounts, dates and names too, so those count only beside a bank's own signs."""
    least = POSSIBLE if _addresses_a_customer(notice) else 0
    if not (structure := _structure(notice)):
        return least
    money = notice.having(S.MONEY)
    style = [
        notice.having(Mark.BANK),
        notice.fits("formal") or (money and structure > 1),
        any(map(_has_cents, money)),
        money and notice.having(Mark.DATE, S.CLOCK),
        money and any(name[:1].isupper() for name in _names(notice)),
    ]
    against = POSSIBLE * _is_chatty(notice) + notice.parsed.text.islower()
    return max(least, structure + sum(map(bool, style)) - against)


def is_not_the_users(notice: Notice) -> bool:
    is_a_banks = weight_of_signs(notice) >= CERTAIN and _is_unlike_typing(notice)
    return is_a_banks or _addresses_a_customer(notice)


def _addresses_a_customer(notice: Notice) -> bool:
    """One such sign is too little to log a bank's message, and enough not to log a typed entry."""
    is_addressed = notice.fits("to_a_customer") or _hides_digits(notice)
    return is_addressed and any_has(notice.spans, S.MONEY, Mark.DECIMAL) and not _is_chatty(notice)


def _is_unlike_typing(notice: Notice) -> bool:
    """People type their cards' numbers and their balances too, but not in these ways."""
    return (
        any(notice.matches("told", "named", "formal", "impersonal", "said_to_you", "stamped"))
        or any(name.isupper() for name in _names(notice))
        or _hides_digits(notice)
        or notice.fits("last_digits")
        or any_has(notice.spans, Mark.JARGON, Mark.FOOTER, Mark.GREETING)
    )


def _structure(notice: Notice) -> int:
    balances = notice.filling("amount", "balance") if notice.having(Mark.BALANCE) else set()
    signs = [
        notice.having(Mark.MASKED),
        _hides_digits(notice),
        notice.having(Mark.REFERENCED) or notice.fits("stamped"),
        notice.having(Mark.GREETING, Mark.FOOTER),
        balances,
        any(map(_has_cents, balances)) and any(notice.matches("told", "named")),
        *map(notice.fits, ("said_to_you", "on_your_account", "impersonal", "passcode")),
    ]
    labels, jargon = [*notice.matches("labelled_line")], notice.having(Mark.JARGON)
    return sum(map(bool, signs)) + min(len(labels), 2) + min(len({s.word for s in jargon}), 2)


def _has_cents(span: Span) -> bool:
    return bool(_CENTS.search(span.word))


def _hides_digits(notice: Notice) -> bool:
    return any(any_has(span.parts, Mark.MASK) for span in notice.having(Mark.MASKED))


def _names(notice: Notice) -> list[str]:
    return [notice.parsed.typed([span]) for span in notice.filling("name", *_PARTIES)]


def _is_chatty(notice: Notice) -> bool:
    names = notice.filling("name", *_PARTIES, "description")
    return any(
        span not in names or notice.parsed.typed([span]).islower()
        for span in notice.having(Mark.CHATTY)
    )
