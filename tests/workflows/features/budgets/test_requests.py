"""What is read as a wish about a budget, and what is left to the other readers."""

import pytest

from lib.language.vocabulary import Vocabulary
from lib.values.periods import Calendar
from tests.workflows.features.year import TODAY
from workflows.features.budgets.intents import AskForLimit, RemoveBudgets, SetBudgets, ShowBudgets
from workflows.features.registry import FEATURES


def read(text):
    return reading_of(text).meaning


def reading_of(text):
    return FEATURES.parser.read(text, Vocabulary([], {}), Calendar(TODAY), "USD")


def name(subject):
    return "it" if subject is None else "+".join(term.name for term in subject) or "overall"


def described(limit):
    amount = f"{limit.amount:{'+' * limit.relative}f}"
    return " ".join(filter(None, [name(limit.subject), amount, limit.currency, limit.per]))


@pytest.mark.parametrize(
    ("text", "limits"),
    {
        "Budget 400 a month for dining": "dining 400 month",
        "set my groceries budget to $500": "groceries 500 USD",
        "set a monthly budget of 2,500": "overall 2500 month",
        "budgte 300 for fuel": "fuel 300",
        "limit coffee to 20 per week": "coffee 20 week",
        "cap shopping at 100/month": "shopping 100 month",
        "yearly travel budget 3000": "travel 3000 year",
        "budgets: dining 400, groceries 500": "dining 400; groceries 500",
        "budget 3000 overall and 20 a week for coffee": "overall 3000; coffee 20 week",
        "budget 400 in total for dining and coffee": "dining+coffee 400",
        "budget 100 each for pets and gifts": "pets 100; gifts 100",
        "change my dining budget from 300 to 400": "dining 400",
        "make the dining budget 350 instead of 400": "dining 350",
        "raise the food budget by 50": "food +50",
        "take 50 off the dining budget": "dining -50",
        "actually make the budget 500": "it 500",
        "can you set a budget of four hundred for eating out please?": "dining 400",
        "ugh, we overspend so much. budget 300 euros for takeout": "dining 300 EUR",
        "We had the talk last night. Let's cap dining at $425 a month.": "dining 425 USD month",
        "Let's be grown-ups and set an overall budget of $4,800": "overall 4800 USD",
        "um we eat out way too much so budget 300 for dining": "dining 300",
        "New year, new me! Could you limit groceries to 600 a month?": "groceries 600 month",
        "budget 80 for pets, the vet is killing us": "pets 80",
        "Honestly 400 was unrealistic. Bump the dining budget to 500": "dining 500",
        "can you set up a fuel budget, say 150": "fuel 150",
    }.items(),
)
def test_an_order_sets_budgets(text, limits):
    intent = read(text)
    assert ("; ".join(map(described, intent.limits)), reading_of(text).is_plain) == (limits, True)


@pytest.mark.parametrize(
    ("text", "limit"),
    {
        "I want to keep dining under 300": "dining 300",
        "I want to keep dining under 300 euros": "dining 300 EUR",
        "don't let me spend more than 200 on shopping each month": "shopping 200 month",
        "trying to stay under 2000 this month": "overall 2000 month",
        "maybe I should budget 400 for dining": "dining 400",
        "budget 500 for gifts in December": "gifts 500",
        "We eat out too much. Budget 300": "dining 300",
        "Dining is out of control. Cap it at 350": "dining 350",
        "no more than 100 a week on entertainment": "entertainment 100 week",
        "budget -50 for dining": "dining -50",
        "budget 2025": "overall 2025",
    }.items(),
)
def test_a_wish_or_a_doubt_is_only_offered(text, limit):
    intent = read(text)
    assert (described(intent.limits[0]), reading_of(text).is_plain) == (limit, False)


@pytest.mark.parametrize(
    ("text", "names"),
    {
        "remove the dining budget": ["dining"],
        "no more budget for eating out": ["dining"],
        "I don't need the fuel budget anymore": ["fuel"],
        "get rid of the overall budget": ["overall"],
        "remove the dining and coffee budgets": ["dining", "coffee"],
    }.items(),
)
def test_removing(text, names):
    assert list(map(name, read(text).subjects)) == names


@pytest.mark.parametrize("text", ["budget hotel 80", "spent 80 at a budget hotel"])
def test_a_budget_hotel_is_an_entry(text):
    assert [(each.amount, each.category) for each in read(text).entries] == [(80, "travel")]


async def test_the_amount_may_come_in_the_next_message(newcomer):
    await newcomer.say("set a budget for shopping")
    await newcomer.say("200")
    await newcomer.say("yes")
    assert await newcomer.figure("how much is left for shopping?") == 200


@pytest.mark.parametrize("text", ["rent 1850 every month on the 1st", "Hulu 8 monthly"])
async def test_a_schedule_after_talk_of_budgets_is_a_schedule(newcomer, text):
    await newcomer.say("budget 400 for dining")
    assert "I'll log" in (said := (await newcomer.say(text)).text) or "Should I log" in said


def test_all_of_them():
    assert read("clear all budgets") == RemoveBudgets(every=True)
    assert read("how are my budgets doing?") == read("budgets") == ShowBudgets()


@pytest.mark.parametrize("text", ["budget 10% for dining", "budget 100 for kids"])
def test_a_word_that_is_not_understood_sets_nothing(text):
    assert not isinstance(read(text), SetBudgets)
    assert "set no budget" in read(text).text


@pytest.mark.parametrize(
    "text",
    [
        "am I over budget?",
        "is my dining budget 400?",
        "how much is left of my 400 dining budget?",
        "don't remove my dining budget",
        "dining 45 on budget",
        "lunch 12, budget is tight",
        "baseball cap 20",
        "new cap 25 shopping",
        "hotel stay 200",
        "did I spend less than 300 on dining?",
        "keep only the ones under 20",
        "drop the limit",
        "limit to dining over 20",
    ],
)
def test_what_is_not_its_own_is_left(text):
    assert not isinstance(read(text), SetBudgets | RemoveBudgets | ShowBudgets | AskForLimit)
    assert "set no budget" not in getattr(read(text), "text", "")


async def test_a_follow_up_is_no_budget_once_an_entry_came_between(newcomer):
    for text in ("budget 400 for dining", "lunch 12", "make it 15"):
        await newcomer.say(text)
    assert await newcomer.figure("how much is left for dining?") == 385


async def test_a_bare_amount_completes_the_entry_that_waits_for_it(newcomer):
    for text in ("budget 400 for dining", "bought groceries at Safeway", "41"):
        await newcomer.say(text)
    assert await newcomer.ledger("amount") == ["41.00"]
