"""Whether 03/04 is in March or in April, from a whole file's dates."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import pairwise

from lib.statements.dates import DAY_FIRST, MONTH_FIRST, ORDERS, YEAR_FIRST, Readings
from lib.statements.table import Role, Table

_POSTING = timedelta(days=10)
_CLEARLY = 3  # times shorter
_ENOUGH_DATES = 4


def valid_orders(readings: Mapping[str, Readings]) -> list[str]:
    """The orders that read the most cells, less those that read them just as another does."""
    by_order = {order: [each.get(order) for each in readings.values()] for order in ORDERS}
    misses = {order: days.count(None) for order, days in by_order.items()}
    fewest = min(misses[DAY_FIRST], misses[MONTH_FIRST])
    if fewest * 2 > len(readings):  # or one slip, such as 31/02/25, would put the year first
        fewest = min(misses.values())
    distinct: dict[tuple[date | None, ...], str] = {}
    for order, days in by_order.items():
        if misses[order] <= fewest:
            distinct.setdefault(tuple(days), order)
    return list(distinct.values())


def likely_orders(
    orders: list[str], table: Table, readings: Mapping[str, Readings], today: date | None, home: str
) -> list[str]:
    """Those of the valid orders that the evidence leaves. `home` is the one usual for the file."""
    written = [cell for cell in dict.fromkeys(table[Role.DATE]) if cell in readings]
    cells = [cell for cell in written if all(order in readings[cell] for order in orders)]
    one_way = ((DAY_FIRST in readings[c]) != (MONTH_FIRST in readings[c]) for c in written)
    if not cells or ({DAY_FIRST, MONTH_FIRST} <= {*orders} and any(one_way)):
        return orders  # the rows disagree among themselves
    days = {order: list(dict.fromkeys(readings[c][order] for c in cells)) for order in orders}
    if today:
        days = {order: own for order, own in days.items() if max(own) <= today + _POSTING} or days
    if YEAR_FIRST in days and len(days) > 1 and not _may_be_year_first(days, cells[0]):
        del days[YEAR_FIRST]
    if len(days) == 1 or YEAR_FIRST in days:
        tightest = _tightest(days)
        return [tightest] if tightest else list(days)

    if posted_soon := _only([order for order in days if _posts_soon(table, readings, order)]):
        return posted_soon
    if all("." in cell[:3] for cell in cells):
        return [DAY_FIRST]
    in_sequence = _only([order for order, own in days.items() if _is_sorted(own)])
    if in_sequence and (len(days[DAY_FIRST]) >= _ENOUGH_DATES or in_sequence == [home]):
        return in_sequence
    tightest = _tightest(days)
    if home and tightest in (home, None):
        return [home]
    if tightest and not home and _is_irregular(days[tightest]):
        return [tightest]
    return [MONTH_FIRST, DAY_FIRST] if tightest == MONTH_FIRST else [DAY_FIRST, MONTH_FIRST]


def _only(orders: list[str]) -> list[str]:
    return orders if len(orders) == 1 else []


def _may_be_year_first(days: Mapping[str, list[date]], cell: str) -> bool:
    """24-03-15 is rare, so it needs a reason: it is the tightest, or the latest and not spread."""
    tightest = _tightest(days)
    latest = max(days, key=lambda order: max(days[order]))
    return tightest == YEAR_FIRST or (
        not tightest and latest == YEAR_FIRST and not {".", "/"} & set(cell)
    )


def _tightest(days: Mapping[str, list[date]]) -> str | None:
    """The order in which the dates, row after row, travel by far the least."""
    travel = {
        order: sum(abs((after - before).days) for before, after in pairwise(own))
        for order, own in days.items()
    }
    best, *others = sorted(travel, key=travel.__getitem__)
    return best if all(travel[best] * _CLEARLY < travel[other] for other in others) else None


def _is_sorted(days: list[date]) -> bool:
    return sorted(days) in (days, days[::-1])


def _is_irregular(days: list[date]) -> bool:
    """Days in even steps could as well be one day of each month, read the wrong way round."""
    steps = {after - before for before, after in pairwise(sorted(days))}
    return len(days) >= _ENOUGH_DATES and len(steps) > 1


def _posts_soon(table: Table, readings: Mapping[str, Readings], order: str) -> bool:
    return all(
        abs(readings[made][order] - readings[posted][order]) <= _POSTING
        for made, posted in set(zip(table[Role.DATE], table[Role.OTHER_DATE], strict=True))
        if made in readings and order in readings.get(posted, ())
    )
