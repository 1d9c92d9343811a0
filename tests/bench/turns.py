"""Whole turns on ledgers of 1,000 to 1,000,000 rows, taken in rotation so that noise is shared."""

import gc
import random
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from typing import NamedTuple

from bot.cli import OBJECTS_BETWEEN_COLLECTIONS
from tests.bench.dialogues import Dialogues, check
from tests.bench.ledgers import fill, generated
from tests.support import Chat, scratch_database
from workflows.turn import Workflow

MERCHANTS = {1_000: 200, 100_000: 2_000, 1_000_000: 2_000}  # by the ledger's rows
WARMING, CONVERSATIONS, ALL_TIME, ENTRIES, RARE = 50, 1000, 30, 200, 3
AT_A_STRETCH = 10  # conversations; one ledger's scans slow the next one's first turns
QUESTION = "a week or a month"
CONTEXT = "  its steps 1, 3 and 4"
CONTEXT_STEPS = ("context_enrichment", "follow_up_detection", "intent_merging")


class Timing(NamedTuple):
    elapsed: float  # in ms
    cpu: float | None = None


class Subject:
    """One ledger, in a database of its own, and the times of its turns by their kind."""

    def __init__(self, database, size):
        self.size, self.rows = size, generated(size, MERCHANTS[size])
        self.dialogues = Dialogues(self.rows, random.Random(1))
        self.reports, self.timings = [], defaultdict(list)
        self.chat = Chat(Workflow(database, observe=self.reports.append))

    async def time(self, kind, text):
        started, worked = time.perf_counter(), time.process_time()
        reply = await self.chat.say(text)
        timing = Timing(
            1000 * (time.perf_counter() - started), 1000 * (time.process_time() - worked)
        )
        self.timings[kind].append(timing)
        return reply

    async def converse(self, kind, dialogue):
        await self.chat.say("/clear")
        for text, figure in dialogue:
            check(text, await self.time(kind, text), figure)
            if kind == QUESTION:
                steps = self.reports[-1].steps.seconds
                self.timings[CONTEXT].append(Timing(1000 * sum(map(steps.get, CONTEXT_STEPS))))

    async def expect(self, outcome, kind, text):
        reply = await self.time(kind, text)
        if reply.kind != outcome:
            raise SystemExit(f"Expected “{text}” to be {outcome}, and got: {reply.full_text}")


async def turns():
    async with AsyncExitStack() as stack:
        subjects = [
            Subject(await stack.enter_async_context(scratch_database()), size) for size in MERCHANTS
        ]
        for subject in subjects:
            await fill(subject.chat, subject.rows)
        await _questions(subjects)
        await _changes(subjects)
    _print_table(subjects)
    _print_targets(*subjects)


async def _questions(subjects):
    plan = [
        (subject, kind, list(make(subject.dialogues)))
        for kind, count, make in (
            (None, WARMING, Dialogues.about_a_week_or_month),
            (QUESTION, CONVERSATIONS, Dialogues.about_a_week_or_month),
            ("all time", ALL_TIME, Dialogues.about_all_time),
        )
        for _ in range(count // AT_A_STRETCH)
        for subject in subjects
        for _ in range(AT_A_STRETCH)
    ]
    gc.freeze()  # or the collector would search the benchmark's own million rows
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the program does
    for subject, kind, dialogue in plan:
        await subject.converse(kind, dialogue)


async def _changes(subjects):
    draw, ask = random.Random(1), "how much did I spend this week?"
    for _ in range(ENTRIES):
        for subject in subjects:
            row = draw.choice([row for row in subject.rows[-100:] if row.category != "other"])
            entry = f"{draw.randrange(100, 9999) / 100:.2f} at {row.merchant}"
            await subject.expect("logged", "an entry, with its fsync", entry)
    for number in range(RARE):
        for subject in subjects:
            await subject.expect("logged", None, f"lunch 12 at Quillfeather{'s' * number} Diner")
            await subject.expect("answer", "the turn after a new name", ask)
            await subject.expect("answer", "/subscriptions", "/subscriptions")


def _print_table(subjects):
    count = len(subjects[0].timings[QUESTION])
    print(f"Turns in ms, over {count:,} questions: median elapsed / median CPU / p99 elapsed")
    print(" " * 28 + "".join(f"{subject.size:>19,} rows" for subject in subjects))
    for kind in filter(None, subjects[0].timings):
        print(f"  {kind:26}" + "".join(f"{_cell(each.timings[kind]):>24}" for each in subjects))


def _cell(timings):
    cpu = f"{statistics.median(each.cpu for each in timings):.2f}" if timings[0].cpu else "-"
    return f"{_median(timings):.2f} / {cpu} / {f'{_p99(timings):.1f}' if timings[99:] else '-'}"


def _print_targets(small, large, largest):
    base, own = _median(small.timings[QUESTION]), large.timings[QUESTION]
    for name, measured, limit in (
        ("100,000 rows, median in ms", _median(own), 2),
        ("100,000 rows, p99 in ms", _p99(own), 20),
        ("100,000 rows against 1,000", _median(own) / base, 2),
        ("1,000,000 rows against 1,000", _median(largest.timings[QUESTION]) / base, 5),
        ("steps 1, 3 and 4, median in ms", _median(large.timings[CONTEXT]), 1),
    ):
        print(f"  {name:32}{measured:6.2f}  {'meets' if measured < limit else 'MISSES'} {limit}")


def _median(timings):
    return statistics.median(each.elapsed for each in timings)


def _p99(timings):
    return statistics.quantiles((each.elapsed for each in timings), n=100)[-1]
