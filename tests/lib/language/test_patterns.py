"""The notation of rules, marks and frames."""

from datetime import date

import pytest

from lib.language.frames import Frame, Frames
from lib.language.parsing import parse
from lib.language.patterns.matching import Pattern
from lib.language.patterns.syntax import Notation
from lib.language.vocabulary import Vocabulary
from lib.values.periods import Calendar


def parsed(text):
    return parse(text, Vocabulary([], {}), Calendar(date(2026, 3, 18)), "USD")


def frames(pattern, whole_spans=False):
    frame = Frame(
        "only", Pattern(pattern, Notation({"PAY": "paid | spent", "PRICE": "MONEY|NUMBER"}))
    )
    return Frames([frame], whole_spans=whole_spans)


def fit(pattern, text, **options):
    return next(
        (match for _, match in frames(pattern, **options).fitting(parsed(text).inner)), None
    )


@pytest.mark.parametrize(
    ("pattern", "fits", "misfits"),
    [
        ("<PAY> <PRICE>", ["paid 5", "Spent $5"], ["paid", "paid 5 now", "got 5"]),
        ("show me? budget[s]", ["show budget", "show me budgets"], ["show me me budget"]),
        ("( very )+ nice", ["very nice", "very very nice"], ["nice"]),
        ("TERM=category", ["dining"], ["Costco", "pizza"]),
        ("TERM&!SOMEONE", ["pizza"], ["zorbo", "sister"]),
        ("!no ANY", ["yes", "zorbo"], ["no"]),
        ("*ing", ["zorbing"], ["zorbed"]),
        ("stor(y|ies)|*(ing|ed)", ["story", "stories", "zorbed"], ["stor", "zorbo"]),
        ("why '?'", ["why?"], ["why!"]),
        ("call it ... please", ["call it Tom & Jerry please"], ["call it please"]),
        (
            "{ TERM ; NUMBER ; WHEN? ; ( please )* }",
            ["pizza 9", "9 please pizza please", "yesterday 9 pizza"],
            ["pizza", "pizza 9 yesterday today", "pizza 9 taxi"],
        ),
        ("yesterday", ["yestreday", "yday"], ["today"]),
    ],
)
def test_what_a_pattern_fits(pattern, fits, misfits):
    assert [text for text in fits + misfits if fit(pattern, text)] == fits


def test_a_frame_sees_what_a_span_was_made_of_unless_it_wants_whole_spans():
    assert fit("on the day:ORDINAL", "on the 3rd").value("day") == 3
    assert not fit("on the day:ORDINAL", "on the 3rd", whole_spans=True)


def test_slots_hold_spans_values_and_each_filling():
    match = fit(
        "( per=week:weekly | per=month:monthly ) ( price:NUMBER and? )+ note:...?",
        "monthly 4 and 5",
    )
    assert match.value("per") == "month"
    assert [filling.value for filling in match.each("price")] == [4, 5]
    assert not match.has("note")
    assert match.named == 2


def test_free_text_comes_back_as_the_widest_spans_inside_it():
    match = fit("remember words:...", "remember Whole Foods last month")
    assert [span.word for span in match.spans("words")] == ["whole foods", "last month"]


def test_a_frame_is_found_within_a_message():
    found = frames("price:NUMBER each").within(parsed("tacos 4 each and tea 2 each").inner)
    assert [match.value("price") for _, match in found] == [4, 2]


def test_nested_repetition_does_not_backtrack_without_end():
    assert not fit("( ( ANY )* )* ... ( ANY )* stop", "stop " + "go " * 200)


@pytest.mark.parametrize("pattern", ["( a", "a )", "{ a ; b", "a||b"])
def test_a_malformed_pattern_is_refused(pattern):
    with pytest.raises(ValueError, match="pattern"):
        Pattern(pattern, Notation({}))
