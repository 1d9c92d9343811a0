from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from workflows.state.message import Attachment, Message, Sender
from workflows.turn import Workflow

WEDNESDAY = datetime(2026, 3, 18, 12, tzinfo=UTC)
LEDGER = b"""\
date,kind,amount,currency,merchant,category,note,tags
2026-02-01,expense,1000.00,USD,Hillside,rent,,
2026-02-10,expense,40.00,USD,Luigi's,dining,,
2026-02-12,expense,70.00,USD,Safeway,groceries,,
2026-03-01,expense,1000.00,USD,Hillside,rent,,
2026-03-03,expense,30.00,USD,Luigi's,dining,,
2026-03-05,expense,20.00,USD,Sakura,dining,sushi,
2026-03-06,expense,100.00,USD,Safeway,groceries,,
2026-03-07,expense,60.00,USD,Costco,shopping,,
2026-03-09,expense,11.00,USD,Uber,transport,,
2026-03-10,expense,14.00,USD,Uber,transport,,
2026-03-11,expense,25.00,USD,Petco,pets,,
"""


class Chat:
    """One person in one chat, on a clock of their own."""

    def __init__(self, workflow, database, chat_id=1, **fields):
        self.workflow, self.database, self.id, self.fields = workflow, database, chat_id, fields
        self.now = WEDNESDAY

    def other(self, chat_id):
        return Chat(self.workflow, self.database, chat_id)

    def member(self, sender_id):
        return Chat(self.workflow, self.database, -5, sender=Sender(sender_id), in_group=True)

    def wait(self, **length):
        self.now += timedelta(**length)

    async def send(self, text="", **fields):
        return await self.workflow.run(Message(self.id, self.now, text, **self.fields, **fields))

    async def say(self, *texts):
        return [await self.send(text) for text in texts][-1]

    async def total(self, *texts):
        reply = await self.say(*texts)
        assert reply.kind == "answer", reply.text
        return reply.figures[0].value if reply.figures else Decimal(0)

    async def logged(self, text):
        reply = await self.say(text)
        assert reply.kind == "logged", reply.text
        return reply.rows[0]

    async def press(self, reply, label):
        labels = [button.label for button in reply.buttons]
        return await self.send(press=reply.callback_data(labels.index(label)))

    async def upload(self, name, content, caption="", **fields):
        return await self.send(caption, attachment=Attachment(name, content), **fields)


@pytest.fixture
async def chat(database):
    """March holds 1,260 of spending: 1,000 rent, 100 groceries, 60 shopping, 50 dining…"""
    chat = Chat(Workflow(database), database)
    assert (await chat.upload("ledger.csv", LEDGER)).kind == "imported"
    return chat


@pytest.fixture
async def chat_anywhere(any_database):
    return Chat(Workflow(any_database), any_database)
