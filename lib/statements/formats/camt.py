"""ISO 20022 statements: CAMT.053, and 052 and 054, whose entries are the same."""

import re
from collections.abc import Iterator
from decimal import Decimal
from xml.etree.ElementTree import Element, ParseError

from lib.statements.amounts import read_figure
from lib.statements.statement import StatementError
from lib.statements.table import Record, Role, Table, tabulate

_MOST_TAGS = 2_000_000


def recognises(start: str) -> bool:
    return start.startswith("<") and bool(re.search(r"BkToCstmr|camt\.05[234]", start))


def read(text: str) -> Table:
    from defusedxml import DefusedXmlException, ElementTree

    if text.count("<") > _MOST_TAGS:
        raise StatementError(f"The XML has over {_MOST_TAGS:,} tags. Export a shorter period.")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ParseError as error:
        raise StatementError(f"The XML is broken at line {error.position[0]}.") from error
    except DefusedXmlException as error:
        raise StatementError("The XML defines entities, which no statement needs.") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return tabulate("camt", _records(root, _entry_lines(text)))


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


def _records(root: Element, lines: Iterator[int]) -> Iterator[Record]:
    for statement in root.iterfind(".//Ntry/.."):
        account = _text(statement, "Acct/Id/IBAN", "Acct/Id/Othr/Id")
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
    if len(parts) > 1 and sum(_size(_amount(part)) for part in parts) == _size(whole):
        return [(_amount(part), part) for part in parts]
    return [(whole, parts[0] if len(parts) == 1 else Element("TxDtls"))]


def _cells(entry: Element, amount: Element, details: Element) -> dict[Role, str]:
    indicator, size = _text(entry, "CdtDbtInd"), _text(amount, ".")
    party = "RltdPties/Cdtr" if indicator == "DBIT" else "RltdPties/Dbtr"
    sign = {"DBIT": "-", "CRDT": ""}.get(indicator, "unsigned ")
    return {
        Role.DATE: _text(entry, "BookgDt/Dt", "BookgDt/DtTm", "ValDt/Dt", "ValDt/DtTm")[:10],
        Role.AMOUNT: size and sign + size,
        Role.STATUS: _text(entry, "Sts", "Sts/Cd"),
        Role.TYPE: "reversal" if _text(entry, "RvslInd") in ("true", "1") else "",
        Role.PAYEE: _text(details, f"{party}/Nm", f"{party}/Pty/Nm"),
        Role.DESCRIPTION: _text(details, "RmtInf/Ustrd", "AddtlTxInf")
        or _text(entry, "AddtlNtryInf"),
    }
