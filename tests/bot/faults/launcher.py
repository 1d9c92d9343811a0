"""A process that imports Outlay once, and forks the real command line from there on request.

Importing and loading the lexicon are most of a start's work, which these tests do very often.
"""

import asyncio
import gc
import os
import pkgutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from importlib import import_module
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import NamedTuple

from bot import cli
from tests.bot.faults import traps
from tests.bot.telegram.process import ROOT
from tests.support import Chat, scratch_database
from workflows.turn import Workflow

SLOW_IMPORTS = (
    "anyio._backends._asyncio",
    "bot.commands",
    "bot.serving",
    "bot.web.app",
    "bot.web.server",
    "lib.store.server",
    "uvicorn.protocols.http.auto",
)
MEMORY_SIGNAL, MEMORY_FILE = signal.SIGUSR1, "allocated_blocks"


class Launch(NamedTuple):
    arguments: list[str]
    environment: dict[str, str]
    log: Path  # the process runs in this file's folder
    constants: dict[str, object]  # new values, by "module:NAME"


class Child:
    """What the tests use of `asyncio.subprocess.Process`."""

    def __init__(self, launcher, pid):
        self._launcher = launcher
        self._returncode = None
        self.pid = pid

    @property
    def returncode(self):
        if self._returncode is None:
            self._returncode = self._launcher.ask(self.pid)
        return self._returncode

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.05)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:  # so it is not reaped, and the id is still its own
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class Launcher:
    def __init__(self, connection):
        self._connection = connection

    def launch(self, launch):
        return Child(self, self.ask(launch))

    def ask(self, request):
        self._connection.send(request)
        return self._connection.recv()


@contextmanager
def start_launcher(home):
    ours, theirs = Pipe()
    program = f"from {__name__} import answer_requests; answer_requests({theirs.fileno()})"
    with subprocess.Popen(
        [sys.executable, "-c", program],
        cwd=home,
        env={"HOME": str(home), "PYTHONPATH": str(ROOT)},
        stdin=subprocess.DEVNULL,
        pass_fds=[theirs.fileno()],
    ):
        theirs.close()
        with ours:
            ours.recv()
            yield Launcher(ours)


def answer_requests(descriptor):
    """A Launch is answered with a process id, and a process id with its exit code or None."""
    connection, running = Connection(descriptor), set()
    warm_up()
    traps.install()
    connection.send("ready")
    with suppress(EOFError, ConnectionError):
        while True:
            request = connection.recv()
            if not isinstance(request, Launch):
                connection.send(_exit_code(request, running))
            elif pid := os.fork():
                running.add(pid)
                connection.send(pid)
            else:
                connection.close()
                _run(request)
    for pid in running:
        os.kill(pid, signal.SIGKILL)


def warm_up():
    gc.disable()
    for name in SLOW_IMPORTS:
        import_module(name)
    asyncio.run(_load_the_language())
    gc.freeze()


async def _load_the_language():
    async with scratch_database() as database:
        chat = Chat(Workflow(database))
        for text in ("lunch 12", "how much did I spend today?"):
            await chat.say(text)


def _exit_code(pid, running):
    ended, status = os.waitpid(pid, os.WNOHANG)
    if not ended:
        return None
    running.remove(pid)
    return os.waitstatus_to_exitcode(status)


def _run(launch):
    os.chdir(launch.log.parent)
    with launch.log.open("a") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    os.environ.update(launch.environment)
    for path, value in launch.constants.items():
        module, name = path.split(":")
        pkgutil.resolve_name(path)  # one that was renamed must not be set in vain
        setattr(sys.modules[module], name, value)
    signal.signal(MEMORY_SIGNAL, _report_memory)
    sys.argv = ["outlay", *launch.arguments]
    sys.exit(cli.main())


def _report_memory(*_):
    gc.collect()
    draft = Path(f"{MEMORY_FILE}.draft")
    draft.write_text(str(sys.getallocatedblocks()))
    draft.rename(MEMORY_FILE)
