"""What leaves a meaning as it is, and what must never be passed over."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib.intents.changing import Record
from lib.intents.reading import Question
from tests.workflows.turn.language import CALENDAR, question_parts, read

many = settings(max_examples=100)
questions = question_parts().map(" ".join)
entries = st.sampled_from(
    ["lunch 12.50", "$40 gas yesterday", "spent 23 at Costco", "coffee 4 and bagel 3.50"]
)
BEFORE = ["please", "hey,", "hi!", "um", "ok so", "could you tell me", "quick question:", "sorry,"]
AFTER = [" please", ", thanks", "? thank you!", " lol", " pls", "??", " 🙏", ", if you don't mind"]
NEGATORS = ["not", "except", "but not", "other than", "excluding", "apart from"]
UNKNOWN = ["zorblat", "purple", "wholesale", "Henrietta", "quixotic"]


def meaning(text):
    """Without what only places it in a conversation, and with its period as dates."""
    reading = read(text)
    assert reading.doubt is None, text
    if isinstance(record := reading.meaning, Record):
        return repr(record).casefold()
    question = reading.meaning
    assert isinstance(question, Question), text
    when = question.when and question.when.resolve(CALENDAR, None)
    return replace(question, when=when, cues=frozenset())


def is_noticed(text, plain):
    reading = read(text)
    return reading.doubt or not isinstance(reading.meaning, Question) or meaning(text) != plain


@many
@given(questions, st.sampled_from(["", *BEFORE]), st.sampled_from(["", *AFTER]))
def test_politeness_and_filler_change_nothing(question, before, after):
    assert meaning(f"{before} {question}{after}") == meaning(question)


@given(
    entries, st.sampled_from(["", "please log", "hey,", "um"]), st.sampled_from(["", ", thanks"])
)
def test_politeness_changes_no_entry(entry, before, after):
    assert meaning(f"{before} {entry}{after}") == meaning(entry)


@many
@given(questions | entries, st.sampled_from([str.upper, str.lower, str.title, str.swapcase]))
def test_letter_case_changes_nothing(text, recase):
    assert meaning(recase(text)) == meaning(text)


@many
@given(question_parts(), st.data())
def test_the_order_of_phrases_changes_nothing(parts, data):
    opening, *phrases = parts
    shuffled = data.draw(st.permutations(phrases))
    assert meaning(" ".join([opening, *shuffled])) == meaning(" ".join(parts))


@given(question_parts(), st.sampled_from([" ", ", "]))
def test_the_period_may_come_first(parts, gap):
    opening, subject, period, *rest = parts
    assert meaning(period + gap + " ".join([opening, subject, *rest])) == meaning(" ".join(parts))


@many
@given(question_parts(), st.sampled_from(NEGATORS), st.integers(0, 1))
def test_a_negated_subject_is_never_the_subject(parts, negator, place):
    opening, subject, *rest = parts
    words = subject.split()
    words.insert(place, negator)
    text = " ".join([opening, *words, *rest])
    negated = read(text)
    (term,) = meaning(" ".join(parts)).terms[:1]
    if not negated.doubt and negated.meaning is not None:
        assert isinstance(negated.meaning, Question), text
        assert term in negated.meaning.excluded, text


@many
@given(question_parts(), st.sampled_from(UNKNOWN), st.integers(1, 2))
def test_an_unknown_word_in_a_subject_is_noticed(parts, word, place):
    opening, subject, *rest = parts
    words = subject.split()
    words.insert(place, word)
    assert is_noticed(" ".join([opening, *words, *rest]), meaning(" ".join(parts)))


@pytest.mark.parametrize(
    ("text", "asks_first"),
    [
        ("dinner for 2", True),
        ("brunch for four yesterday", True),
        ("dinner for 2, 45", False),
        ("lunch for 12", False),
        ("lunch for $5", False),
        ("bought lunch for 6", False),
        ("coffee for 3", False),
    ],
)
def test_a_number_of_diners_is_not_taken_for_a_price(text, asks_first):
    assert read(text).is_plain is not asks_first


@pytest.mark.parametrize("name", ["Tom & Jerry", "Z+Q", "Bread+Butter"])
def test_an_ampersand_or_a_plus_may_be_part_of_a_new_name(name):
    for text in (f"lunch 3 at {name}", f"3 at {name} & drinks"):
        assert [entry.merchant for entry in read(text).meaning.entries] == [name]
