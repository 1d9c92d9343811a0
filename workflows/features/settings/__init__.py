"""A chat's settings, what is assumed until it chooses them, and erasing it."""

from functools import partial

from lib.intents.housekeeping import ShowSettings
from lib.language.commands import Command
from workflows.features.settings.actions import (
    SettingChanged,
    configure,
    read_choice,
    show_settings,
    start,
)
from workflows.features.settings.erasing import erase
from workflows.features.settings.intents import Configure, Erase, Setting, Start
from workflows.features.settings.languages import offer_to_switch
from workflows.features.settings.reading import candidates
from workflows.features.settings.records import Settings
from workflows.features.settings.relabellings import Relabellings
from workflows.features.settings.telling import telling_what_was_assumed
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={
        "start": Command.of(Start()),
        "settings": Command.of(ShowSettings()),
        "currency": Command(partial(Configure, Setting.CURRENCY)),
        "timezone": Command(partial(Configure, Setting.TIMEZONE)),
        "weekstart": Command(partial(Configure, Setting.WEEK_START)),
        "monthstart": Command(partial(Configure, Setting.MONTH_START)),
        "dateorder": Command(partial(Configure, Setting.DATE_ORDER)),
        "language": Command(partial(Configure, Setting.LANGUAGE)),
        "erase": Command.of(Erase()),
    },
    read_first=offer_to_switch,
    readers=[candidates],
    read_further=read_choice,
    actions={Start: start, ShowSettings: show_settings, Configure: configure, Erase: erase},
    observers=[telling_what_was_assumed],
    records=[Settings(), Relabellings()],
)


__all__ = ["FEATURE", "Configure", "Setting", "SettingChanged"]
