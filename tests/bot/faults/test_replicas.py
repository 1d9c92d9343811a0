"""Several processes behind one webhook, sharing nothing but a libSQL server."""

import asyncio
from http import HTTPStatus

from lib.store.migrate import MIGRATIONS
from lib.store.sql import Sql
from tests.bot.faults.deployment import RESUME_SECONDS
from tests.bot.faults.schedules import (
    ONE_LOOK,
    QUICK_LOOKS,
    schedule_digest,
    schedule_entries,
    set_without_running,
)
from tests.bot.faults.waiting import until
from tests.bot.telegram.harness import count


async def start_together(cluster, number):
    replicas = await asyncio.gather(*(cluster.start() for _ in range(number)))
    cluster.deliverer.aim_at(*replicas)
    return replicas


async def test_replicas_starting_together_migrate_once_and_keep_each_chats_order(cluster):
    replicas = await start_together(cluster, 3)
    applied = await cluster.database.execute(Sql("SELECT name FROM migrations ORDER BY rowid"))
    assert applied == sorted({(path.stem,) for path in MIGRATIONS.glob("0*")})
    for _ in range(4):
        cluster.customer().chatter(8)
    await cluster.audit()
    assert all(replica.running for replica in replicas)
    assert sum("workflows.turn" in replica.output for replica in replicas) > 1


async def test_a_question_on_one_replica_is_followed_up_on_another(cluster):
    links = [await cluster.link() for _ in range(2)]
    replicas = [await cluster.start(through=link) for link in links]
    ann = cluster.customer()

    async def only_on(number, send):
        for link in links:
            link.cut = link is not links[number]
        cluster.deliverer.aim_at(replicas[number])
        send()
        await cluster.settle()

    await only_on(0, ann.log)
    await only_on(1, lambda: ann.say("how much on coffee this week?", "$0.00 on coffee this week"))
    await only_on(0, lambda: ann.say("how about dining?", "$1.00 on dining this week.\n↳ follow"))
    await only_on(1, ann.log)
    await only_on(0, lambda: ann.say("dining today?", "$3.00 on dining today"))
    await cluster.audit()


async def test_a_chats_next_update_waits_for_its_turn_on_another_replica(cluster):
    first, ann, bob = await cluster.start(), cluster.customer(), cluster.customer()
    first.pause_at("after_execution")
    ann.log()
    await first.reached("after_execution")
    cluster.deliverer.aim_at(await cluster.start())
    ann.chatter(4)
    await asyncio.sleep(RESUME_SECONDS)  # a dead replica's turn would have been taken over by now
    bob.log()
    await bob.reply()
    assert ann.received == []
    first.resume("after_execution")
    await cluster.audit()


async def test_one_update_at_two_replicas_at_once_counts_once(cluster):
    replicas, ann = await start_together(cluster, 2), cluster.customer()
    for _ in range(6):
        update = cluster.deliverer.intercept(ann.log())
        posts = (cluster.deliverer.post(update, replica) for replica in replicas)
        assert await asyncio.gather(*posts) == [HTTPStatus.OK] * 2
    forged = cluster.deliverer.intercept(ann.send("lunch 99"))
    for replica in replicas:
        assert await cluster.deliverer.post(forged, replica, secret="wrong") == HTTPStatus.FORBIDDEN
    await cluster.audit()


async def cut_off_survivor(cluster):
    """It is running, but can take no work until its link is mended."""
    link = await cluster.link()
    survivor = await cluster.start(through=link, constants=QUICK_LOOKS)
    link.cut = True
    return survivor, link


async def test_a_killed_replicas_updates_and_replies_are_taken_over(cluster):
    survivor, link = await cut_off_survivor(cluster)
    doomed = await cluster.start()
    cluster.deliverer.aim_at(doomed)
    unrecorded, unsent, uncommitted = people = [cluster.customer() for _ in range(3)]
    doomed.pause_at("before_recording")
    unrecorded.log()
    await doomed.reached("before_recording")
    cluster.api.hang("sendMessage", chat_id=unsent.id)
    unsent.log()
    await until(lambda: len(cluster.api.calls_to("sendMessage")) == 2)
    doomed.die_at("after_execution")
    uncommitted.log()
    await doomed.died()
    link.cut = False
    cluster.deliverer.aim_at(doomed, survivor)
    for person in people:
        person.ask_total()
    await until(lambda: all(person.is_answered() for person in people), RESUME_SECONDS)
    await cluster.audit(repeats=1)
    assert [person.repeats for person in people] == [1, 0, 0]


async def test_a_killed_replicas_digests_and_scheduled_entries_are_taken_over(cluster):
    _, link = await cut_off_survivor(cluster)
    people = await set_without_running(cluster, *[schedule_entries, schedule_digest] * 2)
    for boundary in ("after_execution", "after_commit"):
        doomed = cluster.replica()
        doomed.die_at(boundary)
        await doomed.start()
        await doomed.died()
    assert await count(cluster.database, "outbox") == 1
    link.cut = False
    await until(lambda: all(person.is_answered() for person in people))
    await cluster.audit()


async def test_a_replica_that_comes_back_after_a_takeover_commits_nothing(cluster):
    link = await cluster.link()
    stalled, ann = await cluster.start(through=link), cluster.customer()
    stalled.pause_at("after_execution")
    ann.log()
    await stalled.reached("after_execution")
    link.cut = True
    cluster.deliverer.aim_at(await cluster.start())
    await cluster.settle()
    link.cut = False
    stalled.resume("after_execution")
    await stalled.stop()  # which waits for its turn to end
    ann.ask_total()
    await cluster.audit()


async def test_of_two_replicas_that_run_one_schedule_only_one_commits(cluster):
    for schedule in (schedule_entries, schedule_digest):
        [person] = await set_without_running(cluster, schedule)
        slow = cluster.replica(constants=ONE_LOOK)
        slow.pause_at("after_execution")
        await slow.start()
        await slow.reached("after_execution")
        quick = await cluster.start(constants=ONE_LOOK)
        await until(person.is_answered)
        slow.resume("after_execution")
        await slow.logged("workflows.turn")
        for replica in (slow, quick):
            await replica.stop()
    await cluster.audit()
