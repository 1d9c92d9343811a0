"""Nothing but the ledger grows with the number of turns."""

import pytest

from bot.telegram.flood import Pace
from bot.telegram.inbox import DAY, KEEP_SEEN_COUNT
from lib.conversation.context import TTL_SECONDS
from lib.conversation.sent_replies import KEPT_PER_CHAT, TURNS_BETWEEN_PRUNINGS
from lib.ledger.journal import DEPTH
from lib.memory.conversations import MOST_CONVERSATIONS
from lib.store.sql import Sql
from tests.bot.faults.waiting import until
from tests.bot.telegram.harness import count

ROUNDS = 10
POLL = 100
REGULARS_SHARE = 0.735
NO_LIMIT = Pace(interval=0, burst=1)
CAPS_PER_CHAT = {
    "journal": DEPTH,
    "replies": KEPT_PER_CHAT,
    "conversations": MOST_CONVERSATIONS,
    "cache": 1,
}


@pytest.mark.parametrize(
    ("turns", "regulars", "seen_cap", "blocks_per_turn", "smaller_caches"),
    [
        (
            300,
            1,
            100,
            15,
            {"workflows.steps.context_enrichment.vocabularies:_CACHED_PHRASES": 500},
        ),  # caches still fill
        pytest.param(100_000, 100, KEEP_SEEN_COUNT, 0.5, {}, marks=pytest.mark.soak),
    ],
    ids=["short", "soak"],
)
async def test_queues_journal_and_caches_stay_bounded(
    site, turns, regulars, seen_cap, blocks_per_turn, smaller_caches
):
    bot = await site.start(
        constants={
            "bot.telegram.flood:PRIVATE": NO_LIMIT,
            "bot.telegram.flood:OVERALL": NO_LIMIT,
            "bot.telegram.pipeline:SWEEP_SECONDS": 1,
            "bot.telegram.inbox:KEEP_SEEN_COUNT": seen_cap,
            **smaller_caches,
        },
        OUTLAY_LOG_LEVEL="WARNING",
    )
    people, blocks = [site.customer() for _ in range(regulars)], []
    for _ in range(ROUNDS):
        await play(site, people, turns // ROUNDS)
        blocks.append(await bot.allocated_blocks())
    await site.audit()

    assert sum(len(person.due) for person in site.customers) == turns
    database = site.database
    most = {table: await most_in_one_chat(database, table) for table in CAPS_PER_CHAT}
    print(f"Most rows in one chat: {most}\nAllocated blocks after each round: {blocks}")
    spare = {"replies": TURNS_BETWEEN_PRUNINGS + 1}  # the latest count only once they are sent
    for table, cap in CAPS_PER_CHAT.items():
        assert cap <= most[table] <= cap + spare.get(table, 0), table
    assert blocks[-1] - blocks[-4] < blocks_per_turn * 3 * turns / ROUNDS

    async def is_swept():
        seen, cached = [await count(database, table) for table in ("seen_updates", "cache")]
        return (seen, cached) == (seen_cap, 0)

    await database.execute(Sql("UPDATE cache SET sweep_at = sweep_at - ?", [2 * DAY]))
    await until(is_swept)


async def play(site, regulars, turns):
    """Regulars start a new conversation with every other message. Passers-by log and go."""
    visits = int(turns * REGULARS_SHARE) // (2 * len(regulars))
    for _ in range(visits):
        for person in regulars:
            person.date += TTL_SECONDS + 1
            person.log()
            person.say("how much ever?", f"You spent ${sum(person.entries):,}.00")
        await site.settle()
    for _ in range(turns // 2 - visits * len(regulars)):
        site.customer().chatter(2)
        if len(site.api.unconfirmed) >= POLL:
            await site.settle()
    await site.settle()


async def most_in_one_chat(database, table):
    [(rows,)] = await database.execute(
        Sql(f"SELECT count(*) AS n FROM {table} GROUP BY ledger_id ORDER BY n DESC LIMIT 1")
    )
    return rows
