"""Settings as people type them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from lib.intents.housekeeping import Configure, Setting
from lib.language.candidates import Candidate
from lib.language.english import lexicon
from lib.language.parsing import Parsed
from lib.language.senses import S
from lib.limits import LAST_MONTH_START
from lib.money import is_currency_code
from lib.reading import Reading
from lib.settings import ChatSettings
from lib.words import fold, key_of

_LEAD = r"(?i)(?:please )?(?:(?:set|change|switch|make|start) )?(?:my |our |the )?"
_IN_WORDS = {
    Setting.MONTH_START: re.compile(
        rf"{_LEAD}month(?: starts?| begins?)?(?: on| from) (.{{1,12}}?)[.!]?"
    ),
    Setting.WEEK_START: re.compile(
        rf"{_LEAD}weeks?(?: starts?| begins?)?(?: on| from) (.{{1,12}}?)s?[.!]?"
    ),
    Setting.CURRENCY: re.compile(rf"{_LEAD}currency (?:to|is) (.{{1,24}}?)[.!]?"),
    Setting.TIMEZONE: re.compile(rf"{_LEAD}time ?zone (?:to|is) (.{{1,40}}?)[.!]?"),
}


def read_setting(parsed: Parsed) -> Reading | None:
    """ "My month starts on the 25th", "set my currency to euros"."""
    text = parsed.text.strip()
    if not re.search(r"(?i)start|begin|currency|zone", text):
        return None
    for setting, pattern in _IN_WORDS.items():
        if match := pattern.fullmatch(text):
            return Reading(Configure(setting, match[1]))
    return None


class SettingError(ValueError):
    """The message is for the user."""


def configured(settings: ChatSettings, setting: Setting, typed: str) -> ChatSettings:
    match setting:
        case Setting.CURRENCY:
            return replace(settings, currency=_currency(typed))
        case Setting.TIMEZONE:
            return replace(settings, timezone=_timezone(typed))
        case Setting.WEEK_START:
            return replace(settings, week_start=_weekday(typed))
        case Setting.MONTH_START:
            return replace(settings, month_start=_day_of_month(typed))
        case Setting.DATE_ORDER:
            return replace(settings, day_first=_day_first(typed))


def _currency(typed: str) -> str:
    if is_currency_code(typed.upper()):
        return typed.upper()
    if codes := lexicon().grammar.get(fold(typed), S.CURRENCY):
        return str(codes[0])
    raise SettingError("I don't know that currency. Send its three-letter code: /currency EUR")


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"}, key=len, reverse=True)
    cities = {key_of(name.rpartition("/")[2]): name for name in names if "Etc/" not in name}
    return cities | {key_of(name): name for name in names if not re.search(r"[-+]\d", name)}


def _timezone(typed: str) -> str:
    if offset := re.fullmatch(r"(?i)(?:utc|gmt)? ?([-+])0?([0-9]{1,2})(?::00)?", typed):
        fixed = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{offset[2]}"  # POSIX reverses the sign
        if fixed in available_timezones():
            return fixed
    if zone := _zones().get(key_of(typed)):
        return zone
    raise SettingError("I don't know that time zone. Name a large city in it: /timezone Berlin")


def _weekday(typed: str) -> int:
    weekday: int | None = lexicon().grammar.get(key_of(typed), S.WEEKDAY)
    if weekday is None:
        raise SettingError("Name a day of the week: /weekstart Sunday")
    return weekday


def _day_of_month(typed: str) -> int:
    day = re.fullmatch(r"(?:the )?([0-9]{1,2})(?:st|nd|rd|th)?", typed.casefold())
    if not day or not 1 <= int(day[1]) <= LAST_MONTH_START:
        raise SettingError(f"Give a day from 1 to {LAST_MONTH_START}, which every month has.")
    return int(day[1])


def _day_first(typed: str) -> bool:
    first = key_of(typed).partition(" ")[0]
    if first not in ("day", "d", "dd", "dmy", "month", "m", "mm", "mdy"):
        raise SettingError("Say which comes first: /dateorder day, or /dateorder month")
    return first.startswith("d")


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_setting(parsed):
        yield Candidate(reading, named=3)
