"""Who gets in, by which credentials, and for how long."""

import logging
import time
from datetime import UTC, datetime

import pytest

from lib.store.sql import Sql
from tests.bot.telegram.harness import everything_stored, secret_in, settled
from tests.bot.telegram.person import new_group
from tests.bot.web.support import User, fetch, init_data, serving
from workflows.features.panel import access as panel
from workflows.state.message import Message
from workflows.turn import Workflow

PUBLIC = "https://outlay.example/money"


async def status(user, path="/memories"):
    return (await user.call("GET", path)).status


async def test_only_fresh_init_data_signed_for_this_bot_signs_in(ann, bob):
    good = init_data(ann.user, age=3500)
    for authorization, expected in {
        f"tma {good}": 200,
        f"TMA {good}": 200,
        f"Bearer {good}": 401,
        f"tma {good.replace(str(ann.id), str(bob.id))}": 401,
        f"tma {good}&start_param=1": 401,
        f"tma {good.partition('&')[2]}": 401,
        f"tma {init_data(ann.user, age=3700)}": 401,
        f"tma {init_data(ann.user, age=-600)}": 401,
        f"tma {init_data(ann.user, token='99:another-bot')}": 401,
        f"tma {init_data({'first_name': 'No id'})}": 401,
        "tma hash=é&user=%ff": 401,
        "tma": 401,
        "Bearer": 401,
        "Bearer made-up": 401,
    }.items():
        ann.authorization = authorization
        assert await status(ann) == expected, authorization


async def test_a_token_lasts_an_hour(database, ann):
    token = await ann.sign_in_by_link()
    assert await status(ann, f"/context/{ann.id}") == 200
    assert await panel.holder_of(database, token, time.time() + 3500)
    assert not await panel.holder_of(database, token, time.time() + 3601)
    await database.execute(Sql("UPDATE panel_tokens SET expires_at = expires_at - 3601"))
    assert await status(ann) == 401


async def test_a_token_dies_with_erase_and_stays_dead(ann):
    await ann.sign_in_by_link()
    await ann.tap(await ann.ask("/erase"), "Yes")
    assert await status(ann) == 401
    await ann.ask("lunch 12")
    assert await status(ann) == 401


async def test_a_token_is_neither_stored_nor_logged(api, database, tmp_path, caplog, ann):
    for package in ("bot", "workflows", "lib", "uvicorn"):
        caplog.set_level(logging.DEBUG, package)
    await ann.ask("dining")
    token = await ann.sign_in_by_link()
    await ann.ask("save that")
    assert await status(ann) == 200
    await settled(api, database)
    assert token not in repr(await everything_stored(database)) + caplog.text


async def test_a_token_from_one_replica_works_on_another(api, database):
    async with serving(api, database) as first:
        ann = User(api, first)
        await ann.sign_in_by_link()
    async with serving(api, database) as ann.site:
        assert await status(ann) == 200


async def test_a_revoked_user_loses_both_ways_in(api, database, capsys):
    async with serving(api, database, allowed=None) as site:
        ann, bob = User(api, site, "Ann"), User(api, site, "Bob")
        await ann.ask(f"/start {secret_in(capsys.readouterr().out)}")
        assert await status(bob) == 403
        await bob.ask(f"/start {secret_in((await ann.ask('/invite')).text)}")
        ways_in = [bob.authorization, f"Bearer {await bob.sign_in_by_link()}"]

        async def statuses():
            return [(await fetch("GET", f"{site}/api/assets", way)).status for way in ways_in]

        assert await statuses() == [200, 200]
        await ann.ask("/revoke Bob")
        assert await statuses() == [403, 403]


async def test_the_terminals_link_opens_its_own_ledger_alone(api, database):
    async with serving(api, database, allowed="7") as site:
        reply = await Workflow(database).run(Message(1, datetime.now(UTC), "/panel"))
        local = User(api, site)
        local.authorization = f"Bearer {reply.text.partition('#token=')[2]}"
        assert [await status(local, f"/context/{chat}") for chat in (1, 7, -7)] == [200, 403, 403]


async def test_a_group_is_open_to_its_members_of_the_moment(api, ann):
    group = ann.within(new_group()).chat["id"]
    for standing, expected in {
        "member": 200,
        "left": 403,
        "restricted": 200,
        "restricted gone": 403,
        "kicked": 403,
    }.items():
        api.members[group, ann.id] = standing
        assert await status(ann, f"/memories?chat={group}") == expected, standing
    api.members[group, ann.id] = "member"
    api.fail("getChatMember", 502)
    assert await status(ann, f"/context/{group}") == 503
    assert await status(ann, "/context/-404") == 403


async def test_a_group_shares_memories_but_not_conversations(api, ann, bob):
    group = new_group()
    api.members = {(group["id"], each.id): "member" for each in (ann, bob)}
    await ann.within(group).ask("@outlay_test_bot how much on dining?")
    await ann.ok("POST", f"/memories?chat={group['id']}", {"text": "bins go out on Tuesday"})
    assert len(await bob.ok("GET", f"/memories?chat={group['id']}")) == 1
    assert await ann.ok("GET", "/memories") == []
    await bob.ok("DELETE", f"/context/{group['id']}")
    contexts = [await each.ok("GET", f"/context/{group['id']}") for each in (ann, bob)]
    assert [bool(context["items"]) for context in contexts] == [True, False]


async def test_a_groups_link_is_sent_only_in_private(api, database):
    async with serving(api, database, public_url=PUBLIC) as site:
        ann, group = User(api, site), new_group()
        advice = (await ann.within(group).ask("/panel")).text
        assert ("http" in advice, api.mini_apps) == (False, [])
        link = await ann.link(advice.splitlines()[-1])
        assert link.startswith(f"{PUBLIC}/panel?chat={group['id']}#token=")
        assert "http" not in (await ann.ask("/panel 1&x=y")).text


@pytest.mark.parametrize("public_url", [PUBLIC, "http://192.0.2.1:8080", None])
async def test_the_reply_offers_what_is_switched_on(api, database, public_url):
    async with serving(api, database, public_url=public_url) as site:
        ann = User(api, site)
        page = f"{public_url or site}/panel?chat={ann.id}"
        assert (await ann.link()).startswith(f"{page}#token=")
        assert api.mini_apps == ([page] if public_url == PUBLIC else [])
    async with serving(api, database, listening=False):
        text = (await ann.ask("/panel")).text
        assert ("set PORT" in text, "token" in text) == (True, False)


async def test_where_telegram_wont_say_asking_in_the_group_shows_membership(
    api, database, ann, bob
):
    group = new_group()
    path = f"/memories?chat={group['id']}"

    async def unanswered(user, error=(400, "Bad Request: CHAT_ADMIN_REQUIRED")):
        api.fail("getChatMember", *error)
        return await status(user, path)

    await ann.within(group).ask("/panel")
    await bob.ask(f"/panel {group['id']}")
    assert [await unanswered(ann), await unanswered(bob)] == [200, 403]
    assert await status(ann, path) == 403  # Telegram says that she has left
    assert await unanswered(ann, (403, "Forbidden: bot was kicked")) == 403
    await database.execute(Sql("UPDATE cache SET expires_at = expires_at - 3700"))
    assert await unanswered(ann) == 403
