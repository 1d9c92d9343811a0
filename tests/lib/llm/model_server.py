"""An OpenAI-compatible server on loopback that says what a test tells it to, and such answers."""

import asyncio
import json

from aiohttp import web
from aiohttp.test_utils import TestServer


class ModelServer:
    def __init__(self):
        self.answer = UNRELATED  # or a request handler
        self.transcript = ""  # or a request handler
        self.requests = []
        self.asked = asyncio.Event()
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        app = web.Application(client_max_size=2**25)
        app.router.add_post("/v1/chat/completions", self._complete)
        app.router.add_post("/v1/audio/transcriptions", self._transcribe)
        self._server = TestServer(app, host="127.0.0.1")

    async def __aenter__(self):
        await self._server.start_server()
        self.url = str(self._server.make_url("/v1"))
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def stop(self):
        self.may_answer.set()
        await self._server.close()

    @property
    def told(self):
        """All but the fixed instructions of the last request."""
        return self.requests[-1]["messages"][1]["content"]

    async def _complete(self, request):
        await self._receive(request, await request.json())
        if callable(self.answer):
            return await self.answer(request)
        return web.json_response(completion(json.dumps(self.answer)))

    async def _transcribe(self, request):
        form = dict(await request.post())
        with form["file"].file as sound:
            await self._receive(request, form | {"file": (form["file"].filename, sound.read())})
        if callable(self.transcript):
            return await self.transcript(request)
        return web.json_response({"text": self.transcript})

    async def _receive(self, request, body):
        self.requests.append(body)
        self.authorization = request.headers["Authorization"]
        self.asked.set()
        await self.may_answer.wait()


def completion(content, finish_reason="stop", **message):
    message = {"role": "assistant", "content": content, **message}
    return {"choices": [{"index": 0, "finish_reason": finish_reason, "message": message}]}


UNRELATED = {"in_english": True, "reading": {"intent": "other"}}
_VALUE_NAMES = {
    **dict.fromkeys(("subject", "only", "also", "without", "versus"), "name"),
    **dict.fromkeys(("period", "versus period"), "english"),
    **dict.fromkeys(("over", "at least", "under", "at most", "top"), "number"),
    "wants": "wish",
}


def question(*parts, english=False):
    """Each part is "words|role" or "words|role|value"."""
    parts = [
        {"said": said, "role": role, **({_VALUE_NAMES[role]: value[0]} if value else {})}
        for said, role, *value in (part.split("|") for part in parts)
    ]
    return {"in_english": english, "reading": {"intent": "question", "parts": parts}}


def entry(**said):
    return dict.fromkeys("amount currency day kind merchant category note".split()) | said


def log(*entries, english=False):
    return {"in_english": english, "reading": {"intent": "log", "entries": entries}}


def change(intent, position=None, name=None, new=None, *, english=False):
    reading = {"intent": intent, "position": position, "name": name, "new": new}
    return {"in_english": english, "reading": reading}


def sighting(total="12.50", merchant="Chipotle", date="2026-03-18", **more):
    seen = {"kind": "payment", "total_line": f"TOTAL {total}", "total": total, "currency": None}
    return seen | {"merchant": merchant, "date": date} | more


SPANISH = "¿cuánto gasté en restaurantes el mes pasado?"
DINING_LAST_MONTH = question(
    "cuánto gasté|wants|total", "en restaurantes|subject|dining", "el mes pasado|period|last month"
)
