"""Telegram repeats itself, fails and refuses."""

import itertools
import math

from tests.bot.faults.waiting import until
from tests.bot.telegram.harness import count

SHORT_TIME_OUTS = {
    "bot.telegram.client:READ_SECONDS": 4,
    "bot.telegram.polling:READ_SECONDS": 4,
    "bot.telegram.polling:POLL_SECONDS": 4,
}


async def test_updates_delivered_again_count_once_even_after_a_restart(either_site):
    site = either_site
    bot, ann = await site.start(), site.customer()
    updates = [ann.log(), ann.ask_total()]
    for _ in range(2):
        await site.settle()
        for update in updates:
            site.api.push(**update)
        await site.settle()
        await bot.kill()
        await bot.start()
    await site.audit()


async def test_update_ids_may_restart_at_ones_already_used(either_site):
    site = either_site
    _, ann = await site.start(), site.customer()
    first_id = ann.log()["update_id"]
    for restart_at in (first_id, 1):
        await site.settle()
        site.api.update_ids = itertools.count(restart_at)
        ann.chatter(2)
    await site.audit()


async def test_errors_and_time_outs_only_delay(site):
    api = site.api
    for method in ("getUpdates", "sendMessage"):
        api.fail(method, 429, retry_after=1)
        api.fail(method, 500)
        api.fail(method, 502)
    api.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    api.hang("sendMessage")
    bot = await site.start(constants=SHORT_TIME_OUTS)
    for _ in range(3):
        site.customer().chatter(4)
    await site.audit()
    assert "another copy of this bot" in bot.output
    assert "Timed out" in bot.output


async def test_a_lost_acknowledgement_or_a_poll_that_hangs_doubles_nothing(site):
    bot, ann = await site.start(constants=SHORT_TIME_OUTS), site.customer()
    site.api.fail("getUpdates", 502)  # the poll that is waiting fetches, and the next ones fail
    ann.chatter(2)
    await site.settle()
    site.api.hang("getUpdates")
    ann.chatter(2)
    await site.audit()
    assert "Timed out" in bot.output


async def test_someone_who_blocked_the_bot_loses_replies_but_no_entry(site):
    _, ann = await site.start(), site.customer()
    blocked = site.api.fail(
        "sendMessage", 403, "Forbidden: bot was blocked by the user", times=math.inf
    )
    ann.chatter(2)
    await site.settle()
    ann.due.clear()
    blocked.lift()
    ann.ask_total()
    await site.audit()
    assert len(site.api.calls_to("sendMessage")) == 3


async def test_a_bad_token_ends_the_process_and_takes_no_update(either_site):
    site = either_site
    ann = site.customer()
    ann.chatter(2)
    mistyped = site.replica(TELEGRAM_BOT_TOKEN="9:mistyped")
    await mistyped.start()
    assert await mistyped.exit_code() == 1
    assert "Telegram rejected TELEGRAM_BOT_TOKEN" in mistyped.output
    bot = await site.start()
    if site.deliverer:
        site.deliverer.aim_at(bot)
    await site.audit()


async def test_a_token_revoked_while_running_ends_the_process_and_keeps_the_replies(either_site):
    site = either_site
    bot, ann = await site.start(), site.customer()
    faults = [
        site.api.fail(method, 401, "Unauthorized", times=math.inf)
        for method in ("getUpdates", "sendMessage", "getMe", "getWebhookInfo")
    ]
    ann.chatter(2)
    assert await bot.exit_code() == 1
    assert "Telegram rejected TELEGRAM_BOT_TOKEN" in bot.output
    for fault in faults:
        fault.lift()
    await bot.start()
    await site.audit()


async def test_one_chats_trouble_never_delays_another(either_site):
    site, api = either_site, either_site.api
    bot = await site.start()
    slow, hung, limited, failing, bob = (site.customer() for _ in range(5))
    bot.pause_at("after_execution")
    slow.chatter(2)
    await bot.reached("after_execution")
    faults = [
        api.hang("sendMessage", chat_id=hung.id),
        api.fail("sendMessage", 429, chat_id=limited.id, times=math.inf, retry_after=1),
        api.fail("sendMessage", 502, chat_id=failing.id, times=math.inf),
    ]
    for person in (hung, limited, failing):
        person.chatter(2)
    await api.until(lambda: len({call["chat_id"] for call in api.calls_to("sendMessage")}) == 3)
    bob.chatter(4)
    await api.until(bob.is_answered)
    assert [len(person.received) for person in (slow, hung, limited, failing)] == [0] * 4
    bot.resume("after_execution")
    for fault in faults:
        fault.lift()
    await site.audit()


async def test_one_chats_flood_never_delays_another(site):
    bot, flooder, bob = site.replica(), site.customer(), site.customer()
    flooder.chatter(20)
    bob.log()
    await bot.start()
    await bob.reply()
    await until(lambda: len(flooder.received) > 8)  # past its burst, and now paced
    bob.ask_total()
    await bob.reply()
    assert await count(site.database, "outbox") > 1
    await site.audit()
    first, second = (sent.message["message_id"] for sent in bob.received)
    flood = [sent.message["message_id"] for sent in flooder.received]
    assert first < flood[4]
    assert second < flood[-1]
