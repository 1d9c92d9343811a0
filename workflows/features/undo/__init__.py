"""Taking any change back, and making it again."""

from lib.intents.changing import Redo, Undo
from lib.language.commands import Command
from workflows.features.undo.actions import redo, reversing_if_it_stands, undo
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"undo": Command.of(Undo()), "redo": Command.of(Redo())},
    actions={Undo: undo, Redo: redo},
)


__all__ = ["FEATURE", "reversing_if_it_stands"]
