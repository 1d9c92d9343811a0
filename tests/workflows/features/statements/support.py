import csv
import io
from datetime import UTC, datetime

from workflows.state.message import Attachment, Message

NOW = datetime(2026, 3, 18, 12, tzinfo=UTC)


def bank_file(*rows, header="Date,Description,Amount"):
    return "\n".join([header, *rows]).encode()


class Chat:
    def __init__(self, workflow, number=1):
        self.workflow, self.number, self.now, self.last = workflow, number, NOW, None

    def another(self):
        return Chat(self.workflow, self.number + 1)

    async def say(self, text="", **more):
        self.last = await self.workflow.run(Message(self.number, self.now, text, **more))
        return self.last

    async def send(self, content, name="bank.csv", caption=""):
        return await self.say(caption, attachment=Attachment(name, content))

    async def bank(self, *rows, **layout):
        return await self.send(bank_file(*rows, **layout))

    async def press(self, label, reply=None):
        reply = reply or self.last
        index = [button.label for button in reply.buttons].index(label)
        return await self.say(press=reply.callback_data(index))

    async def undo_import(self, reply):
        await self.press("Undo", reply)
        return await self.press("Yes")

    async def export(self, request="/export"):
        return (await self.say(request)).files[0].content

    async def ledger(self, *columns):
        records = csv.DictReader(io.StringIO((await self.export()).decode("utf-8-sig")))
        cells = [tuple(record[column] for column in columns) for record in records]
        return cells if len(columns) > 1 else [cell for (cell,) in cells]

    async def spent(self, question="how much did I spend this month?"):
        return {figure.label: str(figure.value) for figure in (await self.say(question)).figures}
