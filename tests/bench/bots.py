"""A checkout's bot, in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).parents[2]


class Bot:
    def __init__(self, process, database):
        self._process, self.database = process, database

    def say(self, text="", kind=None, figure=None, **more):
        """Checks the reply, since a benchmark of wrong answers would measure nothing."""
        print(json.dumps({"text": text, **more}), file=self._process.stdin, flush=True)
        turn = SimpleNamespace(**json.loads(self._process.stdout.readline()))
        if kind not in (None, turn.kind) or figure not in (None, Decimal(turn.figure)):
            sys.exit(f"Expected {kind} {figure} for “{text}”, and got {turn.kind} {turn.figure}")
        return turn

    def send(self, content, rows, chat=1):
        file = self.database.with_suffix(".csv")
        file.write_bytes(content)
        return self.say(figure=rows, file=str(file), chat=chat)

    def megabytes(self):
        return (
            int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._process.pid)])) / 1024
        )


@contextmanager
def running(checkout=HERE, database=None):
    """On a new database, unless one is given."""
    with tempfile.TemporaryDirectory() as folder:
        database, pipe = database or Path(folder, "outlay.db"), subprocess.PIPE
        command = [sys.executable, "-P", Path(__file__).with_name("worker.py"), database.as_uri()]
        env = os.environ | {"PYTHONPATH": str(checkout)}
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, text=True) as process:
            yield Bot(process, database)


def first_reply(checkout, text):
    """The CPU seconds of an `outlay chat --json` that answers one message on a new database."""
    with tempfile.TemporaryDirectory() as folder:
        before = os.times()
        subprocess.run(
            [sys.executable, "-P", "-m", "bot", "chat", "--json"],
            input=json.dumps({"text": text}).encode(),
            env={"PYTHONPATH": str(checkout), "LIBSQL_URL": "file:outlay.db"},
            cwd=folder,
            stdout=subprocess.DEVNULL,
            check=True,
        )
    return sum(os.times()[2:4]) - sum(before[2:4])
