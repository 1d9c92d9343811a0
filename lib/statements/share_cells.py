"""A row's shares in an export's two cells: `(me) 60.00` and `(me) 30.00 | Sam 30.00`."""

import re
from decimal import Decimal
from urllib.parse import quote, unquote

from lib.values.limits import LONGEST_NAME
from lib.values.money import AmountError, Money
from lib.values.shares import OWNER, Share, Shares
from lib.values.transactions import Transaction, cut

_THE_OWNER = "(me)"
_RESERVED = re.compile(r"[|%]|^\((?=me\)$)")
_PART = re.compile(r"(.+) ([0-9]+(?:\.[0-9]+)?)", re.DOTALL)


def share_cells(row: Transaction) -> tuple[str, str]:
    """Who paid, and whose cost it is. The second names everyone, in order."""
    if not row.shares:
        return "", ""

    def written(person: str, minor: int) -> str:
        name = _RESERVED.sub(lambda found: quote(found[0]), person) or _THE_OWNER
        return f"{name} {Money(minor, row.money.currency).amount:f}"

    return (
        " | ".join(written(part.person, part.paid) for part in row.parts if part.paid),
        " | ".join(written(part.person, part.cost) for part in row.parts),
    )


def read_shares(paid_by: str, borne_by: str, currency: str) -> Shares | None:
    """None if they can't be read. They are weights, so the row's amount may have been edited."""
    if not (paid_by.strip() or borne_by.strip()):
        return ()
    paid, cost = _parts(paid_by, currency), _parts(borne_by, currency)
    if not (any(paid.values()) and any(cost.values())):
        return None
    shares = tuple(Share(name, paid.get(name, 0), cost.get(name, 0)) for name in cost | paid)
    return shares if shares[1:] else ()


def _parts(cell: str, currency: str) -> dict[str, int]:
    """Empty unless all of it can be read."""
    parts: dict[str, int] = {}
    for piece in cell.split("|"):
        if not (found := _PART.fullmatch(piece.strip())):
            return {}
        name = found[1].strip()
        person = OWNER if name == _THE_OWNER else cut(unquote(name), LONGEST_NAME)
        try:
            parts[person] = parts.get(person, 0) + Money.of(Decimal(found[2]), currency).minor
        except AmountError:
            return {}
    return parts
