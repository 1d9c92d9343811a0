"""Files and links."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Self

from fastapi import Depends, Form, Response, UploadFile
from pydantic import Field, model_validator

from bot.web.chat import Chat, ChatInQuery, signed_in_router
from bot.web.headers import DOWNLOAD_TYPE, download, uploaded
from bot.web.shapes import Given, Shown
from lib.conversation.context import Context
from lib.intents import Intent
from lib.memory import assets
from lib.memory.assets import ASSETS, MAX_ASSET_BYTES
from lib.memory.shelf import NotFoundError
from lib.values.keepsakes import AssetType, new_id
from workflows.features.assets import DeleteAsset, EditAsset, KeepAsset, SendAsset, SwitchAsset
from workflows.state.message import Attachment

MAX_UPLOAD_BYTES = MAX_ASSET_BYTES + 64 * 1024  # with the rest of its form

router = signed_in_router("assets")


class Asset(Shown):
    id: int
    type: AssetType
    name: str
    summary: str
    tags: list[str]
    url: str = Field(description="Of a link")
    media_type: str = Field(description="As its sender declared it")
    size: int = Field(description="In bytes; 0 if there is nothing to download")
    created_at: datetime
    is_unimported: bool = Field(description="It looks like a statement, and no answer uses it")
    active: bool = Field(False, description="Whether it is in the caller's conversation")

    @classmethod
    def of(cls, asset: assets.Asset, context: Context) -> Self:
        shown = cls.model_validate(asset)
        shown.active = any(each.id == asset.id for each in context.assets)
        return shown


class NewAsset(Given):
    file: UploadFile | None = None
    url: str = ""
    name: str = ""
    type: AssetType | None = None
    tags: tuple[str, ...] = ()
    summary: str = ""

    @model_validator(mode="after")
    def _check_content(self) -> Self:
        if (self.file is None) == (not self.url):
            raise ValueError("give a file or else a url")
        return self


class AssetChanges(Given):
    """What is left out stays as it is."""

    name: str | None = None
    type: AssetType | None = None
    tags: tuple[str, ...] | None = None
    summary: str | None = None


class Switch(Given):
    active: bool


async def _own(chat: ChatInQuery, id: int) -> assets.Asset:  # noqa: A002
    return await ASSETS.get(chat.database, chat.id, id)


OwnAsset = Annotated[assets.Asset, Depends(_own)]


async def _after(
    intent: Intent, chat: Chat, asset_id: int, attachment: Attachment | None = None
) -> Asset:
    await chat.do(intent, attachment)
    return Asset.of(await _own(chat, asset_id), (await chat.conversation()).context)


@router.get("/assets")
async def list_assets(chat: ChatInQuery) -> list[Asset]:
    """Newest first."""
    context = (await chat.conversation()).context
    return [Asset.of(asset, context) for asset in await ASSETS.all(chat.database, chat.id)]


@router.post("/assets", status_code=HTTPStatus.CREATED, max_body_size=MAX_UPLOAD_BYTES)
async def add_asset(
    chat: ChatInQuery, asset: Annotated[NewAsset, Form(media_type="multipart/form-data")]
) -> Asset:
    """Keep a file or a link. Nothing is imported or fetched."""
    asset_id, attachment = new_id(), await uploaded(asset.file) if asset.file else None
    intent = KeepAsset(asset.url, asset.name, asset.type, asset.tags, asset.summary, asset_id)
    return await _after(intent, chat, asset_id, attachment)


@router.get(
    "/assets/{id}", response_class=Response, responses={200: {"content": {DOWNLOAD_TYPE: {}}}}
)
async def download_asset(chat: ChatInQuery, asset: OwnAsset) -> Response:
    """The file as an attachment, or a link's address as a text file."""
    if asset.url:
        return download(f"{asset.name}.txt", asset.url.encode())
    if not (content := await assets.content_of(chat.database, chat.id, asset)):
        raise NotFoundError
    return download(asset.file_name, content)


@router.post("/assets/{id}/send", status_code=HTTPStatus.NO_CONTENT)
async def send_asset(chat: ChatInQuery, asset: OwnAsset) -> None:
    """To the caller's private chat, since Telegram's apps don't save a page's downloads."""
    await chat.do_in_telegram(SendAsset(asset.id))


@router.put("/assets/{id}")
async def edit_asset(chat: ChatInQuery, asset: OwnAsset, changes: AssetChanges) -> Asset:
    return await _after(EditAsset(asset.id, **dict(changes)), chat, asset.id)


@router.delete("/assets/{id}", status_code=HTTPStatus.NO_CONTENT)
async def delete_asset(chat: ChatInQuery, asset: OwnAsset) -> None:
    await chat.do(DeleteAsset(asset.id))


@router.post("/assets/{id}/context")
async def switch_asset(chat: ChatInQuery, asset: OwnAsset, switch: Switch | None = None) -> Asset:
    """Into the caller's conversation, or out of it. With no body, whichever it is not."""
    return await _after(SwitchAsset(asset.id, switch.active if switch else None), chat, asset.id)
