from datetime import UTC, date, datetime, timedelta

from dateutil.relativedelta import relativedelta

from tests.support import Chat
from workflows.features.recurring import schedules
from workflows.features.recurring.messages import message_for

GROUP = -100


class Member(Chat):
    """Someone in a group, who addresses the bot only with commands, buttons and files."""

    def __init__(self, workflow, sender):
        super().__init__(workflow, GROUP)
        self.sender = sender

    async def say(self, text="", **more):
        addressed = text.startswith("/") or bool(more.keys() & {"press", "attachment"})
        usual = {"sender": self.sender, "in_group": True, "addressed": addressed}
        return await super().say(text, **usual | more)


def charges(merchant, category, first, amounts, **step):
    """Rows of an export, one for each amount, a month apart unless a step is given."""
    gap = relativedelta(**step or {"months": 1})
    return [
        f"{date.fromisoformat(first) + gap * number},expense,{amount},USD,{merchant},{category},,"
        for number, amount in enumerate(amounts)
    ]


def on_days(merchant, category, first, amount, offsets):
    days = (date.fromisoformat(first) + timedelta(offset) for offset in offsets)
    return [f"{day},expense,{amount},USD,{merchant},{category},," for day in days]


def export(*rows):
    return "\n".join(["date,kind,amount,currency,merchant,category,note,tags", *rows]).encode()


def statement(*rows):
    return "\n".join(["Date,Description,Amount", *rows]).encode()


def at(month, day, hour=12):
    return datetime(2026, month, day, hour, tzinfo=UTC)


async def run_due(workflow, database, now):
    due = await schedules.schedules_due(database, now)
    return [await workflow.run(message_for(c, s.id, now), lambda _: ()) for c, s in due]
