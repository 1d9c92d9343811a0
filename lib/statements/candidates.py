"""The role that one column may have, from its heading and its cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from lib.statements.amounts import Figure, read_figure
from lib.statements.balances import Values
from lib.statements.dates import read_date
from lib.statements.table import AMOUNT_ROLES, Column, Role
from lib.statements.vocabulary import (
    currencies_of,
    heading,
    is_neutral,
    locales,
    stated_direction,
)

# Where a heading suggests several roles, the first that suits the cells wins.
_DATE_ROLES = (Role.OTHER_DATE, Role.IGNORE, Role.DATE)


_NUMBER_ROLES = (Role.IGNORE, Role.BALANCE, Role.FEE, *AMOUNT_ROLES)


TEXT_ROLES = (
    Role.IGNORE, Role.STATUS, Role.CATEGORY, Role.TYPE, Role.ORIGINAL, Role.DESCRIPTION, Role.CARD,
    Role.SOURCE, Role.DESTINATION, Role.PAYEE, Role.SENDER, Role.NOTE, Role.TAGS, Role.ACCOUNT,
)  # fmt: skip


_SHORTEST_ID = 8


@dataclass
class Candidate:
    position: int
    title: str
    cells: Column
    sample: list[str]  # from rows that look like entries

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.sample if cell.strip("-")]

    @cached_property
    def figures(self) -> list[Figure]:
        return [figure for cell in self.filled if (figure := read_figure(cell))]

    @cached_property
    def values(self) -> Values:
        return [figure.value if (figure := read_figure(cell)) else None for cell in self.sample]

    @property
    def has_negatives(self) -> bool:
        return any(figure.value < 0 for figure in self.figures)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(map(bool, map(test, self.filled))) * 2 > len(self.filled)

    @cached_property
    def role(self) -> Role | None:
        """None if neither the heading nor the cells tell."""
        named, exact, _ = heading(self.title)
        if named & {Role.DATE, Role.OTHER_DATE} and self.mostly(read_date):
            return next(role for role in _DATE_ROLES if role in named)
        if Role.BANK_ID in named and exact:  # a short one may only count the file's rows
            return Role.BANK_ID if self.mostly(lambda cell: cell[_SHORTEST_ID:]) else Role.IGNORE
        if Role.MERCHANT_CODE in named:
            return Role.MERCHANT_CODE
        if self._gives_directions(named):
            return Role.DIRECTION
        if named & {*_NUMBER_ROLES} and (self.figures or not self.filled):
            if named >= {Role.DEBIT, Role.CREDIT}:
                return Role.AMOUNT
            if Role.CARD not in named or Role.AMOUNT in named:
                return next(role for role in _NUMBER_ROLES if role in named)
        if Role.TYPE in named and exact and self.mostly(read_figure):  # under "Debit/Credit"
            return Role.AMOUNT if any(each.mark for each in self.figures) else Role.IGNORE
        if self._gives_currencies(named):
            return Role.CURRENCY
        return next((role for role in TEXT_ROLES if role in named), None)

    def _gives_currencies(self, named: frozenset[Role]) -> bool:
        if Role.CURRENCY in named:
            exact = heading(self.title).exact  # then an unknown code is reported, not passed over
            return Role.IGNORE not in named and self.mostly(
                lambda cell: currencies_of(cell) or (exact and cell.isalpha())
            )
        return not named and self.mostly(lambda cell: cell in locales("currencies"))

    def _gives_directions(self, named: frozenset[Role]) -> bool:
        marks = {mark for mark in self.sample if mark and not is_neutral(mark)}
        if named & ({*TEXT_ROLES} - {Role.TYPE, Role.DESCRIPTION, Role.IGNORE}):
            return False
        if not marks or not all(len(mark) < 12 and stated_direction(mark) for mark in marks):
            return False
        # A lone letter or dash that never changes is more likely some other code.
        constant = len(marks) == 1 and len(min(marks)) == 1
        return not any(map(read_figure, marks)) and (not constant or Role.TYPE in named)


Roles = dict[Role | None, list[Candidate]]


def claim(found: Roles, wanted: Callable[[Candidate], object]) -> list[Candidate]:
    """Take these out of the columns with no role."""
    claimed = sorted(filter(wanted, found[None]), key=lambda each: each.position)
    found[None] = [each for each in found[None] if each not in claimed]
    return claimed


def first_filled(columns: Sequence[Column]) -> Column:
    if len(columns) == 1 or all(columns[0]):
        return columns[0]
    return [next(filter(None, cells), "") for cells in zip(*columns, strict=True)]
