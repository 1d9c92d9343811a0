"""The one function that every action registers with, by the type of its intent."""

from functools import singledispatch

from lib.intents import Intent
from workflows.state import Outcome, Scene


@singledispatch
async def perform(intent: Intent, scene: Scene) -> Outcome:  # noqa: ARG001
    raise TypeError(f"no action is registered for {type(intent).__name__}")
