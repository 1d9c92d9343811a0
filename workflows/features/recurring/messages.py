"""Scheduled work as messages, so that it commits like any turn."""

from datetime import datetime

from lib.store.sql import Row
from workflows.features.recurring import schedules
from workflows.features.recurring.intents import RunSchedule
from workflows.state.message import Message, Sender
from workflows.state.scene import Loaded, Scene

# Like a member of a group, it has its own conversation and its own changes to undo, so it can't
# disturb anyone's. No user of Telegram has a negative id.
SCHEDULER = Sender(-1)
ENTRY_DAYS = Loaded[list[Row]](schedules.entry_days, list)


def message_for(chat_id: int, schedule_id: int, now: datetime) -> Message:
    return Message(chat_id, now, intent=RunSchedule(schedule_id), sender=SCHEDULER, in_group=True)


def entries_due(scene: Scene) -> list[Message]:
    message, today = scene.message, str(scene.calendar.today)
    due = (number for number, day in ENTRY_DAYS.of(scene) if day <= today)
    return [message_for(message.chat_id, number, message.sent_at) for number in due]
