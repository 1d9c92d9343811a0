import os
import re
import signal
from functools import partial
from pathlib import Path

import pytest

from bot import __version__
from tests.libsql_server import free_port

BILLS = "How much did I spend on bills this month?"


def test_version_works_whatever_the_settings(outlay):
    result = outlay("--version", env={"OUTLAY_ALLOWED_USERS": "me"})
    assert (result.stdout, result.stderr) == (f"outlay {__version__}\n", "")


@pytest.mark.parametrize(
    ("arguments", "env", "status", "cause"),
    [
        (["serve"], {}, 1, "TELEGRAM_BOT_TOKEN is not set"),
        (["chat"], {"OUTLAY_ALLOWED_USERS": "me"}, 1, "OUTLAY_ALLOWED_USERS should be"),
        (["chat"], {"LIBSQL_URL": "file:ledger.csv"}, 1, "file is not a database"),
        (["export", "--chat", "9" * 20], {}, 2, "--chat: should be a chat's id"),
        (["export", "--output", "absent/a.csv"], {}, 1, "Can't write absent/a.csv"),
    ],
)
def test_a_failure_names_its_cause_on_standard_error(outlay, arguments, env, status, cause):
    result = outlay(*arguments, env=env, status=status)
    assert cause in result.stderr
    assert result.stdout == ""


def test_import_then_export_keeps_chats_apart(outlay):
    outlay("import", "ledger.csv", "--chat", "-100")
    outlay("export", "--chat", "-100", "--output", "out.csv")
    saved = outlay.folder / "out.csv"
    assert "2026-03-05,expense,320.00,USD,Café Zoë,dining" in saved.read_text("utf-8")
    assert saved.stat().st_mode & 0o777 == 0o600
    assert outlay("export", "--chat", "-100").stdout == saved.read_text("utf-8")
    assert "Zoë" not in outlay("export").stdout


def test_import_goes_on_after_a_bad_file_and_then_fails(outlay):
    (outlay.folder / "junk.csv").write_bytes(bytes(range(256)))
    result = outlay("import", "absent.csv", "junk.csv", "ledger.csv", status=1)
    assert "Can't read absent.csv" in result.stderr
    assert result.stderr.endswith("Not imported: absent.csv, junk.csv\n")
    assert "City Power" in outlay("export").stdout


def test_explain_changes_nothing(outlay):
    assert "4.50" in outlay("explain", "coffee", "4.50").stdout
    assert "4.50" not in outlay("export").stdout


def test_the_terminal_shows_buttons_and_a_label_presses_one(outlay):
    result = outlay("chat", typed=["coffee 4.50", "", "coffee today?", "[list]", "/quit", "tea 3"])
    logged, answer, listed = result.stdout.strip().split("\n\n")
    assert "$4.50" in logged
    assert "[List]" in answer
    assert "1. " in listed
    assert result.stderr == ""


def test_control_characters_from_a_file_do_not_reach_the_terminal(outlay):
    ledger = outlay.folder / "ledger.csv"
    ledger.write_text(ledger.read_text("utf-8").replace("City ", "City\x1b[2J "), "utf-8")
    outlay("import", ledger)
    shown = outlay("chat", typed=["list bills in March 2026"]).stdout
    assert "Power" in shown
    assert "\x1b" not in shown


def test_ctrl_c_leaves_quietly_and_removes_the_demo(outlay):
    # A shell's background job passes on that Ctrl-C is to be ignored.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with outlay.start("chat", "--demo", preexec_fn=heeding) as process:
        print(BILLS, file=process.stdin, flush=True)
        assert any("You spent" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read().strip() == ""
    assert [path.name for path in outlay.folder.iterdir()] == ["ledger.csv"]


def test_without_a_token_it_says_how_to_get_one_and_offers_the_demo(outlay):
    output = outlay(typed=["y", BILLS, "coffee 4.50"]).stdout
    first, second, *_ = output.splitlines()
    assert "@BotFather" in first
    assert "TELEGRAM_BOT_TOKEN" in second
    assert re.search(r"You spent \$[1-9][\d.]+ on bills this month", output)
    assert list(Path(os.environ["HOME"]).rglob("*.db")) == []


@pytest.mark.parametrize("typed", [["no", "coffee 4.50"], ["coffee 4.50"]])
def test_whoever_passes_over_the_demo_keeps_what_they_log(outlay, typed):
    outlay(typed=typed)
    assert "4.50" in outlay("export").stdout


def test_with_a_token_it_serves_and_never_logs_the_token(outlay):
    settings = {
        "TELEGRAM_BOT_TOKEN": "123:hunter2",
        "TELEGRAM_API_URL": f"http://127.0.0.1:{free_port()}",
        "OUTLAY_LOG_LEVEL": "debug",
    }
    with outlay.start(env=settings) as process:
        complaint = next(line for line in process.stderr if "Telegram" in line)
        process.terminate()
        out, err = process.communicate(timeout=60)
    assert "hunter2" not in complaint + out + err
    assert "demo" not in out


def test_a_backup_restores_elsewhere_and_the_doctor_fails_without_a_token(outlay):
    outlay("import", "ledger.csv")
    assert "3 transactions in 1 ledger" in outlay("backup", "my backup.db").stdout
    elsewhere = {"LIBSQL_URL": "file:elsewhere.db"}
    assert "3 transactions in 1 ledger" in outlay("restore", "my backup.db", env=elsewhere).stdout
    nowhere = {"OPENAI_BASE_URL": f"http://me:hunter2@127.0.0.1:{free_port()}"}
    report = outlay("doctor", status=1, env=elsewhere | nowhere)
    assert "elsewhere.db is up to date" in report.stdout
    assert "hunter2" not in report.stdout
    assert report.stderr == "To mend: token, model.\n"
