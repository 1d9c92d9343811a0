"""Choosing a chat's language, shown with the pseudo-language."""

import pytest

from lib.store.sql import StoreError
from tests.lib.translation.conftest import CODE, disguised
from tests.support import Chat, labels
from workflows.state.message import Message, Sender
from workflows.turn import Workflow

SWITCHED = disguised("Language: ") + "Ελληνικά."
YES, NO = disguised("Yes"), disguised("No")


@pytest.fixture
async def chat(database, bilingual):
    return Chat(Workflow(database))


async def is_english(chat):
    return "Language: English" in (await chat.say("/settings")).text


@pytest.mark.parametrize(
    "wish",
    [
        "/language el",
        "/language Greek",
        "/language ελληνικα",
        "switch to Greek",
        "please speak greek",
        "change the language to Greek",
    ],
)
async def test_a_switch_is_confirmed_in_the_new_language_and_undone_in_the_old(chat, wish):
    reply = await chat.say(wish)
    assert (reply.text, reply.language) == (SWITCHED, CODE)
    reply = await chat.press(disguised("Undo"))
    assert reply.text == "Undone: back to “Date order: 3/10 is 10 March”, “Language: English”."
    assert reply.language == "en"
    assert await is_english(chat)


async def test_buttons_lead_from_the_settings_to_a_language(chat):
    await chat.say("/settings")
    assert labels(await chat.press("Language")) == ["English", "Ελληνικά"]
    assert (await chat.press("Ελληνικά")).text == SWITCHED


@pytest.mark.parametrize(
    ("text", "is_about_language"),
    [("switch to French", True), ("/language zz", True), ("switch to cash", False)],
)
async def test_what_is_none_of_our_languages_changes_nothing(chat, text, is_about_language):
    assert ("/language" in (await chat.say(text)).text) is is_about_language
    assert await is_english(chat)


async def test_every_replicas_vocabulary_follows(chat, database):
    replica = Chat(Workflow(database))
    await chat.say("lunch 12 at Zorbo")
    assert await replica.figure("how much at Zorbo?") == 12
    await chat.say("/language el")
    assert await replica.figure("how much at Zorbo?") == 12
    assert (await replica.say("gevma 12")).kind == "clarify"
    assert "Ελληνικά" not in (await replica.press(YES)).text  # it was the entry that was offered


async def test_only_a_new_chat_starts_in_its_users_language(chat):
    greek, new = Sender(1, language=CODE), chat.another()
    assert (await new.say("lunch 12", sender=greek)).language == CODE
    assert not await is_english(new)
    await chat.say("lunch 12")
    assert not (await chat.say("lunch 13", sender=greek)).language
    assert await is_english(chat)


@pytest.mark.parametrize("answer", [None, "yes", YES])
async def test_yes_switches_and_reads_the_message_again(chat, answer):
    offer = await chat.say("gevma 12 uber")
    assert (offer.kind, labels(offer)) == ("clarify", [YES, NO])
    assert offer.text.startswith(disguised("That looks like"))
    reply = await (chat.say(answer) if answer else chat.press(YES))
    assert (reply.kind, reply.language) == ("logged", CODE)
    assert reply.text.startswith(SWITCHED)
    await chat.press(YES, offer)
    assert await chat.ledger("amount") == ["12.00"]


async def test_no_writes_nothing(chat):
    await chat.say("gevma 12 uber")
    await chat.press(NO)
    assert await is_english(chat)
    assert await chat.ledger("amount") == []


async def test_a_group_gets_the_offer_only_if_the_bot_is_addressed(chat):
    assert not (await chat.say("gevma 12 uber", in_group=True, addressed=False)).text
    assert labels(await chat.say("gevma 12 uber", in_group=True)) == [YES, NO]
    assert await chat.ledger("amount") == []


@pytest.mark.parametrize("entry", ["lunch 12 at gevma", "Gevma Taverna 12 uber", "uber 12 #gevma"])
async def test_a_foreign_name_is_no_foreign_text(chat, entry):
    assert YES not in labels(await chat.say(entry))


async def test_what_was_made_before_a_switch_keeps_working(chat):
    await chat.say("rename dining to treats")
    await chat.say("remember that the usual place means Zorbo")
    await chat.say("lunch 12 at Zorbo")
    logged = await chat.say("lunch 5")
    await chat.say("/language el")
    assert (await chat.press("Undo", logged)).kind == "undone"
    assert await chat.figure("how much on treats?") == 12
    assert await chat.figure("how much at the usual place?") == 12


async def test_yes_works_again_if_the_bot_stopped_after_the_switch(chat):
    offer = await chat.say("gevma 12 uber")

    def stop(_reply):
        raise StoreError

    with pytest.raises(StoreError):
        await chat.workflow.run(Message(chat.number, chat.now, press=offer.callback_data(0)), stop)
    assert (await chat.press(YES, offer)).kind == "logged"
    assert await chat.ledger("amount") == ["12.00"]
