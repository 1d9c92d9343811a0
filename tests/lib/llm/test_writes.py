"""Nothing that the model reads is written before the user agrees."""

from datetime import date

import pytest

from tests.lib.llm.model_server import change, entry, log

RUSSIAN = "вчера я заплатил 12,50 в Sakura за обед"


async def test_an_entry_is_logged_once_it_is_confirmed(chat, server):
    before = await chat.rows()
    server.answer = log(
        entry(amount="12.50", currency="EUR", day="yesterday", merchant="sakura", note="обед"),
    )
    asked = await chat.say(RUSSIAN)
    assert (asked.kind, asked.note) == (
        "clarify",
        "or tell me what to change · read with a model's help",
    )
    assert await chat.rows() == before
    logged = await chat.press(asked, "Yes")
    assert [(str(r.money), r.date, r.merchant, r.category, r.note) for r in logged.rows] == [
        ("€12.50", date(2026, 3, 17), "Sakura", "dining", "обед"),
    ]
    assert (len(await chat.rows()), len(server.requests)) == (len(before) + 1, 1)


async def test_a_full_stop_may_part_thousands_and_a_note_is_never_made_up(chat, server):
    server.answer = log(entry(amount="1200", category="restaurants", note="a feast"))
    asked = await chat.say("сегодня я заплатил 1.200 за большой обед")
    assert asked.text == "Should I log $1,200.00 · dining · today?"


async def test_no_leaves_the_ledger_alone(chat, server):
    before = await chat.rows()
    server.answer = log(entry(amount="12.50"))
    await chat.press(await chat.say(RUSSIAN), "No")
    assert await chat.rows() == before


@pytest.mark.parametrize(
    "entries",
    [
        [entry(amount="31")],
        [entry(amount="12")],
        [entry(amount="1250")],
        [entry(amount="12.50"), entry(amount="31")],
        [entry(amount="12.50"), entry(amount="12.50")],
        [entry()],
        [],
        [entry(amount="12.50", currency="euros")],
        [entry(amount="12.50", merchant="Costco")],
        [entry(amount="12.50", day="tomorrow")],
        [entry(amount="12.50", day="last month")],
        [entry(amount="12.50", day="30 February")],
    ],
    ids=lambda entries: str([list(filter(None, each.values())) for each in entries]),
)
async def test_an_entry_that_the_message_does_not_bear_out_is_refused(chat, server, entries):
    server.answer = log(*entries)
    await chat.assert_parser_stands(RUSSIAN)


@pytest.mark.parametrize(
    "answer", [log(entry(amount="40"), english=True), change("delete", -1, english=True)]
)
async def test_an_english_question_never_becomes_a_write(chat, server, answer):
    server.answer = answer
    await chat.assert_parser_stands("how much did I spend on zorbles over 40")


@pytest.mark.parametrize(
    ("text", "answer", "kind", "money"),
    [
        ("borra el último", change("delete", -1), "deleted", "$12.50"),
        ("исправь это на 15", change("edit", new=entry(amount="15")), "edited", "$15.00"),
    ],
)
async def test_a_change_is_confirmed_first(chat, server, text, answer, kind, money):
    await chat.say("lunch 12.50")
    before = await chat.rows()
    server.answer = answer
    asked = await chat.say(text)
    assert (asked.kind, money in asked.text, await chat.rows()) == ("clarify", True, before)
    done = await chat.press(asked, "Yes")
    assert (done.kind, str(done.rows[0].money)) == (kind, money)


async def test_the_last_entry_is_found_with_none_on_show(chat, server):
    await chat.say("lunch 12.50")
    await chat.say("/clear")
    server.answer = change("delete", -1)
    assert (await chat.say("borra el último")).text.startswith("Should I delete $12.50")


async def test_an_edit_that_picking_a_row_would_apply_unseen_is_refused(chat, server):
    await chat.say("list dining this year")
    server.answer = change("edit", name="Sakura", new=entry(amount="15"))
    await chat.assert_parser_stands("исправь это на 15")


async def test_the_parsers_verb_is_not_overruled(chat, server):
    await chat.say("lunch 12.50")
    server.answer = change("edit", 1, new=entry(category="bills"), english=True)
    await chat.assert_parser_stands("delete the frobby one")
