from tests.support import Chat
from tests.workflows.turn.ledger import LEDGER, contents
from workflows.turn import Workflow


async def test_erasing_leaves_nothing_of_the_chat_and_all_of_another(any_database):
    chat = Chat(Workflow(any_database))
    await chat.another().say("coffee 4")
    before = await contents(any_database)
    await chat.send(LEDGER)
    for text in ("lunch 12", "add a category called kids", "dining", "/currency EUR", "/erase"):
        await chat.say(text)
    assert (await chat.press("Yes")).erased
    assert await contents(any_database) == before


async def test_erased_words_are_gone_from_the_disk(chat, tmp_path):
    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.iterdir()).lower()

    await chat.say("/erase")
    assert b"sakura" in on_disk()
    await chat.press("Yes")
    assert b"sakura" not in on_disk()


async def test_an_erased_chat_starts_anew(chat):
    for text in ("/erase", "yes"):
        await chat.say(text)
    assert "nothing to undo" in (await chat.say("undo")).text
    assert await chat.figure("how much did I ever spend on bills?") == 0


async def test_no_erases_nothing(chat):
    before = await chat.export()
    for text in ("/erase", "no", "yes"):
        await chat.say(text)
    assert await chat.export() == before
