import pytest

from lib.conversation.sent_replies import KEPT_PER_CHAT, TURNS_BETWEEN_PRUNINGS
from tests.support import labels
from tests.workflows.turn.ledger import HEADER
from workflows.features.talk.help_pages import TOPICS


async def test_pages_show_every_row_once_and_keep_their_numbers(newcomer):
    rows = (f"2026-03-{1 + n // 3:02},expense,{n}.00,USD,Sakura,dining,,\n" for n in range(1, 41))
    await newcomer.send((HEADER + "".join(rows)).encode())
    pages = [await newcomer.say("show dining"), await newcomer.press("More")]
    pages.append(await newcomer.say("more"))
    assert [labels(page) for page in pages] == [["More"], ["Previous", "More"], ["Previous"]]
    assert [row.money.amount for page in pages for row in page.rows] == list(range(40, 0, -1))
    back = await newcomer.press("Previous")
    assert (back.rows, back.in_place) == (pages[1].rows, True)
    assert (await newcomer.say("delete number 17")).rows == (pages[1].rows[1],)


async def test_an_answers_button_outlasts_the_context(chat):
    answer = await chat.say("dining last month")
    chat.wait(days=3)
    await chat.say("bills")
    assert [row.money.amount for row in (await chat.press("List", answer)).rows] == [250, 150]


async def test_a_question_backs_button_expires_when_the_talk_moves_on(chat):
    question = await chat.say("/erase")
    await chat.say("dining")
    assert "expired" in (await chat.press("Yes", question)).text
    assert await chat.figure("dining") == 320


async def test_only_recent_replies_keep_their_buttons(newcomer):
    logged = await newcomer.say("lunch 12")
    for _ in range(KEPT_PER_CHAT + TURNS_BETWEEN_PRUNINGS):
        await newcomer.say("thanks")
    assert "expired" in (await newcomer.press("Undo", logged)).text


@pytest.mark.parametrize("data", ["", ":", "{}", "{}:99", "{}:-1", "{}:0:0", "x' OR '1'='1:0"])
async def test_a_forged_button_does_nothing(newcomer, data):
    logged = await newcomer.say("lunch 12")
    assert "expired" in (await newcomer.say(press=data.format(logged.token))).text
    assert await newcomer.ledger("amount") == ["12.00"]


async def test_a_button_works_only_in_its_own_chat(newcomer):
    other = newcomer.another()
    await other.say("coffee 4")
    assert "expired" in (await other.press("Undo", await newcomer.say("lunch 12"))).text
    assert [await chat.ledger("amount") for chat in (newcomer, other)] == [["12.00"], ["4.00"]]


@pytest.mark.parametrize("answer", ["yes", "Yes please", "1"])
async def test_a_guess_is_confirmed_in_words(chat, answer):
    assert (await chat.say("tacos last month")).kind == "clarify"
    assert await chat.figure(answer) == 400


async def test_refusing_a_guess_clears_the_context(chat):
    await chat.say("tacos last month")
    assert (await chat.say("no")).kind == "cleared"


async def test_any_other_message_moves_on_from_a_guess(chat):
    await chat.say("tacos last month")
    assert await chat.figure("bills this month") == 450
    assert not (await chat.say("yes")).figures


@pytest.mark.parametrize(
    ("words", "page"),
    [("receipts", "Voice and receipts"), ("statements", "Files"), ("Chart", "Charts")],
)
async def test_help_finds_a_topic_by_any_of_its_words(chat, words, page):
    assert (await chat.say(f"/help {words}")).text == TOPICS[page]
