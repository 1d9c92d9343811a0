"""Schedules that are due at once: the scheduler goes by the real clock, so they are set earlier."""

import time

THREE_WEEKS = 21 * 24 * 3600
QUICK_LOOKS = {"bot.telegram.scheduler:LOOK_EVERY_SECONDS": 0.5}
ONE_LOOK = {"bot.telegram.scheduler:LOOK_EVERY_SECONDS": 3600}


def schedule_entries(site):
    person = site.customer(date=int(time.time()) - THREE_WEEKS)
    person.say("parking 8 every day for 3 days", "I'll log parking")
    person.due.append("As scheduled, I logged")
    person.entries += [8, 8, 8]
    return person


def schedule_digest(site):
    person = site.customer(date=int(time.time()) - THREE_WEEKS)
    person.say("/digest weekly", "I'll send a weekly digest")
    person.due.append("Your weekly digest")
    return person


async def set_without_running(site, *schedules):
    """Returns who set each. The process that took them down has gone."""
    bot = await site.start(constants=ONE_LOOK)
    if site.deliverer:
        site.deliverer.aim_at(bot)
    people = []
    for schedule in schedules:
        people.append(schedule(site))
        await people[-1].reply()
    await bot.stop()
    assert all(len(person.received) == 1 for person in people)
    return people
