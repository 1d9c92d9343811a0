"""Time a whole import against plain csv and sqlite3 inserting the same rows, in CPU seconds."""

import argparse
import asyncio
import csv
import io
import random
import resource
import sqlite3
import statistics
import string
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime, timedelta
from itertools import repeat
from pathlib import Path

from lib.store.connect import open_database
from workflows.state.message import Attachment, Message
from workflows.turn import Workflow

SIZES, SHOPS, RUNS = (25_000, 50_000, 100_000), 500, 5
NOW = datetime(2026, 1, 1, tzinfo=UTC)
CHAINS = ["STARBUCKS STORE", "SAFEWAY", "SHELL OIL", "AMZN Mktp US*", "UBER *TRIP", "TARGET"]
TOWNS = ["OAKLAND CA", "SAN JOSE CA", "RENO NV"]


def statement(rows: int, shops: int) -> bytes:
    """Ten years in which nearly every description differs, as its reference does."""
    draw = random.Random(1)
    names = ["".join(draw.choices(string.ascii_uppercase, k=8)) for _ in range(shops)]
    lines = ["Date,Description,Amount"]
    for row in range(rows):
        day = date(2016, 1, 1) + timedelta(row * 3650 // rows)
        shop = draw.choice(CHAINS) if row % 2 else f"SQ *{draw.choice(names)}"
        text = f"{shop} {draw.randrange(10**6):06} {draw.choice(TOWNS)}"
        lines.append(f"{day:%m/%d/%Y},{text},-{draw.randrange(100, 20000) / 100:.2f}")
    return "\n".join(lines).encode()


def plain(content: bytes, path: Path) -> float:
    started = time.process_time()
    connection = sqlite3.connect(path)
    with connection:
        connection.execute("CREATE TABLE rows (date TEXT, description TEXT, amount REAL)")
        rows = csv.reader(io.StringIO(content.decode()))
        connection.executemany("INSERT INTO rows VALUES (?, ?, ?)", rows)
    connection.close()
    return time.process_time() - started


async def measure(content: bytes, rows: int, folder: Path) -> tuple[float, float, float, float]:
    """Plain, the import, the same file again, and another chat's longest wait by the clock."""
    database = await open_database((folder / "outlay.db").as_uri())
    workflow = Workflow(database)
    await workflow.run(Message(9, NOW, attachment=Attachment("warm.csv", statement(50, 5))))
    seconds, baselines = [], []
    for expected in (rows, 0):  # so plain runs just before the first import and just after it
        baselines += (plain(content, folder / f"plain-{expected}-{n}.db") for n in range(2))
        started = time.process_time()
        reply = await workflow.run(Message(1, NOW, attachment=Attachment("bank.csv", content)))
        seconds.append(time.process_time() - started)
        if reply.matched != expected:
            sys.exit(f"Expected {expected} new rows, and got: {reply.text}")

    file = Message(2, NOW, attachment=Attachment("bank.csv", content))
    importing, longest = asyncio.create_task(workflow.run(file)), 0.0
    while not importing.done():
        started = time.perf_counter()
        await asyncio.sleep(0.01)
        await workflow.run(Message(9, NOW, "how much this year?"))
        longest = max(longest, time.perf_counter() - started)
    await database.close()
    return statistics.mean(baselines), seconds[0], seconds[1], longest


def run(rows: int, shops: int) -> tuple[float, ...]:
    """What `measure` gives, and the peak of memory in MB."""
    with tempfile.TemporaryDirectory() as folder:
        seconds = asyncio.run(measure(statement(rows, shops), rows, Path(folder)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return *seconds, peak / 2 ** (20 if sys.platform == "darwin" else 10)


async def importing(sizes=SIZES, shops=SHOPS, runs=RUNS):
    print(f"Importing, median of {runs}, in CPU seconds")
    print("   rows  plain  import  ratio  again  other chat's wait  peak MB")
    for rows in sizes:
        # A process for each run: else its memory, and its peak, are what earlier runs left.
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            results = list(pool.map(run, [rows] * runs, repeat(shops)))
        baseline, first, again, wait, megabytes = map(statistics.median, zip(*results, strict=True))
        print(
            f"{rows:7} {baseline:6.2f} {first:7.2f} {first / baseline:6.1f} {again:6.2f}"
            f" {wait:18.2f} {megabytes:8.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench-import", description=__doc__)
    parser.add_argument("rows", type=int, nargs="*", default=SIZES)
    parser.add_argument("--shops", type=int, default=SHOPS, help="that the lexicon doesn't know")
    parser.add_argument("--runs", type=int, default=RUNS, help="the median of which is shown")
    arguments = parser.parse_args()
    asyncio.run(importing(arguments.rows, arguments.shops, arguments.runs))


if __name__ == "__main__":
    main()
