import pytest

from lib.memory.conversations import CONVERSATIONS, MOST_CONVERSATIONS
from lib.memory.highlights import HIGHLIGHTS
from lib.memory.memories import MEMORIES
from workflows.features.highlights.intents import AddHighlight

DECISION = "I've decided to keep dining under 300"


async def test_a_decision_is_recalled_once_in_a_later_conversation_on_its_topic(chat):
    assert (await chat.say(DECISION)).kind == "info"
    chat.wait(days=2)
    assert DECISION not in (await chat.say("groceries")).text
    answer = await chat.say("how much on eating out?")
    assert answer.text.splitlines()[1:] == [f"💡 Decision, Wed 18 Mar: “{DECISION}”"]
    assert [figure.value for figure in answer.figures] == [50]
    assert DECISION not in (await chat.say("and last month?")).text


async def test_a_wish_keeps_nothing(chat):
    await chat.say("I want to keep dining under 300")
    assert not await HIGHLIGHTS.all(chat.database, chat.id)
    assert not await MEMORIES.all(chat.database, chat.id)


async def test_save_that_keeps_the_answer_as_it_was(chat):
    assert "no answer to save" in (await chat.say("save that")).text
    assert "💡" not in (await chat.say("dining", "Save that", "and last month?")).text
    later = await chat.say("lunch 12", "/clear", "dining")
    assert later.figures[0].value == 62
    assert "Saved answer, today: “You spent $50.00 on dining" in later.text


async def test_what_did_i_decide(chat):
    await chat.say(DECISION, "we decided to take fewer Uber rides", "/clear")
    found = await chat.say("What did I decide about dining?")
    assert (DECISION in found.text, "Uber" in found.text) == (True, False)
    await chat.press(found, "✕ 1")
    assert "no decisions about" in (await chat.say("what did I decide about dining?")).text


async def test_one_switch_turns_recall_off(chat):
    await chat.press(await chat.say(DECISION, "/highlights"), "Turn recall off")
    assert DECISION not in (await chat.say("/clear", "dining")).text
    assert DECISION in (await chat.say("turn recall back on", "dining")).text


@pytest.mark.parametrize("ending", ["clear", "expiry"])
async def test_a_conversation_that_ended_can_be_browsed(chat, ending):
    assert "no earlier" in (await chat.say("dining", DECISION, "earlier conversations")).text
    if ending == "clear":
        await chat.say("/clear")
    else:
        chat.wait(minutes=11)
    listed = await chat.say("rent", "earlier conversations")
    assert listed.text.splitlines()[1:] == ["1. Today: dining"]
    opened = await chat.press(listed, "1")
    assert "• Dining for this month" in opened.text
    assert f"💡 Decision, today: “{DECISION}”" in opened.text


async def test_the_oldest_conversations_go_and_their_highlights_stay(chat):
    await chat.say(DECISION, *["/clear", "rent"] * MOST_CONVERSATIONS)
    kept = await CONVERSATIONS.all(chat.database, chat.id)
    assert [each.topics for each in kept] == [("rent",)] * MOST_CONVERSATIONS
    assert DECISION in (await chat.say("dining")).text


async def test_a_topic_given_in_other_words_is_recalled(chat):
    await chat.send(intent=AddHighlight("cook more", topics=("Eating Out",)))
    assert "cook more" in (await chat.say("dining")).text
