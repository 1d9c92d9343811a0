"""Whether the user's money went out, came in, came back or only moved."""

from typing import NamedTuple

from lib.language.patterns.matching import Match
from lib.language.readers.notifications.marks import Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.spans import Span, any_has, having
from lib.values.transactions import Kind


class Direction(NamedTuple):
    kind: Kind
    is_sure: bool = True


def direction_of(notice: Notice, amount: Span) -> Direction:
    end, footer = notice.end_of_sentence(amount), notice.start_of_footer(amount)
    way = _way(notice, end, footer)
    comes_in = way is not None and way.value("way") == "in"
    body = [span for span in notice.spans if span.start < footer]
    returns = having(body, Mark.RETURNED, Mark.REFUND)
    if any(comes_in or span.start < end or span.has(Mark.RETURNED) for span in returns):
        was_taken = not comes_in and bool(notice.having(Mark.WENT_OUT, Mark.SENT, Mark.DEBIT))
        is_said = any(span.has(Mark.RETURNED) for span in returns)
        return Direction(Kind.REFUND, is_said or not was_taken)
    if comes_in and any_has(body, Mark.EARNED):
        return Direction(Kind.INCOME)
    moves = notice.matches("between_own_accounts", "card_paid_off")
    cash = set(having(body, Mark.CASH)) - notice.filling("cash", "fee_for_cash")
    if any(move.end <= len(body) for move in moves) or (cash and not comes_in):
        return Direction(Kind.TRANSFER)
    if comes_in and notice.fits("credit_card"):
        return Direction(Kind.REFUND, is_sure=False)
    if way and comes_in:
        is_contradicted = not _word(way).has(Mark.CAME_IN) and notice.fits("spending")
        return Direction(Kind.INCOME, not (is_contradicted or notice.fits("way_in_doubt")))
    return Direction(Kind.EXPENSE, way is not None and not _may_be_to_the_user(way, notice))


def _way(notice: Notice, end: int, footer: int) -> Match | None:
    """Words up to `end`, where the amount's sentence ends, count for more than later ones."""
    aside = notice.covered_by("balance", "fee") if notice.fits("told_amount") else set()

    def found(*frames: str) -> list[Match]:
        matches = (m for m in notice.matches(*frames) if _word(m) not in aside)
        matches = (match for match in matches if _word(match).start < footer)
        return sorted(matches, key=lambda match: _word(match).start)

    # Of two verbs, the first is of the user's account and the second of the other party's.
    ranks = [found("on_your_account"), found("turned", "told"), found("signed"), found("named")]
    early = (match for rank in ranks for match in rank if _word(match).start < end)
    later = (match for rank in ranks for match in rank)
    implied = found("implied")
    first = next(early, None) or next(later, None) or next(iter(implied), None)
    turned = (match for match in found("turned") if first and _word(match) is _word(first))
    return first if first in ranks[0] else next(turned, first)


def _word(match: Match) -> Span:
    return match.spans("way")[0]


def _may_be_to_the_user(way: Match, notice: Notice) -> bool:
    """The only account that a message numbers is often the user's own."""
    is_to_an_account = _word(way) in notice.filling("way", "sent_to_an_account")
    return is_to_an_account and not notice.having(Mark.MASKED)[1:]
