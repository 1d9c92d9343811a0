"""What a query should come to, from a CSV's records. It shares no code with the product."""

import re
from collections import defaultdict
from datetime import date
from decimal import Decimal

from tests.conversations.script import RANKINGS


def plain(column, value):
    """A cell, as it is compared."""
    if column == "amount":
        return Decimal(value)
    return (" ".join(value) if isinstance(value, list) else value or "").casefold()


def expected_rows(ledger, option):
    filters = option.parts[0]
    rows = _select(ledger, filters)
    if option.verb == "list":
        return rows
    column, descending = RANKINGS[option.verb]
    purchases = _purchases(rows, filters)
    return sorted(purchases, key=lambda row: plain(column, row[column]), reverse=descending)


def expected_figures(ledger, option):
    filters = option.parts[0]
    rows = _select(ledger, filters)
    match option.verb:
        case "sum":
            return [_total(rows, filters)]
        case "count":
            return [Decimal(len(_purchases(rows, filters)))]
        case "share":
            everything = _total(_select(ledger, {"period": filters["period"]}), {})
            return [100 * _total(rows, filters) / everything]
        case "compare":
            other = filters | option.parts[1]
            return [_total(rows, filters), _total(_select(ledger, other), other)]
        case "by":
            return _group_totals(rows, filters)
        case _:
            return [_average(rows, filters)]


def _span(filters):
    if filters["period"] == "all":
        return date.min, date.max
    ends = filters["period"].split("..")
    return date.fromisoformat(ends[0]), date.fromisoformat(ends[-1])


def _select(ledger, filters):
    first, last = _span(filters)
    wanted = {key: value.casefold().split(",") for key, value in filters.items() if value}
    over, under = Decimal(filters.get("over") or "-inf"), Decimal(filters.get("under") or "inf")
    mention = re.compile(rf"\b({'|'.join(map(re.escape, wanted.get('text', [''])))})s?\b")

    def keeps(row):
        day, merchant = date.fromisoformat(row["date"]), row["merchant"].casefold()
        return (
            first <= day <= last
            and row["kind"] in wanted.get("kind", ["expense", "refund"])
            and row["category"] in wanted.get("category", [row["category"]])
            and merchant in wanted.get("merchant", [merchant])
            and row["category"] not in wanted.get("not_category", [])
            and merchant not in wanted.get("not_merchant", [])
            and ("text" not in wanted or mention.search(f"{merchant} {row['note']}".casefold()))
            and set(wanted.get("tag", [])) <= set(row["tags"].split())
            and over < Decimal(row["amount"]) < under
            and ("days" not in wanted or (day.weekday() >= 5) == (wanted["days"] == ["weekend"]))
        )

    return [row for row in ledger if keeps(row)]


def _purchases(rows, filters):
    return [row for row in rows if row["kind"] == filters.get("kind", "expense")]


def _total(rows, filters):
    signs = {} if filters.get("kind") == "refund" else {"refund": -1}
    return sum((Decimal(row["amount"]) * signs.get(row["kind"], 1) for row in rows), Decimal(0))


def _group_totals(rows, filters):
    by, groups = filters["group"], defaultdict(list)
    for row in rows:
        day = date.fromisoformat(row["date"])
        by_time = {"month": (day.year, day.month), "week": day.isocalendar()[:2], "day": day}
        groups[by_time.get(by) or row[by]].append(row)
    return sorted(filter(None, (_total(own, filters) for own in groups.values())), reverse=True)


def _average(rows, filters):
    if filters["per"] == "purchase":
        purchases = _purchases(rows, filters)
        return _total(purchases, filters) / len(purchases)
    first, last = _span(filters)
    days = Decimal((last - first).days + 1)
    months = (last.year - first.year) * 12 + last.month - first.month + 1
    return _total(rows, filters) / {"day": days, "week": days / 7, "month": months}[filters["per"]]
