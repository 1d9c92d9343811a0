"""Files and links that were sent to a chat, and their tables."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from mimetypes import guess_extension

from lib.ledger import journal
from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.memory.shelf import BY_CREATION, Shelf
from lib.store.sql import Database, Sql
from lib.values.keepsakes import AssetType

MEGABYTE = 1024 * 1024
# A libSQL server sends a file in base 64, and no response of over 10 MB.
MAX_ASSET_BYTES = 5 * MEGABYTE
MOST_ASSETS = 1000
STATEMENT_SUFFIXES = frozenset(".csv .tsv .ofx .qfx .qif .xls .xlsx .ods .xml .sta .mt940".split())


@dataclass(frozen=True, slots=True)
class Asset:
    id: int
    type: AssetType
    name: str
    created_at: datetime
    summary: str = ""
    tags: tuple[str, ...] = ()
    url: str = ""  # of a link: always http or https
    media_type: str = ""  # as its sender declared it
    size: int = 0  # of the content; 0 if none is kept
    import_id: int | None = None  # of a statement's rows
    entry_id: int | None = None  # the transaction that it is attached to
    suffix: str = ""  # of the name that the file came with

    @property
    def file_name(self) -> str:
        """However it was renamed, it ends so that a device knows what opens it."""
        suffix = self.suffix or suffix_of(self.name) or guess_extension(self.media_type) or ""
        is_telling = suffix != ".bin" and not self.name.casefold().endswith(suffix)
        return self.name + suffix * is_telling

    @property
    def is_unimported(self) -> bool:
        """It looks like a statement, but none of its rows are in the ledger."""
        is_statement = self.type is AssetType.STATEMENT or (
            not self.url and suffix_of(self.file_name) in STATEMENT_SUFFIXES
        )
        return is_statement and not self.import_id


def suffix_of(name: str) -> str:
    """In lower case. "Rent 1.5" has none."""
    found = re.search(r"\.[a-z][a-z0-9]{0,6}$", name.casefold())
    return found[0] if found else ""


ASSETS = Shelf("assets", Asset, order=BY_CREATION)
# Deletes the content of files that are gone, once no undo or redo can bring them back.
SWEEP = Sql(
    "DELETE FROM asset_contents WHERE NOT EXISTS (SELECT 1 FROM assets"
    " WHERE ledger_id = asset_contents.ledger_id AND id = asset_contents.id)"
    f" AND NOT {journal.can_restore(ASSETS.table, 'asset_contents')}"
)


async def content_of(database: Database, chat_id: int, asset: Asset) -> bytes:
    """Empty for a link, and for a statement that was too large to keep."""
    text = f"SELECT content FROM asset_contents WHERE ledger_id = {LEDGER_OF_CHAT} AND id = ?"
    found = await database.execute(Sql(text, [chat_id, asset.id]))
    return bytes(found[0][0]) if found else b""


async def holding(
    database: Database, chat_id: int, content: bytes, among: Iterable[Asset]
) -> Asset | None:
    """The first with just this content."""
    for asset in among:
        if asset.size == len(content) and await content_of(database, chat_id, asset) == content:
            return asset
    return None


async def has_rows(database: Database, statement: Asset) -> bool:
    """False once its import is undone."""
    visible = Sql("SELECT 1 FROM imports WHERE id = ? AND visible", [statement.import_id])
    return bool(await database.execute(visible))
