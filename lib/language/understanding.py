"""From a message to its reading."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from lib.intents.asking import Say
from lib.intents.reading import Reading
from lib.language.candidates import Candidate, chosen
from lib.language.chatter import manner_of
from lib.language.commands import read_command
from lib.language.explanation import explanation
from lib.language.parsing import Parsed, parse
from lib.language.readers import READERS
from lib.language.vocabulary import Vocabulary
from lib.values.periods import Calendar
from lib.values.when import NoSuchPeriodError


def read(text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> Reading:
    if text.lstrip().startswith("/"):
        parser = partial(parse, vocabulary=vocabulary, calendar=calendar, currency=currency)
        return read_command(text.strip(), vocabulary.language, parser)
    parsed = parse(text, vocabulary, calendar, currency)
    return replace(chosen(_candidates(parsed)), manner=manner_of(parsed))


def explain(text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> str:
    parsed = parse(text, vocabulary, calendar, currency)
    reading = read(text, vocabulary, calendar, currency)
    return explanation(parsed, list(_candidates(parsed)), reading)


def _candidates(parsed: Parsed) -> Iterator[Candidate]:
    for reader in READERS:
        try:
            yield from reader(parsed)
        except NoSuchPeriodError:
            yield Candidate(Reading(Say(parsed.language.message("no_such_date"), understood=False)))
