import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.telegram.rendering import render
from lib.intents import Intent, Option
from lib.replies.reply import File
from tests.bot.telegram import api_rules
from tests.bot.telegram.harness import say

EXPORT = File("outlay.csv", b"date\n", "text/csv")

runs = st.tuples(
    st.sampled_from(["a", "<&>", "😀", " ", "\n", "word ", "</i>"]), st.integers(1, 2500)
)
long_texts = st.lists(runs, max_size=4).map(lambda runs: "".join(run * n for run, n in runs))


def shown(part):
    field = "caption" if part.file else "text"
    return api_rules.visible_text({field: part.html, "parse_mode": "HTML"}, field)


@given(long_texts, long_texts, st.booleans())
def test_any_reply_is_accepted_and_loses_only_white_space(text, note, with_file):
    reply = say(f"{text}.", note=note, files=(EXPORT,) * with_file)
    seen = "".join(shown(part) for part in render(reply))
    assert "".join(seen.split()) == "".join(reply.full_text.split())


def test_long_text_is_cut_between_lines_and_the_buttons_come_last():
    lines = [f"{number}. Blue Bottle $4.50" for number in range(400)]
    parts = render(say("\n".join(lines), buttons=(Option("More", Intent()),)))
    assert [line for part in parts for line in shown(part).splitlines()] == lines
    assert [bool(part.keyboard) for part in parts] == [False, False, True]


@pytest.mark.parametrize(("emoji", "parts"), [(512, 1), (513, 2)])
def test_a_caption_is_measured_in_utf16(emoji, parts):
    assert len(render(say("😀" * emoji, files=(EXPORT,)))) == parts


@pytest.mark.parametrize(
    "rows",
    [
        [["List", "vs last month", "Chart"]],
        [["USD", "EUR", "GBP", "CAD"], ["AUD"]],
        [["America/Argentina/Cordoba"], ["Yes", "No"]],
    ],
)
def test_buttons_share_a_row_when_their_labels_fit(rows):
    buttons = tuple(Option(label, Intent()) for row in rows for label in row)
    [part] = render(say("?", buttons=buttons))
    assert [[label for label, _ in row] for row in part.keyboard] == rows
