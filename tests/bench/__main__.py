"""Measure Outlay's speed. docs/speed.md has the figures and the method."""

import argparse
import asyncio
import platform
import sqlite3
import statistics
import timeit

from tests.bench.importing import importing
from tests.bench.memory import memory
from tests.bench.parsing import parsing
from tests.bench.questions import questions
from tests.bench.start import start
from tests.bench.telegram import calls, throughput
from tests.bench.turns import turns

# Each is an `async def` that prints its table. `turns` comes after `importing`, since a process
# starts with its parent's peak of memory.
SECTIONS = (questions, start, parsing, importing, memory, turns, throughput, calls)
FOR_SCALE = "sum(i*i for i in range(10**6))"  # a shared machine's speed varies


def main():
    sections = {section.__name__: section for section in SECTIONS}
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("section", nargs="*", help=f"{', '.join(sections)}; by default all")
    chosen = parser.parse_args().section or sections
    if unknown := [name for name in chosen if name not in sections]:
        parser.error(f"no such section: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}")
    for name in chosen:
        asyncio.run(sections[name]())
        scale = statistics.median(timeit.repeat(FOR_SCALE, number=1, repeat=9))
        print(f"  (for scale, `{FOR_SCALE}` now takes {1000 * scale:.0f} ms)")


if __name__ == "__main__":
    main()
