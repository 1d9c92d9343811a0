import os
import re
import shutil
import signal
import subprocess
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[3]


def pins(name):
    lines = (ROOT / name).read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def test_the_wheel_holds_every_source_and_data_file(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {
        path.relative_to(ROOT).as_posix()
        for package in ("bot", "lib", "workflows")
        for path in (ROOT / package).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def test_the_pins_are_plain_versions_that_meet_pyproject():
    running, testing = pins("requirements.txt"), pins("requirements-dev.txt")
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/]+)?", line) for line in testing)
    assert {line.split()[0] for line in running} <= {line.split()[0] for line in testing}
    versions = dict(line.split()[0].split("==") for line in running)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier


@pytest.fixture
def checkout(tmp_path):
    """The real scripts, around a program that needs nothing installed."""
    checkout = tmp_path / "my checkout"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    (checkout / "requirements.txt").write_text("# nothing\n")
    (checkout / "bot").mkdir()
    (checkout / "bot/__main__.py").write_text(
        "import os, sys; print(os.getcwd(), sys.argv[1:], input())"
    )
    return checkout


def test_scripts_run_sets_itself_up_once_and_again_when_it_must(checkout, tmp_path):
    (tmp_path / "bot.py").write_text("raise SystemExit('the wrong bot')")
    (tmp_path / "typed").write_text("hello\n")
    expected = f"{tmp_path} ['a b'] hello\n"

    def start():
        command, pipe = ["my checkout/scripts/run", "a b"], subprocess.PIPE
        with (tmp_path / "typed").open() as typed:
            return subprocess.Popen(
                command,
                cwd=tmp_path,
                stdin=typed,
                stdout=pipe,
                stderr=pipe,
                text=True,
                process_group=0,
            )

    (checkout / "requirements.txt").write_text("not a requirement!\n")
    out, err = start().communicate()
    assert (out, "did not finish" in err) == ("", True)

    (checkout / "requirements.txt").write_text("# nothing\n")
    together = [process.communicate() for process in (start(), start())]
    assert [out for out, _ in together] == [expected, expected]
    assert sum("Setting up" in err for _, err in together) == 1
    assert start().communicate() == (expected, "")

    (checkout / "requirements.txt").write_text("# something else\n")
    with start() as process:
        assert "Setting up" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGKILL)
