"""A chat, and all that it has stored."""

from dataclasses import replace

from lib.ledger import ledgers
from lib.store.sql import Sql
from tests import support
from workflows.state.message import Sender
from workflows.turn import Workflow

_COUNTED = "import_id IS NULL OR import_id IN (SELECT id FROM imports WHERE visible)"
_RECORDS = {
    "transactions": f"SELECT * FROM transactions WHERE {_COUNTED}",
    "imports": "SELECT id FROM imports WHERE visible",
    "memories": "SELECT json_remove(state, '$.uses', '$.last_used_at') FROM memories",
    "assets": "SELECT state, content FROM assets LEFT JOIN asset_contents USING (ledger_id, id)",
    **{
        table: f"SELECT * FROM {table}"
        for table in "aliases budgets schedules highlights recall_off rates accounts".split()
    },
}


class Chat(support.Chat):
    def __init__(self, database, number=1, **fields):
        super().__init__(Workflow(database), number)
        self.database, self.fields = database, fields

    def member(self, sender_id):
        return Chat(self.database, -5, sender=Sender(sender_id, f"M{sender_id}"), in_group=True)

    async def say(self, text="", **more):
        return await super().say(text, **self.fields, **more)

    async def says(self, *texts):
        return [await self.say(text) for text in texts][-1]

    async def amounts(self):
        return await self.ledger("amount")

    async def records(self):
        """Of a database with this chat alone. Counts of use and notices given are no changes."""
        found = await self.database.execute(ledgers.find(self.number))
        settings = ledgers.found_or_new(self.number, found).settings
        return {"settings": replace(settings, told_of_assumptions=False)} | {
            name: sorted(await self.database.execute(Sql(query)), key=repr)
            for name, query in _RECORDS.items()
        }


def statement(*lines):
    return "\n".join(["Date,Description,Amount", *(f"2026-{line}" for line in lines)]).encode()
