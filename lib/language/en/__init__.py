"""English: from a message to its reading."""

from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.changing import Record
from lib.language.en.amendments import read_amendment
from lib.language.en.budgets import read_budget_request
from lib.language.en.categories import read_category_request
from lib.language.en.commands import read_command
from lib.language.en.entries import read_entries
from lib.language.en.exchange import read_exchange_request
from lib.language.en.explanation import explanation
from lib.language.en.memories import read_memory_request
from lib.language.en.notifications import read_notification
from lib.language.en.parsing import Parsed, parse
from lib.language.en.questions import read_question
from lib.language.en.requests import read_remark, read_request
from lib.language.en.schedules import read_schedule_request
from lib.language.en.settings import read_setting
from lib.language.vocabulary import Vocabulary
from lib.periods import Calendar
from lib.reading import Amendment, Question, Reading
from lib.when import NoSuchPeriodError

# Each of these takes a whole message or leaves it, and the first to take it decides.
_WHOLE_MESSAGE_READERS = (
    read_memory_request,
    read_exchange_request,
    read_budget_request,
    read_schedule_request,
    read_request,
    read_notification,
    read_category_request,
    read_setting,
)


def read(text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> Reading:
    if text.lstrip().startswith("/"):
        return Reading(read_command(text.strip()))
    try:
        return _reading(parse(text, vocabulary, calendar, currency))
    except NoSuchPeriodError:
        return Reading(Say("I can't find that date on the calendar, so I changed nothing.", False))


def _reading(parsed: Parsed) -> Reading:
    for reader in _WHOLE_MESSAGE_READERS:
        if reading := reader(parsed):
            return reading
    amendment, sure = read_amendment(parsed) or (Reading(None), False)
    if sure:
        return amendment
    reading = read_entries(parsed) or read_question(parsed)
    if not isinstance(amendment.meaning, Amendment) or amendment.doubt:
        return reading or read_remark(parsed)
    if not reading:
        return amendment
    could_correct = isinstance(reading.meaning, Question | Record)
    return replace(reading, correction=amendment.meaning) if could_correct else reading


def explain(text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> str:
    parsed = parse(text, vocabulary, calendar, currency)
    return explanation(parsed, read(text, vocabulary, calendar, currency))
