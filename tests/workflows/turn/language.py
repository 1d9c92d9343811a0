"""Reading text as the chat of `LEDGER` would, and text to try it on."""

import csv
import io
from functools import cache

from hypothesis import strategies as st

from lib.language.vocabulary import Vocabulary
from lib.values.periods import Calendar
from lib.values.transactions import Kind, Usage
from tests.support import NOW
from tests.workflows.turn.ledger import LEDGER
from workflows.features.registry import FEATURES

CALENDAR = Calendar(NOW.date())
_VOCABULARY = Vocabulary(
    [
        Usage(Kind(kind), merchant, category, note, tags, "", "", "", 1, number)
        for number, (_, kind, _, _, merchant, category, note, tags) in enumerate(
            list(csv.reader(io.StringIO(LEDGER.decode())))[1:]
        )
    ],
    {},
)
_NAMES = ["dining", "groceries", "Sakura", "Costco", "pizza", "#lisbon", "lunch", "Uber", "salary"]
_SHAPES = (
    "0 1 2 12 31 400 2025 9999 0001 12.50 12,50 1,200 0.001 -5 $40 €9 5k 50% 1e9 3/10 2/30 0/0"
    " 99999999999999999999999999999999 2026-03-05 9999-12-31 0001-01-01 31st 0th Q5 ² ٣ , . ? ; \n"
).split(" ")


def read(text):
    return FEATURES.parser.read(text, _VOCABULARY, CALENDAR, "USD")


@cache
def phrases_by_sense():
    found = {}
    for phrase, senses in sorted(_VOCABULARY.language.lexicon.grammar.senses.items()):
        for sense in senses:
            found.setdefault(sense, []).append(phrase)
    return [*found.values()]


def salad(random):
    """Phrases that mean something, in an order that mostly doesn't."""
    bowls = (
        random.choice([_NAMES, _SHAPES, *random.choices(phrases_by_sense(), k=4)])
        for _ in range(random.randint(1, 7))
    )
    return " ".join(map(random.choice, bowls))


salads = st.randoms(use_true_random=True).map(salad)

OPENINGS = [
    "how much did I spend",
    "how many purchases",
    "show my transactions",
    "biggest purchase",
]
SUBJECTS = ["on dining", "on groceries", "at Sakura", "at Costco", "on pizza", "on bills"]
PERIODS = ["last month", "this week", "in February", "yesterday", "since March 3", "this year"]
FILTERS = ["over $20", "under 300 dollars", "excluding Trattoria Roma", "on weekends"]


@st.composite
def question_parts(draw):
    """An opening, and then a subject, a period and perhaps a filter."""
    parts = [draw(st.sampled_from(each)) for each in (OPENINGS, SUBJECTS, PERIODS)]
    return parts + draw(st.lists(st.sampled_from(FILTERS), max_size=1))
