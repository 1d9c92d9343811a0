"""A question that the model reads is answered as its plain English is, or is asked about."""

import pytest

from tests.lib.llm.chat import Chat
from tests.lib.llm.model_server import DINING_LAST_MONTH, SPANISH, UNRELATED, question

UNDERSTOOD = [
    (SPANISH, DINING_LAST_MONTH, "dining last month"),
    (
        "Wie viel habe ich im Februar bei Sakura ausgegeben?",
        question(
            "Wie viel habe ich|wants|total",
            "im Februar|period|February",
            "bei Sakura|subject|sakura",
            "ausgegeben|filler",
        ),
        "how much at Sakura in February",
    ),
    (
        "先月の外食はいくら？",
        question("先月の|period|last month", "外食は|subject|restaurants", "いくら|wants|total"),
        "dining last month",
    ),
    (
        "покажи покупки дороже 200 за этот год",
        question(
            "покажи покупки|wants|list", "дороже 200|over|200", "за этот год|period|this year"
        ),
        "list purchases over 200 this year",
    ),
    (
        "cuánto gasté según rubro en febrero",
        question(
            "cuánto gasté|wants|total",
            "según rubro|wants|by category",
            "en febrero|period|February",
        ),
        "spending by category in February",
    ),
    (
        "vergleiche Februar mit Januar",
        question(
            "vergleiche|wants|compare",
            "Februar|period|February",
            "mit Januar|versus period|January",
        ),
        "compare February with January",
    ),
    (
        "cuáles fueron mis ingresos",
        question("cuáles fueron|wants|total", "mis ingresos|wants|income"),
        "what was my income",
    ),
    (
        "how much on zorbles last month",
        question("zorbles|subject|restaurants", "last month|period|this year", english=True),
        "dining last month",
    ),
    (
        "how much on dining yestermonth",
        question("dining|subject|bills", "yestermonth|period|last month", english=True),
        "dining last month",
    ),
]


@pytest.mark.parametrize(("text", "answer", "plain"), UNDERSTOOD, ids=[c[0] for c in UNDERSTOOD])
async def test_the_answer_is_that_of_the_plain_english(chat, server, text, answer, plain):
    server.answer = answer
    reply = await chat.say(text)
    await chat.say("/clear")
    wanted = await chat.say(plain)
    assert (wanted.kind, wanted.used_llm, "model" in wanted.note) == ("answer", False, False)
    assert (reply.text, reply.figures, reply.period) == (wanted.text, wanted.figures, wanted.period)
    assert reply.used_llm
    assert reply.note.endswith("read with a model's help")


async def test_follow_ups_run_through_the_model_and_the_parser_alike(chat, server):
    await chat.say("dining last month")
    server.answer = question("и|link", "без Sakura|without|Sakura")
    reply = await chat.say("и без Sakura?")
    assert (reply.follow_up, str(reply.figures[0].value)) == (True, "252.23")
    reply = await chat.say("list them")
    assert ([row.merchant for row in reply.rows], reply.used_llm) == (["Trattoria Roma"], False)


async def test_a_subject_that_the_ledger_lacks_gets_no_figure(chat, server):
    server.answer = question("cuánto gasté|wants|total", "en globos|subject|zeppelins")
    reply = await chat.say("cuánto gasté en globos")
    assert (reply.kind, reply.figures) == ("clarify", ())
    assert reply.text.startswith("Nothing mentions zeppelins.")


@pytest.mark.parametrize(
    "parts",
    [
        ["groceries|subject|groceries"],
        ["frobby|filler", "groceries|subject|groceries"],
        ["frobby|unclear", "groceries|subject|groceries"],
        ["frobby groceries|subject|groceries"],
        ["frobby|subject|frobby", "groceries|subject|groceries"],
        ["how much on frobby|wants|total", "groceries|subject|groceries"],
        ["frobby|subject|gifts", "groceries|subject|groceries"],
        ["frobby|without|frobby"],
        ["frobby|link", "groceries|subject|groceries"],
        ["frobby|period|whenever"],
        ["frobby|over|50"],
        ["frobby at Costco|only|Costco"],
    ],
    ids=" ".join,
)
@pytest.mark.parametrize("english", [True, False])
async def test_a_doubted_word_is_not_explained_away(chat, server, parts, english):
    server.answer = question(*parts, english=english)
    await chat.assert_parser_stands("how much on frobby groceries")


async def test_the_parsers_period_is_not_overruled(chat, server):
    server.answer = question("zorbles|period|January", english=True)
    await chat.assert_parser_stands("how much on zorbles last month")


@pytest.mark.parametrize(
    ("extra", "word"),
    [([], "baratos"), (["baratos|unclear"], "baratos")],
    ids=["left out", "owned"],
)
async def test_a_foreign_word_with_no_place_is_quoted_back(chat, server, extra, word):
    server.answer = question("cuánto gasté|wants|total", "en restaurantes|subject|dining", *extra)
    reply = await chat.say("cuánto gasté en restaurantes baratos")
    assert (
        reply.text == f"I don't know what to make of “{word}”. Did you mean dining for this month?"
    )


@pytest.mark.parametrize(
    "parts",
    [
        ["cuánto gasté|wants|total", "en Sakura|filler", "en febrero|period|February"],
        ["cuánto gasté en Sakura en febrero|wants|total", "Sakura|subject|Sakura"],
    ],
    ids=["a name as filler", "a period among the asking words"],
)
async def test_nothing_hides_in_the_wording(chat, server, parts):
    server.answer = question(*parts)
    reply = await chat.say("cuánto gasté en Sakura en febrero")
    assert (reply.kind, reply.figures) == ("clarify", ())


async def test_a_sentence_without_spaces_is_no_one_part(chat, server):
    server.answer = question("先月の家賃はいくら|period|last month")
    await chat.assert_parser_stands("先月の家賃はいくら？")


@pytest.mark.parametrize(
    "answer",
    [UNRELATED, DINING_LAST_MONTH, question(), question("qué tiempo hace|wants|total")],
    ids=["unrelated", "copied from elsewhere", "empty", "about nothing"],
)
async def test_an_unrelated_message_gets_no_figure(chat, server, answer):
    server.answer = answer
    await chat.assert_parser_stands("¿qué tiempo hace?")


async def test_a_chats_first_message_may_need_the_model(database, server):
    server.answer = DINING_LAST_MONTH
    reply = await Chat(database, server).say(SPANISH)
    assert (reply.kind, reply.used_llm) == ("answer", True)
