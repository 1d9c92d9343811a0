"""A language's corpus, read on a fixed day by a chat that has a few names of its own."""

from datetime import date

from lib.language.explanation import in_words
from lib.language.parsing import parse
from lib.language.vocabulary import Vocabulary
from lib.values.accounts import Account
from lib.values.periods import Calendar
from lib.values.transactions import Kind, Usage
from workflows.features.registry import FEATURES

TODAY = date(2026, 3, 18)  # a Wednesday


class Corpus:
    def __init__(self, language, name):
        """The file's `chat` table overrides that of `corpus/chat.toml`."""
        self.sections = language.folder.file(f"corpus/{name}")
        chat = language.folder.file("corpus/chat") | self.sections.pop("chat", {})
        usages = [
            Usage(Kind(kind), merchant, category, note, tags, "", "", "", 1, number)
            for number, (kind, merchant, category, note, tags) in enumerate(chat["rows"])
        ]
        accounts = map(Account, chat.get("accounts", ()))
        self.calendar = Calendar(TODAY, day_first=chat["currency"] != "USD")
        self._chat = Vocabulary(usages, {}, language, accounts), self.calendar, chat["currency"]

    def parse(self, text):
        return parse(text, *self._chat)

    def read(self, text):
        return FEATURES.parser.read(text, *self._chat)

    def describe(self, value):
        return in_words(value, self.calendar)


def unmet(expected, description):
    """Each expected piece must be in the description; one that starts with ! must not."""
    pieces = [expected] if isinstance(expected, str) else expected
    return [each for each in pieces if (each.lstrip("!") in description) == each.startswith("!")]
