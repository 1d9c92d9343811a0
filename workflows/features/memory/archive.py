"""All that is remembered of a chat, as files to take away."""

import io
import re
import zipfile
from dataclasses import dataclass

from lib.ledger.ledgers import Ledger
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES, Asset, content_of
from lib.memory.conversations import CONVERSATIONS, Conversation
from lib.memory.highlights import HIGHLIGHTS, Highlight, recall_is_on
from lib.memory.memories import MEMORIES, Memory
from lib.store.sql import Database
from lib.values.codec import adapter
from workflows.features.memory import habits


@dataclass(frozen=True, slots=True)
class Archive:
    memories: list[Memory]
    assets: list[Asset]
    highlights: list[Highlight]
    conversations: list[Conversation]
    recall: bool
    questions_by_category: dict[str, int]
    corrections: list[tuple[str, str, int]]  # merchant, category, times

    def as_json(self) -> bytes:
        return adapter(Archive).dump_json(self, indent=1)


async def archive_of(database: Database, ledger: Ledger) -> Archive:
    return Archive(
        await MEMORIES.all(database, ledger.chat_id),
        await ASSETS.all(database, ledger.chat_id),
        await HIGHLIGHTS.all(database, ledger.chat_id),
        await CONVERSATIONS.all(database, ledger.chat_id),
        await recall_is_on(database, ledger.chat_id),
        await habits.interests(database, ledger.id),
        await habits.corrections(database, ledger.id),
    )


def in_parts(assets: list[Asset]) -> list[list[Asset]]:
    """Oldest first. A reply waits in the database too, so a part has an asset's limit."""
    parts: list[list[Asset]] = []
    room = 0
    for asset in (each for each in reversed(assets) if each.size):
        if asset.size > room:
            parts.append([])
            room = MAX_ASSET_BYTES
        parts[-1].append(asset)
        room -= asset.size
    return parts


async def zipped(database: Database, chat_id: int, assets: list[Asset]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for asset in assets:
            name = re.sub(r"[^\w. -]", "_", asset.name)
            archive.writestr(f"{asset.id}-{name}", await content_of(database, chat_id, asset))
    return buffer.getvalue()
