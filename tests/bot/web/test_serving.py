"""The real `outlay serve`, with a PORT."""

import socket
import subprocess
import sys

from bot.settings import Settings
from bot.web.address import panel_address
from tests.bot.telegram.process import ROOT, BotProcess
from tests.bot.web.support import User
from tests.libsql_server import free_port


async def test_it_serves_on_loopback_and_stops_on_a_signal(api, tmp_path):
    port = free_port()
    settings = {"PORT": str(port), "OUTLAY_ALLOWED_USERS": "*", "OUTLAY_LOG_LEVEL": "DEBUG"}
    async with BotProcess(api, tmp_path, **settings) as bot:
        ann = User(api, f"http://127.0.0.1:{port}")
        token = await ann.sign_in_by_link()
        await ann.ok("POST", "/memories", {"text": "private words"})
        await bot.stop()
    assert f"Serving the panel at {ann.site}/panel" in bot.output
    assert (token in bot.output, "private words" in bot.output) == (False, False)
    assert not any(token.encode() in file.read_bytes() for file in tmp_path.glob("outlay.db*"))


async def test_a_port_in_use_is_named(api, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with BotProcess(api, tmp_path, PORT=str(port)) as bot:
            assert await bot.exit_code() == 1
    assert bot.output.startswith(f"Can't listen on PORT {port} at 127.0.0.1: Address already")


def test_on_every_interface_the_link_is_still_to_loopback():
    with socket.socket() as unbound:
        assert panel_address(None, unbound).url == "http://127.0.0.1:0/panel"


def test_fastapi_is_not_imported_until_it_is_needed():
    code = "import sys, bot.commands, bot.service; sys.exit('fastapi' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_a_public_url_may_end_in_a_slash():
    settings = Settings(_env_file=None, outlay_public_url="https://outlay.example/")
    assert panel_address(settings.outlay_public_url, None).url == "https://outlay.example/panel"
