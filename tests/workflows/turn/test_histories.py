"""What holds after any run of messages."""

from hypothesis import given, settings
from hypothesis import strategies as st

from lib.statements.native import COLUMNS
from tests.conversations.referee import WRITES
from tests.workflows.turn.ledger import LEDGER, scratch_chat

few = settings(max_examples=8)

logs = st.builds(
    "{} {} {}".format,
    st.sampled_from(["lunch", "Costco", "refund from Sakura", "got paid", "coffee 4 and bagel"]),
    st.sampled_from(["7", "12.50", "1,200", "€9", "¥500"]),
    st.sampled_from(["", "yesterday", "#trip", "at Café Zoë", "on my Visa"]),
)
changes = st.sampled_from(
    ["make it 15", "move it to gifts", "that was Monday", "delete it", "delete the last one"]
)
questions = st.sampled_from(
    ["show dining", "bills last month", "and groceries?", "over 100", "which ones?", "tacos"]
)
histories = st.lists(logs | changes | questions, min_size=5, max_size=15)


@few
@given(histories)
async def test_undo_restores_each_earlier_ledger(history):
    async with scratch_chat() as chat:
        ledgers = [await chat.export()]
        for text in history:
            reply = await chat.say(text)
            if reply.kind in WRITES:
                ledgers.append(await chat.export())
        assert await chat.export() == ledgers.pop()
        for earlier in reversed(ledgers):
            assert (await chat.say("undo")).kind == "undone"
            assert await chat.export() == earlier


@few
@given(histories)
async def test_export_then_import_is_the_identity(history):
    async with scratch_chat() as chat:
        for text in history:
            await chat.say(text)
        exported, copy = await chat.export(), chat.another()
        for each in (copy, chat):
            await each.send(exported)
            assert await each.export() == exported


@few
@given(histories, histories)
async def test_a_chat_goes_the_same_whatever_another_says(own, others):
    async with scratch_chat() as alone, scratch_chat() as chat:
        neighbour = chat.another()
        await neighbour.send(LEDGER.replace(b"dining", b"gifts"))
        for text, noise in zip(own, others, strict=False):
            await neighbour.say(noise)
            assert (await chat.say(text)).full_text == (await alone.say(text)).full_text
        but_the_id = [column for column in COLUMNS if column != "id"]
        assert await chat.ledger(*but_the_id) == await alone.ledger(*but_the_id)


@few
@given(histories, st.sampled_from(["/clear", "start over"]))
async def test_clearing_drops_the_thread_and_keeps_the_ledger(history, clear):
    async with scratch_chat() as chat:
        for text in history:
            await chat.say(text)
        ledger = await chat.export()
        assert (await chat.say(clear)).kind == "cleared"
        assert "lost the thread" in (await chat.say("which ones?")).text
        assert not (await chat.say("how about bills?")).follow_up
        assert (await chat.figure("how about bills?"), await chat.export()) == (450, ledger)
