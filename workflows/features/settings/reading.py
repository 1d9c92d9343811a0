"""Settings as people type them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.choosing import language_called, profiles
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.spans import Span
from lib.translation import tr, translatable
from lib.values.limits import LAST_MONTH_START
from lib.values.money import is_currency_code
from workflows.features.settings.intents import Configure, Setting
from workflows.features.settings.timezones import zone_called

_LONGEST_VALUE = 40
_LONGEST_UNKNOWN_VALUE = 2  # in words: more of them make a remark


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    for name, match in parsed.language.frames("settings").fitting(parsed.inner):
        spans = match.spans("value")
        typed = parsed.typed(spans)
        if len(typed) <= _LONGEST_VALUE:
            intent = with_choice(Configure(Setting(name), typed), spans, parsed)
            if isinstance(intent, Configure) or _may_be_a_value(typed, Setting(name), parsed):
                yield Candidate(Reading(intent), named=match.named)
                return


def _may_be_a_value(typed: str, setting: Setting, parsed: Parsed) -> bool:
    if setting is Setting.LANGUAGE:  # "switch to cash" is about something else
        return language_called(typed, parsed.language.code) is not None
    return len(typed.split()) <= _LONGEST_UNKNOWN_VALUE


def with_choice(intent: Configure, spans: Sequence[Span], parsed: Parsed) -> Configure | Say:
    """`spans` are those of the intent's value."""
    setting, typed = intent.setting, intent.value
    choice: str | int | None
    if setting is Setting.TIMEZONE:
        choice = zone_called(typed, parsed.language)
    elif setting is Setting.LANGUAGE:
        code = language_called(typed, parsed.language.code)
        choice = code if code in profiles() else None
    elif setting is Setting.CURRENCY and is_currency_code(typed.upper()):
        choice = typed.upper()
    else:
        fitting = parsed.language.frames("setting_values").fitting(spans)
        choice = next((_choice(setting, match) for name, match in fitting if name == setting), None)
    if choice is None:
        advice = tr(_ADVICE[setting]).format(last_day=LAST_MONTH_START)
        return Say(advice, understood=False)
    return replace(intent, choice=choice)


def _choice(setting: Setting, match: Match) -> str | int | None:
    value = match.value("choice")
    match setting:
        case Setting.CURRENCY:
            return str(value[0])
        case Setting.WEEK_START:
            day, *others = match.value("days") or [value]
            return None if others else int(day)
        case Setting.MONTH_START:
            return int(value) if value in range(1, LAST_MONTH_START + 1) else None
    return match.has("day_first")


_ADVICE = {
    Setting.CURRENCY: translatable(
        "I don't know that currency. Send its three-letter code: /currency EUR"
    ),
    Setting.TIMEZONE: translatable(
        "I don't know that time zone. Name a large city in it: /timezone Berlin"
    ),
    Setting.WEEK_START: translatable("Name a day of the week: /weekstart Sunday"),
    Setting.MONTH_START: translatable("Give a day from 1 to {last_day}, which every month has."),
    Setting.DATE_ORDER: translatable("Say which comes first: /dateorder day, or /dateorder month"),
    Setting.LANGUAGE: translatable("I don't speak that language. /language shows those that I do."),
}
