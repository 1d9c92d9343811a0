"""One transaction as two, which add up to it."""

from dataclasses import replace

from lib.values import identities
from lib.values.money import Money
from lib.values.transactions import Transaction


def split(row: Transaction, part: Money, new_id: int) -> tuple[Transaction, Transaction]:
    """What remains, and the part. Both need valuing.

    The part keeps the row's import and message, so that it goes wherever those take the row.
    """
    rest = replace(row, money=row.money - part)
    identity = identities.of_a_part(row.identity)
    piece = replace(row, money=part, id=new_id, identity=identity, line=row.line_id)
    if not row.stated:
        return rest, piece
    rounded = (2 * row.stated.minor * part.minor + row.money.minor) // (2 * row.money.minor)
    share = Money(rounded, row.stated.currency)
    return replace(rest, stated=row.stated - share), replace(piece, stated=share)
