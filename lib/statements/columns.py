"""Which column is what, from its heading where there is one, and from its cells."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from itertools import pairwise, zip_longest

from lib.statements.amounts import Figure, read_figure
from lib.statements.balances import Values, explains, movements
from lib.statements.dates import read_date
from lib.statements.statement import StatementError
from lib.statements.table import AMOUNT_ROLES, Column, Role, Table
from lib.statements.vocabulary import (
    currencies_of,
    fold,
    heading,
    locales,
    mentions,
    stated_direction,
    unit_in,
    words,
)

# Where a heading suggests several roles, the first that suits the cells wins.
_DATE_ROLES = (Role.OTHER_DATE, Role.IGNORE, Role.DATE)
_NUMBER_ROLES = (Role.IGNORE, Role.BALANCE, Role.FEE, *AMOUNT_ROLES)
_TEXT_ROLES = (
    Role.IGNORE, Role.STATUS, Role.CATEGORY, Role.TYPE, Role.ORIGINAL, Role.DESCRIPTION, Role.CARD,
    Role.SOURCE, Role.DESTINATION, Role.PAYEE, Role.SENDER, Role.NOTE, Role.TAGS, Role.ACCOUNT,
)  # fmt: skip
_MOST_STATUSES = 4
_NAMING_ROLES = (Role.DESCRIPTION, Role.ORIGINAL, Role.PAYEE, Role.DESTINATION)


@dataclass
class _Candidate:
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
        return next((role for role in _TEXT_ROLES if role in named), None)

    def _gives_currencies(self, named: frozenset[Role]) -> bool:
        if Role.CURRENCY in named:
            exact = heading(self.title).exact  # then an unknown code is reported, not passed over
            return Role.IGNORE not in named and self.mostly(
                lambda cell: currencies_of(cell) or (exact and cell.isalpha())
            )
        return not named and self.mostly(lambda cell: cell in locales("currencies"))

    def _gives_directions(self, named: frozenset[Role]) -> bool:
        marks = set(self.sample) - {""}
        if named & ({*_TEXT_ROLES} - {Role.TYPE, Role.DESCRIPTION, Role.IGNORE}):
            return False
        if not marks or not all(len(mark) < 12 and stated_direction(mark) for mark in marks):
            return False
        # A lone letter or dash that never changes is more likely some other code.
        constant = len(marks) == 1 and len(min(marks)) == 1
        return not any(map(read_figure, marks)) and (not constant or Role.TYPE in named)


_Roles = dict[Role | None, list[_Candidate]]


def assign_roles(
    header: Sequence[str], columns: Sequence[Column], lines: Sequence[int], sample: Sequence[int]
) -> Table:
    """`sample` has the positions of some rows that look like entries."""
    found: _Roles = defaultdict(list)
    for position, (cells, title) in enumerate(zip_longest(columns, header[: len(columns)])):
        candidate = _Candidate(position, title or "", cells, [cells[row] for row in sample])
        found[candidate.role].append(candidate)
    for candidates in found.values():
        candidates.sort(key=lambda each: (not heading(each.title).exact, not any(each.cells)))

    table = Table("|".join(map(fold, header)), lines, {})
    table.foreign_headings = sum(heading(title).foreign for title in header) > 1
    _take_dates(table, found)
    _take_amounts(table, found)
    _take_texts(table, found)
    on_cards = any(len(each.filled) * 2 > len(sample) for each in found[Role.CARD])
    table.card = on_cards and Role.BALANCE not in table
    if not header:
        table.bare = True
        table.signature = "|".join(_date_spelling(cells[sample[0]]) for cells in columns)
    return table


def _date_spelling(cell: str) -> str:
    """What a file with no headings has in common with the next: its other cells come and go."""
    return re.sub(r"\w+", "0", cell) if read_date(cell) and not read_figure(cell) else ""


def _claim(found: _Roles, wanted: Callable[[_Candidate], object]) -> list[_Candidate]:
    """Take these out of the columns with no role."""
    claimed = sorted(filter(wanted, found[None]), key=lambda each: each.position)
    found[None] = [each for each in found[None] if each not in claimed]
    return claimed


def _first_filled(columns: Sequence[Column]) -> Column:
    if len(columns) == 1 or all(columns[0]):
        return columns[0]
    return [next(filter(None, cells), "") for cells in zip(*columns, strict=True)]


def _take_dates(table: Table, found: _Roles) -> None:
    dates = found[Role.DATE] + found[Role.OTHER_DATE]
    # Bare digits are a date only for want of any other, and short ones only under a heading.
    dates += _claim(found, lambda each: each.mostly(read_date) and not each.figures)
    dates = dates or _claim(found, lambda each: each.mostly(lambda c: c[7:] and read_date(c)))
    dates = dates or _claim(found, lambda each: each.position == 0 and each.mostly(read_date))
    if not dates:
        raise StatementError("I found no column of dates in this file.")
    table.columns[Role.DATE] = _first_filled([each.cells for each in dates])
    if dates[1:]:
        table.columns[Role.OTHER_DATE] = dates[1].cells


def _take_amounts(table: Table, found: _Roles) -> None:
    if not any(each.figures for role in AMOUNT_ROLES for each in found[role]):
        _guess_amounts(found)
    else:
        table.signed = bool(found[Role.DEBIT] or found[Role.CREDIT])
        _complete_pair(found)
    amounts = sorted((each for each in found[Role.AMOUNT] if each.figures), key=_billing_first)
    pair = {role: found[role][0] for role in (Role.DEBIT, Role.CREDIT) if found[role]}
    if amounts and (len(pair) < 2 or amounts[0].has_negatives or unit_in(amounts[0].title)):
        table.signed = False
        main = amounts[0]
        table.columns[Role.AMOUNT] = main.cells
        _take_other_currencies(table, amounts)
    else:
        main = min(pair.values(), key=lambda each: not each.figures)
        table.columns |= {role: each.cells for role, each in pair.items()}
    table.columns |= {
        role: found[role][0].cells for role in (Role.BALANCE, Role.FEE) if found[role]
    }

    table.fees_apart = mentions(main.title, "without_fees")
    table.currency = unit_in(main.title)
    if found[Role.CURRENCY] and not table.currency:
        nearest = min(found[Role.CURRENCY], key=lambda each: _currency_distance(each, main))
        table.columns[Role.CURRENCY] = nearest.cells
    table.currency = table.currency or unit_in(" ".join(each.title for each in found[Role.BALANCE]))


def _complete_pair(found: _Roles) -> None:
    """Beside "Receipts", the column filled in its place is the debits, whatever its heading."""
    for known, other in ((Role.DEBIT, Role.CREDIT), (Role.CREDIT, Role.DEBIT)):
        if found[known] and not found[other]:
            found[other] = _claim(found, partial(_take_turns, found[known][0]))


def _billing_first(amount: _Candidate) -> tuple[bool, bool]:
    """Of several amounts, the one in the account's currency, after fees, is what was paid."""
    return not unit_in(amount.title), not _is_billed(amount)


def _is_billed(candidate: _Candidate) -> bool:
    return any(f" {word} " in f" {fold(candidate.title)} " for word in words("billed"))


def _currency_distance(currency: _Candidate, amount: _Candidate) -> tuple[bool, float]:
    return _is_billed(currency) != _is_billed(amount), abs(
        currency.position - amount.position - 0.1
    )


def _take_other_currencies(table: Table, amounts: Sequence[_Candidate]) -> None:
    """With a column for each currency, a row's amount is in whichever it fills."""
    priced = [(each.cells, unit) for each in amounts if (unit := unit_in(each.title))]
    if len(priced) > 1:
        table.columns[Role.AMOUNT] = _first_filled([cells for cells, _ in priced])
        units = [[cell and unit for cell in cells] for cells, unit in priced]
        table.columns[Role.CURRENCY] = _first_filled(units)


def _guess_amounts(found: _Roles) -> None:
    """With no heading to go by: the column, or pair of columns, that a balance follows."""
    numbers = _claim(found, lambda each: each.mostly(read_figure))
    priced = [n for n in numbers if any(f.mark or f.sign or f.unit for f in n.figures)]
    numbers = priced or [n for n in numbers if all(len(cell) < 8 for cell in n.filled)]
    options = [pair for pair in pairwise(numbers) if _take_turns(*pair)] + [(n,) for n in numbers]
    if not options:
        raise StatementError("I found no column of amounts in this file.")

    def balance_of(option: Sequence[_Candidate]) -> list[_Candidate]:
        rows = zip(*(number.values for number in option), strict=True)
        sizes = [sum(filter(None, row), Decimal()) for row in rows]
        others = [n for n in found[Role.BALANCE] + numbers if n not in option]
        return [n for n in others if explains(sizes, movements(sizes, n.values))]

    def merit(option: Sequence[_Candidate]) -> tuple[bool, ...]:
        complete = sum(len(n.figures) for n in option) * 5 >= len(option[0].sample) * 4
        return bool(balance_of(option)), complete, len(option) == 2, option[0].has_negatives

    best = max(options, key=merit)
    found[Role.BALANCE] = balance_of(best)
    for role in AMOUNT_ROLES:
        found[role] = []
    roles = [Role.DEBIT, Role.CREDIT] if len(best) == 2 else [Role.AMOUNT]
    for role, number in zip(roles, best, strict=True):
        found[role] = [number]


def _take_turns(left: _Candidate, right: _Candidate) -> bool:
    rows = list(zip(left.values, right.values, strict=True))
    adjacent = abs(left.position - right.position) == 1
    return adjacent and not any(map(all, rows)) and any(left.values) and any(right.values)


def _is_status(candidate: _Candidate) -> bool:
    few_values = len(set(candidate.sample)) <= _MOST_STATUSES
    return few_values and any(fold(cell) in words("unsettled") for cell in set(candidate.cells))


def _is_types(candidate: _Candidate) -> bool:
    return candidate.mostly(stated_direction)


def _is_own_account(account: _Candidate, payees: Sequence[_Candidate]) -> bool:
    """A number that follows the payee's name is the payee's, unless all payees have it."""
    if len(set(account.sample)) == 1 and any(len(set(payee.filled)) > 1 for payee in payees):
        return True
    after_payee = any(payee.position < account.position for payee in payees)
    return not after_payee or not any(re.search(r"\d{6}", cell) for cell in account.filled)


def _take_texts(table: Table, found: _Roles) -> None:
    found[Role.STATUS] += _claim(found, _is_status)
    # A column of DEBIT, CREDIT and CHECK describes nothing, whatever its heading.
    if telling := [each for each in found[Role.DESCRIPTION] if not _is_types(each)]:
        found[Role.TYPE] += filter(_is_types, found[Role.DESCRIPTION])
        found[Role.DESCRIPTION] = telling
    if not (found[Role.SOURCE] and found[Role.DESTINATION]):
        found[Role.ACCOUNT] += found.pop(Role.SOURCE)
    found[Role.ACCOUNT] = [n for n in found[Role.ACCOUNT] if _is_own_account(n, found[Role.PAYEE])]
    unnamed = _claim(found, lambda each: each.mostly(lambda cell: len(fold(cell)) > 2))
    if not any(found[role] for role in _NAMING_ROLES):
        # A code has few words and a type few values; a description has many of both.
        unnamed.sort(key=lambda each: -len(" ".join(set(map(fold, each.filled)))))
        found[Role.DESCRIPTION] = unnamed[:1]
        found[Role.TYPE] += unnamed[1:2]
    for role in (*_TEXT_ROLES, Role.DIRECTION):
        if found[role] and role is not Role.IGNORE:
            table.columns[role] = found[role][0].cells
    if len(parts := sorted(found[Role.DESCRIPTION], key=lambda each: each.position)) > 1:
        rows = zip(*(each.cells for each in parts), strict=True)
        table.columns[Role.DESCRIPTION] = [" ".join(filter(None, cells)) for cells in rows]
