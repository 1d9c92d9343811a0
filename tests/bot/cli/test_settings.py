import logging
import re
from pathlib import Path

import pytest

from bot.logs import configure_logs
from bot.settings import Settings, SettingsError, load_settings

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def away_from_any_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_empty_values_count_as_unset(monkeypatch):
    defaults = load_settings()
    assert (defaults.telegram_bot_token, defaults.outlay_allowed_users) == (None, None)
    assert defaults.libsql_url.startswith(Path.home().as_uri())
    for blank in ("", " "):
        for name in Settings.model_fields:
            monkeypatch.setenv(name.upper(), blank)
        assert load_settings() == defaults


@pytest.mark.parametrize(
    ("text", "users"), [("*", "*"), (" * ", "*"), ("7", {7}), ("7, 8,7,", {7, 8}), ("7 8", {7, 8})]
)
def test_allowed_users(monkeypatch, text, users):
    monkeypatch.setenv("OUTLAY_ALLOWED_USERS", text)
    assert load_settings().outlay_allowed_users == users


def test_the_environment_wins_over_an_env_file_saved_on_windows(monkeypatch):
    Path(".env").write_bytes(
        b'\xef\xbb\xbfTELEGRAM_BOT_TOKEN = "1:hunter2"\r\nLIBSQL_URL=file:a.db\r\nOTHER=1\r\n'
        b"TELEGRAM_API_URL=http://127.0.0.1:8081/ # local\r\n"
    )
    monkeypatch.setenv("LIBSQL_URL", "file:b.db")
    settings = load_settings()
    assert (settings.secrets, settings.libsql_url) == (["1:hunter2"], "file:b.db")
    assert settings.telegram_api_url == "http://127.0.0.1:8081"
    assert "hunter2" not in repr(settings)


def test_an_env_file_in_another_encoding_is_named():
    Path(".env").write_text("LIBSQL_URL=file:a.db", "utf-16")
    with pytest.raises(SettingsError, match=r"\.env.*UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "hunter2"),
        ("TELEGRAM_API_URL", "hunter2:8081"),
        ("LIBSQL_AUTH_TOKEN", "Bearer hunter2"),
        ("OUTLAY_ALLOWED_USERS", "@hunter2"),
        ("OUTLAY_ALLOWED_USERS", "7,*"),
        ("OUTLAY_ALLOWED_USERS", ","),
        ("OUTLAY_LOG_LEVEL", "hunter2"),
        ("OUTLAY_METRICS_TOKEN", "Bearer hunter2"),
        ("OUTLAY_METRICS_TOKEN", "hunter2"),
        ("PORT", "http"),
        ("PORT", "0"),
        ("PORT", "65536"),
        ("OUTLAY_PUBLIC_URL", "outlay.example"),
        ("OUTLAY_PUBLIC_URL", "https://outlay.example/?a=b"),
        ("OUTLAY_PUBLIC_URL", "https://me:hunter2@outlay.example"),
    ],
)
def test_a_bad_value_names_its_variable_and_is_not_quoted(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=f"^{name} should be") as failure:
        load_settings()
    assert "hunter2" not in str(failure.value).lower()


@pytest.mark.parametrize("page", [".env.example", "docs/configuration.md"])
def test_every_setting_is_documented(page):
    named = set(re.findall(r"\b[A-Z_]+\b", (ROOT / page).read_text("utf-8")))
    assert named >= {name.upper() for name in Settings.model_fields}


def test_logs_hold_no_token_and_no_chatter_from_libraries(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    for logger in map(logging.getLogger, ("", "bot", "workflows", "lib")):
        monkeypatch.setattr(logger, "level", logger.level)
    configure_logs("DEBUG", ["1:hunter2"])
    logging.getLogger("bot.any").debug("GET %s", "/bot1%3Ahunter2/file")
    logging.getLogger("any_library").info("lunch 12.50")
    logging.getLogger("any_library").error("refused", exc_info=ValueError("1:hunter2"))
    out, err = capsys.readouterr()
    assert (out, err.count("[secret]")) == ("", 2)
    assert "hunter2" not in err
    assert "lunch" not in err
