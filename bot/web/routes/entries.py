"""Adding, changing and deleting rows."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import Depends, HTTPException

from bot.web.chat import Chat, ChatInQuery, signed_in_router, succeeded
from bot.web.money_shapes import (
    Made,
    MadeRow,
    Row,
    StaleRow,
    decimal,
)
from bot.web.routes.assets import Asset
from bot.web.row_forms import Columns, NewRow, Part, RowChanges, Several, Turn, refusal
from lib.intents import Intent
from lib.intents.changing import Amend, Details, Record, Undo, Verb
from lib.ledger import rows
from lib.ledger.journal import Change
from lib.memory.assets import ASSETS
from lib.memory.shelf import NotFoundError
from lib.replies.reply import Reply, ReplyKind
from lib.translation import tr
from lib.values.transactions import SPENDING, UNSORTED, Kind, Transaction
from workflows.features.screens import EditRow, Stale, Submitted
from workflows.turn import Done

router = signed_in_router("transactions")
STALE: dict[int | str, dict[str, Any]] = {409: {"model": StaleRow, "description": "A stale edit"}}


async def _all_own(chat: Chat, ids: Sequence[str]) -> list[Transaction]:
    found = await rows.by_identity(chat.database, (await chat.ledger()).id, ids)
    if len(found) < len(ids):
        raise NotFoundError
    return found


async def _own(chat: ChatInQuery, id: str) -> Transaction:  # noqa: A002
    return (await _all_own(chat, [id]))[0]


OwnRow = Annotated[Transaction, Depends(_own)]


async def submit(chat: Chat, wish: Intent, *seen: tuple[Transaction, str | None]) -> Done:
    versions = tuple((row.id, version) for row, version in seen if version)
    done = await chat.run(replace(chat.message, intent=Submitted(wish, versions)))
    if isinstance(stale := done.outcome.result, Stale):
        problem = StaleRow(detail=stale.reason, row=Row.of(stale.row))
        raise HTTPException(HTTPStatus.CONFLICT, problem)
    if not succeeded(done).outcome.change:
        await chat.release_key(done.reply)
        await chat.ledger()  # for its language
        raise refusal(_why_not(done.reply))
    return done


def _why_not(reply: Reply) -> str:
    if reply.kind is not ReplyKind.CLARIFY:
        return reply.text
    advice = tr("Nothing was saved. Change the form, or say it in the chat, where you can answer.")
    return f"{reply.text} {advice}"


def with_its_row(done: Done) -> MadeRow:
    row, *_ = (done.outcome.change or Change()).of(Transaction).after or done.reply.rows
    return MadeRow(**dict(Row.of(row)), **dict(Made.by(done)))


@router.post("/transactions", status_code=HTTPStatus.CREATED)
async def add_transaction(chat: ChatInQuery, row: NewRow) -> MadeRow:
    """What is left out is filled in as for a typed entry."""
    scene = await chat.scene()
    if row.date and row.date > scene.calendar.today:
        raise refusal("date: is still to come.")
    details = row.details(scene.currency)
    if details.merchant and not details.category and (details.kind or Kind.EXPENSE) in SPENDING:
        details = replace(details, category=scene.vocabulary.usual_category(details.merchant))
    return with_its_row(await submit(chat, Record((details,))))


@router.patch("/transactions/{id}", responses=STALE)
async def edit_transaction(chat: ChatInQuery, row: OwnRow, changes: RowChanges) -> MadeRow:
    now = Row.of(row).model_dump()
    given = changes.model_dump(mode="json", exclude_none=True, exclude={"version", "display"})
    changed = {name: value for name, value in given.items() if value != now[name]}
    texts = {
        name: value.strip()
        for name, value in changed.items()
        if (name == "payer" and not row.shares)
        or (name in ("merchant", "category", "account", "other_account") and not value.strip())
    }
    if fixed := changed.keys() - Columns.model_fields.keys() - texts.keys():
        raise refusal(f"{min(fixed)}: can't be changed.")
    if "category" in texts and (changes.kind or row.kind) in SPENDING:
        texts["category"] = UNSORTED
    columns = Columns(**{name: value for name, value in changed.items() if name not in texts})
    details = columns.details((await chat.ledger()).settings.currency)
    wish = EditRow(row.id, details, tuple(texts.items()))
    return with_its_row(await submit(chat, wish, (row, changes.version)))


@router.delete("/transactions/{id}", responses=STALE)
async def delete_transaction(chat: ChatInQuery, row: OwnRow, version: str | None = None) -> Made:
    return Made.by(await submit(chat, Amend((row.id,), Verb.DELETE), (row, version)))


@router.post("/transactions/{id}/split", responses=STALE)
async def split_transaction(chat: ChatInQuery, row: OwnRow, part: Part) -> MadeRow:
    """Moves a part of it to a new row in another category, and gives what is left."""
    wish = Amend((row.id,), Verb.SPLIT, Details(decimal(part.amount), category=part.category))
    return with_its_row(await submit(chat, wish, (row, part.version)))


@router.get("/transactions/{id}/receipts")
async def list_receipts(chat: ChatInQuery, row: OwnRow) -> list[Asset]:
    """The files and links that are attached to it."""
    kept = await ASSETS.all(chat.database, chat.id)
    return [Asset.model_validate(each) for each in kept if each.entry_id == row.id]


@router.post("/transactions/several", responses=STALE)
async def change_several(chat: ChatInQuery, several: Several) -> Made:
    """Files, tags or deletes them all as one change, or none."""
    versions = {each.id: each.version for each in several.rows}
    found = await _all_own(chat, list(versions))
    verb = Verb.DELETE if several.delete else Verb.EDIT
    details = Details(category=several.category, tags=several.added_tags)
    wish = Amend(tuple(row.id for row in found), verb, details, confirmed=True)
    return Made.by(await submit(chat, wish, *((row, versions[row.identity]) for row in found)))


@router.post("/undo")
async def undo(chat: ChatInQuery, turn: Turn) -> Made:
    """As a change's Undo button does."""
    return Made.by(await submit(chat, Undo(turn.undo, confirmed=True)))
