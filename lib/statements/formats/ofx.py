"""OFX and QFX: version 1 (SGML), version 2 (XML), and the mixtures that banks send."""

import html
import re
from collections.abc import Iterator

from lib.statements.accounts import account_name
from lib.statements.statement import StatementError
from lib.statements.table import Record, Role, Table, tabulate

# A value ends at the next tag, whether or not that closes it, so one pattern reads both versions.
_TAG = re.compile(
    r"<(/?[\w.]+)\s*>\s*(?:<!\[CDATA\[((?:(?!<!\[|]]>).)*+)]]>|((?:[^<]|<(?![\w/!]))*+))", re.DOTALL
)
_ENTITY = re.compile(r"&#?\w{1,8};")
_ENTRIES = {"STMTTRN": "", "STMTTRNP": "pending"}
_ENTRY_ENDS = {*_ENTRIES, "/STMTTRN", "/STMTTRNP", "/BANKTRANLIST", "/OFX"}
_STATEMENTS = {"STMTRS": "Account", "CCSTMTRS": "Card", "INVSTMTRS": "Account"}


def recognises(start: str) -> bool:
    return bool(re.match(r"OFXHEADER|(?=<).*<\??OFX\b", start, re.IGNORECASE | re.DOTALL))


def read(text: str) -> Table:
    if not re.search("</OFX>", text, re.IGNORECASE):
        raise StatementError("The OFX file is cut short. Download it again.")
    table = tabulate("ofx", _records(text))
    table.card = bool(re.search("<CCSTMTRS>", text, re.IGNORECASE)) and not re.search(
        "<STMTRS>", text, re.IGNORECASE
    )
    return table


def _records(text: str) -> Iterator[Record]:
    statement: dict[str, str] = {}
    entry: dict[str, str] = {}
    line, counted = 1, 0
    for found in _TAG.finditer(text):
        tag = found[1].upper()
        if entry and tag in _ENTRY_ENDS:
            yield line, _cells(entry, statement)
            entry = {}
        if tag in _ENTRIES:
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            entry = {"status": _ENTRIES[tag]}
        elif tag in _STATEMENTS:
            statement = {"label": _STATEMENTS[tag]}
        else:
            value = found[2] or _ENTITY.sub(lambda each: html.unescape(each[0]), found[3] or "")
            (entry or statement).setdefault(tag, value.strip())


def _cells(entry: dict[str, str], statement: dict[str, str]) -> dict[Role, str]:
    label = statement.get("ACCTTYPE", "").title() or statement.get("label", "Account")
    # Under ORIGCURRENCY, the amount has been converted already.
    own_currency = entry.get("CURSYM") if "CURRENCY" in entry else None
    return {
        Role.DATE: entry.get("DTPOSTED") or entry.get("DTUSER", ""),
        Role.AMOUNT: entry.get("TRNAMT", ""),
        Role.CURRENCY: own_currency or statement.get("CURDEF", ""),
        Role.DIRECTION: entry.get("TRNTYPE", ""),
        Role.STATUS: entry["status"],
        Role.DESCRIPTION: entry.get("NAME", ""),
        Role.NOTE: entry.get("MEMO", ""),
        Role.ACCOUNT: account_name(statement.get("ACCTID", ""), label),
    }
