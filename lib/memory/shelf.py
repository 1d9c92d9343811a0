"""A table of one chat's values, each kept whole as JSON under its id."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from lib.ledger.ledgers import id_of
from lib.store.sql import Database, Row, Sql
from lib.translation import tr
from lib.values.codec import decode, encode
from lib.values.numbers import number


class RefusedError(ValueError):
    """Something can't be kept. The message is for the user."""


class NotFoundError(LookupError):
    """The chat has nothing with that id."""


class _Identified(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=_Identified)

_LARGEST_ID = 2**63 - 1
# For values with a `created_at`: one that an undo puts back has a new rowid, but its old place.
BY_CREATION = "datetime(json_extract(state, '$.created_at')) DESC, rowid DESC"


@dataclass(frozen=True)
class Shelf(Generic[T]):
    """Reads go by chat, so another chat's id finds nothing. Writes are for a turn's batch."""

    table: str
    kind: type[T]
    columns: str = "state"
    order: str = "rowid DESC"  # the newest first

    def select(self, ledger: Sql) -> Sql:
        return Sql(f"{self._of(ledger)} ORDER BY {self.order}", ledger.args)

    def from_row(self, row: Row) -> T:
        return decode(self.kind, row[0])

    async def all(self, database: Database, chat_id: int) -> list[T]:
        """Newest first."""
        return [self.from_row(row) for row in await database.execute(self.select(id_of(chat_id)))]

    async def get(self, database: Database, chat_id: int, wanted: int) -> T:
        """Raises NotFoundError."""
        ledger = id_of(chat_id)
        one = Sql(f"{self._of(ledger)} AND id = ?", [*ledger.args, wanted])
        if not (0 < wanted <= _LARGEST_ID and (found := await database.execute(one))):
            raise NotFoundError
        return self.from_row(found[0])

    def save(self, ledger_id: int, value: T) -> Sql:
        return Sql(
            f"INSERT INTO {self.table} (ledger_id, id, state) VALUES (?, ?, ?)"
            " ON CONFLICT (ledger_id, id) DO UPDATE SET state = excluded.state",
            [ledger_id, value.id, encode(value)],
        )

    def delete(self, ledger_id: int, unwanted: int) -> Sql:
        text = f"DELETE FROM {self.table} WHERE ledger_id = ? AND id = ?"
        return Sql(text, [ledger_id, unwanted])

    def replacing(self, ledger_id: int, unwanted: Iterable[T], new: Iterable[T]) -> list[Sql]:
        deletions = (self.delete(ledger_id, each.id) for each in unwanted)
        return [*deletions, *(self.save(ledger_id, each) for each in new)]

    def _of(self, ledger: Sql) -> str:
        return f"SELECT {self.columns} FROM {self.table} WHERE ledger_id = {ledger.text}"


def tidy(text: str, what: str, longest: int, *, required: bool = False) -> str:
    """As one line. Raises RefusedError rather than cut it short. `what` is translatable."""
    line = " ".join(text.split())
    if len(line) > longest:
        raise RefusedError(
            tr("{what} can be up to {longest} characters long.").format(
                what=tr(what), longest=number(longest)
            )
        )
    if required and not line:
        raise RefusedError(tr("{what} can't be empty.").format(what=tr(what)))
    return line
