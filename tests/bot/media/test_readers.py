"""Which reader is used, what it costs, and the ways in."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.media import readers_for
from lib.llm.endpoint import Endpoint
from lib.receipts import local as local_receipts
from lib.voice import local as local_voice
from lib.voice.recording import MAX_SECONDS
from tests.bot.media.support import Chat, picture, settings_for, sound
from tests.bot.telegram.bot_api import BotApi
from tests.bot.telegram.harness import running
from tests.bot.telegram.person import Person
from tests.lib.llm.model_server import sighting
from workflows.steps.intent_parsing.media_readers import Readers
from workflows.turn import Workflow

ROOT = Path(__file__).parents[3]
HERE = "this machine"
OLLAMA = {"openai_model": "llama"}


@pytest.mark.parametrize(
    ("installed", "choice", "more", "voice", "pictures"),
    [
        (True, "auto", {}, HERE, HERE),
        (False, "auto", {}, "gpt-transcribe", "gpt-6-luna"),
        (True, "Endpoint", {}, "gpt-transcribe", "gpt-6-luna"),
        (False, "local", {}, None, None),
        (False, "auto", {"outlay_model_daily_limit": 0}, None, None),
        (False, "auto", OLLAMA, None, None),
        (False, "auto", OLLAMA | {"openai_vision_model": "llava"}, None, "llava"),
        (False, "auto", OLLAMA | {"openai_transcription_model": "ear"}, "ear", None),
    ],
)
async def test_the_choice_of_reader(monkeypatch, server, installed, choice, more, voice, pictures):
    def name(reader):
        return reader.model if isinstance(reader, Endpoint) else reader and HERE

    for module in (local_voice, local_receipts):
        monkeypatch.setattr(module, "is_installed", lambda: installed)
    readers = readers_for(settings_for(server, outlay_media_reader=choice, **more))
    assert (name(readers.voice), name(readers.pictures)) == (voice, pictures)


async def test_with_no_reader_it_says_how_to_get_one(database, server):
    chat = Chat(Workflow(database, Endpoint(server.url)), server)
    assert "“local” extra" in (await chat.speak("Lunch 12.")).text
    kept = await chat.show()
    assert (kept.text.startswith("Kept"), "“local” extra" in kept.text) == (True, True)
    assert server.requests == []


@pytest.mark.skipif(not local_voice.is_installed(), reason="needs the local extra")
async def test_a_speech_model_that_does_not_load_is_named(chat_with, server, tmp_path):
    chat = await chat_with(outlay_media_reader="auto", outlay_whisper_model=str(tmp_path))
    assert "OUTLAY_WHISPER_MODEL" in (await chat.speak("Lunch 12.")).text
    assert server.requests == []


async def test_the_transcriber_is_told_the_usual_merchants(any_database, server):
    class Echo:
        async def transcribe(self, recording):
            return " or ".join(recording.names)

    chat = Chat(Workflow(any_database, readers=Readers(Echo())), server)
    await chat.say("4 at Aldi\n5 at Lidl\n6 at Lidl\ntaxi 9")
    await chat.say("7 at Costco on 1 May 2025")
    assert (await chat.speak("")).text.startswith("I heard “Lidl or Aldi”")


async def test_calls_count_against_the_days_cap(chat_with, server):
    chat = await chat_with(outlay_model_daily_limit=2)
    assert [(await chat.speak("Taxi 9.")).kind, (await chat.show()).kind] == ["clarify"] * 2
    for reply in (await chat.speak("Taxi 9."), await chat.show()):
        assert ("today's calls" in reply.text, reply.used_llm) == (True, False)
    assert len(server.requests) == 2


@pytest.mark.parametrize("send", [lambda chat: chat.speak("Lunch 12.50."), Chat.show])
async def test_a_turn_that_runs_again_does_not_ask_again(chat, server, send):
    server.may_answer.clear()
    slow = asyncio.create_task(send(chat))
    await server.asked.wait()
    await chat.say("taxi 9")
    server.may_answer.set()
    await chat.press("Yes", await slow)
    assert (await chat.amounts(), len(server.requests)) == (["9.00", "12.50"], 1)


async def test_in_telegram(chat, database, server):
    server.transcript, server.answer = "Taxi 920.", sighting()
    async with BotApi() as api, running(api, database, chat.workflow):
        ann = Person(api)
        ann.send_voice(sound(), seconds=MAX_SECONDS + 1)
        assert "up to 60 seconds" in (await ann.reply()).text
        assert api.calls_to("getFile") == []
        ann.send_voice(sound())
        ann.send_photo(photo := picture())
        heard, seen = await ann.reply(), await ann.reply()
        assert (await ann.tap(heard, "9.20")).text.startswith("Logged $9.20")
        assert (await ann.tap(seen, "Yes")).text.startswith("Logged $12.50")
        assert "answered" in (await ann.tap(seen, "Yes")).text
        assert (await ann.ask("show the receipt")).file.content == photo
    assert server.requests[0]["file"] == ("voice.wav", sound())
    assert api.violations == []


async def test_in_the_json_protocol(server, tmp_path):
    server.transcript, server.answer = "Taxi 920.", sighting()
    (tmp_path / "note.wav").write_bytes(sound())
    (tmp_path / "photo.png").write_bytes(picture())
    lines = [{"file": "note.wav"}, {"press": "9.20"}, {"file": "photo.png"}, {"press": "Yes"}]
    settings = {"OPENAI_BASE_URL": server.url, "OUTLAY_MEDIA_READER": "endpoint"}
    done = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "bot", "chat", "--json"],
        input="".join(f"{json.dumps(line)}\n" for line in lines),
        env={**os.environ, **settings, "PYTHONPATH": str(ROOT)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    replies = map(json.loads, done.stdout.splitlines())
    assert [(reply["kind"], reply["rows"][0]["amount"]) for reply in replies] == [
        ("clarify", "920.00"),
        ("logged", "9.20"),
        ("clarify", "12.50"),
        ("logged", "12.50"),
    ]


def test_nothing_heavy_is_imported_at_the_start():
    heavy = "av faster_whisper numpy openai PIL pypdfium2 rapidocr tinytag".split()
    script = f"import sys, bot.local; print(*(sys.modules.keys() & {heavy}), end='')"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT) == b""
