"""What the HTTP API asks of Telegram's side: who may use the bot now, and who is in a group."""

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, TelegramError

from bot.telegram.access import Access
from bot.telegram.client import is_refusal
from bot.telegram.updates import is_present
from lib.store.sql import Database
from workflows.features.panel import has_just_asked


class TelegramRights:
    def __init__(self, bot: Bot, access: Access, database: Database) -> None:
        self._database = database
        self._bot = bot
        self._access = access

    async def may_use_bot(self, user_id: int) -> bool:
        return user_id in await self._access.allowed_among([user_id])

    async def is_in_group(self, user_id: int, chat_id: int) -> bool:
        try:
            member = await self._bot.get_chat_member(chat_id, user_id)
        except TelegramError as error:
            if isinstance(error, BadRequest) and "chat not found" not in error.message.lower():
                # Telegram need not answer a bot that is no admin.
                return await has_just_asked(self._database, chat_id, user_id)
            if is_refusal(error) or isinstance(error, ChatMigrated):
                return False
            raise ConnectionError(type(error).__name__) from None
        return is_present(member)
