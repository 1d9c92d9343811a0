"""Schedules to and from their table."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.ledger.rows import EVERY_ROW
from lib.store.sql import Database, Row, Sql, Value, placeholders
from lib.values.codec import decode, encode
from lib.values.settings import ChatSettings
from lib.values.transactions import Transaction
from lib.values.words import searchable
from workflows.features.recurring.intents import Schedule
from workflows.features.recurring.recurrence import Recurrence
from workflows.features.recurring.repeats import payee

_FURTHEST_AHEAD_OF_UTC = timedelta(hours=14)


def local_time(moment: datetime, settings: ChatSettings) -> datetime:
    return moment.astimezone(ZoneInfo(settings.timezone)).replace(tzinfo=None)


def is_namesake(one: Transaction, other: Transaction) -> bool:
    return (payee(one), one.kind, one.payer) == (payee(other), other.kind, other.payer)


def same_days(one: Recurrence, other: Recurrence) -> bool:
    later = max(one.start, other.start)
    in_step = replace(one, end=None).first(later) == replace(other, end=None).first(later)
    return in_step and (one.rhythm, one.own_days) == (other.rhythm, other.own_days)


def select(ledger_id: int, condition: Sql = EVERY_ROW) -> Sql:
    # `condition` may be one that was written for rows, which have this column.
    like_rows = "(SELECT *, NULL AS mirrors FROM schedules)"
    text = (
        f"SELECT state FROM {like_rows} WHERE ledger_id = ? AND {condition.text} ORDER BY due, id"
    )
    return Sql(text, [ledger_id, *condition.args])


def from_rows(found: Iterable[Row]) -> list[Schedule]:
    return [decode(Schedule, state) for (state,) in found]


async def of_ledger(database: Database, ledger_id: int) -> list[Schedule]:
    """The soonest first."""
    return from_rows(await database.execute(select(ledger_id)))


async def of_entries(database: Database, ledger_id: int) -> list[Schedule]:
    return [each for each in await of_ledger(database, ledger_id) if each.entry]


def entry_days(chat_id: int) -> Sql:
    """The id and the next day of each scheduled entry."""
    own = f"ledger_id = {LEDGER_OF_CHAT} AND date IS NOT NULL"
    return Sql(f"SELECT id, date FROM schedules WHERE {own}", [chat_id])


async def schedules_due(database: Database, now: datetime) -> list[tuple[int, Schedule]]:
    """Of every chat, with the chat's id, the longest overdue first."""
    latest = now.astimezone(UTC).replace(tzinfo=None) + _FURTHEST_AHEAD_OF_UTC
    found = await database.execute(
        Sql(
            "SELECT chat_id, settings, due, state FROM schedules"
            " JOIN ledgers ON ledgers.id = ledger_id WHERE due <= ? ORDER BY due",
            [latest.isoformat()],
        )
    )
    return [
        (chat_id, decode(Schedule, state))
        for chat_id, settings, moment, state in found
        if moment <= local_time(now, decode(ChatSettings, settings)).isoformat()
    ]


def save(ledger_id: int, schedule: Schedule) -> Sql:
    columns: dict[str, Value] = {
        "ledger_id": ledger_id,
        "id": schedule.id,
        "state": encode(schedule),
        "due": schedule.due.isoformat(),
    }
    if entry := schedule.entry:
        columns |= {
            "date": str(schedule.next_day),
            "kind": entry.kind.value,
            "value": entry.value.minor,
            "value_currency": entry.value.currency,
            "merchant": entry.merchant,
            "category": entry.category,
            "tags": " ".join(entry.tags),
            "account": entry.account,
            "payer": entry.payer,
            "words": searchable(entry.merchant, entry.note),
        }
    into = f"schedules ({', '.join(columns)}) VALUES ({placeholders(len(columns))})"
    return Sql(f"INSERT OR REPLACE INTO {into}", list(columns.values()))


def delete(ledger_id: int, schedule: Schedule) -> Sql:
    return Sql("DELETE FROM schedules WHERE ledger_id = ? AND id = ?", [ledger_id, schedule.id])


def resume(ledger_id: int, schedule: Schedule, since: date) -> Sql:
    """Make it due on its first day since then, or end it if it has none."""
    if day := schedule.recurrence.first(since):
        return save(ledger_id, replace(schedule, next_day=day))
    return delete(ledger_id, schedule)
