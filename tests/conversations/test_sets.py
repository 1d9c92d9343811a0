import pytest

from tests.conversations.player import SETS, ConversationSet
from tests.conversations.script import read_script
from workflows.turn import Workflow

ALL = [ConversationSet(folder) for folder in sorted(SETS.iterdir()) if folder.is_dir()]
# Of the other sets, the default run plays only the chatty scripts, which break first.
PLAYED_WHOLE = "acceptance brazil colombia germany indonesia insights ohio russia scotland".split()


def marks_of(script, folder):
    return () if folder.name in PLAYED_WHOLE or script.stem == "chatty" else pytest.mark.soak


SCRIPTS = [
    pytest.param(
        each, script, id=f"{each.folder.name}/{script.stem}", marks=marks_of(script, each.folder)
    )
    for each in ALL
    for script in each.scripts
]


@pytest.mark.parametrize(("conversations", "script"), SCRIPTS)
async def test_only_the_known_misses_miss(database, conversations, script):
    card = await conversations.play(Workflow(database), [script])
    known = conversations.known_misses().keys() & {each.title for each in read_script(script)}
    new = [str(miss) for miss in card.misses if miss.title not in known]
    assert not new, "\n".join(new)
    mended = known - {miss.title for miss in card.misses}
    assert not mended, "these now pass: take them out of known_misses.txt"


@pytest.mark.parametrize("conversations", ALL, ids=lambda each: each.folder.name)
def test_each_known_miss_names_one_conversation(conversations):
    titles = [each.title for script in conversations.scripts for each in read_script(script)]
    assert titles
    assert [title for title in conversations.known_misses() if titles.count(title) != 1] == []
