"""kill -9, at each boundary of a turn and at random."""

import asyncio
import random

from tests.faults.deployment import RESUME_SECONDS, deployed
from tests.faults.traps import BOUNDARIES
from tests.faults.waiting import until

KILLS = 4


async def test_a_kill_at_each_boundary_loses_and_doubles_nothing(launcher, tmp_path, webhook):
    async def kill_at(boundary):
        async with deployed(launcher, tmp_path / boundary, webhook=webhook) as site:
            bot, ann = await site.start(), site.customer()
            bot.die_at(boundary)
            ann.log()
            await bot.died()
            was_sent = boundary == "before_recording"
            assert len(ann.received) == was_sent
            ann.log()
            ann.ask_total()
            async with asyncio.timeout(RESUME_SECONDS):
                await bot.start()
                await until(ann.is_answered)
            await site.audit(repeats=was_sent)

    # Side by side, since each waits for a lease to end.
    outcomes = await asyncio.gather(*map(kill_at, BOUNDARIES), return_exceptions=True)
    assert {name: error for name, error in zip(BOUNDARIES, outcomes, strict=True) if error} == {}


async def test_kills_at_random_under_load_lose_and_double_nothing(either_site):
    site, chance = either_site, random.Random(9)
    bot, people = await site.start(), [site.customer() for _ in range(8)]

    def answered():
        return {person: len(person.answers) for person in people}

    async def kill_and_restart():
        for person in people:
            person.chatter(chance.randint(2, 4))
        target = sum(answered().values()) + chance.randint(1, 6)
        await site.api.until(lambda: sum(answered().values()) >= target)
        await asyncio.sleep(chance.uniform(0, 0.03))
        await bot.kill()
        waiting = {each: so_far for each, so_far in answered().items() if not each.is_answered()}
        assert waiting, "the kill came too late"
        async with asyncio.timeout(RESUME_SECONDS):
            await bot.start()
            await until(lambda: all(len(each.answers) > waiting[each] for each in waiting))

    for _ in range(KILLS):
        await kill_and_restart()
    await site.audit(repeats=KILLS)
