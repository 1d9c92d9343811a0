"""A ledger's rows, newest first, a page at a time."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation

from lib.intents.asking import Answer
from lib.ledger import rows
from lib.ledger.filters import condition, joined
from lib.ledger.queries import Totals
from lib.store.sql import Sql, placeholders
from lib.values.accounts import Moment
from lib.values.money import AmountError, Money
from lib.values.query import Query
from lib.values.transactions import Kind, Transaction
from lib.values.words import words_of
from workflows.state.scene import Scene

_MOST_WORDS = 8


@dataclass(frozen=True, slots=True)
class Filters:
    query: Query
    every_kind: bool = False  # else the rows that an answer to the query counts
    search: str = ""
    account: str = ""  # at either end of a transfer


def question_in_force(scene: Scene) -> Answer | None:
    """Narrowed as the chat would narrow it. A period whose chip is gone limits nothing."""
    if not (query := scene.context.query):
        return None
    asked = Answer(replace(query, period=None) if scene.context.period_dropped else query)
    completed = scene.features.completed(asked, scene)
    return completed if isinstance(completed, Answer) else asked


async def page_of(
    filters: Filters, after: Moment | None, size: int, scene: Scene
) -> tuple[list[Transaction], Moment | None]:
    """The rows that come after that place, and the place of the last one if more follow."""
    query, parts = filters.query, []
    if after:
        parts.append(Sql("(date, id) < (?, ?)", [str(after.day), after.last_row]))
    if filters.every_kind:
        parts.append(condition(query.selection, query.period, Kind))
    else:
        parts.append(scene.books.counted_by(query))
    if filters.account:
        parts.append(_in_account(filters.account, scene))
    if filters.search:
        parts.append(_mentioning(filters.search, scene.currency))
    where = joined("AND", parts)
    newest = f"{where.text} ORDER BY date DESC, id DESC LIMIT {size + 1}"
    found = await scene.database.execute(rows.select(scene.ledger.id, newest, where.args))
    page = list(map(rows.from_row, found[:size]))
    return page, Moment(page[-1].date, page[-1].id) if found[size:] else None


async def totals_of(filters: Filters, scene: Scene) -> Totals | None:
    """None unless the chat could be asked for them."""
    if filters.every_kind or filters.search or filters.account or filters.query.comparison:
        return None
    return (await scene.books.totals([filters.query]))[0]


def _in_account(name: str, scene: Scene) -> Sql:
    known = scene.vocabulary.accounts
    names = [name, *known.spellings(known.of(name))]
    among = f"IN ({placeholders(len(names))})"
    return Sql(f"(account {among} OR other_account {among})", names * 2)


def _mentioning(search: str, currency: str) -> Sql:
    """Every word is part of the merchant, note or tags, or is the category; or it is the amount."""
    has_word = "(instr(words, ?) OR instr(tags, ?) OR category = ?)"
    words = [Sql(has_word, [word] * 3) for word in words_of(search)[:_MOST_WORDS]]
    ways = [joined("AND", words) if words else Sql("0")]
    ways += [Sql("amount = ?", [each.minor]) for each in _amounts_in(search, currency)]
    return joined("OR", ways)


def _amounts_in(search: str, currency: str) -> Iterator[Money]:
    """With either mark as the decimal one, since "1,650" and "1.650" mean both somewhere."""
    for grouping, mark in (",.", ".,"):
        whole = rf"[0-9]+([{grouping} ][0-9]{{2,3}})*(?<![{grouping} ][0-9]{{2}})"
        if re.fullmatch(rf"{whole}([{mark}][0-9]+)?", search):
            digits = re.sub(f"[{grouping} ]", "", search).replace(mark, ".")
            with suppress(InvalidOperation, AmountError):
                yield Money.of(Decimal(digits), currency)
