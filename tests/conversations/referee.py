"""Judges one conversation's replies, and follows what they should have done to the ledger."""

import re
from decimal import Decimal

from lib.intents.changing import Undo
from lib.statements.native import as_record
from tests.conversations.oracle import expected_figures, expected_rows, plain
from tests.conversations.script import CHANGES, OUTRIGHT, QUERIES, RANKINGS
from workflows.features.recurring.intents import StopSchedules

WRITES = {*CHANGES.values(), "imported"}
_REPLY_KINDS = CHANGES | {"detail": "answer", "cleared": "cleared"}
_BETWEEN_THOUSANDS = re.compile(r"(?<=\d)[,.\s](?=\d\d)")
_TOLERANCES = {"share": Decimal("0.5"), "average": Decimal("0.01")}


class Referee:
    def __init__(self, ledger):
        self._ledgers = [ledger]  # one more after each change, for undo
        self._shown = []  # the numbered rows
        self._focus = 0

    def accepts(self, reply, option, today):
        verb, rows = option.verb, _rows(reply)
        if verb in QUERIES:
            check = _shows_rows if verb == "list" or verb in RANKINGS else _gives_figures
            return reply.kind == "answer" and check(reply, option, self._ledgers[-1])
        if verb in OUTRIGHT:
            return _is_outright(reply, option)
        if verb == "nothing":
            has_figures = any(figure.value for figure in reply.figures)
            return reply.kind not in {*WRITES, "error"} and not has_figures and not rows
        if verb == "ask":
            return reply.kind in ("clarify", "unknown")
        if reply.kind != _REPLY_KINDS[verb]:
            return False
        if verb == "log":
            wanted = [{"date": str(today), "kind": "expense"} | part for part in option.parts]
            return len(rows) == len(wanted) and all(map(_has, rows, wanted))
        return verb in ("undo", "cleared") or self._is_the_row(rows, option)

    def follow(self, reply, option):
        """Take in a reply that was accepted."""
        verb, rows = option.verb, _rows(reply)
        if verb == "undo":
            self._ledgers.pop()
        elif verb in CHANGES:
            self._ledgers.append(self._changed(option, rows))
        elif verb in ("set", "changed"):
            self._ledgers.append(self._ledgers[-1])  # for an undo to take back
        if verb in ("detail", "edit"):
            self._focus = self._index(option)
            self._shown[self._focus] = rows[0]
        elif rows and verb not in ("delete", "undo"):
            self._shown, self._focus = rows, 0

    def _index(self, option):
        name = option.parts[0]["row"]
        if name.isdigit():
            return int(name) - 1
        if name in ("it", "last"):
            return self._focus if name == "it" else -1
        return [plain("merchant", row["merchant"]) for row in self._shown].index(name.casefold())

    def _is_the_row(self, rows, option):
        try:
            target = self._shown[self._index(option)]
        except (IndexError, ValueError):
            return False
        changes = {key: value for key, value in option.parts[0].items() if key != "row"}
        return len(rows) == 1 and _has(rows[0], _identity(target) | changes)

    def _changed(self, option, rows):
        ledger = list(self._ledgers[-1])
        columns = list(ledger[0])
        if option.verb != "log":
            target = _identity(self._shown[self._index(option)])
            ledger.remove(next(row for row in ledger if _has(row, target)))
        if option.verb != "delete":
            ledger += [{key: str(plain(key, row.get(key))) for key in columns} for row in rows]
        return ledger


def _rows(reply):
    return [as_record(row) for row in reply.rows]


def _has(row, fields):
    return all(plain(key, row.get(key)) == plain(key, value) for key, value in fields.items())


def _identity(row):
    return {key: row[key] for key in ("date", "amount", "merchant")}


def _is_outright(reply, option):
    match option.verb:
        case "figure":
            first = [figure.value for figure in reply.figures[:1]]
            return reply.kind == "answer" and first == [Decimal(option.parts[0]["value"])]
        case "says":
            text = reply.full_text.casefold()
            return all(part["text"].casefold() in text for part in option.parts)
        case "chart":
            return any(file.media_type == "image/png" for file in reply.files)
        case "set":  # only what took effect can be undone or stopped
            return reply.kind == "info" and any(
                isinstance(each.intent, Undo | StopSchedules) for each in reply.buttons
            )
    return reply.kind == "edited"


def _shows_rows(reply, option, ledger):
    want, got = expected_rows(ledger, option), _rows(reply)
    if not all(any(_has(row, _identity(other)) for other in want) for row in got):
        return False
    if option.verb == "list":
        return reply.matched == len(want) and bool(got) == bool(want)
    column, count = RANKINGS[option.verb][0], int(option.parts[0].get("n", 1))
    shown, best = ([plain(column, row[column]) for row in rows[:count]] for rows in (got, want))
    return shown == best


def _gives_figures(reply, option, ledger):
    want, got = expected_figures(ledger, option), [figure.value for figure in reply.figures]
    if option.verb == "by":
        return _gives_groups([value for value in got if value], want, option.parts[0])
    if option.verb == "compare":
        return sorted(got[:2]) == sorted(want)
    if not got or abs(got[0] - want[0]) > _TOLERANCES.get(option.verb, 0):
        return False
    is_in_the_text = str(abs(int(got[0]))) in _BETWEEN_THOUSANDS.sub("", reply.full_text)
    return is_in_the_text or option.verb == "share" or not got[0]


def _gives_groups(got, want, filters):
    may_be_cut_short = filters["group"] in ("category", "merchant")
    count = int(filters.get("n", min(len(want), 5) if may_be_cut_short else len(want)))
    best = want[:count]
    return best in (got[:count], sorted(got, reverse=True)[:count]) and bool(got) == bool(want)
