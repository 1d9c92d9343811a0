"""Spain's Norma 43: lines of fixed width, each named by its first two digits."""

import re
from collections.abc import Iterator

from lib.statements.accounts import account_name
from lib.statements.table import Record, Role, Table, tabulate

_ACCOUNT = re.compile(r"11\d{8}(\d{10})\d{12}[12]\d{14}(\d{3})")
_ENTRY = re.compile(r"^(?:11.*|22.*(?:\n2[34].*)*)", re.MULTILINE)
_CURRENCIES = {"978": "EUR", "840": "USD", "826": "GBP", "756": "CHF"}
_SIGNS = {"1": "-", "2": ""}


def recognises(start: str) -> bool:
    return any(map(_ACCOUNT.match, start.splitlines()[:2]))


def read(text: str) -> Table:
    return tabulate("norma43", _records(re.sub(r"\r\n?", "\n", text)))


def _records(text: str) -> Iterator[Record]:
    account = currency = ""
    line, counted = 1, 0
    for found in _ENTRY.finditer(text):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        if opening := _ACCOUNT.match(found[0]):
            account, currency = account_name(opening[1]), _CURRENCIES.get(opening[2], opening[2])
        else:
            yield line, _cells(found[0]) | {Role.ACCOUNT: account, Role.CURRENCY: currency}


def _cells(record: str) -> dict[Role, str]:
    entry, *more = record.split("\n")
    details = " ".join(each[4:] for each in more if each.startswith("23")) or entry[52:]
    sign = _SIGNS.get(entry[27:28], "unsigned ")
    return {
        Role.DATE: f"20{entry[10:16]}",
        Role.AMOUNT: f"{sign}{entry[28:40]}.{entry[40:42]}",
        Role.DESCRIPTION: " ".join(details.split()),
    }
