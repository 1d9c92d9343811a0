"""Telegram's side of a webhook, with a load balancer in front of the replicas."""

import asyncio
import itertools
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp

RETRY_SECONDS = 0.2


class Deliverer:
    """Posts each chat's updates one at a time, and each until it is answered with 200."""

    def __init__(self, api, session):
        self._api = api
        self._session = session
        self._busy_chats = set()
        self._replicas = None
        self.statuses = []  # of every post; None where nothing answered

    def aim_at(self, *replicas):
        """Each post goes to the next of these."""
        self._replicas = itertools.cycle(replicas)

    async def post(self, update, replica, *, secret=None):
        webhook, status = self._api.webhook, None
        url = f"http://127.0.0.1:{replica.port}{urlsplit(webhook['url']).path}"
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret or webhook["secret_token"]}
        with suppress(aiohttp.ClientError):
            async with self._session.post(url, json=update, headers=headers) as response:
                status = response.status
        self.statuses.append(status)
        return status

    def intercept(self, update):
        """Leave an update that was just sent for the test to post."""
        self._api.unconfirmed.remove(update)
        return update

    async def run(self):
        async with asyncio.TaskGroup() as tasks:
            while True:
                await self._api.until(self._waiting_chats, seconds=None)
                for chat_id in self._waiting_chats():
                    self._busy_chats.add(chat_id)
                    tasks.create_task(self._deliver_to(chat_id))

    def _waiting_chats(self):
        if not (self._api.webhook and self._replicas):
            return set()
        return set(map(_chat_of, self._api.unconfirmed)) - self._busy_chats

    async def _deliver_to(self, chat_id):
        while update := next((u for u in self._api.unconfirmed if _chat_of(u) == chat_id), None):
            while await self.post(update, next(self._replicas)) != HTTPStatus.OK:
                await asyncio.sleep(RETRY_SECONDS)
            self._api.unconfirmed.remove(update)
        self._busy_chats.remove(chat_id)


def _chat_of(update):
    return (update.get("message") or update["edited_message"])["chat"]["id"]


@asynccontextmanager
async def delivering(api):
    async with aiohttp.ClientSession() as session:
        deliverer = Deliverer(api, session)
        task = asyncio.create_task(deliverer.run())
        try:
            yield deliverer
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
