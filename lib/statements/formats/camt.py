"""ISO 20022 statements: CAMT.053, and 052 and 054, whose entries are the same."""

import re
from collections.abc import Iterator
from decimal import Decimal
from xml.etree.ElementTree import Element, ParseError

from lib.statements.accounts import account_name
from lib.statements.amounts import read_figure
from lib.statements.dates import YEAR_FIRST, read_date
from lib.statements.stated_balances import stated
from lib.statements.statement import StatedBalance, StatementError
from lib.statements.table import Record, Role, Table, tabulate
from lib.translation import tr
from lib.values.money import is_currency_code

_MOST_TAGS = 2_000_000
# Booked balances, and whether each comes before its day's entries.
_IS_OPENING = {"OPBD": True, "PRCD": True, "CLBD": False}


def recognises(start: str) -> bool:
    return start.startswith("<") and bool(re.search(r"BkToCstmr|camt\.05[234]", start))


def read(text: str) -> Table:
    from defusedxml import DefusedXmlException, ElementTree

    if text.count("<") > _MOST_TAGS:
        raise StatementError(
            tr("The XML has over {most} tags. Export a shorter period.").format(
                most=f"{_MOST_TAGS:,}"
            )
        )
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ParseError as error:
        raise StatementError(
            tr("The XML is broken at line {line}.").format(line=error.position[0])
        ) from error
    except DefusedXmlException as error:
        raise StatementError(tr("The XML defines entities, which no statement needs.")) from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    table = tabulate("camt", _records(root, _entry_lines(text)))
    table.balances = [each for owner in root.iterfind(".//Bal/..") for each in _balances(owner)]
    return table


def _entry_lines(text: str) -> Iterator[int]:
    """ElementTree keeps no line numbers."""
    line, counted = 1, 0
    for found in re.finditer(r"<(?:\w+:)?Ntry[\s>/]", text):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        yield line


def _text(element: Element, *paths: str) -> str:
    """The text at the first of the paths that has any."""
    for path in paths:
        if text := " ".join(word for each in element.iterfind(path) for word in _words(each)):
            return text
    return ""


def _words(element: Element) -> list[str]:
    return (element.text or "").split()


def _account(statement: Element) -> str:
    return account_name(_text(statement, "Acct/Id/IBAN", "Acct/Id/Othr/Id"))


def _day(element: Element, *fields: str) -> str:
    return _text(element, *(f"{name}/{form}" for name in fields for form in ("Dt", "DtTm")))[:10]


def _balances(statement: Element) -> Iterator[StatedBalance]:
    days = list(filter(None, (_day(entry, "BookgDt") for entry in statement.iterfind("Ntry"))))
    for balance in statement.iterfind("Bal"):
        opening = _IS_OPENING.get(_text(balance, "Tp/CdOrPrtry/Cd"))
        amount, written = _amount(balance), _day(balance, "Dt")
        currency = amount.get("Ccy", "")
        if opening is None or not is_currency_code(currency):
            continue
        # Banks date an opening balance by the last statement, by this one or by the download.
        day = read_date(min(days) if opening and days else written).get(YEAR_FIRST)
        sign = -1 if _text(balance, "CdtDbtInd") == "DBIT" else 1
        yield from stated(_account(statement), day, sign * _size(amount), currency, opening=opening)


def _records(root: Element, lines: Iterator[int]) -> Iterator[Record]:
    for statement in root.iterfind(".//Ntry/.."):
        account = _account(statement)
        currency = _text(statement, "Acct/Ccy")
        for entry in statement.iterfind("Ntry"):
            line = next(lines, 0)
            for amount, details in _payments(entry):
                cells = _cells(entry, amount, details)
                cells[Role.CURRENCY] = amount.get("Ccy", currency)
                yield line, cells | {Role.ACCOUNT: account}


def _amount(element: Element) -> Element:
    return next(iter(element.findall("Amt") + element.findall("AmtDtls/TxAmt/Amt")), Element("Amt"))


def _size(amount: Element) -> Decimal:
    figure = read_figure(_text(amount, "."))
    return figure.size if figure else Decimal("NaN")


def _payments(entry: Element) -> list[tuple[Element, Element]]:
    """Each payment's amount and details. A batch is split if its parts add up to it."""
    whole, parts = _amount(entry), entry.findall("NtryDtls/TxDtls")
    is_split = len(parts) > 1 and {_amount(part).get("Ccy") for part in parts} == {whole.get("Ccy")}
    if is_split and sum(_size(_amount(part)) for part in parts) == _size(whole):
        return [(_amount(part), part) for part in parts]
    return [(whole, parts[0] if len(parts) == 1 else Element("TxDtls"))]


def _cells(entry: Element, amount: Element, details: Element) -> dict[Role, str]:
    indicator, size = _text(entry, "CdtDbtInd"), _text(amount, ".")
    returned = _text(entry, "RvslInd") in ("true", "1") or details.find("RtrInf") is not None
    # A return keeps the parties' original roles, though some banks name only the other one.
    roles = ["Cdtr", "Dbtr"] if (indicator == "DBIT") != returned else ["Dbtr", "Cdtr"]
    parties = [f"Ultmt{roles[0]}", *roles[: 1 + returned]]
    names = (f"RltdPties/{party}/{name}" for party in parties for name in ("Nm", "Pty/Nm"))
    bank_id = _text(details, "Refs/AcctSvcrRef") or _text(entry, "AcctSvcrRef")
    sign = {"DBIT": "-", "CRDT": ""}.get(indicator, "unsigned ")
    return {
        Role.DATE: _day(entry, "BookgDt", "ValDt"),
        Role.AMOUNT: size and sign + size,
        Role.STATUS: _text(entry, "Sts", "Sts/Cd"),
        Role.TYPE: "reversal" if returned else "",
        Role.PAYEE: _text(details, *names),
        Role.BANK_ID: bank_id,
        Role.DESCRIPTION: _text(details, "RmtInf/Ustrd", "AddtlTxInf")
        or _text(entry, "AddtlNtryInf"),
    }
