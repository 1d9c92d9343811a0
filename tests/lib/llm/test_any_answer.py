"""Whatever the model says within its schema, the turn neither fails nor writes."""

from collections import Counter
from random import Random
from typing import get_args

from lib.llm.interpretation import Wish
from tests.lib.llm.chat import Chat
from tests.lib.llm.model_server import change, entry, log, question

TEXTS = [
    "сколько я потратил больше 15 в Sakura",
    "先月は いくら",
    "how much on zorbles",
    "delete the frobby one",
]
NAMES = ["dining", "Sakura", "#lisbon", "#", "", "?", "salary", "zeppelins"]
TIMES = ["today", "weekends", "that month", "31 February", "next year", "", "99999 years ago"]
VALUES = {
    **dict.fromkeys(("subject", "only", "also", "without", "versus"), NAMES),
    **dict.fromkeys(("period", "versus period"), TIMES),
    **dict.fromkeys(("over", "at most", "top"), ("15", "0")),
    "wants": get_args(Wish),
}


def any_answer(dice, text):
    roles = dice.choices([*VALUES], k=dice.randint(1, 3))
    parts = [f"{dice.choice(text.split())}|{role}|{dice.choice(VALUES[role])}" for role in roles]
    new = entry(
        amount=dice.choice(["15", "0", None]),
        day=dice.choice([None, None, *TIMES]),
        category=dice.choice(NAMES),
    )
    position, name = dice.choice([None, 0, 1, -1, 99]), dice.choice([None, None, *NAMES])
    return dice.choice(
        [
            *[question(*parts, f"{text.split()[0]}|link"), question(*parts)] * 2,
            log(new),
            change(dice.choice(["edit", "delete"]), position, name, new),
        ]
    )


async def test_no_answer_fails_the_turn_or_writes(database, server):
    chat = await Chat(database, server, daily_limit=1000).with_ledger()
    before, dice, helped = await chat.rows(), Random(1), Counter()
    for _ in range(100):
        await chat.say(dice.choice(["/clear", "list dining this year", "the second one"]))
        text = dice.choice(TEXTS)
        server.answer = any_answer(dice, text)
        reply = await chat.say(text)
        assert reply.kind != "error", (text, server.answer)
        helped[reply.kind] += "model" in reply.note
    assert await chat.rows() == before
    assert min(helped["answer"], helped["clarify"]) > 0
