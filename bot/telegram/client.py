"""python-telegram-bot's `Bot` on aiohttp, which is faster than its httpx and logs no URLs."""

import os
import warnings
from datetime import timedelta
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import (
    BadRequest,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData

CONNECT_SECONDS = 10
READ_SECONDS = 15
TRANSFER_SECONDS = 300


class UnreachableError(NetworkError):
    """No answer came from Telegram."""


def make_bot(token: str, api_url: str) -> Bot:
    os.environ["PTB_TIMEDELTA"] = "1"  # or else every 429 comes with a deprecation warning
    warnings.filterwarnings("ignore", message="Please use 'Bot[.]")  # for `call_plainly`
    transport = _Transport()
    return Bot(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=transport,
        get_updates_request=transport,
    )


async def call_plainly(
    bot: Bot, method: str, fields: dict[str, Any], seconds: float = READ_SECONDS
) -> Any:
    """The result as JSON gives it, where making the library's objects would cost too much."""
    try:
        return await bot.do_api_request(method, fields, read_timeout=seconds)
    except EndPointNotFound:  # what `do_api_request` makes of a rejected token
        raise InvalidToken from None


def back_off(tries: int) -> float:
    """Seconds to wait after this many tries: a quarter, doubling up to thirty."""
    return min(0.25 * 2.0 ** min(tries - 1, 7), 30.0)


def wait_after(error: Exception, tries: int) -> float:
    """Seconds to wait before trying again: what Telegram asked for, if it did."""
    if not isinstance(error, RetryAfter):
        return back_off(tries)
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def is_refusal(error: TelegramError) -> bool:
    """Whether the same call would fail again, however long we waited."""
    return isinstance(error, BadRequest | Forbidden)


def is_outage(error: TelegramError) -> bool:
    """Whether Telegram was too busy or out of reach, which says nothing about the call."""
    return isinstance(error, RetryAfter | TimedOut | UnreachableError)


class _Transport(BaseRequest):
    _session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        # No limit on connections: a call that hangs must not make another chat's call wait.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0)
        )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        *_other_timeouts: object,
        **_named_timeouts: object,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise RuntimeError("the bot is not initialised")
        timeout = aiohttp.ClientTimeout(
            total=TRANSFER_SECONDS,
            connect=CONNECT_SECONDS,
            sock_read=read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS,
        )
        form = _form(request_data) if request_data else None
        # aiohttp's errors quote the URL, which holds the token, so none of them is passed on.
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                if response.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                    raise BadRequest("The request is too large")
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise UnreachableError(type(error).__name__) from None


def _form(request: RequestData) -> aiohttp.FormData | aiohttp.Payload:
    if not request.contains_files:
        fields = request.url_encoded_parameters().encode()
        return aiohttp.BytesPayload(fields, content_type="application/x-www-form-urlencoded")
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, media_type) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=media_type)
    return form
