"""A strict Bot API server on loopback, with faults on demand."""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.bot.telegram import api_rules
from tests.bot.telegram.api_rules import ApiError, bad_request
from tests.bot.telegram.hearing import passes_privacy_mode

TOKEN = "1234:test-token_never-logged"
BOT = {"id": 1234, "is_bot": True, "first_name": "Outlay", "username": "outlay_test_bot"}
MAX_DOWNLOAD = 20 * 1024 * 1024
MAX_UPLOAD = 50 * 1024 * 1024
PATIENCE_SECONDS = 30


@dataclass
class Upload:
    name: str
    content: bytes


@dataclass
class Sent:
    """A message from the bot, as it was when sent or edited."""

    method: str
    parameters: dict
    message: dict  # as the Bot API shows it
    text: str
    keyboard: list

    @property
    def buttons(self):
        pressable = (each for row in self.keyboard for each in row if "callback_data" in each)
        return {button["text"]: button["callback_data"] for button in pressable}

    @property
    def file(self):
        return self.parameters.get("document") or self.parameters.get("photo")


@dataclass
class Fault:
    method: str
    chat_id: int | None
    times: float
    error: ApiError | None  # None hangs
    lifted: asyncio.Event = field(default_factory=asyncio.Event)

    def lift(self):
        self.times = 0
        self.lifted.set()


class BotApi:
    def __init__(self):
        self.chat_commands = {}
        self.calls = []  # (method, parameters), faults included
        self.violations = []  # calls that broke Telegram's rules
        self.sent = defaultdict(list)
        self.chats = {}
        self.files = {}
        self.unconfirmed = []
        self.unanswered_presses = set()
        self.commands = []
        self.me = dict(BOT)  # in privacy mode, as a new bot is
        self.admin_of = set()  # chat ids
        self.withheld = []  # updates that privacy mode kept from the bot
        self.webhook = None  # the parameters of setWebhook
        self.webhook_trouble = {}  # more for getWebhookInfo to say
        self.update_ids = itertools.count(1000)
        self.message_ids = itertools.count(1)
        self.shown = {}  # (chat id, message id) → Sent
        self._faults = []
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=MAX_UPLOAD)
        app.router.add_post("/bot{token}/{method}", self._call)
        app.router.add_get("/file/bot{token}/documents/{file_id}", self._download)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def push(self, **content):
        """Queue an update. Giving it an `update_id` delivers an earlier one again."""
        update = {"update_id": next(self.update_ids), **content}
        message = update.get("message") or update.get("edited_message")
        heard = not message or self._hears(message)
        (self.unconfirmed if heard else self.withheld).append(update)
        self._announce()
        return update

    def turn_privacy_mode_off(self):
        self.me["can_read_all_group_messages"] = True

    def fail(self, method, status, description="", *, chat_id=None, times=1, **parameters):
        error = ApiError(status, description or f"Error {status}", **parameters)
        self._faults.append(Fault(method, chat_id, times, error))
        return self._faults[-1]

    def hang(self, method, *, chat_id=None):
        """Hold the next such call until the fault is lifted."""
        self._faults.append(Fault(method, chat_id, 1, None))
        return self._faults[-1]

    def calls_to(self, method):
        return [parameters for name, parameters in self.calls if name == method]

    async def until(self, condition, seconds=PATIENCE_SECONDS):
        """Wait for something that a call or an update makes true."""
        async with asyncio.timeout(seconds):
            while not condition():
                await self._changed.wait()

    def _hears(self, message):
        chat = message.get("chat", {})
        if chat.get("type") not in ("group", "supergroup"):
            return True
        if self.me.get("can_read_all_group_messages") or chat["id"] in self.admin_of:
            return True
        return passes_privacy_mode(message, BOT, bot_spoke_last=bool(self.sent[chat["id"]]))

    def _announce(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def _call(self, request):
        method = request.match_info["method"]
        parameters = {name: _decode(name, value) for name, value in (await request.post()).items()}
        self.calls.append((method, parameters))
        self._announce()
        try:
            if request.match_info["token"] != TOKEN:
                raise ApiError(401, "Unauthorized")
            await self._inject_fault(method, parameters)
            result = await self._serve(method, parameters)
        except ApiError as error:
            body = {"ok": False, "error_code": error.status, "description": error.description}
            if error.parameters:
                body["parameters"] = error.parameters
            return web.json_response(body, status=error.status)
        finally:
            self._announce()
        return web.json_response({"ok": True, "result": result})

    async def _inject_fault(self, method, parameters):
        for fault in self._faults:
            aimed = fault.method == method and fault.chat_id in (None, parameters.get("chat_id"))
            if aimed and fault.times > 0:
                fault.times -= 1
                if fault.error:
                    raise fault.error
                await fault.lifted.wait()

    async def _serve(self, method, parameters):
        try:
            api_rules.check_parameters(method, parameters)
            if "chat_id" in parameters and parameters["chat_id"] not in self.chats:
                raise bad_request("chat not found")
            field = "caption" if method in ("sendPhoto", "sendDocument") else "text"
            text = api_rules.visible_text(parameters, field) if field in parameters else ""
            keyboard = api_rules.keyboard(parameters)
            api_rules.check_commands(parameters.get("commands", ()))
            api_rules.check_webhook_secret(parameters.get("secret_token", "none"))
        except ApiError as error:
            self.violations.append((method, error.description))
            raise
        match method:
            case "getMe":
                return self.me
            case "getUpdates" if self.webhook:
                raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
            case "getUpdates":
                return await self._get_updates(**parameters)
            case "getFile":
                return self._get_file(parameters["file_id"])
            case "sendMessage" | "sendPhoto" | "sendDocument" | "editMessageText":
                return self._show(method, parameters, text, keyboard)
            case "getWebhookInfo":
                return self._webhook_info()
            case "setWebhook" | "deleteWebhook":
                self.webhook = parameters if method == "setWebhook" else None
            case "setMyCommands" if "scope" in parameters:
                self.chat_commands[parameters["scope"]["chat_id"]] = parameters["commands"]
            case "setMyCommands":
                self.commands = parameters["commands"]
            case "answerCallbackQuery":
                if parameters["callback_query_id"] not in self.unanswered_presses:
                    raise bad_request("query is too old or query ID is invalid")
                self.unanswered_presses.remove(parameters["callback_query_id"])
        return True

    async def _get_updates(self, offset=0, limit=100, timeout=0, allowed_updates=()):
        self.unconfirmed = [each for each in self.unconfirmed if each["update_id"] >= offset]
        self._announce()
        with suppress(TimeoutError):
            await self.until(lambda: self.unconfirmed, timeout)
        return self.unconfirmed[:limit]

    def _webhook_info(self):
        return {
            "url": self.webhook["url"] if self.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(self.unconfirmed),
            **self.webhook_trouble,
        }

    def _get_file(self, file_id):
        if file_id not in self.files:
            raise bad_request("invalid file_id")
        size = len(self.files[file_id])
        if size > MAX_DOWNLOAD:
            raise bad_request("file is too big")
        ids = {"file_id": file_id, "file_unique_id": file_id}
        return {**ids, "file_size": size, "file_path": f"documents/{file_id}"}

    async def _download(self, request):
        if request.match_info["token"] != TOKEN:
            raise web.HTTPNotFound
        return web.Response(body=self.files[request.match_info["file_id"]])

    def _show(self, method, parameters, text, keyboard):
        chat = self.chats[parameters["chat_id"]]
        message_id = parameters.get("message_id") or next(self.message_ids)
        if method == "editMessageText":
            _check_edit(self.shown.get((chat["id"], message_id)), text, keyboard)
        message = {"message_id": message_id, "date": int(time.time()), "chat": chat, "from": BOT}
        if topic_id := parameters.get("message_thread_id"):
            if not chat.get("is_forum"):
                raise bad_request("message thread not found")
            message |= {"message_thread_id": topic_id, "is_topic_message": True}
        sent = Sent(method, parameters, message, text, keyboard)
        if sent.file and not sent.file.content:
            raise bad_request("file must be non-empty")
        message["caption" if sent.file else "text"] = text
        self.shown[chat["id"], message_id] = sent
        self.sent[chat["id"]].append(sent)
        return message


def _check_edit(before, text, keyboard):
    if before is None:
        raise bad_request("message to edit not found")
    if before.file:
        raise bad_request("there is no text in the message to edit")
    if (before.text, before.keyboard) == (text, keyboard):
        raise bad_request("message is not modified")


def _decode(name, value):
    if isinstance(value, web.FileField):
        with value.file:
            return Upload(value.filename, value.file.read())
    return json.loads(value) if name in api_rules.INTEGERS | api_rules.JSON else value
