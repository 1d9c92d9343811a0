from datetime import date
from decimal import ROUND_DOWN, Decimal

import pytest

from tests.support import Chat, labels
from tests.workflows.features.year import FEBRUARY, MARCH, TODAY, spent, values
from workflows.turn import Workflow

LEFT = "how much is left for dining?"


def mentions(reply):
    assert reply.kind in ("logged", "edited"), reply.full_text
    return [line for line in reply.text.split("\n")[1:] if "budget" in line]


async def test_the_remainder_comes_first_and_takes_follow_ups(chat):
    reply = await chat.say("budget 400 a month for dining and 500 for groceries")
    assert (reply.kind, reply.figures, reply.rows) == ("info", (), ())

    left = 400 - spent(MARCH, "dining")
    daily = (left / 14).quantize(Decimal("0.01"), ROUND_DOWN)
    reply = await chat.say(LEFT)
    assert values(reply) == [left, 400, spent(MARCH, "dining"), daily]
    assert reply.text.startswith(f"${left} left")
    assert f"${daily} a day for 14 days" in reply.text
    assert await chat.figure("and groceries?") == 500 - spent(MARCH, "groceries")
    assert await chat.figure("and last month?") == 500 - spent(FEBRUARY, "groceries")


async def test_overspending_is_a_negative_remainder(chat):
    await chat.say("budget 1000 overall")
    assert await chat.figure("how much is left?") == 1000 - spent(MARCH)
    assert f"${spent(MARCH) - 1000:,} over" in chat.last.text


async def test_without_an_overall_budget_the_others_add_up_unless_they_overlap(chat):
    await chat.say("budget 400 for dining and 500 for groceries")
    await chat.say("/clear")
    assert await chat.figure("how much is left?") == 900 - spent(MARCH, "dining", "groceries")
    await chat.say("budget 1000 for food")
    await chat.say("/clear")
    reply = await chat.say("how much is left?")
    assert [figure.label for figure in reply.figures] == ["dining", "food", "groceries"]


async def test_a_category_is_measured_by_the_budget_that_it_is_part_of(chat):
    await chat.say("budget 900 for food")
    assert await chat.figure(LEFT) == 900 - spent(MARCH, "dining", "groceries", "coffee")
    assert "food budget" in chat.last.text


async def test_each_budget_has_its_own_period(chat):
    await chat.say("budget 90 a week for dining and 500 a month for groceries")
    assert await chat.figure(LEFT) == 90 - spent((date(2026, 3, 16), TODAY), "dining")
    this_year = spent((date(2026, 1, 1), TODAY), "groceries")
    assert await chat.figure("how much is left for groceries this year?") == 6000 - this_year


async def test_no_budget_gives_no_figure(chat):
    await chat.say("budget 400 for dining")
    for question in ("how much is left for fuel?", "how much is left for Sakura?"):
        reply = await chat.say(question)
        assert (reply.kind, reply.figures) == ("info", ())


async def test_changing_removing_and_undoing(any_database):
    chat = Chat(Workflow(any_database))
    first = await chat.say("budget 400 for dining and 50 for coffee")
    await chat.say("raise the dining budget by 50")
    assert await chat.figure(LEFT) == 450
    assert "changed since" in (await chat.press("Undo", first)).text
    await chat.say("remove the dining budget")
    assert not (await chat.say(LEFT)).figures
    for before in (450, 400):
        assert (await chat.say("undo")).kind == "undone"
        assert await chat.figure(LEFT) == before
    await chat.say("undo")
    assert "no budgets" in (await chat.say("show my budgets")).text


async def test_the_list_has_progress_bars(newcomer):
    await newcomer.say("budget 1000 overall and 200 for dining")
    await newcomer.say("dinner 70")
    text = (await newcomer.say("/budgets")).text
    assert "▱▱▱▱▱▱▱▱▱▱ 7% · $930.00 left" in text
    assert "▰▰▰▱▱▱▱▱▱▱ 35% · $130.00 left" in text
    assert "no budgets" in (await newcomer.another().say("/budgets")).text


async def test_a_wish_sets_nothing_until_it_is_confirmed(newcomer):
    assert (await newcomer.say("I want to keep dining under 300")).kind == "clarify"
    await newcomer.say("no")
    assert not (await newcomer.say(LEFT)).figures
    await newcomer.say("I want to keep dining under 300")
    await newcomer.say("yes")
    assert await newcomer.figure(LEFT) == 300


async def test_after_a_budget_it_is_the_budget_and_not_an_entry(newcomer):
    await newcomer.say("lunch 12")
    await newcomer.say("budget 400 for dining")
    await newcomer.say("make it 450")
    assert labels(await newcomer.say("and 300 for groceries")) == ["A budget", "Spent"]
    await newcomer.press("A budget")
    assert await newcomer.figure(LEFT) == 438
    assert await newcomer.figure("and groceries?") == 300
    assert await newcomer.ledger("amount") == ["12.00"]


async def test_which_budget_is_asked_if_it_could_be_either(newcomer):
    await newcomer.say("budget 400 for dining and 50 for coffee")
    await newcomer.say("/clear")
    assert labels(await newcomer.say("change my budget to 300")) == ["Coffee", "Dining"]
    await newcomer.press("Dining")
    assert await newcomer.figure(LEFT) == 300


@pytest.mark.parametrize(
    "text",
    [
        "budget 0 for dining",
        "budget 300 euros for dining",
        "budget 99999999999 for dining",
        "lower the dining budget by 500",
        "raise the fuel budget by 50",
    ],
)
async def test_a_budget_that_cannot_be_is_refused(newcomer, text):
    await newcomer.say("budget 400 for dining")
    assert (await newcomer.say(text)).kind == "unknown"
    assert (await newcomer.say("show my budgets")).text.startswith("Dining: $0.00 of $400.00")
    assert "\n\n" not in newcomer.last.text


async def test_each_mark_is_mentioned_once_a_period(newcomer):
    await newcomer.say("budget 100 for dining")
    assert not mentions(await newcomer.say("dinner 79.99"))
    assert not mentions(await newcomer.say("groceries 50"))
    assert not mentions(await newcomer.say("dinner 90 on February 3"))
    await newcomer.say("lunch 0.01")
    assert "80%" in mentions(await newcomer.say("yes"))[0]
    await newcomer.say("undo")
    assert not mentions(await newcomer.say("lunch 5"))
    assert "$4.99 over" in mentions(await newcomer.say("lunch 20"))[0]
    await newcomer.say("refund 40 for dinner")
    assert not mentions(await newcomer.say("lunch 50"))
    newcomer.wait(days=20)
    assert "85%" in mentions(await newcomer.say("dinner 85"))[0]


async def test_an_edit_can_cross_both_marks_and_a_new_limit_has_its_own(newcomer):
    await newcomer.say("budget 100 for dining")
    await newcomer.say("dinner 10")
    assert mentions(await newcomer.say("make it 100")) == [
        "🛑 That uses up your $100.00 dining budget this month."
    ]
    await newcomer.say("budget 200 for dining")
    assert "80%" in mentions(await newcomer.say("lunch 60"))[0]


async def test_currencies_are_not_mixed(newcomer):
    await newcomer.say("/currency USD")
    await newcomer.say("budget 100 for dining")
    assert not mentions(await newcomer.say("dinner 9000 KES"))
    await newcomer.say("dinner 40 euros (44 dollars)")
    assert await newcomer.figure(LEFT) == 56
    assert "no rate for KES" in newcomer.last.note
    await newcomer.say("/currency EUR")
    reply = await newcomer.say(LEFT)
    assert not reply.figures
    assert "is in USD" in reply.text


async def test_a_renamed_category_keeps_its_budget(chat):
    await chat.say("budget 400 for dining and 900 for food")
    await chat.say("rename dining to feasts")
    await chat.say("yes")
    assert await chat.figure("how much is left for feasts?") == 400 - spent(MARCH, "dining")
    food = spent(MARCH, "dining", "groceries", "coffee")
    assert await chat.figure("how much is left for food?") == 900 - food


async def test_merged_categories_add_their_budgets_until_that_is_undone(chat):
    await chat.say("budget 400 for dining and 150 for coffee")
    await chat.say("merge coffee into dining")
    await chat.say("yes")
    assert await chat.figure(LEFT) == 550 - spent(MARCH, "dining", "coffee")
    await chat.say("undo")
    assert await chat.figure("how much is left for coffee?") == 150 - spent(MARCH, "coffee")
