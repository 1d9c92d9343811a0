"""A question's time, over the acceptance conversations."""

import statistics
import time

from tests.conversations.player import SETS, ConversationSet
from tests.conversations.script import QUERIES, read_script
from tests.support import scratch_database
from workflows.turn import Workflow

ACCEPTANCE = ConversationSet(SETS / "acceptance")


async def questions():
    """Each acceptance conversation that only asks, from message to committed reply."""
    conversations = [
        conversation
        for script in ACCEPTANCE.scripts
        for conversation in read_script(script)
        if all(turn.options[0].verb in QUERIES for turn in conversation.turns)
    ]
    elapsed, working = [], []
    async with scratch_database() as database:
        chat = await ACCEPTANCE.open_chat(Workflow(database))
        for conversation in conversations:
            await chat.say("/clear")
            for turn in conversation.turns:
                started, worked = time.perf_counter(), time.process_time()
                reply = await chat.say(turn.text)
                if reply.kind == "answer":
                    elapsed.append(1000 * (time.perf_counter() - started))
                    working.append(1000 * (time.process_time() - worked))
    print(f"{len(elapsed)} questions over {len(ACCEPTANCE.records()):,} rows, in ms")
    for clock, times in (("elapsed", elapsed), ("CPU", working)):
        p99 = statistics.quantiles(times, n=100)[-1]
        print(f"  {clock:8} median {statistics.median(times):.1f}, p99 {p99:.1f}")
