"""Seeing and steering the conversation under way."""

from lib.language.commands import Command
from workflows.features.context.actions import drop_item, recap, show_context
from workflows.features.context.intents import DropItem, Recap, ShowContext
from workflows.features.context.reading import candidates
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"context": Command.of(ShowContext())},
    readers=[candidates],
    actions={ShowContext: show_context, DropItem: drop_item, Recap: recap},
)


__all__ = ["FEATURE", "DropItem", "Recap", "ShowContext"]
