"""The real bot with its web side on loopback, and people who call it."""

import asyncio
import hashlib
import hmac
import json
import re
import socket
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

import aiohttp

from bot.service import serve_until
from tests.bot.telegram.api_rules import bad_request
from tests.bot.telegram.bot_api import TOKEN, BotApi
from tests.bot.telegram.harness import eventually, settings_for
from tests.bot.telegram.person import Person
from workflows.turn import Workflow

_RESTRICTIONS = """change_info invite_users pin_messages manage_topics send_messages send_polls
    send_other_messages add_web_page_previews send_audios send_documents send_photos send_videos
    send_video_notes send_voice_notes edit_tag react_to_messages""".split()


class Telegram(BotApi):
    """The test server, with groups' members and Mini App buttons."""

    def __init__(self):
        super().__init__()
        self.turn_privacy_mode_off()
        self.members = {}  # (chat id, user id) → status
        self.mini_apps = []  # the address behind each button sent

    async def _serve(self, method, parameters):
        if method == "getChatMember":
            return self._member(parameters["chat_id"], int(parameters["user_id"]))
        rows = parameters.get("reply_markup", {}).get("inline_keyboard", [])
        if rows and "web_app" in rows[-1][0]:
            self.mini_apps.append(rows[-1][0]["web_app"]["url"])
        return await super()._serve(method, parameters)

    def _member(self, chat_id, user_id):
        if chat_id not in self.chats:
            raise bad_request("chat not found")
        status, *gone = self.members.get((chat_id, user_id), "left").split()
        member = {"status": status, "user": {"id": user_id, "is_bot": False, "first_name": "A"}}
        if status == "restricted":
            member |= {f"can_{right}": False for right in _RESTRICTIONS} | {"is_member": not gone}
        return member | ({"until_date": 0} if status in ("restricted", "kicked") else {})


@asynccontextmanager
async def checked_telegram():
    async with Telegram() as api:
        yield api
    assert api.violations == []


@asynccontextmanager
async def serving(api, database, *, allowed="*", public_url=None, listening=True, model=None):
    """Yields the server's address."""
    settings = settings_for(api, allowed).model_copy(update={"outlay_public_url": public_url})
    stop, polls = asyncio.Event(), len(api.calls_to("getUpdates"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        options = {"listener": listener if listening else None, "flood_limits": False}
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        bot = asyncio.create_task(
            serve_until(stop, settings, database, Workflow(database, model), **options)
        )
        try:
            await eventually(lambda: bot.done() or len(api.calls_to("getUpdates")) > polls)
            yield url
        finally:
            stop.set()
            await bot


def init_data(user, *, age=0, token=TOKEN):
    """Signed as Telegram signs it."""
    fields = {"auth_date": int(time.time()) - age, "query_id": "AA+a", "user": json.dumps(user)}
    lines = "\n".join(f"{name}={value}" for name, value in fields.items())
    key = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    return urlencode({"hash": hmac.new(key, lines.encode(), hashlib.sha256).hexdigest(), **fields})


@dataclass
class Answer:
    status: int
    headers: object
    content: bytes

    @property
    def json(self):
        return json.loads(self.content)


async def fetch(method, url, authorization=None, **options):
    headers = {"Authorization": authorization} if authorization else {}
    headers |= options.pop("headers", {})
    async with aiohttp.request(method, url, headers=headers, **options) as response:
        return Answer(response.status, response.headers, await response.read())


class User(Person):
    """Someone who chats now, and calls the API as the Mini App does."""

    def __init__(self, api, site, name="Ann"):
        super().__init__(api, name, date=int(time.time()))
        self.site = site
        self.authorization = f"tma {init_data(self.user)}"

    async def call(self, method, path, json=None, **options):
        url = f"{self.site}/api{path}"
        return await fetch(method, url, self.authorization, json=json, **options)

    async def ok(self, method, path, json=None, **options):
        answer = await self.call(method, path, json, **options)
        assert answer.status < 300, answer.content
        return answer.json if answer.content else None

    async def upload(self, name, content, media_type="text/plain", **fields):
        form = aiohttp.FormData(fields, quote_fields=False)
        form.add_field("file", content, filename=name, content_type=media_type)
        return await self.call("POST", "/assets", data=form)

    async def link(self, command="/panel"):
        return re.search(r"http\S+#token=\w+", (await self.ask(command)).text)[0]

    async def sign_in_by_link(self):
        token = (await self.link()).partition("#token=")[2]
        self.authorization = f"Bearer {token}"
        return token

    async def labels(self, item_type):
        items = (await self.ok("GET", f"/context/{self.id}"))["items"]
        return [item["label"] for item in items if item["type"] == item_type]

    async def one_of_everything(self):
        """The ids, by their part of the API."""
        await self.ask("how much on dining last month?")
        memory = await self.ok("POST", "/memories", {"text": "my secret memory"})
        asset = (await self.upload("secret.txt", b"my secret file")).json
        note = {"text": "my secret plan for dining"}
        highlight = await self.ok("POST", "/conversations/current/highlights", note)
        return {
            "context": self.id,
            "memories": memory["id"],
            "assets": asset["id"],
            "conversations": highlight["conversation_id"],
            "highlights": highlight["id"],
        }
