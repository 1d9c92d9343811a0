"""From a file's rows to what they would do to a ledger. No I/O, and slow on a large file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, count, repeat

from lib.language.vocabulary import Vocabulary
from lib.rates.conversion import Rates
from lib.statements.assembly import fill_in
from lib.statements.classifying import classify
from lib.statements.duplicates import new_in_export, new_in_statement
from lib.statements.lines import EarlierImport, Lines
from lib.statements.merging import Pair, pair_up
from lib.statements.statement import Statement
from lib.statements.vocabulary import mentions
from lib.transactions import Transaction


@dataclass(frozen=True, slots=True)
class Destination:
    """The ledger that a file goes into, as far as the file's dates reach."""

    import_id: int
    first_id: int
    vocabulary: Vocabulary
    rates: Rates
    word_rules: Mapping[str, str]  # the category for descriptions that hold a phrase
    earlier: Sequence[EarlierImport] = ()
    stored: Sequence[Transaction] = ()  # for an export every row, else those typed by hand
    account: str = ""  # what the user calls the file's account
    payer: str = ""  # in a group, who sent it


@dataclass(frozen=True, slots=True)
class Plan:
    added: Sequence[Transaction]
    known: int
    merges: Sequence[Pair]
    unsure: Sequence[Pair]  # their rows are among those added
    lines: Lines  # of the rows added and merged


def plan_import(statement: Statement, into: Destination) -> Plan:
    """Completes the statement's own rows, since copying them is a tenth of an import's cost."""
    rows = statement.transactions
    as_read = Lines.of(rows)
    meaning = _as_exported(rows, into.rates) if statement.native else _meaning(statement, into)
    fill_in(rows, {"id": count(into.first_id), "import_id": repeat(into.import_id), **meaning})
    lines = as_read.named_as(rows)
    if statement.native:
        new = new_in_export(rows, into.stored, into.earlier)
    else:
        new = new_in_statement(lines, statement.layout, into.earlier)
    fresh = list(compress(rows, new))
    merges, unsure = ([], []) if statement.native else pair_up(into.stored, fresh)
    merged = {pair.imported.id for pair in merges}
    added = [row for row in fresh if row.id not in merged] if merged else fresh
    return Plan(added, len(rows) - len(fresh), merges, unsure, lines.where(new))


def _meaning(statement: Statement, into: Destination) -> dict[str, Iterable[object]]:
    rows = statement.transactions
    meanings = classify(
        rows,
        into.vocabulary,
        into.word_rules,
        card=statement.card or mentions(into.account, "card"),
    )
    columns: dict[str, Iterable[object]] = {
        "merchant": [each.merchant for each in meanings],
        "kind": [each.kind for each in meanings],
        "category": [each.category for each in meanings],
    }
    if into.account:
        columns["account"] = (_account(row.account, into.account) for row in rows)
    if into.payer:
        columns["payer"] = repeat(into.payer)
    if {row.money.currency for row in rows} - {into.rates.home}:
        columns["home"] = (into.rates.home_amount(row.money, row.date) for row in rows)
    return columns


def _account(own: str, called: str) -> str:
    """ "Card 1234", called Visa, is "Visa 1234". An account that the file names keeps its name."""
    label, _, digits = own.partition(" ")
    if label in ("", "Account", "Card"):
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
