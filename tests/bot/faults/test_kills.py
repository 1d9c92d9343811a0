"""kill -9, at each boundary of a turn and at random."""

import asyncio
import random

from tests.bot.faults.deployment import RESUME_SECONDS, deployed
from tests.bot.faults.traps import BOUNDARIES
from tests.bot.faults.waiting import until

KILLS = 3
LANES = 2


async def kill_at(boundary, site, bot):
    ann, was_sent = site.customer(), boundary == "before_recording"
    bot.die_at(boundary)
    ann.log()
    await bot.died()
    assert len(ann.received) == was_sent, boundary
    ann.log()
    ann.ask_total()
    async with asyncio.timeout(RESUME_SECONDS):
        await bot.start()
        await until(ann.is_answered)
    await site.audit(repeats=1)
    assert ann.repeats == was_sent, boundary


async def test_a_kill_at_each_boundary_loses_and_doubles_nothing(launcher, tmp_path, webhook):
    async def kill_at_each(boundaries):
        async with deployed(launcher, tmp_path / boundaries[0], webhook=webhook) as site:
            bot = await site.start()
            for boundary in boundaries:
                await kill_at(boundary, site, bot)

    async with asyncio.TaskGroup() as tasks:  # side by side, as each kill leaves a lease to run out
        for lane in range(LANES):
            tasks.create_task(kill_at_each(BOUNDARIES[lane::LANES]))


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
