import pytest

from tests.support import Chat
from workflows.turn import Workflow


@pytest.mark.parametrize(
    ("order", "left"),
    [
        ("remove #work", "lisbon"),
        ("delete the work tag", "lisbon"),
        ("remove #lisbon from the last one", "work"),
        ("remove the tags", ""),
        ("untag it", ""),
    ],
)
async def test_taking_a_tag_off_keeps_the_entry(database, order, left):
    chat = Chat(Workflow(database))
    await chat.say("lunch 12 #work #lisbon")
    await chat.say(order)
    assert await chat.ledger("amount", "tags") == [("12.00", left)]


async def test_a_tag_can_still_name_the_entry_to_delete(database):
    chat = Chat(Workflow(database))
    await chat.say("lunch 12 #work, taxi 9")
    await chat.say("delete the #work one")
    assert await chat.ledger("amount") == ["9.00"]
