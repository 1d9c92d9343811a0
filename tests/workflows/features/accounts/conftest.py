import pytest

from tests.support import Chat
from workflows.turn import Workflow


class Saver(Chat):
    async def says(self, *messages):
        for message in messages:
            reply = await self.say(message)
            assert reply.kind not in ("unknown", "error"), (message, reply.text)
        return reply

    async def statement(self, account, *rows):
        """Each row is month-day, description, amount and balance."""
        lines = ["Date,Description,Amount,Balance", *(f"2026-{row}" for row in rows)]
        return await self.send("\n".join(lines).encode(), "file.csv", f"my {account}")

    async def balances(self):
        return {each.label: each.value for each in (await self.say("/accounts")).figures}

    def another(self):
        return Saver(self.workflow, self.number + 1, self.now)


@pytest.fixture
def chat(database):
    return Saver(Workflow(database))


@pytest.fixture
def chat_anywhere(any_database):
    return Saver(Workflow(any_database))
