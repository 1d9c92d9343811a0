"""SIGTERM, and updates that can never be handled."""

import asyncio

from lib.store.sql import Sql
from tests.bot.faults import traps
from tests.bot.faults.waiting import until
from tests.bot.telegram.harness import count

APOLOGY = "Sorry"


async def test_sigterm_finishes_the_turn_in_flight_and_keeps_the_rest(either_site):
    site = either_site
    bot, ann = await site.start(), site.customer()
    bot.pause_at("after_execution")
    ann.chatter(4)
    await bot.reached("after_execution")
    await until(lambda: not site.api.unconfirmed)
    bot.terminate()
    await asyncio.sleep(1)
    assert bot.running
    bot.resume("after_execution")
    assert await bot.exit_code() == 0
    assert len(ann.received) == 1
    assert await count(site.database, "inbox") == 3
    await bot.start()
    await site.audit()


async def test_sigterm_under_load_repeats_no_reply(either_site):
    site = either_site
    bot, people = await site.start(), [site.customer() for _ in range(6)]
    for person in people:
        person.chatter(4)
    await people[0].reply()
    await bot.stop()
    await bot.start()
    await site.audit()


async def test_an_update_that_always_fails_gets_an_apology_and_blocks_nothing(site):
    bot, ann, bob = await site.start(), site.customer(), site.customer()
    ann.log()
    ann.say(traps.FAILS_A_STEP, APOLOGY)
    ann.log()
    ann.say(traps.FAILS_THE_WORKFLOW, APOLOGY)
    ann.chatter(4)
    bob.chatter(4)
    await site.audit(parked=1)
    assert "RuntimeError" in bot.output
    assert "a message that" not in bot.output


async def outlast_a_fatal_update(site, bot, sender):
    """Restart it as a supervisor would, ending the dead one's leases rather than waiting."""
    for _ in range(20):
        await bot.start()
        await until(lambda: not bot.running or sender.is_answered())
        if bot.running:
            return
        for table in ("inbox", "outbox"):
            await site.database.execute(Sql(f"UPDATE {table} SET ready_at = 0"))
    raise AssertionError("it still dies at every start")


async def test_an_update_that_kills_the_process_is_parked_and_takes_no_other_with_it(site):
    ann, bob = site.customer(), site.customer()
    ann.say(traps.KILLS_THE_PROCESS, APOLOGY)
    bob.log()
    ann.log()
    await outlast_a_fatal_update(site, site.replica(), ann)
    await site.audit(parked=1, repeats=1)
