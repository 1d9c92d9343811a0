"""Messages that could be carried out on a guess, or only in part."""

import pytest


@pytest.mark.parametrize("which", ["biggest", "cheapest", "oldest"])
async def test_a_lone_row_on_show_is_no_extreme(newcomer, which):
    for text in ("costco 80", "coffee 4", f"delete the {which} one"):
        await newcomer.say(text)
    assert await newcomer.ledger("amount") == ["80.00", "4.00"]


async def test_the_row_that_was_the_answer_is_that_extreme(newcomer):
    for text in ("costco 80", "coffee 4", "biggest purchase", "delete the biggest one"):
        await newcomer.say(text)
    assert await newcomer.ledger("amount") == ["4.00"]


@pytest.mark.parametrize(
    ("earlier", "entry"),
    [("sold the sofa for 200", "sofa 500"), ("took 50 out for the babysitter", "babysitter 60")],
)
async def test_a_thing_takes_no_direction_from_an_earlier_row(newcomer, earlier, entry):
    await newcomer.say(earlier)
    assert (await newcomer.say(entry)).kind == "clarify"
    await newcomer.say("yes")
    assert (await newcomer.ledger("kind"))[-1] == "expense"


async def test_a_long_note_is_kept_as_far_as_it_fits_and_the_reply_says_so(newcomer):
    reply = await newcomer.say("lunch 5 at Chipotle note: " + "with the team " * 46)
    assert "I cut what was too long" in reply.full_text
    assert (await newcomer.ledger("note"))[0].startswith("lunch, with the team with the team")


async def test_what_is_left_after_a_question_on_income_is_of_the_whole_budget(newcomer):
    for text in ("budget 500 overall", "lunch 20", "got paid 900", "how much did I earn"):
        await newcomer.say(text)
    assert "$480.00" in (await newcomer.say("what's left")).full_text
