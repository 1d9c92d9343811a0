"""Measure a question's time, the wait for a first reply, and parsing time against length."""

import argparse
import asyncio
import itertools
import math
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lib.language.en import read
from tests.conversations.player import SETS, ConversationSet
from tests.conversations.script import QUERIES, read_script
from tests.support import scratch_database
from workflows.message import Message
from workflows.steps.context_enrichment import Vocabularies, enrich
from workflows.steps.intent_parsing import MAX_TEXT_LENGTH
from workflows.turn import Workflow

ACCEPTANCE = ConversationSet(SETS / "acceptance")
STARTS = 5
PARSES = 3
LENGTHS = [MAX_TEXT_LENGTH // share for share in (8, 4, 2, 1)]
SHAPES = {  # each gives the next piece of a text
    "names": lambda draw: draw.choice(["dining ", "Costco ", "Blue Bottle ", "pizza "]),
    "listed names": lambda draw: draw.choice(["dining and ", "Costco, ", "Uber or "]),
    "numbers": lambda draw: f"{draw.randrange(1000)} ",
    "number words": lambda draw: draw.choice(["twenty ", "one ", "hundred ", "thousand "]),
    "digits": lambda draw: str(draw.randrange(10)),
    "entries": lambda draw: f"lunch {draw.randrange(1, 99)}, ",
    "commas": lambda _: ",",
    "spaces": lambda draw: " " * 200 + draw.choice("a1"),
    "typos": lambda draw: "".join(draw.choices(string.ascii_lowercase, k=8)) + " ",
    "dates": lambda draw: f"{draw.choice(['March', 'Jan'])} {draw.randrange(1, 18)} ",
    "ranges": lambda draw: f"from 3/{draw.randrange(1, 9)} to yesterday ",
    "negators": lambda _: "not except without dining ",
    "sentences": lambda _: "how much on dining last month? ",
}


async def questions():
    """Each acceptance conversation that only asks, from message to committed reply."""
    conversations = [
        conversation
        for script in ACCEPTANCE.scripts
        for conversation in read_script(script)
        if all(turn.options[0].verb in QUERIES for turn in conversation.turns)
    ]
    elapsed, working = [], []
    async with scratch_database() as database:
        chat = await ACCEPTANCE.open_chat(Workflow(database))
        for conversation in conversations:
            await chat.say("/clear")
            for turn in conversation.turns:
                started, worked = time.perf_counter(), time.process_time()
                reply = await chat.say(turn.text)
                if reply.kind == "answer":
                    elapsed.append(1000 * (time.perf_counter() - started))
                    working.append(1000 * (time.process_time() - worked))
    print(f"{len(elapsed)} questions over {len(ACCEPTANCE.records()):,} rows, in ms")
    for clock, times in (("elapsed", elapsed), ("CPU", working)):
        p99 = statistics.quantiles(times, n=100)[-1]
        print(f"  {clock:8} median {statistics.median(times):.1f}, p99 {p99:.1f}")


async def start():
    print(f"First reply of `outlay chat` on a new database, median of {STARTS}, in seconds")
    for text in ("how much on dining?", "how much on grocereis?"):
        runs = [await asyncio.to_thread(_first_reply, text) for _ in range(STARTS)]
        elapsed, working = map(statistics.median, zip(*runs, strict=True))
        print(f"  {text:24} elapsed {elapsed:.2f}, CPU until exit {working:.2f}")


def _first_reply(text):
    with tempfile.TemporaryDirectory() as folder:
        env = {"PYTHONPATH": str(Path(__file__).parents[1]), "LIBSQL_URL": "file:outlay.db"}
        command, pipe = [sys.executable, "-P", "-m", "bot", "chat"], subprocess.PIPE
        started, worked = time.perf_counter(), _children_cpu()
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=folder, env=env) as child:
            child.stdin.write(f"{text}\n".encode())
            child.stdin.flush()
            if not child.stdout.readline():
                sys.exit("outlay chat gave no reply")
            elapsed = time.perf_counter() - started
            child.communicate()
    return elapsed, _children_cpu() - worked


def _children_cpu():
    times = os.times()
    return times.children_user + times.children_system


async def parsing():
    async with scratch_database() as database:
        chat = await ACCEPTANCE.open_chat(Workflow(database))
        scene = await enrich(Message(chat.number, chat.now), database, Vocabularies(database))
    draw = random.Random(1)
    print(f"Parsing by length, best of {PARSES}, in CPU ms; growth is 1 if linear, 2 if quadratic")
    print(" " * 14 + "".join(f"{length:8}" for length in LENGTHS) + "  growth")
    for name, piece in SHAPES.items():
        times = [
            min(_parse_time(_text(piece, draw, length), scene) for _ in range(PARSES))
            for length in LENGTHS
        ]
        fit = statistics.linear_regression([*map(math.log, LENGTHS)], [*map(math.log, times)])
        print(f"  {name:12}" + "".join(f"{ms:8.1f}" for ms in times) + f"{fit.slope:8.2f}")


def _text(piece, draw, length):
    """A new one each time, or a cache would answer."""
    characters = itertools.chain.from_iterable(map(piece, itertools.repeat(draw)))
    return "".join(itertools.islice(characters, length))


def _parse_time(text, scene):
    started = time.process_time()
    read(text, scene.vocabulary, scene.calendar, scene.currency)
    return 1000 * (time.process_time() - started)


def main():
    sections = {section.__name__: section for section in (questions, start, parsing)}
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("section", nargs="*", help=f"{', '.join(sections)}; by default all")
    chosen = parser.parse_args().section or sections
    if unknown := [name for name in chosen if name not in sections]:
        parser.error(f"no such section: {', '.join(unknown)}")
    for name in chosen:
        asyncio.run(sections[name]())


if __name__ == "__main__":
    main()
