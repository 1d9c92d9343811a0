"""Runs the real command line in a fork of a process that has imported it and loaded English.

That loading is most of a short command's work.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bot import cli

_STREAMS = ("stdin", "stdout", "stderr")
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.bot.cli.warmed_up"])


def run_forked(arguments, folder, env, typed):
    with tempfile.TemporaryDirectory() as streams:
        stdin, *outputs = paths = [Path(streams, name) for name in _STREAMS]
        stdin.write_text(typed, "utf-8", "surrogateescape")
        process = _FORKS.Process(target=_main, args=(arguments, folder, env, paths))
        process.start()
        process.join(120)
        process.kill()
        said = (path.read_text("utf-8", "surrogateescape") for path in outputs)
        return subprocess.CompletedProcess(arguments, process.exitcode, *said)


def _main(arguments, folder, env, paths):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    for number, (name, path) in enumerate(zip(_STREAMS, paths, strict=True)):
        mode = "w" if number else "r"
        with path.open(mode) as file:
            os.dup2(file.fileno(), number)
        setattr(sys, name, os.fdopen(number, mode, encoding="utf-8", closefd=False))
    sys.argv = ["outlay", *arguments]
    sys.exit(cli.main())
