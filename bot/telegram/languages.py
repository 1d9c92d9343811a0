"""The language of what is said outside a turn."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import ValidationError

from lib.language.choosing import profiles
from lib.ledger import ledgers
from lib.store.sql import Database
from lib.translation import SOURCE_LANGUAGE, speaking
from lib.values.settings import ChatSettings


@asynccontextmanager
async def speaking_to(database: Database, chat_id: int) -> AsyncIterator[None]:
    found = await database.execute(ledgers.find(chat_id))
    try:
        settings = ledgers.found_or_new(chat_id, found).settings
    except ValidationError:  # the apology for that must still be sent
        settings = ChatSettings()
    with speaking(settings.language, settings.locale):
        yield


def language_of(language_code: str | None) -> str:
    """Ours for a Telegram user's, such as "pt-br"."""
    language = (language_code or "").partition("-")[0].lower()
    return language if language in profiles() else SOURCE_LANGUAGE
