import asyncio
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from lib.heavy_work import confined
from lib.heavy_work.confined import Limits, in_child
from tests.bot.telegram.harness import eventually
from tests.lib.heavy_work import jobs

ROOT = Path(__file__).parents[3]
LIMITS = Limits(megabytes=200, seconds=600, result_megabytes=1)


class TooHeavyError(Exception):
    pass


def run(work, *arguments, limits=LIMITS):
    return in_child(limits, TooHeavyError(), work, *arguments)


def state_of(pid_file):
    """As `ps` gives it: empty once the process is gone, and Z until it is reaped."""
    ps = ["ps", "-o", "stat=", "-p", pid_file.read_text()]
    return subprocess.run(ps, capture_output=True, text=True, check=False).stdout.strip()[:1]


def test_a_result_comes_back_whatever_the_job_prints(capfd):
    assert run(jobs.chatter_then_double, 21) == 42
    assert capfd.readouterr() == ("", "")


def test_an_error_comes_back():
    with pytest.raises(ValueError, match="twelve"):
        run(int, "twelve")


@pytest.mark.parametrize(
    ("job", "limits"),
    [
        pytest.param((os.abort,), LIMITS, id="crash"),
        pytest.param((jobs.fill, 400), LIMITS, id="memory"),
        pytest.param((jobs.hang_in_native_code,), Limits(200, seconds=3), id="time"),
        pytest.param((bytes, 2 * 2**20), LIMITS, id="result"),
    ],
)
def test_a_job_past_a_limit_is_refused_and_its_process_is_gone(job, limits, tmp_path):
    with pytest.raises(TooHeavyError):
        run(jobs.note_pid_then, tmp_path / "pid", *job, limits=limits)
    assert state_of(tmp_path / "pid") == ""


def test_a_child_that_ends_before_it_has_its_job_is_refused():
    with pytest.raises(TooHeavyError):
        run(len, bytes(2**26), limits=Limits(megabytes=1, seconds=600))


def test_the_parent_can_limit_memory_where_the_kernel_does_not(monkeypatch):
    watching = confined._watching
    monkeypatch.setattr(confined, "_KERNEL_LIMITS_MEMORY", False)
    monkeypatch.setattr(confined, "_watching", lambda child, _: watching(child, 200))
    roomy = Limits(megabytes=1000, seconds=600)
    assert run(jobs.fill, 50, limits=roomy) == 50
    with pytest.raises(TooHeavyError):
        run(jobs.fill, 400, limits=roomy)


async def test_a_child_ends_when_its_parent_is_killed(tmp_path):
    pid_file = tmp_path / "pid"
    script = (
        "import sys, time; from tests.lib.heavy_work import jobs;"
        "from lib.heavy_work.confined import Limits, in_child;"
        "in_child(Limits(200, 600), Exception(), jobs.note_pid_then, sys.argv[1], time.sleep, 600)"
    )
    with subprocess.Popen([sys.executable, "-c", script, pid_file], cwd=ROOT) as parent:
        try:
            await eventually(pid_file.exists)
            assert state_of(pid_file) not in ("", "Z")
        finally:
            parent.kill()
    await eventually(lambda: state_of(pid_file) in ("", "Z"))


async def test_a_request_to_stop_lets_the_job_finish(tmp_path):
    pid_file = tmp_path / "pid"
    job = asyncio.create_task(asyncio.to_thread(run, jobs.note_pid_then, pid_file, time.sleep, 1))
    await eventually(pid_file.exists)
    os.kill(int(pid_file.read_text()), signal.SIGTERM)
    assert await job is None
