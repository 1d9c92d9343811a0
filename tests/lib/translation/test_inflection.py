"""A chat's own names are found in whatever grammatical case they are typed."""

import pytest

from tests.support import Chat
from workflows.turn import Workflow


@pytest.fixture
async def chat(database):
    chat = Chat(Workflow(database))
    await chat.say("/language ru")
    await chat.say("/currency RUB")
    return chat


async def test_a_word_finds_rows_that_hold_any_form_of_it(chat):
    for entry in ("аптека 100", "таблетки из аптеки 200", "витамины в аптеке 400", "врач 800"):
        await chat.say(entry)
    assert (await chat.say("сколько ушло на аптеку?")).figures[0].value == 700


async def test_a_schedule_is_stopped_by_an_inflected_name(chat):
    await chat.say("аренда 45000 каждый месяц 1 числа")
    await chat.say("интернет 650 каждый месяц 5 числа")
    await chat.say("перестань записывать аренду")
    scheduled = (await chat.say("что в расписании?")).text.lower()
    assert "интернет" in scheduled
    assert "аренда" not in scheduled


async def test_a_person_is_one_in_every_case(chat):
    await chat.say("одолжил Саше 2000")
    await chat.say("Саша вернул 500")
    assert "1\xa0500" in (await chat.say("сколько Саша мне должен?")).text
