"""What Spanish needs of a conversation, beyond the readings of its corpus."""

import pytest

from tests.support import Chat
from workflows.turn import Workflow


@pytest.fixture
async def chat(database):
    chat = Chat(Workflow(database))
    await chat.say("/language es")
    return chat


async def test_an_amount_in_a_sentence_answers_how_much_before_it_corrects(chat):
    for text in ("uber 12", "compré pan", "fueron 3", "fueron 4"):
        await chat.say(text)
    assert (await chat.say("¿cuánto gasté hoy?")).figures[0].value == 16


async def test_a_row_moves_to_one_category_of_a_group(chat):
    await chat.say("uber 12")
    await chat.say("pásalo a comida")
    assert set(await chat.ledger("category")) == {"dining"}


async def test_the_stop_after_the_sign_of_the_sol_is_no_decimal_point(chat):
    await chat.say("/currency PEN")
    await chat.say("taxi S/.25")
    assert (await chat.say("¿cuánto gasté hoy?")).figures[0].value == 25
