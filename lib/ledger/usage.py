"""The words that a ledger holds, from which its chat's vocabulary is made and kept up to date."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, replace

from lib.ledger import rows
from lib.ledger.journal import Edit
from lib.ledger.ledgers import Ledger
from lib.store.sql import Database, Row, Sql, placeholders
from lib.values.transactions import Kind, Transaction, Usage, Words

# Bounds a vocabulary's memory, and a server's response, where every row has a note of its own.
_MOST_USAGES = 50_000
_MOST_ROWS_LOGGED = 200
_VERSIONS_LOGGED = 100


def select(ledger: int | Sql, condition: Sql = rows.EVERY_ROW) -> Sql:
    columns = "kind, merchant, category, note, tags, account, payer, other_account"
    visible = rows.visible_in(ledger)
    return Sql(
        f"SELECT {columns}, count(*), max(id), max(value) FROM transactions"
        f" WHERE {condition.text} AND {visible.text}"
        f" GROUP BY {columns} ORDER BY max(date) DESC LIMIT {_MOST_USAGES}",
        [*condition.args, *visible.args],
    )


def from_rows(found: Iterable[Row]) -> list[Usage]:
    return [Usage(Kind(row[0]), *row[1:]) for row in found]


async def changed_by(
    edit: Edit[Transaction], known: Mapping[Words, Usage], database: Database, ledger_id: int
) -> list[Usage] | None:
    """As they will be once the edit is written; with no rows if unused. None for a large edit."""
    if len(edit.before) + len(edit.after) > _MOST_ROWS_LOGGED:
        return None
    leaving, coming = _summed(map(_of_row, edit.before)), _summed(map(_of_row, edit.after))
    staying = {words: known.get(words) or _unused(words) for words in leaving | coming}
    unsure = []
    for words, gone in leaving.items():
        usage, new = staying[words], coming.get(words) or _unused(words)
        staying[words] = replace(usage, rows=usage.rows - gone.rows)
        if usage.rows <= gone.rows:
            staying[words] = _unused(words)
        elif new.last_id < usage.last_id <= gone.last_id or new.most < usage.most <= gone.most:
            unsure.append(usage)  # only the table knows the next latest, or the next largest
    if unsure:
        found = from_rows(await database.execute(_recounting(ledger_id, unsure, edit.before)))
        staying |= {usage.words: usage for usage in found if usage.words in staying}
    return [*_summed([*staying.values(), *coming.values()]).values()]


def _of_row(row: Transaction) -> Usage:
    words = (row.kind, row.merchant, row.category, row.note, " ".join(row.tags))
    return Usage(*words, row.account, row.payer, row.other_account, 1, row.id, row.value.minor)


def _unused(words: Words) -> Usage:
    return Usage(*words, rows=0, last_id=0)


def _summed(usages: Iterable[Usage]) -> dict[Words, Usage]:
    sums: dict[Words, Usage] = {}
    for usage in usages:
        other = sums.get(usage.words) or _unused(usage.words)
        highest = max(usage.last_id, other.last_id), max(usage.most, other.most)
        sums[usage.words] = Usage(*usage.words, usage.rows + other.rows, *highest)
    return sums


def _recounting(ledger_id: int, usages: Sequence[Usage], without: Sequence[Transaction]) -> Sql:
    """The condition on the date picks the index that holds the merchant."""
    each = placeholders(len(usages))
    alike = Sql(
        f"date > '' AND merchant IN ({each}) AND note IN ({each})"
        f" AND id NOT IN ({placeholders(len(without))})",
        [
            *(usage.merchant for usage in usages),
            *(usage.note for usage in usages),
            *(row.id for row in without),
        ],
    )
    return select(ledger_id, alike)


def log(ledger: Ledger, changed: Iterable[Usage]) -> list[Sql]:
    """For the batch that advances the ledger's vocabulary by one version."""
    version = ledger.vocabulary_version + 1
    return [
        Sql(
            "INSERT INTO usage_log (ledger_id, version, usages) VALUES (?, ?, ?)",
            [ledger.id, version, json.dumps([*map(astuple, changed)])],
        ),
        Sql(
            "DELETE FROM usage_log WHERE ledger_id = ? AND version <= ?",
            [ledger.id, version - _VERSIONS_LOGGED],
        ),
    ]


def logged_after(ledger_id: int, version: int) -> Sql:
    text = "SELECT usages FROM usage_log WHERE ledger_id = ? AND version > ? ORDER BY version"
    return Sql(text, [ledger_id, version])


def from_log(found: list[Row]) -> list[Usage]:
    return from_rows(row for (usages,) in found for row in json.loads(usages))


def id_unless_logged(chat_id: int, ledger_id: int, version: int) -> Sql:
    """The id of the chat's ledger; NULL if the log leads from that version to its present one."""
    logged = "(SELECT count(*) FROM usage_log WHERE ledger_id = ? AND version > ?)"
    return Sql(
        "(SELECT id FROM ledgers WHERE chat_id = ?"
        f" AND NOT (id = ? AND vocabulary_version = ? + {logged}))",
        [chat_id, ledger_id, version, ledger_id, version],
    )
