"""The real `outlay serve`, as a child process."""

import asyncio
import os
import sys
from pathlib import Path

from tests.bot.telegram.bot_api import PATIENCE_SECONDS, TOKEN
from tests.bot.telegram.harness import eventually

ROOT = Path(__file__).parents[3]


class BotProcess:
    def __init__(self, api, folder, **settings):
        self.api = api
        self.folder = folder
        self.database_url = (folder / "outlay.db").as_uri()
        self._log = folder / "output.txt"
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "PYTHONPATH": str(ROOT),
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": api.url,
            "LIBSQL_URL": self.database_url,
            **settings,
        }

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        if self._process.returncode is None:
            await self.kill()

    @property
    def output(self):
        return self._log.read_text()

    async def start(self):
        """Return once it is polling, or has exited."""
        polls = len(self.api.calls_to("getUpdates"))
        self._process = await self._spawn()
        await eventually(
            lambda: (
                self._process.returncode is not None or len(self.api.calls_to("getUpdates")) > polls
            )
        )

    async def _spawn(self):
        with self._log.open("a") as output:
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", "serve"),
                cwd=self.folder,
                env=self._environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    async def exit_code(self):
        return await asyncio.wait_for(self._process.wait(), PATIENCE_SECONDS)

    async def stop(self):
        self._process.terminate()
        assert await self.exit_code() == 0, self.output

    async def kill(self):
        self._process.kill()
        await self.exit_code()
