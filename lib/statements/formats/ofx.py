"""OFX and QFX: version 1 (SGML), version 2 (XML), and the mixtures that banks send."""

import html
import re
from collections.abc import Iterator

from lib.statements.accounts import account_name
from lib.statements.amounts import read_figure
from lib.statements.dates import YEAR_FIRST, read_date
from lib.statements.stated_balances import stated
from lib.statements.statement import StatedBalance, StatementError
from lib.statements.table import Record, Role, Table, tabulate
from lib.statements.vocabulary import currencies_of, mentions
from lib.translation import tr

# A value ends at the next tag, whether or not that closes it, so one pattern reads both versions.
_TAG = re.compile(
    r"<(/?[\w.]+)\s*>\s*(?:<!\[CDATA\[((?:(?!<!\[|]]>).)*+)]]>|((?:[^<]|<(?![\w/!]))*+))", re.DOTALL
)
_ENTITY = re.compile(r"&#?\w{1,8};")
_ENTRIES = {"STMTTRN": "", "STMTTRNP": "pending"}
_ENTRY_ENDS = {*_ENTRIES, "/STMTTRN", "/STMTTRNP", "/BANKTRANLIST", "/OFX"}
_TYPES = {"ATM": "ATM", "CASH": "Cash withdrawal", "XFER": "Transfer"}
# Some banks write no signs. A card's PAYMENT and a deposit at an ATM come in, so they are left out.
_DEBITS = {"POS", "FEE", "SRVCHG", "CHECK", "CASH", "DIRECTDEBIT", "REPEATPMT"}
_STATEMENTS = {"STMTRS": "Account", "CCSTMTRS": "Card", "INVSTMTRS": "Account"}
# The booked and the available balance have fields of the same names.
_BALANCES = {"LEDGERBAL": "LEDGER ", "/LEDGERBAL": "", "AVAILBAL": ""}


def recognises(start: str) -> bool:
    return bool(re.match(r"OFXHEADER|(?=<).*<\??OFX\b", start, re.IGNORECASE | re.DOTALL))


def read(text: str) -> Table:
    if not re.search("</OFX>", text, re.IGNORECASE):
        raise StatementError(tr("The OFX file is cut short. Download it again."))
    statements: list[dict[str, str]] = []
    table = tabulate("ofx", _records(text, statements))
    table.balances = [balance for each in statements for balance in _closing(each)]
    table.card = bool(re.search("<CCSTMTRS>", text, re.IGNORECASE)) and not re.search(
        "<STMTRS>", text, re.IGNORECASE
    )
    return table


def _records(text: str, statements: list[dict[str, str]]) -> Iterator[Record]:
    statement: dict[str, str] = {}
    entry: dict[str, str] = {}
    line, counted, prefix = 1, 0, ""
    for found in _TAG.finditer(text):
        tag = found[1].upper()
        if entry and tag in _ENTRY_ENDS:
            yield line, _cells(entry, statement)
            entry = {}
        if tag in _ENTRIES:
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            entry = {"status": _ENTRIES[tag]}
            prefix = ""
        elif tag in _STATEMENTS:
            statement = {"label": _STATEMENTS[tag]}
            statements.append(statement)
        elif tag in _BALANCES:
            prefix = _BALANCES[tag]
        else:
            value = found[2] or _ENTITY.sub(lambda each: html.unescape(each[0]), found[3] or "")
            (entry or statement).setdefault(prefix + tag, value.strip())


def _account(statement: dict[str, str]) -> str:
    label = statement.get("ACCTTYPE", "").title() or statement.get("label", "Account")
    return account_name(statement.get("ACCTID", ""), label)


def _closing(statement: dict[str, str]) -> list[StatedBalance]:
    figure = read_figure(statement.get("LEDGER BALAMT", ""))
    day = read_date(statement.get("LEDGER DTASOF", "")).get(YEAR_FIRST)
    currency = next(iter(currencies_of(statement.get("CURDEF", ""))), None)
    amount = figure.value if figure else None
    return stated(_account(statement), day, amount, currency, opening=False)


def _cells(entry: dict[str, str], statement: dict[str, str]) -> dict[Role, str]:
    # Under ORIGCURRENCY, the amount has been converted already.
    own_currency = entry.get("CURSYM") if "CURRENCY" in entry else None
    kind = entry.get("TRNTYPE", "").upper()
    is_debit = kind in _DEBITS and not mentions(entry.get("NAME", ""), "refund")
    return {
        Role.DATE: entry.get("DTPOSTED") or entry.get("DTUSER", ""),
        Role.AMOUNT: entry.get("TRNAMT", ""),
        Role.CURRENCY: own_currency or statement.get("CURDEF", ""),
        Role.DIRECTION: "DEBIT" if is_debit else kind,
        Role.TYPE: _TYPES.get(kind, ""),
        Role.MERCHANT_CODE: entry.get("SIC", ""),
        Role.STATUS: entry["status"],
        Role.DESCRIPTION: entry.get("NAME", ""),
        Role.NOTE: entry.get("MEMO", ""),
        Role.ACCOUNT: _account(statement),
        Role.BANK_ID: entry.get("FITID", ""),
        Role.CORRECTS: entry.get("CORRECTFITID", ""),
        Role.CORRECTION: entry.get("CORRECTACTION", ""),
    }
