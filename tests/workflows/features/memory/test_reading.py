"""wordings.txt holds model-labelled sentences, under the effect or intent that each should give."""

from datetime import date
from pathlib import Path

import pytest

from lib.language.candidates import chosen
from lib.language.parsing import parse
from lib.language.vocabulary import Vocabulary
from lib.values.periods import Calendar
from lib.values.transactions import Kind, Usage
from workflows.features import assets, context, highlights, memory, panel
from workflows.features.memory.intents import Keep

VOCABULARY = Vocabulary([Usage(Kind.EXPENSE, "Luigi's", "dining", "", "", "", "", "", 1, 1)], {})
READERS = [
    read for each in (assets, context, highlights, memory, panel) for read in each.FEATURE.readers
]


def wordings():
    for block in Path(__file__).with_name("wordings.txt").read_text("utf-8").split("\n\n"):
        heading, *sentences = block.splitlines()
        yield from ((sentence, heading.strip("[]")) for sentence in sentences)


def reading(text):
    parsed = parse(text, VOCABULARY, Calendar(date(2026, 3, 18)), "USD")
    best = chosen(each for read in READERS for each in read(parsed))
    assert not best.rivals
    return best if best.meaning else None


def name_of(found):
    if not found:
        return "nothing"
    effect = found.meaning.draft.effect if isinstance(found.meaning, Keep) else None
    return "offered " * (not found.is_plain) + type(effect or found.meaning).__name__


@pytest.mark.parametrize(("sentence", "expected"), list(wordings()))
def test_wordings(sentence, expected):
    assert name_of(reading(sentence)) == expected


@pytest.mark.parametrize(
    ("words", "last_day"),
    [
        ("until Sunday", date(2026, 3, 22)),
        ("until Monday", date(2026, 3, 23)),
        ("until tomorrow", date(2026, 3, 19)),
        ("till the 5th", date(2026, 4, 5)),
        ("until January 3", date(2027, 1, 3)),
        ("until the end of the month", date(2026, 3, 31)),
        ("for the next 10 days", date(2026, 3, 27)),
        ("for a week", date(2026, 3, 24)),
        ("for the weekend", date(2026, 3, 22)),
        ("until February 30", None),
    ],
)
def test_a_trip_ends_on_a_day_to_come(words, last_day):
    assert reading(f"I'm in Lisbon {words}, use euros").meaning.draft.last_day == last_day
