"""What the HTTP API asks of Telegram's side: who may use the bot now, and who is in a group."""

from telegram import Bot
from telegram.error import ChatMigrated, TelegramError

from bot.telegram.access import Access
from bot.telegram.client import is_refusal
from bot.telegram.updates import is_present


class TelegramRights:
    def __init__(self, bot: Bot, access: Access) -> None:
        self._bot = bot
        self._access = access

    async def may_use_bot(self, user_id: int) -> bool:
        return user_id in await self._access.allowed_among([user_id])

    async def is_in_group(self, user_id: int, chat_id: int) -> bool:
        try:
            member = await self._bot.get_chat_member(chat_id, user_id)
        except TelegramError as error:
            if is_refusal(error) or isinstance(error, ChatMigrated):
                return False
            raise ConnectionError(type(error).__name__) from None
        return is_present(member)
