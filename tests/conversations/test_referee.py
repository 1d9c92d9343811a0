"""The sets prove nothing unless a wrong reply is caught."""

import pytest

from tests.conversations.player import SETS, ConversationSet
from workflows.turn import Workflow

MARCH = "period=2026-03-01..2026-03-18"
MISLABELLED = [
    f"> dining\nsum category=bills {MARCH}",
    f"> show my bills\nlist category=dining {MARCH}",
    f"> biggest purchase\nsmallest {MARCH}",
    f"> spending by category\nby group=merchant {MARCH}",
    f"> dining vs groceries\ncompare category=dining {MARCH} vs category=bills",
    "> dining\nask",
    "> dining\nnothing",
    "> lunch 12\nlog amount=13",
    f"> show my bills\nlist category=bills {MARCH}\n> delete the first one\ndelete row=2",
]


async def play(database, folder, *conversations):
    script = folder / "script.txt"
    script.write_text("".join(f"# {n}\n{each}\n" for n, each in enumerate(conversations)))
    return await ConversationSet(SETS / "acceptance").play(Workflow(database), [script])


async def test_another_figure_or_change_is_wrong(database, tmp_path):
    card = await play(database, tmp_path, *MISLABELLED)
    assert [miss.verdict for miss in card.misses] == ["wrong"] * len(MISLABELLED)


async def test_a_conversation_stops_at_a_question_back(database, tmp_path):
    card = await play(database, tmp_path, f"> which ones?\nlist {MARCH}\n> dining\nask")
    assert str(card).startswith("1 turns: 0.0% right, 100.0% asked, 0.0% wrong")


@pytest.mark.parametrize("conversation", ["> dining", f"> dining\nsum catgory=dining {MARCH}"])
async def test_a_script_with_a_slip_is_refused(database, tmp_path, conversation):
    with pytest.raises(ValueError, match="dining"):
        await play(database, tmp_path, conversation)
