"""Each kind of follow-up, in several wordings. March comes to 835 and February to 880."""

import pytest

TOTAL, DINING = "how much did I spend this month?", "dining this month"
KINDS = {
    "leaving out": (
        [TOTAL],
        385,
        [
            "could you take the bills out of that?",
            "now leave all the bills stuff out",
            "and with bills taken out?",
            "I don't want bills in there",
            "bills shouldn't be in there",
            "bills don't count, take them out",
            "from anywhere but City Power",
            "take City Power out of the picture",
            "City Power out",
        ],
    ),
    "leaving out more": (
        [TOTAL, "without bills"],
        65,
        [
            "or dining",
            "dining too",
            "not dining either",
            "and dining, leave those out too",
            "also take dining out",
            "or dining, drop it as well",
        ],
    ),
    "putting back": (
        [TOTAL, "without bills"],
        835,
        ["keep bills in", "don't leave out bills", "include everything", "undo the exclusion"],
    ),
    "two subjects, another period": (
        [DINING, "and groceries?"],
        480,
        ["the two together last month?", "both of those combined for February"],
    ),
    "calling off": (
        [DINING],
        60,
        [
            "never mind dining, do groceries",
            "not interested in dining, what about groceries",
            "leave dining, do groceries",
            "forget dining just groceries",
        ],
    ),
    "two subjects": (
        [DINING, "and groceries?"],
        380,
        ["the two together", "the two of them together", "add them up", "what do both come to?"],
    ),
    "two periods": (
        [DINING, "and last month?"],
        720,
        ["the two together", "the two months combined", "add those up", "both months"],
    ),
    "two compared": ([DINING, "vs last month"], 720, ["both together", "add them up"]),
    "three subjects": ([DINING, "groceries", "coffee"], 385, ["all three together"]),
    "three periods": ([DINING, "last month", "january"], 720, ["all three months combined"]),
    "the rows shown": (["groceries this month", "list dining this month"], 320, ["add them up"]),
    "in money": (
        ["how many times did I eat out this month?"],
        320,
        ["in money?", "moneywise", "as an amount", "not the count, the amount", "add them up"],
    ),
    "a share in money": (
        ["what share was dining this month?"],
        320,
        ["what's that in dollars?", "in dollars not percent", "give me the dollar figure"],
    ),
    "that month": (
        ["which month did I spend the most on dining?"],
        80,
        ["groceries that month", "and how much on groceries in that month?"],
    ),
    "a comment first": (
        [DINING],
        60,
        [
            "that's more than my bills! and groceries?",
            "oh right, the pizza. what about groceries",
            "coffee is killing me. how much on groceries",
        ],
    ),
    "a complete question": (
        [TOTAL, "without bills"],
        835,
        [
            "how much did I spend in March?",
            "how much did I spend overall?",
            "what's my total spending?",
            "thanks for that. How much have we spent this month?",
            "also, how much did I spend this month",
        ],
    ),
}


@pytest.mark.parametrize("kind", KINDS)
async def test_a_follow_up_gets_its_figure(chat, kind):
    before, figure, wordings = KINDS[kind]
    found = {}
    for text in wordings:
        for earlier in ["/clear", *before]:
            await chat.say(earlier)
        reply = await chat.say(text)
        found[text] = reply.figures[0].value if reply.figures else reply.text
    assert found == dict.fromkeys(wordings, figure)


@pytest.mark.parametrize("text", ["how much at each?", "at each of them", "and for each?"])
async def test_at_each_parts_the_total_by_merchant(chat, text):
    await chat.say(DINING)
    reply = await chat.say(text)
    assert all(piece in reply.text for piece in ["Sakura", "$200.00", "Trattoria", "$120.00"])


async def test_which_were_those_lists_the_rows_of_a_breakdown(chat):
    await chat.say("dining by merchant last month")
    reply = await chat.say("which were those?")
    assert len(reply.rows) == 2


@pytest.mark.parametrize(
    "turns",
    [
        [DINING, "groceries", "all three together"],
        [DINING, "last month", "coffee", "all three together"],
        ["groceries", "just Costco", "never mind Costco, what about last month"],
        ["tell me more"],
    ],
)
async def test_what_could_be_meant_several_ways_gets_no_figure(chat, turns):
    for text in turns:
        reply = await chat.say(text)
    assert not reply.figures


async def test_an_empty_ledger_gives_no_figure_for_a_thing_without_a_word_of_spending(newcomer):
    assert not (await newcomer.say("how much is my cable bill")).figures
    assert await newcomer.figure("how much did I spend on tacos") == 0
