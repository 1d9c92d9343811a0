import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from lib.intents.reading import Reading
from tests.conversations.referee import WRITES
from tests.workflows.turn.language import question_parts, read, salads
from tests.workflows.turn.ledger import scratch_chat


def one_clause(text):
    """Another clause may well be an entry."""
    return not set(text) & set(",.?;\n")


# A failure names its one text, and shrinking thirty whole turns would take minutes.
few = settings(max_examples=6, phases=[Phase.generate])
ASKING = ["how much", "what did I", "did I", "when did I", "how many", "show", "was", "is"]
questions = question_parts().map(" ".join) | st.builds(
    "{} {}?".format, st.sampled_from(ASKING), salads.filter(one_clause)
)
ABOUT_A_CHANGE = [
    "did I spend 40 on gas yesterday?",
    "was lunch 12.50?",
    "did I get paid 2900?",
    "did you delete the Costco one?",
    "how do I undo that?",
    "what if I spent 300 on dining?",
    "can I afford a 900 laptop?",
    "should I move it to groceries?",
    "is 200 at Sakura a lot?",
    "why did you change it to 15?",
]


@settings(max_examples=200)
@given(st.text() | salads)
def test_any_text_has_a_reading(text):
    assert isinstance(read(text), Reading)


@pytest.mark.parametrize("day", ["9999-12-31", "0001-01-01", "December 9999"])
async def test_the_ends_of_the_calendar_fail_no_turn(chat, day):
    for text in (
        f"dining {day} versus",
        f"dining since {day}",
        "the month after",
        "a year earlier",
    ):
        assert (await chat.say(text)).kind != "error", text


@few
@given(st.lists(st.text(max_size=40) | salads, min_size=30, max_size=30))
async def test_no_text_fails_a_turn(texts):
    async with scratch_chat() as chat:
        await chat.say("show dining last month")
        for text in texts:
            assert (await chat.say(text)).kind != "error", text


@pytest.mark.parametrize("question", ABOUT_A_CHANGE)
async def test_a_question_about_a_change_makes_none(chat, question):
    await chat.say("9 at Costco")
    before = await chat.export()
    await chat.say(question)
    assert await chat.export() == before


@few
@given(st.lists(questions, min_size=30, max_size=30))
async def test_no_question_writes(texts):
    async with scratch_chat() as chat:
        for text in texts:
            await chat.say("lunch 9")
            assert (await chat.say(text)).kind not in WRITES, text
