"""An entry that several people paid, as each of their banks sees it."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from lib.ledger.matching.grading import Sighting
from lib.values.money import Money
from lib.values.shares import converted
from lib.values.transactions import Kind, Transaction


def has_several_payers(row: Transaction) -> bool:
    return row.kind is not Kind.TRANSFER and sum(share.paid > 0 for share in row.shares) > 1


def by_payer(
    entries: Iterable[Sighting], found: Container[tuple[int | None, str]] = ()
) -> list[Sighting]:
    """`found` has the entry's id and the payer, for each part that has its bank's row already."""
    return [
        each
        for entry in entries
        for each in (_parts(entry) if has_several_payers(entry.row) else [entry])
        if (each.row.id, each.row.payer) not in found
    ]


def _parts(entry: Sighting) -> Iterator[Sighting]:
    row, paid = entry.row, [part.paid for part in entry.row.parts]

    def part_of(whole: Money, place: int) -> Money:
        return Money(converted(paid, whole.minor)[place], whole.currency)

    for place, share in enumerate(row.shares):
        if paid[place]:
            own = replace(
                row,
                money=part_of(row.money, place),
                home=row.home and part_of(row.home, place),
                stated=row.stated and part_of(row.stated, place),
                payer=share.person,
                shares=(),
            )
            yield replace(entry, row=own, is_one_payers_part=True)
