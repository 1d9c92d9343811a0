"""Showing the conversation under way, and taking things out of it."""

from math import ceil

from lib.conversation.context import TTL_SECONDS, Context
from lib.conversation.items import ItemType, items_of
from lib.intents import Option
from lib.intents.asking import Clear
from lib.memory.shelf import NotFoundError
from lib.wording.phrases import counted, shortened
from workflows.features.context.intents import DropItem, Recap, ShowContext
from workflows.features.highlights import ListConversations, turn_lines
from workflows.state.outcome import Outcome
from workflows.state.results import Page, Told
from workflows.state.scene import Scene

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


async def show_context(_: ShowContext, scene: Scene) -> Outcome:
    return Outcome(_panel(scene.context, scene))


async def drop_item(intent: DropItem, scene: Scene) -> Outcome:
    for item in items_of(scene.context, scene.calendar, scene.currency):
        named = item.label == intent.label if intent.label else item.index == intent.index
        if item.type is intent.type and named:
            return Outcome(_panel(item.without, scene), item.without)
    if scene.message.press is None:
        raise NotFoundError
    return Outcome(_panel(scene.context, scene))


async def recap(_: Recap, scene: Scene) -> Outcome:
    if not (turns := scene.context.turns[-_TURNS_RECAPPED:]):
        earlier = (await scene.perform(ListConversations())).reply(scene)
        return Outcome(
            Page(f"Nothing yet in this conversation.\n\n{earlier.text}", earlier.buttons)
        )
    return Outcome(Told(f"In this conversation:\n{turn_lines(turns)}"))


def _panel(context: Context, scene: Scene) -> Page:
    if not (items := items_of(context, scene.calendar, scene.currency)):
        text = "Nothing is in force: your next question starts afresh."
        return Page(text)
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
    return Page(
        "\n".join(lines),
        note=f"{counted(ceil(left / 60), 'minute')} left",
        buttons=(*buttons, Option("Clear all", Clear())),
    )


def _button_name(kind: ItemType, label: str) -> str:
    if kind is ItemType.PENDING:
        return "my question"
    return shortened(label, _LONGEST_LABEL) + (" (mention)" if kind is ItemType.ENTITY else "")
