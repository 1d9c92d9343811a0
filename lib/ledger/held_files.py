"""A file's bytes, kept while a question about it is open."""

import secrets

from lib.store.sql import Database, Sql

_PART_BYTES = 2**20  # a server limits requests and responses
_KEPT_FOR = 24 * 3600


async def hold(database: Database, ledger_id: int, content: bytes, wall_time: float) -> int:
    file_id = secrets.randbits(47)
    for part, start in enumerate(range(0, len(content), _PART_BYTES)):
        piece = content[start : start + _PART_BYTES]
        await database.execute(
            Sql(
                "INSERT INTO held_files (ledger_id, id, part, sweep_at, content)"
                " VALUES (?, ?, ?, ?, ?)",
                [ledger_id, file_id, part, wall_time + _KEPT_FOR, piece],
            )
        )
    return file_id


async def fetch(database: Database, ledger_id: int, file_id: int, size: int) -> bytes | None:
    """None unless all of it is still there."""
    text = "SELECT content FROM held_files WHERE ledger_id = ? AND id = ? AND part = ?"
    parts: list[bytes] = []
    while found := await database.execute(Sql(text, [ledger_id, file_id, len(parts)])):
        parts.append(found[0][0])
    return b"".join(parts) if sum(map(len, parts)) == size else None


def release(ledger_id: int, file_id: int) -> Sql:
    return Sql("DELETE FROM held_files WHERE ledger_id = ? AND id = ?", [ledger_id, file_id])


def sweep(wall_time: float) -> Sql:
    return Sql("DELETE FROM held_files WHERE sweep_at < ?", [wall_time])
