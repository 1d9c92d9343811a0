"""SWIFT's MT940."""

import logging
import re
from collections.abc import Iterator
from decimal import Decimal

from lib.statements.accounts import account_name
from lib.statements.dates import YEAR_FIRST, read_date
from lib.statements.stated_balances import stated
from lib.statements.statement import Problem, StatedBalance
from lib.statements.table import Record, Role, Table, check_row_count, tabulate
from lib.statements.vocabulary import currencies_of
from lib.translation import tr

# A field with its continuation lines; an entry (61) also takes in its details (86).
_FIELD = re.compile(
    r"^:(25|6[02][FM]?|34F|61):.*(?:\n(?!:(?!86)\d\d[A-Z]?:|-\}|-\s*$).*)*", re.MULTILINE
)
_BALANCE = re.compile(r"([CD])(\d{6})([A-Z]{3})(\d+),?(\d*)")
_NAME = re.compile(r"/NAME/([^/]+)|/CNTP/[^/]*/[^/]*/([^/]+)")

# It logs the text of every entry that it can't read.
logging.getLogger("mt940").setLevel(logging.CRITICAL)


def recognises(start: str) -> bool:
    return all(re.search(rf"(?:^|[\r\n]|@@):{tag}:", start) for tag in ("25", "(?:60[FM]?|61)"))


def read(text: str) -> Table:
    check_row_count(text.count(":61:"))
    problems: list[Problem] = []
    balances: list[StatedBalance] = []
    lines = re.sub(r"\r\n?|@@", "\n", text)  # older German banks end a line with @@
    table = tabulate("mt940", _records(lines, problems, balances))
    table.problems, table.balances = problems, balances
    return table


def _records(text: str, problems: list[Problem], balances: list[StatedBalance]) -> Iterator[Record]:
    account = currency = ""
    opened: set[tuple[str, str]] = set()
    line, counted = 1, 0
    for field in _FIELD.finditer(text):
        value = field[0].partition("\n")[0].split(":", 2)[2].strip()
        if field[1] == "25":
            account = account_name(value)
        elif field[1] != "61":
            named = re.match(r"(?:[CD]\d{6})?([A-Z]{3})", value)
            currency = named[1] if named else currency
            # Each later opening balance repeats a closing one, and 62M falls within a day.
            is_first = field[1].startswith("60") and (account, currency) not in opened
            if is_first or field[1] in ("62", "62F"):
                opened.add((account, currency))
                balances += _balance(value, account, opening=is_first)
        else:
            line, counted = line + text.count("\n", counted, field.start()), field.start()
            if cells := _entry(field[0]):
                yield line, cells | {Role.ACCOUNT: account, Role.CURRENCY: currency}
            else:
                problems.append(Problem(line, tr("its date or amount can't be read")))


def _balance(text: str, account: str, *, opening: bool) -> list[StatedBalance]:
    if not (found := _BALANCE.fullmatch(text)):
        return []
    side, day, code, whole, fraction = found.groups()
    amount = Decimal(f"{'-' * (side == 'D')}{whole}.{fraction}")
    currency = next(iter(currencies_of(code)), None)
    return stated(account, read_date(day).get(YEAR_FIRST), amount, currency, opening=opening)


def _entry(text: str) -> dict[Role, str] | None:
    """Entries are parsed one at a time, so that a bad one costs only itself."""
    import mt940

    try:
        [entry] = mt940.models.Transactions(options=mt940.Options.all()).parse(text)
    except (RuntimeError, ValueError, ArithmeticError):
        return None
    data = entry.data
    # The library ends an amount at any stray character, and would read 1.234,56 as 1.
    if "amount" not in data or not re.match(r":61:[\d ]+[A-Za-z]{1,3}\s?[\d,]+[A-Za-z]", text):
        return None
    keys = "transaction_details", "purpose", "posting_text", "extra_details", "customer_reference"
    details = next(filter(None, map(data.get, keys)), "")
    named = _NAME.search(details.replace("\n", ""))
    return {
        Role.DATE: data["date"].isoformat(),
        Role.AMOUNT: f"{data['amount'].amount:f}",
        Role.TYPE: "reversal" if data["status"].upper() in ("RC", "RD") else "",
        Role.PAYEE: data.get("applicant_name") or (named[1] or named[2] if named else ""),
        Role.DESCRIPTION: " ".join(details.split()),
    }
