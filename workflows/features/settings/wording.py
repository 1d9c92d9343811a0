"""A chat's settings in words, and the usual choices for each."""

from lib.values.periods import Calendar
from lib.values.settings import ChatSettings
from lib.wording.dates import WEEKDAYS
from workflows.features.settings.intents import Setting

WELCOME = "Hi, I'm Outlay. Tell me what you spend, and ask me about it in plain words."
READY = "All set. Log something, such as “lunch 12.50”, then ask “how much this month?”."
NAMES = {
    Setting.CURRENCY: "Currency",
    Setting.TIMEZONE: "Time zone",
    Setting.WEEK_START: "Week starts on",
    Setting.MONTH_START: "Month starts on",
    Setting.DATE_ORDER: "Date order",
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
        Setting.WEEK_START: WEEKDAYS[settings.week_start],
        Setting.MONTH_START: f"day {settings.month_start}",
        Setting.DATE_ORDER: "3/10 is 3 October" if calendar.day_first else "3/10 is 10 March",
    }


def choices(setting: Setting, currency: str) -> tuple[str, dict[str, str]]:
    """The question, and the value behind each button's label."""
    match setting:
        case Setting.CURRENCY:
            question = "Which currency do you use? For another, send its code: /currency CHF"
            return question, {code: code for code in _ZONES}
        case Setting.TIMEZONE:
            zones = [*_ZONES.get(currency, "").split(), "UTC"]
            question = "Which time zone are you in? For another, send a city: /timezone Tokyo"
            return question, {zone.rpartition("/")[2].replace("_", " "): zone for zone in zones}
        case Setting.WEEK_START:
            days = ("Monday", "Saturday", "Sunday")
            return "Which day starts your week?", {day: day for day in days}
        case Setting.MONTH_START:
            question = "Which day starts your month? For another, send: /monthstart 20"
            return question, {day: day for day in ("1", "15", "25", "28")}
        case Setting.DATE_ORDER:
            return "What is 3/10?", {"3 October": "day first", "10 March": "month first"}
