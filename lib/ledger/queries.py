"""The figures and rows behind an answer. SQL does the sums; currencies are never mixed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from lib.ledger import rows
from lib.ledger.counting import WHOLE_ROWS, counted_rows
from lib.ledger.filters import condition, joined
from lib.ledger.ledgers import Ledger
from lib.store.sql import Database, Row, Sql
from lib.values.money import Money
from lib.values.operations import Operation
from lib.values.periods import Calendar, Grain, Period
from lib.values.query import Field, Query, Selection
from lib.values.transactions import SPENDING, UNSORTED, Kind, Transaction

_MUCH_UNSORTED = 0.15
_EVERYTHING = Selection()
_FIGURES = (
    "sum(value), coalesce(sum(value) FILTER (WHERE kind <> ?), 0),"
    " {count}, {count} FILTER (WHERE kind <> ?), {count} FILTER (WHERE value_currency <> currency)"
)
_ORDER = {
    Operation.LIST: "date DESC, id DESC",
    Operation.LATEST: "date DESC, id DESC",
    Operation.EARLIEST: "date, id",
    Operation.LARGEST: "value DESC, date DESC, id DESC",
    Operation.SMALLEST: "value, date DESC, id DESC",
}


@dataclass(frozen=True, slots=True)
class Total:
    """Of one currency."""

    gross: Money
    refunded: Money
    count: int = 0  # without the refunds
    rows: int = 0
    converted: int = 0
    unsorted: Money | None = None  # set if so much is unsorted that a category may lack some

    @property
    def net(self) -> Money:
        return self.gross - self.refunded if self.refunded.minor else self.gross

    @property
    def currency(self) -> str:
        return self.gross.currency


Totals = tuple[Total, ...]  # never empty; the chat's own currency first, if it is there


@dataclass(frozen=True, slots=True)
class Group:
    key: str | Period
    total: Total


class Cell(NamedTuple):
    keys: tuple[str, ...]
    total: Total


@dataclass(frozen=True, slots=True)
class Side:
    """One query's totals, and the same split by some columns."""

    totals: Totals
    cells: list[Cell]
    largest: list[Transaction]


@dataclass(frozen=True, slots=True)
class Books:
    """One ledger, as of one day. Each method makes one call to the database."""

    database: Database
    ledger: Ledger
    calendar: Calendar

    async def totals(self, queries: Sequence[Query]) -> list[Totals]:
        results, unsorted = await self._read(queries[0], map(self._summing, queries))
        return [self._totals(result, unsorted) for result in results]

    async def rows(
        self, query: Query, limit: int, offset: int = 0
    ) -> tuple[list[Transaction], Totals]:
        """A page of a list or the top of a ranking, and the totals of all that match."""
        listing = query.operation is Operation.LIST
        where = self._where(query, with_refunds=listing)
        order, args = _ORDER[query.operation], []
        if query.operation in (Operation.LARGEST, Operation.SMALLEST):
            order = f"value_currency <> ?, value_currency, {order}"
            args.append(self.ledger.settings.currency)
        statements = [
            self._page(query, where, Sql(f"{order} LIMIT ? OFFSET ?", [*args, limit, offset]))
        ]
        # The first or latest row comes straight off the index; a total would read them all.
        if query.operation not in (Operation.LATEST, Operation.EARLIEST):
            statements.append(self._summing(query))
        (found, *summed), unsorted = await self._read(query if statements[1:] else None, statements)
        totals = self._totals(summed[0] if summed else [], unsorted)
        return list(map(_as_counted, found)), totals

    async def groups(self, query: Query, by: Field | Grain) -> tuple[list[Group], Totals]:
        """Unordered. A group in two currencies comes as two."""
        column = "date" if isinstance(by, Grain) else by.value
        (found, summed), unsorted = await self._read(
            query, [self._summing(query, column), self._summing(query)]
        )
        if isinstance(by, Grain):
            found = self._by_unit(found, by)
        return [Group(row[0], _total(*row[1:])) for row in found], self._totals(summed, unsorted)

    def _by_unit(self, days: list[Row], grain: Grain) -> list[Row]:
        sums: dict[tuple[Period, str], list[list[int]]] = defaultdict(list)
        for day, currency, *figures in days:
            sums[self.calendar.unit(grain, date.fromisoformat(day)), currency].append(figures)
        return [(*keys, *map(sum, zip(*parts, strict=True))) for keys, parts in sums.items()]

    async def sides(
        self, queries: Sequence[Query], columns: Sequence[str], largest: int = 0
    ) -> list[Side]:
        """Each with that many of its largest purchases."""
        sides, _ = await self.sides_and([], queries, columns, largest)
        return sides

    async def sides_and(
        self,
        others: Sequence[Sql],
        queries: Sequence[Query],
        columns: Sequence[str],
        largest: int = 0,
    ) -> tuple[list[Side], list[list[Row]]]:
        """And, from the same call, the results of other statements."""
        statements = list(others)
        for query in queries:
            where = self._where(query, with_refunds=False)
            statements += [
                self._summing(query),
                self._summing(query, ", ".join(columns)),
                self._page(query, where, Sql(f"{_ORDER[Operation.LARGEST]} LIMIT ?", [largest])),
            ]
        results, unsorted = await self._read(queries[0], statements)
        width, each = len(columns), iter(results[len(others) :])
        sides = [
            Side(
                self._totals(summed, unsorted),
                [Cell(row[:width], _total(*row[width:])) for row in split],
                list(map(_as_counted, top_rows)),
            )
            for summed, split, top_rows in zip(each, each, each, strict=True)
        ]
        return sides, results[: len(others)]

    async def matching(
        self, selection: Selection, period: Period | None, limit: int, kinds: Iterable[Kind] = Kind
    ) -> list[Transaction]:
        """Newest first."""
        where = condition(selection, period, [selection.kind] if selection.kind else kinds)
        page = f"{where.text} ORDER BY {_ORDER[Operation.LIST]} LIMIT ?"
        found = await self.database.execute(rows.select(self.ledger.id, page, [*where.args, limit]))
        return [rows.from_row(row) for row in found]

    async def behind(self, query: Query) -> list[Transaction]:
        """Every row that the answer counts, of both sides of a comparison. This one pages."""
        where = self.counted_by(query)
        return [row async for row in rows.everything(self.database, self.ledger.id, where)]

    def counted_by(self, query: Query) -> Sql:
        """A condition for those rows."""
        sides = [query, query.other_side()] if query.comparison else [query]
        return joined("OR", map(self._counted_by, sides))

    async def _read(
        self, query: Query | None, statements: Iterable[Sql]
    ) -> tuple[list[list[Row]], Money | None]:
        """Also, for a query about a category, what is unsorted in its period, if that is much."""
        if not query or not _about_a_category(query.selection):
            return await self.database.read(list(statements)), None
        where = condition(_EVERYTHING, self._days_of(query), [Kind.EXPENSE])
        own, visible = self.ledger.settings.currency, rows.visible_in(self.ledger.id)
        unsorted_and_all = Sql(
            "SELECT sum(value) FILTER (WHERE category = ?), sum(value)"
            f" FROM {self._table(_EVERYTHING)}"
            f" WHERE {visible.text} AND value_currency = ? AND {where.text}",
            [UNSORTED, *visible.args, own, *where.args],
        )
        *results, ((unsorted, spent),) = await self.database.read([*statements, unsorted_and_all])
        is_much = unsorted and unsorted >= _MUCH_UNSORTED * spent
        return results, Money(unsorted, own) if is_much else None

    def _where(self, query: Query, *, with_refunds: bool) -> Sql:
        spending = SPENDING if with_refunds else (Kind.EXPENSE,)
        kinds = (query.selection.kind,) if query.selection.kind else spending
        return condition(query.selection, self._days_of(query), kinds)

    def _table(self, selection: Selection, *, by_person: bool = False) -> str:
        if not self.ledger.shared_rows:
            return WHOLE_ROWS
        return counted_rows(selection, by_person=by_person)

    def _counted_by(self, query: Query) -> Sql:
        where, table = self._where(query, with_refunds=True), self._table(query.selection)
        if table == WHOLE_ROWS:
            return where
        ids = f"SELECT id FROM {table} WHERE ledger_id = ? AND {where.text}"
        return Sql(f"id IN ({ids})", [self.ledger.id, *where.args])

    def _page(self, query: Query, where: Sql, order: Sql) -> Sql:
        """Whole rows, each after the part of its value that counts."""
        table, visible = self._table(query.selection), rows.visible_in(self.ledger.id)
        found = f"FROM {table} WHERE {visible.text} AND {where.text}"
        args = [*visible.args, *where.args, *order.args]
        if table == WHOLE_ROWS:
            return Sql(f"SELECT value, {rows.COLUMNS} {found} ORDER BY {order.text}", args)
        parts = f"SELECT id, date, value_currency, sum(value) AS value {found} GROUP BY id"
        ordered = f"SELECT * FROM ({parts}) ORDER BY {order.text}"
        page = f"SELECT id AS row_id, value AS part, row_number() OVER () AS place FROM ({ordered})"
        return Sql(
            f"SELECT part, {rows.COLUMNS} FROM ({page}) CROSS JOIN transactions"
            " ON ledger_id = ? AND id = row_id ORDER BY place",
            [*args, self.ledger.id],
        )

    def _days_of(self, query: Query) -> Period | None:
        return query.period and query.period.until(self.calendar.today)

    def _summing(self, query: Query, column: str = "") -> Sql:
        where, visible = self._where(query, with_refunds=True), rows.visible_in(self.ledger.id)
        counted = f"{where.text} AND {visible.text}"
        main = str(query.selection.kind or Kind.EXPENSE)
        args = [main, main, *where.args, *visible.args]
        table = self._table(query.selection, by_person=Field.PAYER in column)
        figures = _FIGURES.format(count="count(*)" if table == WHOLE_ROWS else "count(DISTINCT id)")
        if column or table != WHOLE_ROWS or self.database.is_remote:
            keys = f"{column}, value_currency" if column else "value_currency"
            return Sql(
                f"SELECT {keys}, {figures} FROM {table} WHERE {counted} GROUP BY {keys}", args
            )
        # Grouping sorts every row, which doubles the time, so it is done only if currencies mix.
        own = self.ledger.settings.currency
        return Sql(
            "WITH whole (others, moved, refunded, found, refunds, converted) AS"
            f" (SELECT count(*) FILTER (WHERE value_currency <> ?), {figures}"
            f" FROM {table} WHERE {counted})"
            " SELECT ?, moved, refunded, found, refunds, converted FROM whole"
            " WHERE found AND NOT others"
            f" UNION ALL SELECT value_currency, {figures} FROM whole CROSS JOIN {table}"
            f" WHERE others AND {counted} GROUP BY value_currency",
            [own, *args, own, *args],
        )

    def _totals(self, found: list[Row], unsorted: Money | None) -> Totals:
        own = self.ledger.settings.currency
        totals = sorted((_total(*row) for row in found), key=lambda t: (t.currency != own, -t.rows))
        first, *others = totals or [_total(own, 0, 0)]
        return (replace(first, unsorted=unsorted) if unsorted else first, *others)


def _as_counted(found: Row) -> Transaction:
    part, row = found[0], rows.from_row(found[1:])
    return replace(row, counted=Money(part, row.value.currency)) if row.shares else row


def _about_a_category(selection: Selection) -> bool:
    named = [
        term for term in selection.subject + selection.narrowing if term.field is Field.CATEGORY
    ]
    return bool(named) and not selection.kind and all(UNSORTED not in term.values for term in named)


def _total(
    currency: str, moved: int, refunded: int, rows: int = 0, refunds: int = 0, converted: int = 0
) -> Total:
    """`moved` and `rows` include the refunds."""
    gross = Money(moved - refunded, currency)
    return Total(gross, Money(refunded, currency), rows - refunds, rows, converted)


def in_currency(totals: Totals, currency: str) -> Total:
    found = (total for total in totals if total.currency == currency)
    return next(found, None) or _total(currency, 0, 0)


def all_spending(query: Query) -> Query:
    """What a share is a share of."""
    return replace(
        query, selection=Selection(kind=query.selection.kind, counting=query.selection.counting)
    )
