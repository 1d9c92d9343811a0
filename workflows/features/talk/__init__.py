"""Turns that touch no money: small talk, help, questions back and offers."""

from lib.intents.asking import Clarify, Clear, Say
from lib.intents.confirming import Confirmed, Offer
from lib.intents.housekeeping import Help
from lib.language.commands import Command
from workflows.features.talk.actions import ask_back, clear, say, show_help
from workflows.features.talk.greeting import welcome
from workflows.features.talk.intents import Welcome
from workflows.features.talk.offering import carry_out, offer
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"help": Command(Help), "clear": Command.of(Clear())},
    actions={
        Confirmed: carry_out,
        Offer: offer,
        Say: say,
        Clarify: ask_back,
        Clear: clear,
        Help: show_help,
        Welcome: welcome,
    },
)


__all__ = ["FEATURE", "Welcome"]
