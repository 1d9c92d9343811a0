"""Which of an import's rows each of its lines became, where that was not stored with the lines."""

import secrets
from collections import defaultdict
from collections.abc import Sequence

from lib.values.limits import LONGEST_NOTE
from lib.values.lines import Line, Lines, thousandths
from lib.values.transactions import Transaction, cut


def traced(
    columns: Sequence[list[object]], rows: Sequence[Transaction], currency: str
) -> tuple[Lines, dict[int, int]]:
    """The lines in today's form, and the line of each row whose own id does not name it.

    `columns` are the first six of `Lines`, with amounts in minor units. A line whose row is gone
    is taken to be in `currency`.
    """
    count = len(columns[0])
    bare = Lines(*columns, [0] * count, [""] * count)  # type: ignore[call-arg]
    bare = bare._replace(texts=[cut(text, LONGEST_NOTE) for text in bare.texts])
    lines = list(bare.each())
    rows_at = _rows_by_place(lines, rows)
    ids, amounts, relinked = [], [], dict[int, int]()
    for at, line in enumerate(lines):
        own = rows_at.get(at, [])
        ids.append(own[0].id if own else -secrets.randbits(62))
        amounts.append(thousandths(line.amount, _banks_currency(own[0]) if own else currency))
        relinked |= {row.id: ids[-1] for row in own[1:]}
    return bare._replace(ids=ids, amounts=amounts), relinked


def _banks_currency(row: Transaction) -> str:
    return (row.stated if row.matched_by and row.stated else row.money).currency


def _rows_by_place(
    lines: Sequence[Line], rows: Sequence[Transaction]
) -> dict[int, list[Transaction]]:
    """Rows that are as they came find their lines first. Edited and split ones take the nearest."""
    exact: dict[object, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        exact[line.day, line.amount, line.text].append(at)
    found: dict[int, list[Transaction]] = {}
    edited = []
    for row, uncut in zip(rows, Lines.of(rows).texts, strict=True):
        day, text = row.date.toordinal(), cut(uncut, LONGEST_NOTE)
        if places := exact.get((day, row.money.minor, text)):
            found[places.pop()] = [row]
        else:
            edited.append((row, day, text))

    left: dict[object, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        if at not in found:
            left[line.text].append(at)
            left[line.day, line.amount].append(at)
    for row, day, text in edited:
        distances = (
            (
                lines[at].day != day and lines[at].amount != row.money.minor,
                at in found,
                abs(lines[at].day - day),
                at,
            )
            for at in left[text] or left[day, row.money.minor]
        )
        if nearest := min(distances, default=None):
            found.setdefault(nearest[-1], []).append(row)
    return found
