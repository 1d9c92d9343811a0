"""How well the local reader does on rendered samples: python -m tests.lib.receipts.trial."""

import argparse
import asyncio
import statistics
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from lib.receipts.local import LocalReader, is_installed
from lib.values.words import key_of
from tests.lib.receipts.rendering import render
from tests.lib.receipts.samples import batches, hints_for

BAR = 0.9  # of totals
FIELDS = {
    "totals": lambda receipt: (receipt.total, receipt.is_refund),
    "currencies": lambda receipt: receipt.currency,
    "dates": lambda receipt: receipt.date,
    "merchants": lambda receipt: key_of(receipt.merchant).replace(" ", ""),
}


def verdicts(expected, read):
    if not expected:
        return {"non-receipts": "wrong" if read else "right"}
    found = {}
    for name, field in FIELDS.items():
        if read and field(read) == field(expected):
            found[name] = "right"
        else:
            found[name] = "wrong" if read and field(read) else "missed"
    return found


async def try_batch(name, samples, seed, keep):
    """Prints each miss and the scores, and gives the share of totals read right."""
    counts, seconds = defaultdict(Counter), defaultdict(list)
    print(f"\n{name}")
    for sample in samples:
        if not (content := render(sample, seed)):
            print(f"  {sample.name}: left out, for want of an East Asian font")
            continue
        if keep:
            suffix = "pdf" if sample.form in ("pdf", "scan") else "jpg"
            (keep / f"{sample.name}.{suffix}").write_bytes(content)
        started = time.perf_counter()
        read = await LocalReader().read(content, hints_for(sample.chat))
        seconds[sample.form].append(time.perf_counter() - started)
        counts["with rivals"]["offered"] += bool(read and read.other_totals)
        for field, verdict in verdicts(sample.expected, read).items():
            counts[field][verdict] += 1
            if verdict != "right":
                print(f"  {sample.name}: {field} {verdict}: {read}")
    for field in (*FIELDS, "non-receipts"):
        scores = (f"{counts[field][each]:3} {each}" for each in ("right", "wrong", "missed"))
        print(f"  {field:13}", *scores)
    print(f"  other totals were offered on {counts['with rivals']['offered']}")
    for form, taken in seconds.items():
        middle, most = statistics.median(taken), max(taken)
        print(f"  {form:13} {len(taken):3} files, median {middle:.2f} s, longest {most:.2f} s")
    return counts["totals"]["right"] / counts["totals"].total()


def main():
    samples = batches()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", choices=samples, help="only this file of samples")
    parser.add_argument("--seed", type=int, default=0, help="another tilt, light and blur")
    parser.add_argument("--keep", type=Path, help="a folder to save the rendered files in")
    options = parser.parse_args()
    if not is_installed():
        sys.exit("This needs the local extra.")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    names = [options.batch] if options.batch else samples
    shares = [asyncio.run(try_batch(n, samples[n], options.seed, options.keep)) for n in names]
    if min(shares) < BAR:
        sys.exit(f"Under {BAR:.0%} of totals were right.")


if __name__ == "__main__":
    main()
