"""One `outlay serve`, forked by the launcher, with traps that a test can set."""

import resource
import signal
from contextlib import suppress

import aiohttp

from tests.bot.faults import traps
from tests.bot.faults.launcher import MEMORY_FILE, MEMORY_SIGNAL, Launch
from tests.bot.faults.waiting import until
from tests.bot.telegram.process import BotProcess


class Replica(BotProcess):
    def __init__(self, launcher, api, folder, *, port, constants, **settings):
        """With a port it takes a webhook's updates, and without one it polls."""
        self.port = port
        if port:
            settings["PORT"] = str(self.port)
        super().__init__(api, folder, **settings)
        arguments = ["serve", "--webhook"] if port else ["serve"]
        self._launch = Launch(arguments, self._environment, self._log, constants)
        self._launcher = launcher

    @property
    def running(self):
        return self._process.returncode is None

    async def start(self):
        if self.port is None:
            await super().start()
            return
        self._process = await self._spawn()
        await until(lambda: not self.running or self._is_healthy())

    async def _is_healthy(self):
        with suppress(aiohttp.ClientError):
            async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}/healthz") as response:
                return response.ok
        return False

    async def _spawn(self):
        return self._launcher.launch(self._launch)

    def terminate(self):
        self._process.terminate()

    def die_at(self, boundary):
        self._set_trap(boundary, traps.DIE)

    def pause_at(self, boundary):
        self._set_trap(boundary, traps.PAUSE)

    async def reached(self, boundary):
        await until(traps.sprung(self.folder / boundary).exists)

    def resume(self, boundary):
        traps.sprung(self.folder / boundary).unlink()

    async def died(self):
        assert await self.exit_code() == -signal.SIGKILL, self.output

    async def logged(self, words):
        await until(lambda: words in self.output)

    def limit_files_to(self, size):
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    async def allocated_blocks(self):
        """How many objects its interpreter holds, after collecting garbage."""
        report = self.folder / MEMORY_FILE
        report.unlink(missing_ok=True)
        self._process.send_signal(MEMORY_SIGNAL)
        await until(report.exists)
        return int(report.read_text())

    def _set_trap(self, boundary, action):
        assert boundary in traps.BOUNDARIES
        draft = self.folder / "trap.draft"
        draft.write_text(action)
        draft.rename(self.folder / boundary)
