"""Work grows in step with a text's length. It is counted in calls, which no other load affects."""

import cProfile
from itertools import count, islice, product
from string import ascii_lowercase

import pytest

from lib.language.vocabulary import Vocabulary
from lib.values.transactions import Kind, Usage
from tests.workflows.turn.language import read

STEP = 80  # repeats
LONG_IN_REPEATS, LONG_IN_CHARACTERS = 130, 610  # some readers take only shorter messages
REPEATED = [
    *["and ", "not ", "last ", "no wait ", "except ", "every ", "zorbo ", "dining ", "march "],
    *["1 ", "1,", "1+", "$5 ", "one ", ", ", "\n", "(", '"', "-", "#a ", "a", "😀"],
    *["zorbo, ", "dining. ", "why? ", "it is, ", "dining and ", "lunch 5\n"],
]
OPENINGS = ["spent 5 ", "how much on ", "change it to ", "budget 5 ", "remember ", "Rs.5 debited "]


def calls(work, text):
    with cProfile.Profile() as profile:
        work(text)
    return sum(each.callcount for each in profile.getstats())


def assert_linear(work, text_of):
    """Two equal steps cost the same. A call for each pair of words would add `STEP**2`."""
    first = next(n for n in count(LONG_IN_REPEATS) if len(text_of(n)) > LONG_IN_CHARACTERS)
    work(text_of(first))  # so that no count includes loading
    one, two, three = (calls(work, text_of(first + STEP * steps)) for steps in range(3))
    assert three - two <= two - one + STEP**2 / 2


@pytest.mark.parametrize("unit", REPEATED)
def test_reading_a_repeated_word_or_mark(unit):
    assert_linear(read, lambda times: unit * times)


@pytest.mark.parametrize("opening", OPENINGS)
def test_reading_a_request_that_goes_on(opening):
    assert_linear(read, lambda times: opening + "and zorbo, " * times)


def test_reading_the_longest_message():
    assert calls(read, "and " * 1024) < 4.2 * calls(read, "and " * 256)


def distinct_words(how_many):
    return " ".join(map("".join, islice(product(ascii_lowercase, repeat=4), how_many)))


@pytest.mark.parametrize("field", ["merchant", "note", "account", "category", "tags", "payer"])
def test_learning_a_stored_name(field):
    def learn(text):
        texts = dict.fromkeys(("merchant", "category", "note", "tags", "account", "payer"), "")
        Vocabulary(
            [Usage(Kind.EXPENSE, **texts | {field: text}, other_account="", rows=1, last_id=1)], {}
        )

    assert_linear(learn, distinct_words)
