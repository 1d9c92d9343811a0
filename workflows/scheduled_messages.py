"""Scheduled work as messages, so that it commits like any turn."""

from datetime import datetime

from lib.intents.schedules import RunSchedule
from workflows.message import Message, Sender

# Like a member of a group, it has its own conversation and its own changes to undo, so it can't
# disturb anyone's. No user of Telegram has a negative id.
SCHEDULER = Sender(-1)


def message_for(chat_id: int, schedule_id: int, now: datetime) -> Message:
    return Message(chat_id, now, intent=RunSchedule(schedule_id), sender=SCHEDULER, in_group=True)
