"""One chat over a small ledger, with a model and without."""

from datetime import UTC, datetime

from lib.llm.endpoint import Endpoint
from lib.store.sql import Sql
from workflows.state.message import Attachment, Message
from workflows.turn import Workflow

NOW = datetime(2026, 3, 18, 12, tzinfo=UTC)
LEDGER = b"""\
date,kind,amount,currency,merchant,category,note,tags
2026-01-20,expense,33.33,USD,Sakura,dining,,
2026-02-03,expense,411.17,USD,City Power,bills,,
2026-02-07,expense,151.19,USD,Sakura,dining,anniversary,
2026-02-25,expense,252.23,USD,Trattoria Roma,dining,,lisbon
2026-03-01,income,2917.00,USD,Acme Corp,salary,,
2026-03-02,expense,383.29,USD,City Power,bills,,
2026-03-06,expense,207.31,USD,Sakura,dining,,
2026-03-09,expense,64.37,USD,Costco,groceries,,
"""


class Chat:
    def __init__(self, database, server, chat_id=1, **bounds):
        self.database, self.id = database, chat_id
        self.aided = Workflow(database, Endpoint(server.url, "sk-hunter2", "tiny", **bounds))
        self.alone = Workflow(database)

    async def with_ledger(self):
        await self.alone.run(Message(self.id, NOW, attachment=Attachment("ledger.csv", LEDGER)))
        return self

    async def say(self, text="", at=NOW, **fields):
        return await self.aided.run(Message(self.id, at, text, **fields))

    async def say_without_model(self, text):
        return await self.alone.run(Message(self.id, NOW, text))

    async def press(self, reply, label):
        index = [button.label for button in reply.buttons].index(label)
        return await self.say(press=reply.callback_data(index))

    async def rows(self):
        return await self.database.execute(Sql("SELECT * FROM transactions ORDER BY id"))

    async def assert_parser_stands(self, text):
        """The model is called, and the reply is the one that there would be without it."""
        rows = await self.rows()
        reply = await self.say(text)
        ordinary = await self.say_without_model(text)
        assert reply.used_llm
        assert reply.kind in ("clarify", "unknown")
        assert (reply.full_text, reply.buttons) == (ordinary.full_text, ordinary.buttons)
        assert await self.rows() == rows
