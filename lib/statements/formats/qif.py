"""Quicken's interchange format: a field a line, named by its first letter."""

import io
import re
from collections.abc import Iterator

from lib.statements.statement import Problem, StatementError
from lib.statements.table import Record, Role, Table, tabulate
from lib.translation import tr

_Fields = list[tuple[str, str]]
_BEFORE_CLASS = re.compile(r"/(?![^\[]*])")  # an account's name may hold a slash
_MOST_FIELDS = 1000
_LISTS = ("cat", "class", "memorized", "security", "prices", "tag", "budget", "invitem", "template")


def recognises(start: str) -> bool:
    return bool(
        re.match(r"!(?:type|account|option|clear)|D[\d /.'-]{6,}[\r\n]", start, re.IGNORECASE)
    )


def read(text: str) -> Table:
    problems: list[Problem] = []
    table = tabulate("qif", _records(text, problems), grouped=True)
    table.problems = problems
    sections = {found.lower() for found in re.findall(r"(?i)!type: ?(bank|cash|ccard)", text)}
    table.card = sections == {"ccard"}
    # Every bank's QIF has the same fields, so only the spelling of its dates tells them apart.
    spelling = sorted({re.sub(r"\d{4}|[\d ]", "", cell) for cell in table[Role.DATE][:1]})
    table.signature = f"qif {sorted(sections)} {spelling} {table[Role.ACCOUNT][:1]}"
    table.bare = not any(table[Role.ACCOUNT])
    return table


def _blocks(text: str) -> Iterator[tuple[int, str, _Fields]]:
    """Each record's line, section and fields."""
    section, start = "", 0
    fields: _Fields = []
    for number, line in enumerate(map(str.strip, io.StringIO(text, newline=None)), 1):
        if fields and (line[:1] in ("^", "!") or (line[:1] == "D" and "D" in dict(fields))):
            yield start, section, fields
            fields = []
        if line.lower().startswith(("!type", "!account")):
            section = line[1:].lower().rpartition(":")[2].strip()
        elif line and line[0] not in "^!":
            start = start if fields else number
            fields.append((line[0], line[1:].strip()))
            if len(fields) > _MOST_FIELDS:
                raise StatementError(
                    tr("The QIF record at line {line} never ends.").format(line=start)
                )
    if fields:
        yield start, section, fields


def _records(text: str, problems: list[Problem]) -> Iterator[Record]:
    account = ""
    for line, section, fields in _blocks(text):
        own = dict(fields)
        if section == "account":
            account = own.get("N", "")
        elif section == "invst":
            problems.append(Problem(line, tr("it belongs to an investment account")))
        elif section not in _LISTS:
            for part in _splits(fields) or [{}]:
                yield line, _cells(own, part, account)


def _splits(fields: _Fields) -> list[dict[str, str]]:
    parts: list[dict[str, str]] = []
    for code, value in fields:
        if code in "SE$":
            if not parts or code == "S" or "$" in parts[-1]:
                parts.append({})
            parts[-1][code] = value
    return parts if all("$" in part for part in parts) else []


def _cells(own: dict[str, str], part: dict[str, str], account: str) -> dict[Role, str]:
    category, *class_ = _BEFORE_CLASS.split(part.get("S", own.get("L", "")), 1)
    to_own_account = category.startswith("[")
    return {
        # An apostrophe stands for the 2000s: 1/2' 5 is in 2005.
        Role.DATE: re.sub(r"' ?(\d)$", r"'0\1", own.get("D", "")),
        Role.AMOUNT: part.get("$") or own.get("T") or own.get("U", ""),
        Role.OTHER_ACCOUNT: category.strip("[]") if to_own_account else "",
        Role.TAGS: "-".join("".join(class_).split()),
        Role.DESCRIPTION: own.get("P", ""),
        Role.NOTE: part.get("E") or own.get("M", ""),
        Role.CATEGORY: "" if to_own_account else category,
        Role.ACCOUNT: account,
    }
