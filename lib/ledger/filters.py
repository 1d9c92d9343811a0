"""A selection and a period as an SQL condition. Users' words only ever travel as arguments."""

from collections.abc import Iterable
from itertools import groupby

from lib.store.sql import Sql, Value, placeholders
from lib.values.money import currencies_with_unusual_decimals
from lib.values.periods import Period
from lib.values.query import Bound, Field, Selection, Term, Terms
from lib.values.transactions import Kind

_SEARCHED = {Field.WORD: "words", Field.TAG: "' ' || tags || ' '"}
NO_MIRROR = Sql("mirrors IS NULL")


def joined(operator: str, parts: Iterable[Sql]) -> Sql:
    texts, args = [], list[Value]()
    for part in parts:
        texts.append(part.text)
        args += part.args
    return Sql(f"({f' {operator} '.join(texts)})", args)


def _one_of(expression: str, values: Iterable[str]) -> Sql:
    args = list(values)
    return Sql(f"{expression} IN ({placeholders(len(args))})", args)


def _term(term: Term) -> Sql:
    if searched := _SEARCHED.get(term.field):
        return joined("OR", (Sql(f"instr({searched}, ?) > 0", [f" {v} "]) for v in term.values))
    return _one_of(term.field, term.values)


def _any(terms: Iterable[Term]) -> Sql:
    return joined("OR", map(_term, terms))


def _each_field(terms: Terms) -> list[Sql]:
    ordered = sorted(terms, key=lambda term: term.field)
    return [_any(group) for _, group in groupby(ordered, key=lambda term: term.field)]


def _bound(operator: str, bound: Bound) -> Sql:
    """Compared in ten-thousandths, the smallest unit of any currency."""
    scales = " ".join(
        f"WHEN value_currency IN ({', '.join(map(repr, codes))}) THEN {10 ** (4 - places)}"
        for places, codes in currencies_with_unusual_decimals().items()
    )
    comparison = f"{operator}{'=' if bound.inclusive else ''}"
    return Sql(f"value * CASE {scales} ELSE 100 END {comparison} ?", [int(bound.amount * 10_000)])


def of_import(import_id: int) -> Sql:
    """The rows that its file held, whichever file brought them first."""
    shared = "SELECT line FROM shared_lines WHERE import_id = ?"
    return Sql(
        f"(? IN (import_id, matched_by) OR coalesce(line, id) IN ({shared}))", [import_id] * 2
    )


def condition(selection: Selection, period: Period | None, kinds: Iterable[Kind]) -> Sql:
    return joined("AND", [selected(selection, period, kinds), NO_MIRROR])


def selected(selection: Selection, period: Period | None, kinds: Iterable[Kind]) -> Sql:
    """SQLite tests the parts in order, so those that most rows pass come last."""
    parts = []
    if period:
        parts.append(Sql("date BETWEEN ? AND ?", [str(period.start), str(period.end)]))
    if selection.import_id:
        parts.append(of_import(selection.import_id))
    if selection.subject:
        parts.append(_any(selection.subject))
    parts += _each_field(selection.narrowing)
    if selection.excluded:
        excluded = _any(selection.excluded)
        parts.append(Sql(f"NOT {excluded.text}", excluded.args))
    if selection.low:
        parts.append(_bound(">", selection.low))
    if selection.high:
        parts.append(_bound("<", selection.high))
    if selection.days:
        parts.append(_one_of("strftime('%w', date)", (str((d + 1) % 7) for d in selection.days)))
    return joined("AND", [*parts, _one_of("kind", map(str, kinds))])
