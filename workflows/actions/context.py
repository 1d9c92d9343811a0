"""Showing the conversation under way, and taking things out of it."""

from dataclasses import replace
from math import ceil

from lib.conversation.context import TTL_SECONDS, Context
from lib.conversation.items import items_of
from lib.intents import Option
from lib.intents.asking import Clear, Say
from lib.intents.context import DropItem, ItemType, Recap, ShowContext
from lib.intents.highlights import ListConversations
from lib.memory.shelf import NotFoundError
from lib.replies.highlights import turn_lines
from lib.replies.reply import Reply, ReplyKind
from lib.wording.phrases import counted, shortened
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene

_HEADINGS = {
    ItemType.PERIOD: "Period",
    ItemType.SUBJECT: "Subject",
    ItemType.FILTER: "Filters",
    ItemType.ENTITY: "Mentioned",
    ItemType.ASSET: "In use",
    ItemType.PENDING: "I asked",
}
_LONGEST_LABEL = 24
_MOST_BUTTONS = 40
_TURNS_RECAPPED = 8


@perform.register
async def show_context(_: ShowContext, scene: Scene) -> Outcome:
    return Outcome(_panel(scene.context, scene))


@perform.register
async def drop_item(intent: DropItem, scene: Scene) -> Outcome:
    for item in items_of(scene.context, scene.calendar, scene.currency):
        named = item.label == intent.label if intent.label else item.index == intent.index
        if item.type is intent.type and named:
            return Outcome(_panel(item.without, scene), item.without)
    if scene.message.press is None:
        raise NotFoundError
    return Outcome(_panel(scene.context, scene))


@perform.register
async def recap(_: Recap, scene: Scene) -> Outcome:
    if not (turns := scene.context.turns[-_TURNS_RECAPPED:]):
        outcome = await perform(ListConversations(), scene)
        text = f"Nothing yet in this conversation.\n\n{outcome.reply.text}"
        return replace(outcome, reply=replace(outcome.reply, text=text))
    return await perform(Say(f"In this conversation:\n{turn_lines(turns)}"), scene)


def _panel(context: Context, scene: Scene) -> Reply:
    in_place = scene.message.press is not None
    if not (items := items_of(context, scene.calendar, scene.currency)):
        text = "Nothing is in force: your next question starts afresh."
        return Reply(ReplyKind.INFO, text, in_place=in_place)
    lines = [
        f"{heading}: {', '.join(labels)}"
        for kind, heading in _HEADINGS.items()
        if (labels := [item.label for item in items if item.type is kind])
    ]
    buttons = [
        Option(
            f"✕ {_button_name(item.type, item.label)}", DropItem(item.type, item.index, item.label)
        )
        for item in items[:_MOST_BUTTONS]
    ]
    left: float = TTL_SECONDS
    if context == scene.context and scene.context_expires:
        left = scene.context_expires - scene.message.sent_at.timestamp()
    return Reply(
        ReplyKind.INFO,
        "\n".join(lines),
        note=f"{counted(ceil(left / 60), 'minute')} left",
        buttons=(*buttons, Option("Clear all", Clear())),
        in_place=in_place,
    )


def _button_name(kind: ItemType, label: str) -> str:
    if kind is ItemType.PENDING:
        return "my question"
    return shortened(label, _LONGEST_LABEL) + (" (mention)" if kind is ItemType.ENTITY else "")
