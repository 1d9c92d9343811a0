"""From a file's rows to what they would do to a ledger. No I/O, and slow on a large file."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, repeat

from lib.names import ChatNames as ChatNames
from lib.rates.conversion import Rates
from lib.statements.assembly import all_capped, with_columns
from lib.statements.bank_ids import Corrections, as_identity, follow_ids
from lib.statements.classifying import classify
from lib.statements.comparing import Differences, Holdings, compare
from lib.statements.duplicates import Recognition, runs_in
from lib.statements.placing import Placement
from lib.statements.splitwise import as_filed
from lib.statements.statement import Statement
from lib.statements.vocabulary import mentions
from lib.values import identities
from lib.values.lines import EarlierImport, Lines
from lib.values.transactions import Kind, Transaction


@dataclass(frozen=True, slots=True)
class Destination:
    """The ledger that a file goes into, as far as the file's dates reach."""

    ledger_id: int
    import_id: int
    first_id: int
    vocabulary: ChatNames
    rates: Rates
    word_rules: Mapping[str, str]  # the category for descriptions that hold a phrase
    placements: Mapping[str, Placement] = field(default_factory=dict)  # by the file's own names
    earlier: Sequence[EarlierImport] = ()  # for an export
    stored: Sequence[Transaction] = ()  # for an export, every row
    former: Sequence[Transaction] = ()  # for an export, rows as they were before an edit
    adds_lookalikes: bool = False
    account: str = ""  # what the user calls the file's account
    payer: str = ""  # in a group, who sent it
    reversed_payers: Collection[str] = ()  # merchants whose payment to the user was taken back


@dataclass(frozen=True, slots=True)
class Plan:
    added: Sequence[Transaction]
    known: int
    lines: Lines  # of the rows added and merged, and those shared with earlier files
    shared: Collection[int]  # the ids of the lines that earlier files had
    repeats: Mapping[int, int] = field(default_factory=dict)  # the earlier line that a row may be
    # By an earlier line, the row that the bank now has for it, or None if it took it back.
    corrected: Mapping[int, Transaction | None] = field(default_factory=dict)
    differences: Differences = field(default_factory=Differences)
    cut: bool = False  # a name that was worked out was over its limit


def plan_import(statement: Statement, into: Destination) -> Plan:
    as_read = Lines.of(statement.transactions)
    numbering = {"id": count(into.first_id), "import_id": repeat(into.import_id)}
    if statement.native:
        places = (row.mirrors for row in statement.transactions)
        mirrors = (None if place is None else into.first_id + place for place in places)
        exported = _as_exported(statement.transactions, into.rates)
        rows: Sequence[Transaction] = with_columns(
            statement.transactions, numbering | exported | {"mirrors": mirrors}
        )
        rows = as_filed(rows, into.stored) if statement.splitwise else rows
        return _plan_of_an_export(rows, as_read.named_as(rows), into)
    named = {"identity": identities.fresh(into.ledger_id), **_meaning(statement, into)}
    whole = with_columns(statement.transactions, numbering | named)
    rows = all_capped(whole)
    lines = as_read.named_as(rows)
    if statement.bank_ids:
        lines = lines._replace(identities=list(map(as_identity, statement.bank_ids)))
    return replace(_plan_of_a_statement(rows, lines, statement, into), cut=rows is not whole)


def _plan_of_a_statement(
    rows: Sequence[Transaction], lines: Lines, statement: Statement, into: Destination
) -> Plan:
    earlier = {each.account: each.earlier for each in into.placements.values()}
    if not (statement.bank_ids or any(earlier.values())):
        return Plan(rows, 0, lines, ())
    known, repeats, corrections = dict[int, int](), dict[int, int](), Corrections()
    transfers = {row.id for row in rows if row.kind is Kind.TRANSFER}
    for new in runs_in(statement.layout, lines):
        found, runs = Recognition(new, transfers), earlier.get(new.account, ())
        follow_ids(found, runs, corrections)
        for step in (found.by_text, found.by_likeness):
            for run in runs:
                step(run)
        known, repeats = known | found.known, repeats | found.doubtful
    added = [row for row in rows if row.id not in known and row.id not in corrections.void]
    corrected: dict[int, Transaction | None] = dict.fromkeys(corrections.deleting.values())
    corrected |= {line: rows[new - into.first_id] for new, line in corrections.replacing.items()}
    lines = lines._replace(ids=[known.get(own, own) for own in lines.ids])
    unchanged = len(rows) - len(added) - len(corrected)
    return Plan(added, unchanged, lines, set(known.values()), repeats, corrected)


def _plan_of_an_export(rows: Sequence[Transaction], lines: Lines, into: Destination) -> Plan:
    found = compare(rows, Holdings(into.ledger_id, into.stored, into.former, into.earlier))
    added, differences = found.new, found.differences
    if into.adds_lookalikes:
        added, differences = [*added, *differences.lookalikes], Differences()
    stored_as = {row.id: twin.id for row, twin in found.twins}
    if any(row.mirrors in stored_as for row in added):
        added = [replace(r, mirrors=stored_as.get(r.mirrors or 0, r.mirrors)) for r in added]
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
        codes=statement.codes,
        reversed_payers=into.reversed_payers,
    )
    columns: dict[str, Iterable[object]] = {
        "merchant": [each.merchant for each in meanings],
        "kind": [each.kind for each in meanings],
        "category": [each.category for each in meanings],
        "other_account": [each.other_account for each in meanings],
        "inward": [each.inward for each in meanings],
    }
    if names := {own: each.account for own, each in into.placements.items()}:
        columns["account"] = (names[row.account] for row in rows)
    if into.payer:
        columns["payer"] = repeat(into.payer)
    if {row.money.currency for row in rows} - {into.rates.home}:
        columns["home"] = (into.rates.home_amount(row.money, row.date) for row in rows)
    return columns


def _as_exported(rows: Sequence[Transaction], rates: Rates) -> dict[str, Iterable[object]]:
    """A home amount that the rates would not give was stated, and stays so."""
    stated = [
        row.stated if row.stated and row.stated != rates.home_amount(row.money, row.date) else None
        for row in rows
    ]
    homes = [rates.home_amount(row.money, row.date, row.stated) for row in rows]
    return {"stated": stated, "home": homes}
