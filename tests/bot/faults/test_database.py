"""The database is locked, full or away, or its answer is lost."""

import asyncio
import resource
import sqlite3
from contextlib import closing
from http import HTTPStatus

import pytest

from lib.store.sql import Sql
from tests.bot.faults.schedules import (
    QUICK_LOOKS,
    schedule_digest,
    schedule_entries,
    set_without_running,
)
from tests.bot.faults.waiting import until
from tests.bot.telegram.harness import count, secret_in

LONGEST_BACK_OFF_SECONDS = 30
EVERY_WARNING = {"bot.logs:QUIET_SECONDS": 0}


async def catch_work_at_every_stage(site, bot):
    """One chat's reply is sent but not recorded, and another's turn is about to commit."""
    for boundary in ("before_recording", "after_execution"):
        bot.pause_at(boundary)
        site.customer().chatter(1)
        await bot.reached(boundary)


def carry_on(site, bot):
    """Both meet the fault, as do updates that are yet to be stored."""
    for boundary in ("before_recording", "after_execution"):
        bot.resume(boundary)
    for person in site.customers:
        person.chatter(4)


def assert_nothing_moved(site):
    assert [len(person.received) for person in site.customers] == [1, 0]
    assert len(site.api.unconfirmed) == 8


async def test_a_locked_file_holds_everything_up_and_loses_nothing(either_site, tmp_path):
    site = either_site
    bot = await site.start(constants=EVERY_WARNING)
    await catch_work_at_every_stage(site, bot)
    with closing(sqlite3.connect(tmp_path / "outlay.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        carry_on(site, bot)
        await until(lambda: bot.output.count("database is locked") >= 3)
        assert_nothing_moved(site)
    await site.audit()


async def test_a_full_disk_holds_everything_up_and_loses_nothing(either_site, tmp_path):
    site = either_site
    bot = await site.start(constants=EVERY_WARNING)
    await catch_work_at_every_stage(site, bot)
    bot.limit_files_to((tmp_path / "outlay.db-wal").stat().st_size + 1000)  # tears the next page
    carry_on(site, bot)
    await until(lambda: bot.output.count("disk I/O error") >= 8)
    assert_nothing_moved(site)
    bot.limit_files_to(resource.RLIM_INFINITY)
    await site.audit()
    assert await site.database.execute(Sql("PRAGMA integrity_check")) == [("ok",)]


async def test_a_server_that_is_away_for_a_minute_loses_nothing(deploy):
    async with deploy(server=True) as site:
        link = await site.link()
        bot = await site.start(through=link)
        await catch_work_at_every_stage(site, bot)
        link.cut = True
        carry_on(site, bot)
        await asyncio.sleep(60)
        assert_nothing_moved(site)
        assert 1 <= bot.output.count("Recording a reply is waiting") <= 6  # and not one a second
        link.cut = False
        await until(lambda: not site.api.unconfirmed, LONGEST_BACK_OFF_SECONDS + 10)
        await site.audit()


async def test_a_webhook_accepts_no_update_while_the_server_is_away(cluster):
    link = await cluster.link()
    bot = await cluster.start(through=link)
    await catch_work_at_every_stage(cluster, bot)
    await until(lambda: not cluster.api.unconfirmed)
    link.cut = True
    carry_on(cluster, bot)
    await until(lambda: cluster.deliverer.statuses.count(HTTPStatus.SERVICE_UNAVAILABLE) >= 8)
    assert_nothing_moved(cluster)
    link.cut = False
    await cluster.audit()


async def lose_answer(link, sql, send, *, then_cut=False):
    """With `then_cut`, the bot can't look whether its commit went through, either."""
    link.lose_answer_to(sql, then_cut=then_cut)
    send()
    await until(lambda: link.to_lose is None)
    if then_cut:
        await asyncio.sleep(1)
        link.cut = False


async def test_a_lost_answer_to_any_commit_of_a_turn_doubles_nothing(deploy, webhook):
    async with deploy(server=True, webhook=webhook) as site:
        link, ann = await site.link(), site.customer()
        await site.start(through=link)
        for sql, then_cut in [
            ("INTO inbox", False),
            ("INTO transactions", False),
            ("INTO transactions", True),
            ("DELETE FROM outbox", False),
        ]:
            await lose_answer(link, sql, ann.log, then_cut=then_cut)
            await site.settle()
        ann.ask_total()
        await site.audit()


async def test_a_lost_answer_to_an_access_command_does_it_once(deploy):
    async with deploy(server=True) as site:
        link = await site.link()
        bot = await site.start(through=link, OUTLAY_ALLOWED_USERS="")
        ann, bob = site.customer(), site.customer(name="Bob")

        async def command(person, text, sql, expecting):
            await lose_answer(link, sql, lambda: person.say(text, expecting))
            await site.settle()

        await command(ann, f"/start {secret_in(bot.output)}", "INTO members", "Outlay")
        await command(ann, "/invite", "INTO invitations", "Send this link")
        assert await count(site.database, "invitations") == 1
        await command(bob, f"/start {secret_in(ann.texts[-1])}", "INTO members", "Outlay")
        bob.log()
        await site.settle()
        await command(ann, "/revoke Bob", "DELETE FROM members", "Bob can no longer")
        bob.say("lunch 99", "private bot")
        await until(bob.is_answered)
        await site.audit()


@pytest.mark.parametrize("then_cut", [False, True], ids=["checked", "unchecked"])
async def test_a_lost_answer_to_scheduled_work_does_it_once(deploy, then_cut):
    async with deploy(server=True) as site:
        link = await site.link()
        await site.start(through=link, constants=QUICK_LOOKS)
        await lose_answer(
            link, "INTO transactions", lambda: schedule_entries(site), then_cut=then_cut
        )
        await site.settle()
        await lose_answer(
            link, "Your weekly digest", lambda: schedule_digest(site), then_cut=then_cut
        )
        await site.audit()


async def test_a_schedule_that_the_database_refuses_holds_up_no_other(site):
    refused, other = await set_without_running(site, schedule_entries, schedule_digest)
    await site.database.execute(
        Sql(
            "CREATE TRIGGER refusal BEFORE INSERT ON transactions"
            " BEGIN SELECT raise(ABORT, 'refused'); END"
        )
    )
    await site.start(constants=QUICK_LOOKS)
    await until(other.is_answered)
    assert not refused.is_answered()
    await site.database.execute(Sql("DROP TRIGGER refusal"))
    await until(refused.is_answered)
    await site.audit()
