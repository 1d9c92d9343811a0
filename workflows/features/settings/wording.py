"""A chat's settings in words, and the usual choices for each."""

from calendar import MONDAY, SATURDAY, SUNDAY

from lib.language.choosing import name_of, profiles
from lib.translation import tr, translatable
from lib.values.periods import Calendar
from lib.values.settings import ChatSettings
from lib.wording.dates import weekday_name
from workflows.features.settings.intents import Setting

WELCOME = translatable(
    "Hi, I'm Outlay. Tell me what you spend, and ask me about it in plain words."
)
READY = translatable(
    "All set. Log something, such as “lunch 12.50”, then ask “how much this month?”."
)
NAMES = {
    Setting.CURRENCY: translatable("Currency"),
    Setting.TIMEZONE: translatable("Time zone"),
    Setting.WEEK_START: translatable("Week starts on"),
    Setting.MONTH_START: translatable("Month starts on"),
    Setting.DATE_ORDER: translatable("Date order"),
    Setting.LANGUAGE: translatable("Language"),
}
_ZONES = {
    "USD": "America/New_York America/Chicago America/Denver America/Los_Angeles",
    "EUR": "Europe/Dublin Europe/Lisbon Europe/Berlin Europe/Paris Europe/Madrid Europe/Athens",
    "GBP": "Europe/London",
    "CAD": "America/Halifax America/Toronto America/Winnipeg America/Edmonton America/Vancouver",
    "AUD": "Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Perth",
    "INR": "Asia/Kolkata",
    "NZD": "Pacific/Auckland",
    "SGD": "Asia/Singapore",
}


def values(settings: ChatSettings, calendar: Calendar) -> dict[Setting, str]:
    return {
        Setting.CURRENCY: settings.currency,
        Setting.TIMEZONE: settings.timezone,
        Setting.WEEK_START: weekday_name(settings.week_start),
        Setting.MONTH_START: tr("day {number}").format(number=settings.month_start),
        Setting.DATE_ORDER: tr("3/10 is 3 October")
        if calendar.day_first
        else tr("3/10 is 10 March"),
        Setting.LANGUAGE: name_of(settings.language),
    }


def choices(setting: Setting, currency: str) -> tuple[str, dict[str, str | int]]:
    """The question, and the value behind each button's label."""
    match setting:
        case Setting.CURRENCY:
            question = tr("Which currency do you use? For another, send its code: /currency CHF")
            return question, {code: code for code in _ZONES}
        case Setting.TIMEZONE:
            zones = [*_ZONES.get(currency, "").split(), "UTC"]
            question = tr("Which time zone are you in? For another, send a city: /timezone Tokyo")
            return question, {zone.rpartition("/")[2].replace("_", " "): zone for zone in zones}
        case Setting.WEEK_START:
            days = (MONDAY, SATURDAY, SUNDAY)
            return tr("Which day starts your week?"), {weekday_name(day): day for day in days}
        case Setting.MONTH_START:
            question = tr("Which day starts your month? For another, send: /monthstart 20")
            return question, {str(day): day for day in (1, 15, 25, 28)}
        case Setting.DATE_ORDER:
            return tr("What is 3/10?"), {tr("3 October"): True, tr("10 March"): False}
        case Setting.LANGUAGE:
            names: dict[str, str | int] = {each.name: code for code, each in profiles().items()}
            return tr("Which language should I read and write?"), names
