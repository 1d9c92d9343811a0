"""Parsing time against the length of awkward texts."""

import itertools
import math
import random
import statistics
import string
import time

from tests.bench.questions import ACCEPTANCE
from tests.support import scratch_database
from workflows.features.registry import FEATURES
from workflows.state.message import Message
from workflows.steps.context_enrichment import enrich
from workflows.steps.context_enrichment.vocabularies import Vocabularies
from workflows.steps.intent_parsing import MAX_TEXT_LENGTH
from workflows.turn import Workflow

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


async def parsing():
    async with scratch_database() as database:
        chat = await ACCEPTANCE.open_chat(Workflow(database))
        scene = await enrich(Message(chat.number, chat.now), database, FEATURES, Vocabularies())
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
    FEATURES.parser.read(text, scene.vocabulary, scene.calendar, scene.currency)
    return 1000 * (time.process_time() - started)
