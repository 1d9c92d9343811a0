"""Answers that look at spending in two ways at once."""

import pytest

from tests.workflows.features.memory.conftest import chat

__all__ = ["chat"]


@pytest.mark.parametrize("text", ["by category by month", "spending each month by category"])
async def test_each_month_has_its_categories_under_it(chat, text):
    lines = (await chat.say(text)).text.splitlines()
    assert lines[-4:-1] == [
        "February: $1,110.00",
        "  rent $1,000.00 · groceries $70.00 · dining $40.00",
        "March: $1,260.00",
    ]
    follow_up = await chat.say("without rent")
    assert "February: $110.00\n  groceries $70.00 · dining $40.00" in follow_up.text


async def test_a_months_parts_stay_within_the_period(chat):
    reply = await chat.say("by month by category since 11 February")
    assert "February: $70.00\n  groceries $70.00\n" in reply.text


@pytest.mark.parametrize("text", ["year in review", "show me my year in review", "2026 in review"])
async def test_a_year_in_review_has_its_flow_months_and_categories(chat, text):
    reply = await chat.say("got paid 4740", text)
    for part in ("You kept $2,370.00", "savings rate of 50", "February: ", "Rent: $2,000.00"):
        assert part in reply.text
    assert "2,370" not in (await chat.say("last year in review")).text
    assert "by month:" in (await chat.say(text, "by category by month")).text


async def test_only_a_period_is_in_review(chat):
    assert "category" not in (await chat.say("my insurance claim is in review")).text
