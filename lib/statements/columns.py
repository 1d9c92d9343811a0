"""Which column is what, from its heading where there is one, and from its cells."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import filterfalse, zip_longest

from lib.statements.amount_columns import take_amounts, take_received_amounts
from lib.statements.amounts import read_figure
from lib.statements.candidates import TEXT_ROLES, Candidate, Roles, claim, first_filled
from lib.statements.dates import read_date
from lib.statements.rows import rows_of, unsettled
from lib.statements.statement import StatementError
from lib.statements.table import Column, Role, Table
from lib.statements.vocabulary import (
    fold,
    heading,
    mentions,
    stated_direction,
    words,
)
from lib.translation import tr

_MOST_STATUSES = 4
_A_WORD = re.compile(r"\b[^\W\d_]{4,}\b")
_ACCOUNT_NUMBER = re.compile(r"(?:[A-Z]{2}\d\d ?[A-Z]{0,4})?[\d .-]{8,}")
_NAMING_ROLES = (Role.DESCRIPTION, Role.ORIGINAL, Role.PAYEE, Role.DESTINATION)


def assign_roles(
    header: Sequence[str], columns: Sequence[Column], lines: Sequence[int], sample: Sequence[int]
) -> Table:
    """`sample` has the positions of some rows that look like entries."""
    found: Roles = defaultdict(list)
    for position, (written, title) in enumerate(zip_longest(columns, header[: len(columns)])):
        cells = _spelled_out(title or "", written)
        candidate = Candidate(position, title or "", cells, [cells[row] for row in sample])
        found[candidate.role].append(candidate)
    for candidates in found.values():
        candidates.sort(key=lambda each: (not heading(each.title).exact, not any(each.cells)))

    table = Table("|".join(map(fold, header)), lines, {})
    table.foreign_headings = sum(heading(title).foreign for title in header) > 1
    languages = Counter(language for title in header for language in heading(title).languages)
    leading = [name for name, count in languages.items() if count == max(languages.values())]
    table.language = leading[0] if len(leading) == 1 else ""
    _take_dates(table, found)
    take_amounts(table, found)
    _take_texts(table, found)
    take_received_amounts(table, found)
    on_cards = any(len(each.filled) * 2 > len(sample) for each in found[Role.CARD])
    on_cards |= any(mentions(title, "card_heading") for title in header)
    table.card = on_cards and not any(cell.strip("0") for cell in table[Role.BALANCE])
    if not header:
        table.bare = True
        table.signature = "|".join(_date_spelling(cells[sample[0]]) for cells in columns)
    return table


def _spelled_out(title: str, cells: Column) -> Column:
    """B is out under "Borç/Alacak" and in under "Af/Bij", so initials go by their heading."""
    if fold(title) not in words("out_or_in"):
        return cells
    out, inward = (word[0].upper() for word in fold(title).split())
    return [{out: "debit", inward: "credit"}.get(cell, cell) for cell in cells]


def _date_spelling(cell: str) -> str:
    """What a file with no headings has in common with the next: its other cells come and go."""
    return re.sub(r"\w+", "0", cell) if read_date(cell) and not read_figure(cell) else ""


def _take_dates(table: Table, found: Roles) -> None:
    dates = sorted(found[Role.DATE], key=_purchase_first) + found[Role.OTHER_DATE]
    # Bare digits are a date only for want of any other, and short ones only under a heading.
    dates += claim(found, lambda each: each.mostly(read_date) and not each.figures)
    dates = dates or claim(found, lambda each: each.mostly(lambda c: c[7:] and read_date(c)))
    dates = dates or claim(found, lambda each: each.position == 0 and each.mostly(read_date))
    if not dates:
        raise StatementError(tr("I found no column of dates in this file."))
    table.columns[Role.DATE] = first_filled([each.cells for each in dates])
    if dates[1:]:
        table.columns[Role.OTHER_DATE] = dates[1].cells


def _purchase_first(day: Candidate) -> tuple[bool, bool]:
    return not heading(day.title).exact, mentions(day.title, "booking")


def _is_status(candidate: Candidate) -> bool:
    few_values = len(set(candidate.sample)) <= _MOST_STATUSES
    return few_values and bool(unsettled(candidate.cells))


def _is_references(candidate: Candidate) -> bool:
    """A bank's own codes, in whose place a row that has yet to post may have "HOLD"."""
    others = set(candidate.filled) - unsettled(candidate.filled)
    return bool(others) and all(re.search(r"\d", cell) for cell in others)


def _is_types(candidate: Candidate) -> bool:
    return candidate.mostly(stated_direction)


def _is_own_account(account: Candidate, payees: Sequence[Candidate]) -> bool:
    """A number that follows the payee's name is the payee's, unless all payees have it."""
    if len(set(account.sample)) == 1 and any(len(set(payee.filled)) > 1 for payee in payees):
        return True
    after_payee = any(payee.position < account.position for payee in payees)
    return not after_payee or not any(re.search(r"\d{6}", cell) for cell in account.filled)


def _is_the_owner(name: Candidate) -> bool:
    return len(name.filled) > 2 and len(set(name.sample)) == 1


def _overflow(found: Roles) -> list[Candidate]:
    """Columns with no heading after a description that is the last to have one."""
    titled = [each for column in found.values() for each in column if each.title]
    last = max(titled, key=lambda each: each.position, default=None)
    if not last or last not in found[Role.DESCRIPTION]:
        return []
    return claim(found, lambda each: each.position > last.position and each.mostly(_A_WORD.search))


def _joined(parts: Sequence[Column]) -> Column:
    fillers = words("no_text")
    skipped = {"", *(cell for part in parts for cell in set(part) if cell.casefold() in fillers)}
    return [" ".join(filterfalse(skipped.__contains__, row)) for row in zip(*parts, strict=True)]


def _take_texts(table: Table, found: Roles) -> None:
    found[Role.STATUS] += claim(found, _is_status)
    # A column of DEBIT, CREDIT and CHECK describes nothing, whatever its heading.
    if telling := [each for each in found[Role.DESCRIPTION] if not _is_types(each)]:
        found[Role.TYPE] += filter(_is_types, found[Role.DESCRIPTION])
        found[Role.DESCRIPTION] = telling
    wordy = [each for each in found[Role.DESCRIPTION] if not each.mostly(str.isdigit)]
    found[Role.DESCRIPTION] = (wordy or found[Role.DESCRIPTION]) + _overflow(found)
    if not (found[Role.SOURCE] and found[Role.DESTINATION]):
        found[Role.ACCOUNT] += found.pop(Role.SOURCE)
    found[Role.ACCOUNT] = [n for n in found[Role.ACCOUNT] if _is_own_account(n, found[Role.PAYEE])]
    for role in (Role.PAYEE, Role.SENDER):
        found[role] = [n for n in found[role] if not n.mostly(_ACCOUNT_NUMBER.fullmatch)]
    if len([each for each in found[Role.PAYEE] if each.filled]) > 1:
        found[Role.PAYEE] = list(filterfalse(_is_the_owner, found[Role.PAYEE]))
    unnamed = claim(found, lambda each: each.mostly(lambda cell: len(fold(cell)) > 2))
    if any(each.filled for each in found[Role.NOTE]):  # then what repeats is a wallet or an owner
        unnamed = [each for each in unnamed if len(set(each.filled)) * 2 > len(each.filled)]
    if not any(found[role] for role in _NAMING_ROLES):
        if not unnamed and not found[Role.NOTE]:  # some banks call their text a reference
            unnamed = [each for each in found[Role.IGNORE] if each.mostly(_A_WORD.search)]
        # A code has few words and a type few values; a description has many of both.
        unnamed.sort(key=lambda each: -len(" ".join(set(map(fold, each.filled))).split()))
        found[Role.DESCRIPTION] = unnamed[:1]
        found[Role.TYPE] += unnamed[1:2]
    for role in (*TEXT_ROLES, Role.DIRECTION, Role.BANK_ID, Role.MERCHANT_CODE):
        if found[role] and role is not Role.IGNORE:
            table.columns[role] = found[role][0].cells
    if payees := [each.cells for each in found[Role.PAYEE] if heading(each.title).exact]:
        table.columns[Role.PAYEE] = first_filled(payees)
    for status in found[Role.STATUS][1:]:
        table.idle.update(rows_of(status.cells, unsettled(status.cells)))
    for codes in filter(_is_references, found[Role.IGNORE]):
        table.idle.update(rows_of(codes.cells, unsettled(codes.cells)))
    if len(parts := sorted(found[Role.DESCRIPTION], key=lambda each: each.position)) > 1:
        table.columns[Role.DESCRIPTION] = _joined([each.cells for each in parts])
