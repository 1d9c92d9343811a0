"""What an open page needs: the chat's names and words, and to stay signed in."""

import datetime
import time

from fastapi import Request
from pydantic import Field

from bot.web.chat import ChatInQuery, signed_in_router
from bot.web.money_shapes import Category
from bot.web.page_messages import page_messages
from bot.web.shapes import Shown
from lib.ledger import ledgers
from lib.translation import tr
from lib.values.shares import OWNER
from lib.values.transactions import Kind
from lib.wording.names import kind_name
from lib.wording.phrases import account_label, capitalised
from workflows.features.panel import issue_token, renew

router = signed_in_router("session")


class Named(Shown):
    id: str
    name: str


class Names(Shown):
    today: datetime.date
    currency: str
    caller: str = Field(description="As shares name them: '' in a private chat")
    categories: list[Category] = Field(description="Of spending, the most used first")
    accounts: list[Named]
    kinds: list[Named]


class Wording(Shown):
    locale: str = Field(description="A BCP 47 tag")
    messages: dict[str, str] = Field(description="The page's, by their English text")


class Session(Shown):
    token: str | None = Field(description="To use from now on, in place of Telegram's initData")


@router.get("/names")
async def get_names(chat: ChatInQuery) -> Names:
    scene = await chat.scene()
    return Names(
        today=scene.calendar.today,
        currency=scene.currency,
        caller=chat.user.name if chat.in_group else OWNER,
        categories=list(map(Category.of, scene.vocabulary.spending_categories)),
        accounts=[
            Named(id=e.name, name=account_label(e.name)) for e in scene.vocabulary.accounts.all
        ],
        kinds=[Named(id=kind, name=capitalised(kind_name(kind))) for kind in Kind],
    )


@router.get("/wording")
async def get_wording(chat: ChatInQuery) -> Wording:
    locale = (await chat.ledger()).settings.locale.replace("_", "-")
    translated = ((text, tr(text)) for text, _ in page_messages())
    return Wording(locale=locale, messages={text: own for text, own in translated if own != text})


@router.post("/session")
async def stay_signed_in(request: Request) -> Session:
    """Gives the credentials another 60 minutes, for up to 12 hours after this is first called."""
    database, now = request.app.state.services.database, time.time()
    scheme, _, token = request.headers["Authorization"].partition(" ")
    if scheme.lower() == "bearer":
        await renew(database, token.strip(), now)
        return Session(token=None)
    user, chat_id = request.state.caller.user, request.state.caller.private_chat_id
    if not (found := await database.execute(ledgers.find(chat_id))):
        return Session(token=None)
    token, writes = issue_token(ledgers.found_or_new(chat_id, found).id, user.id, user.name, now)
    await database.batch(writes)
    await renew(database, token, now)
    return Session(token=token)
