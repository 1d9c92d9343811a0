import pytest
from aiohttp import web

from bot.doctor.examining import examine
from bot.settings import Settings
from lib.store.sql import Sql
from tests.bot.telegram.bot_api import TOKEN
from tests.lib.llm.model_server import ModelServer
from tests.libsql_server import free_port

SITE = "https://outlay.example.com"


@pytest.fixture
def doctor(api, database, tmp_path):
    async def findings(**settings):
        usual = {
            "telegram_bot_token": TOKEN,
            "telegram_api_url": api.url,
            "libsql_url": (tmp_path / "outlay.db").as_uri(),
        }
        found = await examine(Settings(_env_file=None, **usual | settings))
        assert all(finding.cure for finding in found if finding.verdict != "ok")
        return {finding.subject: str(finding) for finding in found}

    return findings


async def test_a_sound_set_up_passes_and_is_left_alone(api, doctor, any_database, location):
    api.me["can_read_all_group_messages"] = True
    found = await doctor(libsql_url=location[0], libsql_auth_token=location[1])
    assert {"token", "webhook", "privacy mode", "database", "model"} <= set(found)
    assert all(found[subject].startswith("ok") for subject in ("token", "webhook", "database"))
    assert found["privacy mode"].startswith("ok")
    assert {method for method, _ in api.calls} == {"getMe", "getWebhookInfo"}


async def test_privacy_mode_is_a_note_with_its_cure(doctor):
    assert "/setprivacy" in (await doctor())["privacy mode"]


@pytest.mark.parametrize(("token", "cure"), [(None, "/newbot"), ("99:mistyped", "rejected")])
async def test_a_missing_or_bad_token(doctor, token, cure):
    finding = (await doctor(telegram_bot_token=token))["token"]
    assert finding.startswith("FAIL")
    assert cure in finding
    assert "mistyped" not in finding


async def test_servers_that_are_away(doctor):
    nowhere = f"http://127.0.0.1:{free_port()}"
    found = await doctor(telegram_api_url=nowhere, libsql_url=nowhere, openai_base_url=nowhere)
    assert "TELEGRAM_API_URL" in found["token"]
    assert "LIBSQL_URL" in found["database"]
    assert "OPENAI_BASE_URL" in found["model"]


async def test_a_webhook_that_is_elsewhere_or_failing(api, doctor, ann):
    api.webhook = {"url": f"{SITE}/telegram"}
    assert "not under OUTLAY_PUBLIC_URL" in (await doctor())["webhook"]
    api.webhook_trouble = {"last_error_message": "Connection refused"}
    assert (await doctor(outlay_public_url=SITE))["webhook"].startswith("ok")  # it has recovered
    ann.send("hello")
    assert "1 update for" in (await doctor(outlay_public_url=SITE))["webhook"]


async def test_a_database_that_is_missing_damaged_or_newer(doctor, database, tmp_path):
    other = tmp_path / "new" / "other.db"
    assert "will be made" in (await doctor(libsql_url=other.as_uri()))["database"]
    assert not other.parent.exists()
    other.parent.mkdir()
    other.write_text("not a database at all" * 100)
    assert "outlay restore" in (await doctor(libsql_url=other.as_uri()))["database"]
    await database.execute(Sql("INSERT INTO migrations VALUES ('9999_future')"))
    assert "upgrade this one" in (await doctor())["database"]


async def test_work_that_is_stuck(doctor, database):
    await database.execute(
        Sql("INSERT INTO outbox (chat_id, payload, queued_at) VALUES (1, '', 0)")
    )
    assert "1 message" in (await doctor())["outbox"]


async def test_the_model_is_really_asked(doctor):
    async def refuse(_):
        return web.json_response({}, status=401)

    async with ModelServer() as server:
        for answer, words in (
            ({"is_greeting": True}, "answers."),
            ("Hello there!", "structured output"),
            (refuse, "OPENAI_API_KEY"),
        ):
            server.answer = answer
            assert words in (await doctor(openai_base_url=server.url))["model"]


async def test_a_file_that_its_host_would_lose_fails(doctor, monkeypatch):
    monkeypatch.setenv("DYNO", "web.1")
    assert "forgets its files" in (await doctor())["database"]
