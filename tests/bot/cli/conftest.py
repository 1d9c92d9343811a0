import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.bot.cli.forking import run_forked

ROOT = Path(__file__).parents[3]
LEDGER = """\
date,kind,amount,currency,merchant,category,note,tags
2026-02-10,expense,200.00,USD,Luigi's,dining,,
2026-03-02,expense,450.00,USD,City Power,bills,,
2026-03-05,expense,320.00,USD,Café Zoë,dining,,
"""


class Outlay:
    """The real program, as a process whose home and working folder are the test's own."""

    def __init__(self, folder):
        self.folder = folder

    def start(self, *arguments, env=(), **options):
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "bot", *map(str, arguments)],
            cwd=self.folder,
            env=self._environment(env),
            encoding="utf-8",
            errors="surrogateescape",
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options,
        )

    def __call__(self, *arguments, typed=(), status=0, env=()):
        lines = "".join(f"{line}\n" for line in typed)
        done = run_forked([*map(str, arguments)], self.folder, self._environment(env), lines)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def _environment(self, env):
        return {**os.environ, "PYTHONPATH": str(ROOT), "TMPDIR": str(self.folder), **dict(env)}

    def json(self, *requests, options=()):
        lines = [each if isinstance(each, str) else json.dumps(each) for each in requests]
        output = self("chat", "--json", *options, typed=lines).stdout
        return [json.loads(line) for line in output.splitlines()]


@pytest.fixture
def outlay(tmp_path):
    (tmp_path / "ledger.csv").write_text(LEDGER, "utf-8")
    return Outlay(tmp_path)
