"""Whether the user's money went out, came in, came back or only moved.

The likeliest kind is sure only if a construction shows it, and it explains every sign of another.
"""

from lib.language.patterns.matching import Match
from lib.language.readers.notifications.marks import Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.spans import Span, any_has, having
from lib.values.query import Term
from lib.values.transactions import Kind


def kind_of(notice: Notice, amount: Span) -> Kind:
    way, body = _way(notice, amount), notice.body(amount)
    comes_in, end = _comes_in(way), notice.end_of_sentence(amount)
    returns = having(body, Mark.RETURNED, Mark.REFUND)
    if any(comes_in or span.start < end or span.has(Mark.RETURNED) for span in returns):
        return Kind.REFUND
    if comes_in and any_has(body, Mark.EARNED):
        return Kind.INCOME
    moves = notice.matches("between_own_accounts", "card_paid_off")
    if any(notice.spans[move.end - 1] in body for move in moves) or is_withdrawn(notice, amount):
        return Kind.TRANSFER
    if comes_in:
        return Kind.REFUND if notice.fits("credit_card") else Kind.INCOME
    return Kind.EXPENSE


def is_withdrawn(notice: Notice, amount: Span) -> bool:
    cash = set(having(notice.body(amount), Mark.CASH)) - notice.filling("cash", "fee_for_cash")
    return bool(cash) and not _comes_in(_way(notice, amount))


def is_sure_of(kind: Kind, party: Term | None, notice: Notice, amount: Span) -> bool:
    way, body = _way(notice, amount), notice.body(amount)
    word = _word(way) if way else None
    governed = [span for span in notice.filling("way", "turned", "on_your_account") if span is word]
    against = notice.filling("sign", f"against_{kind}") - notice.filling("sign", f"fits_{kind}")
    against -= notice.covered_by("balance", "fee")
    if kind is Kind.EXPENSE:
        against.difference_update(having(governed, Mark.CAME_IN))  # the other party received it
    if against.intersection(body):
        return False
    is_plain = bool(party or governed or notice.filling("sign", f"plain_{kind}") & set(body))
    match kind:
        case Kind.EXPENSE:
            is_only_a_price = word is amount and not notice.having(Mark.MASKED, Mark.BALANCE)
            return way is not None and is_plain and not is_only_a_price
        case Kind.INCOME:
            is_from_a_shop = party and party.category and not party.kind
            return any_has(body, Mark.EARNED) or (is_plain and not is_from_a_shop)
        case Kind.REFUND:
            return any_has(body, Mark.RETURNED, Mark.REFUND)
    return True


def _way(notice: Notice, amount: Span) -> Match | None:
    """Words up to the end of the amount's sentence count for more than later ones."""
    end, footer = notice.end_of_sentence(amount), notice.start_of_footer(amount)
    aside = notice.covered_by("balance", "fee") if notice.fits("told_amount") else set()
    aside |= notice.filling("what", "supposed")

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


def _comes_in(way: Match | None) -> bool:
    return way is not None and way.value("way") == "in"


def _word(match: Match) -> Span:
    return match.spans("way")[0]
