"""Splitwise's export: date, description, category, cost, currency, and a column for each member.

A member's cell is what they paid less their share. The headings may be in any language, so the
file is known by its shape: the members' cells of a row sum to zero.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from itertools import chain, zip_longest

from lib.statements.amounts import read_figure
from lib.statements.categories import ChatCategories
from lib.statements.conventions import Setting, read_days, read_numbers
from lib.statements.doubts import Doubts
from lib.statements.headings import HEAD_ROWS, looks_like_entry
from lib.statements.rows import NO_SHARES, unreadable
from lib.statements.statement import Problem, Statement
from lib.statements.table import Grid, Role, Row, Table
from lib.statements.vocabulary import fold, heading, words
from lib.translation import tr
from lib.values import identities
from lib.values.limits import LONGEST_NAME
from lib.values.money import AmountError, Money, is_currency_code
from lib.values.shares import Share, Shares, apportioned
from lib.values.transactions import UNSORTED, Kind, Transaction, cut

_ROLES = (Role.DATE, Role.DESCRIPTION, Role.CATEGORY, Role.AMOUNT, Role.CURRENCY)
_MEMBERS_FROM = len(_ROLES)
_REMOVED = re.compile(r"\s*\(.*\)$")  # after the name of someone who has left the group


class _UnreadableError(ValueError):
    """The message is for the user."""


def find_table(sheet: Grid) -> Table | None:
    """None unless the sheet is Splitwise's."""
    at = next((at for at, row in enumerate(sheet.rows[:HEAD_ROWS]) if row[_MEMBERS_FROM:]), None)
    if at is None or looks_like_entry(header := sheet.rows[at]):
        return None
    names, body = [cell.strip() for cell in header[_MEMBERS_FROM:]], sheet.rows[at + 1 :]
    if not (names[1:] and all(names)) or all(heading(name).roles for name in names):
        return None
    nets = list(map(_nets_in, body[:HEAD_ROWS]))
    balanced = [own for own in nets if own and not sum(own)]
    if 2 * len(balanced) <= len(nets) or not any(map(any, balanced)):
        return None
    columns = [[cell.strip() for cell in each] for each in zip_longest(header, *body, fillvalue="")]
    cells = [column[1:] for column in columns]
    members = dict(zip(_short(names), cells[_MEMBERS_FROM:], strict=False))
    roles = dict(zip(_ROLES, cells, strict=False))
    return Table("splitwise", sheet.lines[at + 1 :], {**roles}, members=members)


def _nets_in(row: Row) -> list[Decimal]:
    if not (row[_MEMBERS_FROM:] and is_currency_code(row[_MEMBERS_FROM - 1].strip())):
        return []
    figures = [read_figure(cell.strip() or "0") for cell in row[_MEMBERS_FROM:]]
    return [figure.value for figure in figures if figure] if all(figures) else []


def _short(names: Sequence[str]) -> list[str]:
    """A first name, as a chat uses, wherever that tells a member from the others."""
    whole = [cut(_REMOVED.sub("", name) or name, LONGEST_NAME) for name in names]
    firsts, found = Counter(name.split()[0].casefold() for name in whole), list[str]()
    for name in whole:
        short = name.split()[0] if firsts[name.split()[0].casefold()] == 1 else name
        found.append(f"{short} {len(found) + 1}" if short in found else short)
    return found


def read_splitwise_table(table: Table, setting: Setting, doubts: Doubts) -> Statement:
    figures = read_numbers(table, setting, doubts, chain(*table.members.values()))
    values = {cell: figure.value for cell, figure in figures.items()}
    days = read_days(table, figures, setting, doubts)
    categories = ChatCategories(setting.names) if setting.names else None
    rows, problems, unbalanced = list[Transaction](), list[Problem](), list[int]()
    owed, seen = Counter[tuple[str, str]](), Counter[tuple[date, str]]()
    for at, (line, day) in enumerate(zip(table.lines, days, strict=True)):
        _, note, category, cost, unit = (table[role][at] for role in _ROLES)
        try:
            cells = {name: column[at] for name, column in table.members.items()}
            nets = {name: _money(cell, unit, values, setting) for name, cell in cells.items()}
            if not cost:  # a closing balance, of which there is one for each currency
                agrees = all(owed[name, net.currency] == net.minor for name, net in nets.items())
                unbalanced += [] if agrees else [line]
                continue
            if not day:
                raise _UnreadableError(unreadable(Role.DATE, table[Role.DATE][at]))
            row = _row(day, note, category, _money(cost, unit, values, setting), nets)
        except _UnreadableError as error:
            problems.append(Problem(line, str(error)))
            continue
        owed.update({(name, net.currency): net.minor for name, net in nets.items()})
        seen[day, note] += 1
        identity = identities.in_splitwise(table.members, f"{day} {seen[day, note]} {note}")
        filed = "" if row.kind is Kind.TRANSFER else _category(category, note, categories)
        rows.append(replace(row, identity=identity, category=filed))
    return Statement(rows, (*problems,), native=True, splitwise=True, unbalanced=(*unbalanced,))


def _money(cell: str, unit: str, values: Mapping[str, Decimal], setting: Setting) -> Money:
    if (value := values.get(cell) if cell else Decimal(0)) is None:
        raise _UnreadableError(unreadable(Role.AMOUNT, cell))
    if not (currency := setting.currency_of(unit)):
        raise _UnreadableError(unreadable(Role.CURRENCY, unit))
    try:
        return Money.of(value, currency)
    except AmountError as error:
        raise _UnreadableError(str(error)) from None


def _row(
    day: date, note: str, category: str, cost: Money, nets: Mapping[str, Money]
) -> Transaction:
    """A negative cost is a refund."""
    sign, size = -1 if cost.minor < 0 else 1, abs(cost)
    own = {name: sign * net.minor for name, net in nets.items() if net.minor}
    if not own or sum(own.values()) != 0 or sum(map(abs, own.values())) > 2 * size.minor:
        raise _UnreadableError(tr(NO_SHARES))
    kind = Kind.REFUND if sign < 0 else Kind.EXPENSE
    is_called_one = fold(category) in words("settlement") or fold(note) in words("settling_all")
    if sign > 0 and is_called_one:
        kind = Kind.TRANSFER
    return Transaction(day, kind, size, note=note, could_be=()).shared(_shares(own, size.minor))


def _shares(nets: Mapping[str, int], cost: int) -> Shares:
    """The file doesn't say how several payers divided their own part, so they do it evenly."""
    payers = [name for name, net in nets.items() if net > 0]
    left = cost - sum(nets[name] for name in payers)
    own = dict(zip(payers, apportioned(left, [1] * len(payers)), strict=True))
    return tuple(
        Share(name, net + own[name], own[name]) if net > 0 else Share(name, 0, -net)
        for name, net in nets.items()
    )


def _category(cell: str, note: str, categories: ChatCategories | None) -> str:
    """Of "Utilities - Other", the group counts."""
    if not categories:
        return UNSORTED
    by_note, name = categories.general(note), cell.partition(" - ")[0]
    by_column = "" if fold(name) in words("general") else categories.from_column(name, by_note)
    return by_column or by_note or UNSORTED


def as_filed(rows: Sequence[Transaction], stored: Sequence[Transaction]) -> list[Transaction]:
    """A row that the ledger has keeps what Splitwise doesn't know, such as its account."""
    known = {row.identity: row for row in stored}
    kept = ("date", "merchant", "category", "note", "tags", "account", "original")
    return [
        replace(row, **{name: getattr(known[row.identity], name) for name in kept})
        if row.identity in known
        else row
        for row in rows
    ]
