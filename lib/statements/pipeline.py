"""From a file's rows to what they would do to a ledger. No I/O, and slow on a large file."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, repeat

from lib.names import ChatNames as ChatNames
from lib.rates.conversion import Rates
from lib.statements.assembly import all_capped, with_columns
from lib.statements.classifying import classify
from lib.statements.comparing import Differences, Holdings, compare
from lib.statements.duplicates import known_in_statement
from lib.statements.merging import Pair, pair_up
from lib.statements.statement import Statement
from lib.statements.vocabulary import mentions
from lib.values import identities
from lib.values.lines import EarlierImport, Lines
from lib.values.transactions import Transaction


@dataclass(frozen=True, slots=True)
class Destination:
    """The ledger that a file goes into, as far as the file's dates reach."""

    ledger_id: int
    import_id: int
    first_id: int
    vocabulary: ChatNames
    rates: Rates
    word_rules: Mapping[str, str]  # the category for descriptions that hold a phrase
    earlier: Sequence[EarlierImport] = ()
    stored: Sequence[Transaction] = ()  # for an export every row, else those typed by hand
    former: Sequence[Transaction] = ()  # for an export, rows as they were before an edit
    adds_lookalikes: bool = False
    account: str = ""  # what the user calls the file's account
    payer: str = ""  # in a group, who sent it


@dataclass(frozen=True, slots=True)
class Plan:
    added: Sequence[Transaction]
    known: int
    lines: Lines  # of the rows added and merged, and those shared with earlier files
    shared: Collection[int]  # the ids of the lines that earlier files had
    merges: Sequence[Pair] = ()
    unsure: Sequence[Pair] = ()  # their rows are among those added
    differences: Differences = field(default_factory=Differences)
    cut: bool = False  # a name that was worked out was over its limit


def plan_import(statement: Statement, into: Destination) -> Plan:
    as_read = Lines.of(statement.transactions)
    numbering = {"id": count(into.first_id), "import_id": repeat(into.import_id)}
    if statement.native:
        exported = _as_exported(statement.transactions, into.rates)
        rows: Sequence[Transaction] = with_columns(statement.transactions, numbering | exported)
        return _plan_of_an_export(rows, as_read.named_as(rows), into)
    named = {"identity": identities.fresh(into.ledger_id), **_meaning(statement, into)}
    whole = with_columns(statement.transactions, numbering | named)
    rows = all_capped(whole)
    lines = as_read.named_as(rows)
    known = known_in_statement(lines, statement.layout, into.earlier)
    fresh = [row for at, row in enumerate(rows) if at not in known]
    merges, unsure = pair_up(into.stored, fresh)
    merged = {pair.imported.id for pair in merges}
    added = [row for row in fresh if row.id not in merged] if merged else fresh
    lines, cut = _sharing(lines, known), rows is not whole
    return Plan(added, len(known), lines, set(known.values()), merges, unsure, cut=cut)


def _plan_of_an_export(rows: Sequence[Transaction], lines: Lines, into: Destination) -> Plan:
    found = compare(rows, Holdings(into.ledger_id, into.stored, into.former, into.earlier))
    added, differences = found.new, found.differences
    if into.adds_lookalikes:
        added, differences = [*added, *differences.lookalikes], Differences()
    shared = {
        row.id - into.first_id: twin.line_id
        for row, twin in found.twins
        if twin.import_id or twin.matched_by
    }
    kept = {row.id - into.first_id for row in added}.union(shared)
    # A copied row has been given an identity of its own, so its line must not claim the file's.
    renamed = {row.id for row in added if row.identity != rows[row.id - into.first_id].identity}
    lines = lines._replace(identities=["" if row.id in renamed else row.identity for row in rows])
    lines = _sharing(lines, shared).where([at in kept for at in range(len(rows))])
    known = len(rows) - len(added) - len(differences.in_file)
    return Plan(added, known, lines, set(shared.values()), differences=differences)


def _sharing(lines: Lines, known: Mapping[int, int]) -> Lines:
    return lines._replace(ids=[known.get(at, own) for at, own in enumerate(lines.ids)])


def _meaning(statement: Statement, into: Destination) -> dict[str, Iterable[object]]:
    rows = statement.transactions
    meanings = classify(
        rows,
        into.vocabulary,
        into.word_rules,
        card=statement.card or mentions(into.account, "card"),
        account=into.account,
        types=statement.types,
    )
    columns: dict[str, Iterable[object]] = {
        "merchant": [each.merchant for each in meanings],
        "kind": [each.kind for each in meanings],
        "category": [each.category for each in meanings],
        "other_account": [each.other_account for each in meanings],
        "inward": [each.inward for each in meanings],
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
