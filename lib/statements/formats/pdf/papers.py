"""What kind of paper was read, and a statement's rows as the table that every format gives."""

from collections.abc import Iterable
from decimal import Decimal
from functools import partial
from statistics import mode

from lib.statements.accounts import account_in
from lib.statements.amounts import Figure
from lib.statements.formats.pdf.days import completed
from lib.statements.formats.pdf.figures import sums_in
from lib.statements.formats.pdf.readings import Reading
from lib.statements.formats.pdf.wording import says
from lib.statements.statement import StatementError, Unproven
from lib.statements.table import Role, Table, tabulate
from lib.statements.vocabulary import currencies_of, fold, unit_in
from lib.translation import tr

_LONGEST_TITLE = 9  # words
_FEWEST_UNPROVEN = 3
_TITLE_LINES = 30


def is_a_statement(reading: Reading) -> bool:
    """By its title, as a hotel's bill and a loan's schedule have dated rows and balances too."""
    first = reading.entries[0].parts[0].line
    above = [line for line in reading.prose if line.place < first.place]
    texts = [line.text for line in above]
    is_a_banks = any(says(text, "card") or says(text, "bank_account") for text in texts)
    if not is_a_banks and any(says(text, "other_business") for text in texts):
        return False
    if not reading.check.holds and len(reading.entries) < _FEWEST_UNPROVEN:
        return False
    cells = [cell for line in above[:_TITLE_LINES] for cell in line.cells]
    for cell in sorted(cells, key=lambda cell: -round(cell.height)):
        is_short = len(cell.text.split()) <= _LONGEST_TITLE
        if is_short and (says(cell.text, "other_paper") or says(cell.text, "statement")):
            return not says(cell.text, "other_paper")
    if reading.check.opening is None or any(says(text, "other_paper") for text in texts):
        return False
    return is_a_banks or any(says(text, "banking") or says(text, "opening") for text in texts)


def table_of(reading: Reading) -> Table:
    entries, signing, check = reading.entries, reading.signing, reading.check
    days = completed([entry.date for entry in entries], reading.prose)
    if days is None:
        raise StatementError(tr("I can't tell which year this statement's dates are in."))
    doubtful = all(entry.figure.doubtful for entry in entries)
    written = partial(_written, doubtful=doubtful)
    records = [
        {Role.DATE: day, Role.DESCRIPTION: entry.text, Role.AMOUNT: written(amount)}
        for day, entry, amount in zip(days, entries, signing.amounts, strict=True)
    ]
    if check.holds and check.opening is not None and not signing.is_open:
        # The opening and closing balances follow from these two, in whatever order the rows are.
        records[0][Role.BALANCE] = written(check.opening + signing.amounts[0])
        records[-1][Role.BALANCE] = written(check.opening + sum(signing.amounts))
    title = [line.text for line in reading.prose[:_TITLE_LINES]]
    table = tabulate(
        f"pdf|{fold(reading.prose[0].cells[0].text) if title else ''}",
        enumerate(records, 1),
        grouped=doubtful,
    )
    table.bare = True  # so an answer about one bank's PDF is not applied to another's
    table.signed, table.card = not signing.is_open, reading.card
    table.foreign_headings = any(entry.figure.mark == "," for entry in entries)
    table.currency = _currency(reading, " ".join(title))
    table.account = next(filter(None, map(account_in, title)), "")
    table.unproven = None if check.holds else Unproven(check.difference)
    return table


def _written(amount: Decimal, *, doubtful: bool) -> str:
    """12.500 is thousands of rupiah or a few dinars. The currency will tell, or the user."""
    return f"{amount.scaleb(-3):.3f}" if doubtful else f"{amount:.2f}"


def _currency(reading: Reading, title: str) -> str:
    """By the rows, their headings, the other figures or the title. That also says whose "$"."""
    entries = reading.entries
    others = (each for line in reading.prose for each in sums_in(line.words, cents=True))
    own = (
        _commonest(figure for e in entries for figure in (e.figure, e.balance) if figure)
        or entries[0].parts[0].unit
        or _commonest(each.figure for each in others)
    )
    stated = unit_in(title)
    return stated if not own or (own == "$" and stated in currencies_of(own)) else own


def _commonest(figures: Iterable[Figure]) -> str:
    return mode([figure.unit for figure in figures if figure.unit] or [""])
