"""Showing the conversation under way, and taking things out of it."""

from dataclasses import replace
from math import ceil

from lib.conversation.context import TTL_SECONDS, Context
from lib.conversation.items import ItemType, items_of
from lib.intents import Option
from lib.intents.asking import Clear
from lib.memory.shelf import NotFoundError
from lib.translation import tr, tr_count, translatable
from lib.values.numbers import number
from lib.wording.phrases import shortened
from workflows.features.context.intents import DropItem, Recap, ShowContext
from workflows.features.highlights import earlier_conversations, turn_lines
from workflows.state.outcome import Outcome
from workflows.state.results import Page, Told
from workflows.state.scene import Scene

_HEADINGS = {
    ItemType.PERIOD: translatable("Period"),
    ItemType.SUBJECT: translatable("Subject"),
    ItemType.FILTER: translatable("Filters"),
    ItemType.ENTITY: translatable("Mentioned"),
    ItemType.ASSET: translatable("In use"),
    ItemType.PENDING: translatable("I asked"),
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
        earlier = await earlier_conversations(scene)
        nothing = tr("Nothing yet in this conversation.")
        return Outcome(replace(earlier, text=f"{nothing}\n\n{earlier.text}"))
    return Outcome(Told(tr("In this conversation:\n{lines}").format(lines=turn_lines(turns))))


def _panel(context: Context, scene: Scene) -> Page:
    if not (items := items_of(context, scene.calendar, scene.currency)):
        return Page(tr("Nothing is in force: your next question starts afresh."))
    lines = [
        f"{tr(heading)}: {', '.join(labels)}"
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
    minutes = ceil(left / 60)
    return Page(
        "\n".join(lines),
        note=tr_count("{count} minute left", "{count} minutes left", minutes).format(
            count=number(minutes)
        ),
        buttons=(*buttons, Option(tr("Clear all"), Clear())),
    )


def _button_name(kind: ItemType, label: str) -> str:
    if kind is ItemType.PENDING:
        return tr("my question")
    name = shortened(label, _LONGEST_LABEL)
    return tr("{name} (mention)").format(name=name) if kind is ItemType.ENTITY else name
