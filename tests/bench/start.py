"""The wait for the first reply of `outlay chat`."""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTS = 5


async def start():
    print(f"First reply of `outlay chat` on a new database, median of {STARTS}, in seconds")
    for text in ("how much on dining?", "how much on grocereis?"):
        runs = [await asyncio.to_thread(_first_reply, text) for _ in range(STARTS)]
        elapsed, working = map(statistics.median, zip(*runs, strict=True))
        print(f"  {text:24} elapsed {elapsed:.2f}, CPU until exit {working:.2f}")


def _first_reply(text):
    with tempfile.TemporaryDirectory() as folder:
        env = {"PYTHONPATH": str(Path(__file__).parents[2]), "LIBSQL_URL": "file:outlay.db"}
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
