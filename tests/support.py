"""One person's side of a chat with the real workflow."""

import csv
import io
import tempfile
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from lib.store.connect import open_database
from workflows.state.message import Attachment, Message

NOW = datetime(2026, 3, 18, 12, tzinfo=UTC)  # a Wednesday


class Chat:
    def __init__(self, workflow, number=1, now=NOW):
        self.workflow, self.number, self.now, self.last = workflow, number, now, None

    def another(self):
        return Chat(self.workflow, self.number + 1, self.now)

    def wait(self, **duration):
        self.now += timedelta(**duration)

    async def say(self, text="", **more):
        self.last = await self.workflow.run(Message(self.number, self.now, text, **more))
        return self.last

    async def send(self, content, name="ledger.csv", caption=""):
        return await self.say(caption, attachment=Attachment(name, content))

    async def press(self, label, reply=None, **more):
        reply = reply or self.last
        return await self.say(press=reply.callback_data(labels(reply).index(label)), **more)

    async def export(self, request="/export"):
        files = (await self.say(request)).files
        return files[0].content if files else b""

    async def ledger(self, *columns):
        """The exported rows, as tuples of these columns, or as the cells of the only one."""
        records = csv.DictReader(io.StringIO((await self.export()).decode("utf-8-sig")))
        cells = [tuple(record[column] for column in columns) for record in records]
        return cells if len(columns) > 1 else [cell for (cell,) in cells]

    async def figure(self, question, **more):
        reply = await self.say(question, **more)
        assert reply.kind == "answer", reply.full_text
        return reply.figures[0].value


def labels(reply):
    return [button.label for button in reply.buttons]


@asynccontextmanager
async def scratch_database():
    """For where a fixture can't serve: a script, or each example of a property."""
    with tempfile.TemporaryDirectory() as folder:
        database = await open_database(Path(folder, "outlay.db").as_uri())
        try:
            yield database
        finally:
            await database.close()
