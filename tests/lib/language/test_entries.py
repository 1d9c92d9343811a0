"""What holds for every entry, whatever its words."""

from random import Random

import pytest

from lib.intents.changing import Record
from lib.intents.reading import Evidence, Matter
from lib.language.language import language
from lib.language.parsing import is_amount
from lib.language.readers.entries import read_entries
from lib.language.senses import S
from lib.language.spans import neighbours
from tests.lib.language.corpus import Corpus

CORPUS = Corpus(language("en"), "readings/entries")
MESSAGES = [text for examples in CORPUS.sections.values() for text in examples]
UNKNOWN_WORDS = ["blorft", "Quazzle", "thimble", "solemn"]
TRIES = 2


def read(text, corpus=CORPUS):
    """The evidence for an entry, and its amounts."""
    reading = read_entries(corpus.parse(text))
    entries = reading.meaning.entries if reading and isinstance(reading.meaning, Record) else ()
    amounts = [entry.amount for entry in entries if entry.amount]
    return reading.evidence if amounts else Evidence.NONE, amounts


def gaps(text):
    """Not where a word makes a new name: "lunch at 12" has an hour, "at Zorbo 12" a name."""
    spans = CORPUS.parse(text).spans
    return [
        span.start
        for before, span, _ in neighbours(spans)
        if not (before.has(S.PREPOSITION) and (is_amount(span) or span.has(S.TERM)))
    ]


def test_unknown_words_raise_no_evidence_and_change_no_amount_that_is_written():
    chance, written = Random(14), 0
    for text in MESSAGES:
        before = read(text)
        for at in chance.sample(gaps(text), TRIES):
            changed = f"{text[:at]} {chance.choice(UNKNOWN_WORDS)} {text[at:]}"
            if (after := read(changed))[0] is Evidence.FIRM:
                assert after == before, changed
                written += 1
    assert written > len(MESSAGES) / 2  # or a reader that writes nothing would pass


@pytest.mark.parametrize("word", UNKNOWN_WORDS)
def test_a_name_completes_an_entry_that_was_firm_without_it(word):
    assert read("spent 20 at") == read(f"spent 20 at {word}") == (Evidence.FIRM, [20])


def test_a_name_is_evidence_once_the_chat_has_it():
    assert read("sakura 14") == (Evidence.FIRM, [14])
    assert read("zorbo 14") == (Evidence.THIN, [14])


@pytest.mark.parametrize(
    ("text", "is_odd"),
    [("coffee 450 dollars", True), ("coffee 450 yen", False), ("coffee 45000 IDR", False)],
)
def test_what_is_a_lot_depends_on_the_currency(text, is_odd):
    assert any(doubt.about is Matter.AMOUNT for doubt in CORPUS.read(text).doubts) is is_odd
