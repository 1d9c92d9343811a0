"""From a file's rows to what they would do to a ledger. Pure, and slow on a large file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count, repeat
from operator import itemgetter

from lib.language.vocabulary import Vocabulary
from lib.rates.conversion import Rates
from lib.statements.assembly import collector_paused, with_columns
from lib.statements.classifying import classify
from lib.statements.duplicates import new_in_export, new_in_statement
from lib.statements.lines import Lines
from lib.statements.merging import Pair, pair_up
from lib.statements.statement import Statement
from lib.transactions import Transaction


@dataclass(frozen=True, slots=True)
class Destination:
    """The ledger that a file goes into, as far as the file's dates reach."""

    import_id: int
    first_id: int
    vocabulary: Vocabulary
    rates: Rates
    earlier: Sequence[Lines] = ()  # of each earlier import
    stored: Sequence[Transaction] = ()  # for an export every row, else those typed by hand
    account: str = ""  # what the user calls the file's account


@dataclass(frozen=True, slots=True)
class Plan:
    added: Sequence[Transaction]
    known: int
    merges: Sequence[Pair]
    unsure: Sequence[Pair]  # their rows are among those added
    lines: Lines  # of the rows added and merged


@collector_paused()
def plan_import(statement: Statement, into: Destination) -> Plan:
    as_read = statement.transactions
    meaning = _as_exported(as_read, into.rates) if statement.native else _meaning(statement, into)
    rows = with_columns(
        as_read, id=count(into.first_id), import_id=repeat(into.import_id), **meaning
    )
    lines = Lines.of(as_read, rows)
    if statement.native:
        new = new_in_export(rows, into.stored, into.earlier)
    else:
        new = new_in_statement(lines, into.earlier)
    fresh = list(compress(rows, new))
    merges, unsure = ([], []) if statement.native else pair_up(into.stored, fresh)
    merged = {pair.imported.id for pair in merges}
    added = [row for row in fresh if row.id not in merged]
    return Plan(added, len(rows) - len(fresh), merges, unsure, lines.where(new))


def _meaning(statement: Statement, into: Destination) -> dict[str, Iterable[object]]:
    rows = statement.transactions
    meanings = classify(rows, into.vocabulary, card=statement.card)
    names = {own: _account(own, into.account) for own in {row.account for row in rows}}
    return {
        "merchant": map(itemgetter(0), meanings),
        "kind": map(itemgetter(1), meanings),
        "category": map(itemgetter(2), meanings),
        "account": [names[row.account] for row in rows],
        "home": [into.rates.home_amount(row.money, row.date) for row in rows],
    }


def _account(own: str, called: str) -> str:
    """ "Card 1234", called Visa, is "Visa 1234". An account that the file names keeps its name."""
    label, _, digits = own.partition(" ")
    if called and (not own or label in ("Account", "Card")):
        return called if digits in called else f"{called} {digits}"
    return own


def _as_exported(rows: Sequence[Transaction], rates: Rates) -> dict[str, Iterable[object]]:
    """A home amount that the rates would not give was stated, and stays so."""
    stated = [
        row.stated if row.stated and row.stated != rates.home_amount(row.money, row.date) else None
        for row in rows
    ]
    homes = [rates.home_amount(row.money, row.date, row.stated) for row in rows]
    return {"stated": stated, "home": homes}
