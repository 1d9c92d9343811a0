"""From a message to its reading."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from lib.intents.asking import Say
from lib.intents.reading import Reading
from lib.language.candidates import Candidate, chosen
from lib.language.chatter import manner_of
from lib.language.commands import Command, read_command
from lib.language.explanation import explanation
from lib.language.parsing import Parsed, parse
from lib.language.readers import READERS, Reader
from lib.language.vocabulary import Vocabulary
from lib.translation import translatable
from lib.values.periods import Calendar
from lib.values.when import NoSuchPeriodError

_NO_SUCH_DATE = Say(
    translatable("I can't find that date on the calendar, so I changed nothing."), understood=False
)


@dataclass(frozen=True, slots=True)
class Parser:
    readers: Sequence[Reader] = READERS
    commands: Mapping[str, Command] = field(default_factory=dict)

    def read(self, text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> Reading:
        parsing = partial(parse, vocabulary=vocabulary, calendar=calendar, currency=currency)
        if text.lstrip().startswith("/"):
            reading = read_command(text.strip(), self.commands, vocabulary.language, parsing)
            is_read = not isinstance(reading.meaning, Say)
            if is_read or (english := vocabulary.in_english()) is vocabulary:
                return reading
            return self.read(text, english, calendar, currency)
        parsed = parsing(text)
        return replace(chosen(self._candidates(parsed)), manner=manner_of(parsed))

    def explain(self, text: str, vocabulary: Vocabulary, calendar: Calendar, currency: str) -> str:
        parsed = parse(text, vocabulary, calendar, currency)
        reading = self.read(text, vocabulary, calendar, currency)
        return explanation(parsed, list(self._candidates(parsed)), reading)

    def _candidates(self, parsed: Parsed) -> Iterator[Candidate]:
        for reader in self.readers:
            try:
                yield from reader(parsed)
            except NoSuchPeriodError:
                yield Candidate(Reading(_NO_SUCH_DATE))
