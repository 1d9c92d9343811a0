"""Stems, compounds, free word order and a locale's formats need only a folder of data."""

from pathlib import Path

import pytest

from lib.language.explanation import summary
from lib.language.language import Language
from lib.values.locales import has_decimal_comma
from lib.values.settings import ChatSettings
from tests.language.corpus import Corpus, unmet
from tests.support import NOW

FOLDERS = sorted((Path(__file__).parent / "languages").iterdir())


@pytest.mark.parametrize("kind", ["entries", "questions"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_messages_are_read_with_no_doubt_that_the_corpus_does_not_name(folder, kind):
    corpus, misses = Corpus(Language(folder), "readings/messages"), []
    for text, expected in corpus.sections[kind].items():
        reading = summary(corpus.read(text), corpus.calendar)
        if unmet(expected, reading) or (isinstance(expected, list) and "doubt" in reading):
            misses.append(f"{text!r} is {reading}")
    assert not misses, "\n".join(misses)


@pytest.mark.parametrize(
    ("language", "currency", "day_first"),
    [("en", "USD", False), ("en", "GBP", True), ("de", "USD", True), ("ru", "RUB", True)],
)
def test_the_order_of_a_date_follows_the_locale(language, currency, day_first):
    assert ChatSettings(currency, language=language).calendar(NOW).day_first is day_first


@pytest.mark.parametrize(
    ("language", "currency", "comma"),
    [("de", "EUR", True), ("de", "USD", True), ("de", "CHF", False), ("es", "MXN", False)],
)
def test_the_decimal_mark_follows_the_locale(language, currency, comma):
    assert has_decimal_comma(language, currency) is comma
