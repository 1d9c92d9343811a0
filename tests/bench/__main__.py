"""Measure the work that users wait for, in CPU time, on a ledger of 100,000 rows."""

import argparse
import platform
import sqlite3
from contextlib import ExitStack
from pathlib import Path

from tests.bench import measures
from tests.bench.bots import HERE, running
from tests.bench.ledgers import as_export, generated

# The last one writes.
ON_THE_LEDGER = (
    "questions",
    "totals",
    "screens",
    "balances",
    "subscriptions",
    "export",
    "names",
)
ON_THEIR_OWN = ("importing", "start", "languages", "memory")


def main():
    every = (*ON_THE_LEDGER, *ON_THEIR_OWN)
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("measure", nargs="*", help=f"{', '.join(every)}; by default all")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="of an earlier release")
    arguments = parser.parse_args()
    chosen = set(arguments.measure or every)
    if unknown := chosen - set(every):
        parser.error(f"no such measure: {', '.join(unknown)}")
    checkouts = [HERE, *([arguments.against.resolve()] if arguments.against else [])]

    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}")
    print(f"{'Work':52}{'Measured':>12}{'Against':>12}{'Ratio':>8}  Target")
    if wanted := [name for name in ON_THE_LEDGER if name in chosen]:
        rows = generated(measures.ROWS, measures.MERCHANTS)
        with ExitStack() as stack:
            bots = [stack.enter_context(running(checkout)) for checkout in checkouts]
            for bot in bots:
                bot.send(as_export(rows), len(rows))
            _print(wanted, bots, rows)
    _print([name for name in ON_THEIR_OWN if name in chosen], checkouts)


def _print(names, *given):
    for name in names:
        for work, measured, against, limit, unit in getattr(measures, name)(*given):
            figure = measured / against if against else measured
            compared = f"{against:9.1f} {unit}{figure:7.2f}×" if against else ""
            verdict = f"{'meets' if figure <= limit else 'MISSES'} {limit}" if limit else ""
            print(f"{work:52}{measured:9.1f} {unit}{compared:20}  {verdict}", flush=True)


if __name__ == "__main__":
    main()
