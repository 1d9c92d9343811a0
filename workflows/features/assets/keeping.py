"""A file or a link becomes an asset, within the limits."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC
from urllib.parse import urlsplit

from lib.conversation.context import ActiveAsset
from lib.ledger import rows
from lib.ledger.journal import Change
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES, MEGABYTE, MOST_ASSETS, Asset, suffix_of
from lib.memory.shelf import RefusedError, tidy
from lib.store.sql import Sql
from lib.translation import tr, tr_as, tr_count, translatable
from lib.values.keepsakes import AssetType, new_id
from lib.values.numbers import number
from lib.values.transactions import Transaction
from lib.wording.names import category_name, kind_name
from lib.wording.phrases import shortened
from workflows.features.assets.intents import KeepAsset
from workflows.features.assets.wording import WORDING
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene

LONGEST_NAME, LONGEST_SUMMARY = 120, 300
_LONGEST_LINK, _LONGEST_TAG, _MOST_TAGS = 2000, 40, 10
# Translators: ends a receipt's description. Keep {entry} last.
_FOR_AN_ENTRY = translatable("For {entry}")
MAX_CHAT_BYTES = 250 * MEGABYTE


def tidy_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Each is one word, so "#Home, tax" is two."""
    words = re.findall(r"[^\s,#]+", " ".join(tags).casefold())
    unique = tuple(dict.fromkeys(tidy(word, translatable("A tag"), _LONGEST_TAG) for word in words))
    if len(unique) > _MOST_TAGS:
        raise RefusedError(
            tr_count(
                "An asset can have up to {count} tag.",
                "An asset can have up to {count} tags.",
                _MOST_TAGS,
            ).format(count=number(_MOST_TAGS))
        )
    return unique


async def new_asset(
    wish: KeepAsset, scene: Scene, *, with_content: bool = True
) -> tuple[Asset, bytes]:
    """The asset and its content. Raises RefusedError."""
    file, caption = scene.message.attachment, "" if wish.url else scene.message.text
    if wish.url:
        name, kind, content = _link_name(wish.url), AssetType.LINK, b""
    elif file and file.content and wish.type is not AssetType.LINK:
        is_receipt = file.is_picture or _names_a_receipt(f"{file.name} {caption}")
        kind = wish.type or (AssetType.RECEIPT if is_receipt else AssetType.DOCUMENT)
        name, content = file.name, file.content if with_content else b""
    else:
        raise RefusedError(tr("There is nothing to keep: send a file that isn't empty, or a link."))
    await _check_room(len(content), scene)
    hashtags = re.findall(rf"#(\w[\w-]{{0,{_LONGEST_TAG - 1}}})", caption)[:_MOST_TAGS]
    return Asset(
        wish.id or new_id(),
        kind,
        tidy(wish.name, translatable("A name"), LONGEST_NAME)
        or shortened(name, LONGEST_NAME)
        or tr(WORDING[kind].label),
        scene.message.sent_at.astimezone(UTC),
        shortened(wish.summary or caption, LONGEST_SUMMARY),
        tidy_tags(wish.tags or hashtags),
        wish.url,
        shortened(file.media_type, LONGEST_NAME) if file and not wish.url else "",
        len(content),
        suffix="" if wish.url else suffix_of(name),
    ), content


def storing(asset: Asset, content: bytes, outcome: Outcome, scene: Scene) -> Outcome:
    stored = _content_statements(scene.ledger.id, asset, content)
    return outcome.changing(Change(after=(asset,))).writing(stored)


def attached(asset: Asset, row: Transaction) -> Asset:
    about = " · ".join(
        dict.fromkeys(filter(None, [row.merchant, row.note, category_name(row.category)]))
    )
    kind = asset.type if asset.url else AssetType.RECEIPT
    purpose = tr(_FOR_AN_ENTRY).format(entry=about or kind_name(row.kind))
    summary = shortened(f"{_own_summary(asset)} {purpose}", LONGEST_SUMMARY)
    return replace(asset, type=kind, entry_id=row.id, summary=summary)


def _own_summary(asset: Asset) -> str:
    """Without what `attached` added."""
    opening = tr(_FOR_AN_ENTRY).partition("{")[0]
    own, added, _ = f" {asset.summary}".rpartition(f" {opening}")
    return own.strip() if added and asset.entry_id else asset.summary


async def entry_replied_to(scene: Scene) -> Transaction | None:
    """By the bot's message or the user's own. Of several logged together, the first."""
    message, reply = scene.message, scene.replied_to
    if message.reply_to is None:
        return None
    if reply is None:
        found = await rows.logged_by(scene.database, scene.ledger.id, message.reply_to)
    elif reply.asks_back or not reply.rows or (reply.query and len(reply.rows) > 1):
        return None
    else:
        found = await rows.by_id(scene.database, scene.ledger.id, [reply.rows[0].id])
    return found[0] if found else None


def _link_name(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    well_formed = parts.scheme in ("http", "https") and parts.hostname and url.isprintable()
    if not well_formed or " " in url or len(url) > _LONGEST_LINK:
        raise RefusedError(
            tr("A link starts with http:// or https://, and has up to {limit} characters.").format(
                limit=number(_LONGEST_LINK)
            )
        )
    return f"{parts.hostname}{parts.path}".rstrip("/")


async def _check_room(size: int, scene: Scene) -> None:
    if size > MAX_ASSET_BYTES:
        raise RefusedError(
            tr("I keep files of up to {size} MB.").format(size=MAX_ASSET_BYTES // MEGABYTE)
        )
    kept = await ASSETS.all(scene.database, scene.ledger.chat_id)
    if len(kept) >= MOST_ASSETS or size + sum(asset.size for asset in kept) > MAX_CHAT_BYTES:
        raise RefusedError(
            tr(
                "I keep up to {limit} files and links for a chat, and {size} MB in all. Delete"
                " some in /assets."
            ).format(limit=number(MOST_ASSETS), size=MAX_CHAT_BYTES // MEGABYTE)
        )


def _content_statements(ledger_id: int, asset: Asset, content: bytes) -> list[Sql]:
    text = "INSERT INTO asset_contents (ledger_id, id, content) VALUES (?, ?, ?)"
    return [Sql(text, [ledger_id, asset.id, content])] if content else []


def in_conversation(asset: Asset) -> ActiveAsset:
    return ActiveAsset(asset.id, asset.type, asset.name, asset.summary, asset.import_id)


def _names_a_receipt(text: str) -> bool:
    # Translators: words that mark a file as a receipt, in lower case. Keep the English ones too.
    words = tr_as("looked for in a file's name", "receipt invoice").split()
    return any(word in text.casefold() for word in words)
