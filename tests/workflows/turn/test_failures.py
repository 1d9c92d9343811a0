"""Nothing lost and nothing twice, whatever comes between a turn and its commit."""

import asyncio
import logging
import re

import pytest

from lib.store.sql import Sql, StoreError
from tests.support import Chat
from tests.workflows.turn.ledger import LEDGER, contents
from workflows.state.message import Message
from workflows.turn import Workflow

PRIVATE = "lunch 73.19 at Sakura"


class Interrupted:
    """A real database, whose next batch is handed to `interruption` to commit or not."""

    def __init__(self, database, interruption):
        self._database, self._interruptions = database, [interruption]

    def __getattr__(self, name):
        return getattr(self._database, name)

    async def batch(self, statements, **options):
        def commit():
            return self._database.batch(statements, **options)

        return await (self._interruptions.pop()(commit) if self._interruptions else commit())


def interrupted_chat(database, interruption):
    return Chat(Workflow(Interrupted(database, interruption)))


@pytest.mark.parametrize("earlier", [[], ["taxi 30"]], ids=["new chat", "known chat"])
async def test_a_turn_that_is_overtaken_runs_again(any_database, earlier):
    rival = Chat(Workflow(any_database))
    for text in earlier:
        await rival.say(text)

    async def overtake(commit):
        await rival.say("coffee 4")
        return await commit()

    assert (await interrupted_chat(any_database, overtake).say("lunch 12")).kind == "logged"
    assert (await rival.ledger("amount"))[len(earlier) :] == ["4.00", "12.00"]


async def test_racing_turns_each_log_once_and_undo_once(newcomer):
    await asyncio.gather(*(newcomer.say(f"lunch {amount}") for amount in range(1, 6)))
    assert sorted(await newcomer.ledger("amount")) == [f"{amount}.00" for amount in range(1, 6)]
    await asyncio.gather(*(newcomer.say("undo") for _ in range(4)))
    assert len(await newcomer.ledger("amount")) == 1


async def test_a_commit_whose_answer_is_lost_counts_once(any_database):
    async def lose_the_answer(commit):
        await commit()
        raise StoreError("the connection was reset")

    chat = interrupted_chat(any_database, lose_the_answer)
    assert (await chat.say("lunch 12")).kind == "logged"
    assert await chat.ledger("amount") == ["12.00"]


async def test_a_commit_that_never_arrives_can_be_run_again(database):
    async def lose_the_request(_):
        raise StoreError("the connection was refused")

    chat = interrupted_chat(database, lose_the_request)
    with pytest.raises(StoreError):
        await chat.say("lunch 12")
    await chat.say("lunch 12")
    assert await chat.ledger("amount") == ["12.00"]


async def test_a_reply_that_cannot_be_queued_takes_its_entry_with_it(chat_anywhere, any_database):
    before = await contents(any_database)
    message = Message(chat_anywhere.number, chat_anywhere.now, "lunch 12")
    with pytest.raises(StoreError):
        await chat_anywhere.workflow.run(message, lambda _: [Sql("INSERT INTO nowhere VALUES (1)")])
    assert await contents(any_database) == before


async def crash(_):
    raise RuntimeError(PRIVATE)


async def test_an_unexpected_error_apologises_and_changes_nothing(chat, database):
    before, crashing = await contents(database), interrupted_chat(database, crash)
    assert (await crashing.say("lunch 12")).kind == "error"
    assert await contents(database) == before
    assert (await crashing.say("lunch 12")).kind == "logged"


async def test_default_logs_hold_no_words_or_amounts(database, caplog):
    caplog.set_level(logging.INFO)
    chat = interrupted_chat(database, crash)
    for text in [PRIVATE, PRIVATE, "Sakura?", "zorblat", "/timezone Sakura", "/clear"]:
        await chat.say(text)
    await chat.send(LEDGER, "Sakura.csv")
    assert "RuntimeError" in caplog.text
    assert "intent_parsing" in caplog.text
    assert not re.search(r"(?i)sakura|zorblat|73\.19(?! ms)", caplog.text)
