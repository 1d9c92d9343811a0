from datetime import timedelta
from decimal import Decimal

import pytest

from lib.store.sql import Sql
from tests.support import labels
from tests.workflows.features.support import Member, at, run_due, statement
from workflows.state.message import Sender


@pytest.fixture
async def flat(chat):
    members = [
        Member(chat.workflow, Sender(number, name, is_guest=number > 1))
        for number, name in enumerate(["Ann", "Bob", "Cy", "Di", "Eve"], 1)
    ]
    for member in members:
        await member.say("/balances")
    return members


async def nets(member, question="/balances"):
    return {each.label: each.value for each in (await member.say(question)).figures}


async def test_spent_is_my_share_paid_is_what_left_and_we_is_the_whole(chat):
    await chat.say("dinner 60 split with Sam")
    await chat.say("Sam paid 20 for a taxi, split evenly")
    await chat.say("groceries 40")
    asked = ["I spend", "I pay", "we spend", "Sam spend"]
    assert [await chat.figure(f"how much did {each} this month?") for each in asked] == [
        80,
        100,
        120,
        40,
    ]
    assert (await chat.say("what was my biggest expense?")).rows[0].category == "groceries"
    assert (await chat.say("list my spending this month")).figures[0].value == 80
    assert "$30.00 of $100.00" in (await chat.say("budget 100 for dining")).text


async def test_a_member_who_never_paid_has_spending_too(flat):
    ann, bob, *_ = flat
    await ann.say("dinner 60 split with Bob")
    assert await ann.figure("how much did Bob spend this month?") == 30
    assert await bob.figure("how much did I pay this month?") == 0
    assert await bob.figure("what's my share this month?") == 30
    assert await nets(ann, "spending by person") == {"Ann": 30, "Bob": 30}


async def test_three_ways_among_five_asks_who(flat):
    ann = flat[0]
    assert labels(await ann.say("pizza 36 split 3 ways"))[:4] == ["Bob", "Cy", "Di", "Eve"]
    assert (await ann.press("Di")).kind == "clarify"
    await ann.press("Bob")
    assert await nets(ann) == {"Ann": 24, "Bob": -12, "Di": -12}


async def test_the_odd_cent_goes_round(flat):
    for _ in range(3):
        await flat[0].say("taxi 10 split with Bob and Cy")
    assert await nets(flat[0]) == {"Ann": 20, "Bob": -10, "Cy": -10}


async def test_a_button_settles_once_and_leaves_the_other_payments(flat):
    ann, bob, cy, *_ = flat
    await ann.say("groceries 100 split evenly")
    await bob.say("dinner 60 split with Cy and Di")
    offered = await cy.say("/balances")
    first, *rest = labels(offered)
    assert first == "Cy paid Ann $40.00"
    assert (await bob.press(first, offered)).text.startswith("Only the two")
    assert (await cy.press(first, offered)).kind == "logged"
    paid = cy.last
    assert "no longer due" in (await cy.press(first, offered)).text
    assert labels(await cy.say("/balances")) == rest
    assert (await bob.press("Undo", paid)).text.startswith("Only the two")
    assert (await ann.press("Undo", paid)).kind == "undone"


async def test_a_change_to_a_share_names_its_author(flat):
    await flat[1].say("dinner 60 split with Ann")
    assert (
        "Bob changed these shares: Ann $30.00 → $40.00." in (await flat[1].say("make it 80")).text
    )


async def test_why_lists_what_makes_up_a_debt_since_it_was_last_settled(chat):
    for text in ("lent Sam 5", "Sam paid me back", "dinner 60 split with Sam", "lent Sam 10"):
        await chat.say(text)
    reply = await chat.say("why does Sam owe me 40?")
    assert (reply.figures[0].value, [row.money.amount for row in reply.rows]) == (40, [10, 60])


async def test_a_trip_has_its_own_currency_rate_and_balances_without_a_mention(flat):
    ann, bob, *_ = flat
    await ann.say("groceries 20 split with Bob")
    assert "EUR" in (await ann.say("we're in Lisbon, use euros until Sunday")).text
    assert (await bob.say("1 EUR = 1.10 USD")).text
    await ann.say("dinner 90 #lisbon split 2 ways")
    await ann.press("Bob")
    assert await nets(bob) == {"Ann": 10, "Bob": -10, "Ann (EUR)": 45, "Bob (EUR)": -45}
    assert await nets(bob, "who owes whom for #lisbon?") == {"Ann": 45, "Bob": -45}
    assert await bob.figure("how much did I spend on #lisbon?") == Decimal("49.50")
    await bob.say("sent Ann $22 for lisbon")
    assert await nets(bob, "/balances lisbon") == {"Ann": 25, "Bob": -25}
    assert (await bob.say("we're back home")).text == "Is the trip over?"
    await bob.say("yes")
    assert (await bob.say("coffee 3")).rows[0].money.currency == "USD"


async def test_a_schedule_is_shared_and_follows_a_linked_name(flat, database):
    ann = flat[0]
    assert "Flo $500.00" in (await ann.say("rent 1000 every month on the 1st, split with Flo")).text
    await ann.say("lent Flo 10")
    await ann.say("link Flo to Eve")
    await ann.say("yes")
    await run_due(ann.workflow, database, ann.now + timedelta(days=15))
    assert await nets(ann) == {"Ann": 510, "Eve": -510}


async def test_a_refund_is_offered_the_split_of_its_purchase(chat):
    await chat.say("80 at Costco split with Sam")
    await chat.say("refund 20 from Costco")
    await chat.press("Share it like the purchase")
    assert await chat.figure("how much does Sam owe me?") == 30


async def test_what_another_paid_is_not_my_banks_row(chat):
    await chat.say("Sam paid 60 for dinner at Sakura, split evenly")
    await chat.send(statement("2026-03-18,SAKURA,-60.00", "2026-03-17,SHELL,-40.00"))
    assert await chat.figure("how much did I spend this month?") == 130


async def test_net_worth_and_beancount_count_what_is_owed(chat):
    for text in (
        "my checking balance is 1000",
        "dinner 60 on checking split with Sam",
        "borrowed 5 from Tom",
    ):
        await chat.say(text)
    assert await chat.figure("what's my net worth?") == 965
    books = (await chat.export("/export beancount")).decode()
    assert "Assets:People:Sam  30.00 USD" in books
    assert "Assets:People:Tom  -5.00 USD" in books


async def test_an_anonymous_admin_has_no_share(flat):
    admin = Member(flat[0].workflow, Sender(-100, is_anonymous=True))
    assert "anonymously" in (await admin.say("pizza 36 split with Ann")).text


async def test_erasing_leaves_nothing_of_it(flat, database):
    ann = flat[0]
    for text in ("split everything equally", "pizza 35", "/erase", "yes"):
        await ann.say(text)
    for table in ("sharing", "payers", "transactions"):
        assert await database.execute(Sql(f"SELECT * FROM {table}")) == []


@pytest.mark.parametrize(
    "question",
    [
        "how much is Sam owing me",
        "what's Sam's debt",
        "am I even with Sam?",
        "Sam owes me how much?",
        "how much should Sam pay me",
        "what's the balance between me and Sam",
        "how much does Tom owe me? // and Sam?",
        "how much do I owe Tom? // what about sam",
    ],
)
async def test_ways_to_ask_for_one_debt(chat, question):
    for text in ("lent Sam 20", "lent Tom 5", *question.split(" // ")):
        reply = await chat.say(text)
    assert reply.figures[0].value == 20


async def test_people_listed_after_an_entry_share_it(flat):
    ann, *_ = flat
    await ann.say("surf lesson 80, me and Bob")
    await ann.say("we leave at 7, me and Cy")
    assert await nets(ann) == {"Ann": 40, "Bob": -40}


async def test_a_groups_budget_counts_the_whole_and_says_so(flat):
    await flat[0].say("dinner 60 split with Bob")
    said = "whole group's spending counts"
    assert said in (await flat[1].say("my dining budget is 100")).note
    reply = await flat[1].say("how much is left of my dining budget?")
    assert (reply.figures[0].value, said in reply.note) == (40, True)


async def test_a_forgiven_debt_is_neither_spending_nor_income(chat):
    for text in ("dinner 60 split with Sam", "forget what Sam owes me", "yes"):
        await chat.say(text)
    assert await chat.figure("how much does Sam owe me?") == 0
    assert await chat.figure("how much did I spend this month?") == 30
    assert await chat.figure("how much did I earn this month?") == 0


async def test_the_trip_is_its_tag(flat):
    for text in (
        "hotel 300 #lisbon split with Bob",
        "dinner 60 #lisbon split with Bob",
        "flight 9",
    ):
        await flat[0].say(text)
    assert await flat[0].figure("how much did the trip cost us?") == 360
    assert await flat[1].figure("what did the trip cost me?") == 180


async def test_what_each_paid_and_then_what_each_spent(flat):
    await flat[0].say("dinner 60 split with Bob")

    async def figures(text):
        return {each.label: each.value for each in (await flat[0].say(text)).figures}

    assert await figures("who's paid the most") == {"Ann": 60}
    assert await figures("how much has everyone paid") == {"Ann": 60}
    assert await figures("how much has each person spent") == {"Ann": 30, "Bob": 30}


async def test_a_comment_after_a_question_about_a_debt(chat):
    await chat.say("lent Tom 30")
    assert await chat.figure("how much does Tom owe me, he keeps asking") == 30


async def test_loans_and_repayments_are_worded_as_such(chat):
    assert "loan $40.00 · today · Dave owes you?" in (await chat.say("dave owes me 40")).text
    for text in ("yes", "Dave paid me back 10", "forget what Dave owes me", "yes"):
        await chat.say(text)
    assert (await chat.say("show transfers")).text.splitlines()[1:] == [
        "1. forgiven debt $30.00 · today · Dave owed you",
        "2. repayment $10.00 · today · Dave paid you back",
        "3. loan $40.00 · today · Dave owes you",
    ]


async def test_a_trip_is_tagged_until_its_end(flat):
    assert "#lisbon" in (await flat[0].say("we're in Lisbon until Sunday, tag everything")).text
    await flat[1].say("dinner 60 split with Ann")
    flat[1].now = at(3, 23)
    await flat[1].say("lunch 10")
    assert await flat[0].figure("how much did we spend on #lisbon?") == 60
