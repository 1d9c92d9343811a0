from datetime import date

import pytest

from lib.intents.effects import MemoryType
from lib.memory.memories import current_memories
from lib.values.keepsakes import new_id
from workflows.features.memory import keeping
from workflows.features.memory.intents import EditMemory, Remember, ToggleMemory
from workflows.state.results import Missing

LISBON = "I'm in Lisbon until Sunday, use euros"
USUAL = "my usual is a 4.50 latte at Blue Bottle"


async def memories(chat):
    return await current_memories(chat.database, chat.id, chat.now)


async def first_memory(chat):
    return await chat.press(await chat.say("/memories"), "1")


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        (LISBON, "working"),
        ("I get paid on the 25th", "fact"),
        (USUAL, "fact"),
        ("always leave out rent", "preference"),
        ("Costco is always groceries", "preference"),
        ("Luigi's is the pizza place", "entity"),
        ("Rex is my dog, that's pets", "entity"),
        ("start a kitchen project", "project"),
    ],
)
@pytest.mark.parametrize("opening", ["", "/remember ", "remember that "])
async def test_setting_a_memory_shows_no_figure_and_keeps_its_source(chat, opening, sentence, kind):
    reply = await chat.say(opening + sentence)
    assert reply.kind in ("info", "clarify")
    assert (reply.figures, reply.rows) == ((), ())
    (memory,) = await memories(chat)
    assert (memory.type, memory.source, memory.confidence) == (kind, opening + sentence, 1)
    assert memory.effect


async def test_a_trips_currency_holds_to_the_end_of_its_last_local_day(chat):
    await chat.say("/timezone Tokyo", LISBON)
    chat.wait(days=4, hours=2)
    assert (await chat.logged("lunch 12")).money.currency == "EUR"
    chat.wait(hours=1)
    assert (await chat.logged("lunch 12")).money.currency == "USD"
    assert not await memories(chat)


async def test_a_trip_spares_named_currencies_and_income(chat):
    reply = await chat.say(LISBON, "coffee $4, bagel 3, taxi £9")
    assert [row.money.currency for row in reply.rows] == ["USD", "EUR", "GBP"]
    assert (await chat.logged("got paid 2900")).money.currency == "USD"
    for amount, currency in (("41", "EUR"), ("$41", "USD")):
        await chat.say("bought groceries")
        assert (await chat.logged(amount)).money.currency == currency


async def test_working_memory_ends_after_a_day_or_when_told(chat):
    await chat.say("use euros")
    chat.wait(hours=24)
    assert (await chat.logged("lunch 12")).money.currency == "USD"
    await chat.say(LISBON, "I'm back")
    assert (await chat.logged("lunch 12")).money.currency == "USD"


async def test_editing_a_message_from_before_the_trip_keeps_its_currency(chat):
    await chat.send("lunch 12", message_id=7)
    chat.wait(hours=1)
    await chat.say(LISBON)
    chat.wait(hours=-1)
    reply = await chat.send("lunch 13", message_id=7, edited=True)
    assert str(reply.rows[0].money) == "$13.00"


@pytest.mark.parametrize(
    ("answer", "start"), [("yes", date(2026, 2, 25)), ("no", date(2026, 3, 1))]
)
async def test_payday_offers_to_start_the_month_there(chat, answer, start):
    reply = await chat.say("I get paid on the 25th", answer, "how much this month?")
    assert reply.period[0] == start


async def test_the_usual(chat):
    assert (await chat.say("the usual")).kind == "unknown"
    await chat.say(USUAL)
    row = await chat.logged("the usual")
    assert (str(row.money), row.merchant, row.category) == ("$4.50", "Blue Bottle", "coffee")
    assert (await chat.logged("had the usual yesterday")).date == date(2026, 3, 17)
    assert len((await chat.say("two of the usual")).rows) == 2
    await chat.say("my usual lunch is 12 at Sakura")
    assert (await chat.logged("my usual lunch")).merchant == "Sakura"
    assert (await chat.logged("the usual")).merchant == "Blue Bottle"


async def test_a_preference_shows_in_each_answer_that_it_touches(chat):
    await chat.say("always leave out rent")
    for question, total in (("how much this month?", 260), ("and last month?", 110)):
        reply = await chat.say(question)
        assert (reply.figures[0].value, "leaving out rent" in reply.note) == (total, True)
    assert len((await chat.press(reply, "List")).rows) == 2


@pytest.mark.parametrize(
    ("subject", "total"), [("on rent", 1000), ("at Hillside", 1000), ("on dining", 50)]
)
async def test_a_preference_leaves_other_questions_alone(chat, subject, total):
    reply = await chat.say("always leave out rent", f"how much {subject} this month?")
    assert (reply.figures[0].value, "leaving out" in reply.note) == (total, False)


async def test_including_overrides_a_preference_for_its_thread(chat):
    assert (
        await chat.total("always leave out rent", "how much this month?", "including rent") == 1260
    )
    assert await chat.total("and last month?") == 1110
    assert await chat.total("/clear", "how much this month including rent?") == 1260
    assert await chat.total("/clear", "how much this month?") == 260


async def test_a_preference_that_is_gone_leaves_the_thread_and_its_buttons(chat):
    answer = await chat.say("always leave out rent", "how much this month?")
    assert await chat.total("stop leaving out rent", "and last month?") == 1110
    assert (await chat.press(answer, "List")).matched == 8


async def test_deleting_a_whole_list_spares_what_a_preference_kept_out(chat):
    await chat.say("always leave out rent", "list last month", "delete all of them", "yes")
    assert await chat.total("/forget rent", "/clear", "how much last month?") == 1000


async def test_exporting_an_answer_gives_the_rows_behind_it(chat):
    reply = await chat.say("always leave out rent", "how much last month?", "export that")
    content = reply.files[0].content
    assert (b"Safeway" in content, b"Hillside" in content) == (True, False)


async def test_a_filing_rule_yields_only_to_a_named_category(chat):
    await chat.say("Costco is always groceries")
    for entry in ("Costco 80", "tires 200 at Costco"):
        assert (await chat.logged(entry)).category == "groceries"
    assert (await chat.logged("fuel 40 at Costco")).category == "fuel"


async def test_a_rule_follows_a_renamed_category(chat):
    await chat.say("Costco is always groceries", "rename groceries to larder", "yes")
    assert (await chat.logged("Costco 80")).category == "larder"


async def test_names_reach_questions_and_entries(chat):
    await chat.say("Luigi's is the pizza place", "Rex is my dog, that's pets")
    assert await chat.total("how much at the pizza place this year?") == 70
    assert (await chat.logged("20 at the pizza place")).merchant == "Luigi's"
    assert (await chat.logged("toy for Rex 12")).category == "pets"
    assert await chat.total("how much on Rex this month?") == 37
    assert [memory.uses for memory in await memories(chat)] == [2, 2]


async def test_a_project_tags_spending_until_it_is_ended(chat):
    await chat.say("start a kitchen project")
    assert (await chat.logged("tiles 200")).tags == ("kitchen",)
    assert (await chat.logged("got paid 2900")).tags == ()
    await chat.say("end the kitchen project")
    assert (await chat.logged("lunch 12")).tags == ()
    chat.wait(days=60)
    assert await chat.total("how much has the kitchen cost?") == 200


async def test_other_text_is_a_note(chat):
    await chat.say("/remember the passport costs 130")
    (note,) = await memories(chat)
    assert (note.text, note.effect) == ("the passport costs 130", None)


@pytest.mark.parametrize(("answer", "kept"), [("yes", 1), ("no", 0), ("dining", 0)])
async def test_the_same_correction_twice_proposes_a_rule(chat, answer, kept):
    await chat.say("socks 5 at Target, shirt 9 at Target")
    once = await chat.say("move the first one to gifts")
    twice = await chat.say("move the second one to gifts")
    assert "always" not in once.text
    assert "Should Target always go under gifts?" in twice.text
    await chat.say(answer)
    assert [memory.confidence for memory in await memories(chat)] == [0.8] * kept


async def test_a_confirmed_guess_can_be_seen_and_removed(chat):
    assert await chat.total("how much on rant?", "yes") == 1000
    assert await chat.total("how much on rant?") == 1000
    details = await first_memory(chat)
    assert "“rant” means rent" in details.text
    await chat.press(details, "Delete")
    assert (await chat.say("how much on rant?")).kind == "clarify"


async def test_my_usual_categories_are_those_asked_about_most(chat):
    assert (await chat.say("how much on my usual categories?")).kind == "info"
    await chat.say("rent", "and last month?", "and January?", "/clear")
    await chat.say(*["dining", "pets", "transport"] * 2)
    assert await chat.total("how much on my usual categories this month?") == 100
    assert "dining, pets and transport" in (await chat.say("what are my usual categories?")).text


async def test_switching_pinning_editing_and_deleting(chat):
    await chat.say("always leave out rent", "how much this month?")
    details = await first_memory(chat)
    assert "Used 1 time, last today" in details.text
    off = await chat.press(details, "Switch off")
    assert await chat.total("how much this month?") == 1260
    pinned = await chat.press(await chat.press(off, "Switch on"), "Pin")
    await chat.press(pinned, "Edit")
    await chat.say("/remember always leave out groceries")
    assert await chat.total("how much this month?") == 1160
    assert [(memory.pinned, memory.uses) for memory in await memories(chat)] == [(True, 2)]
    await chat.press(pinned, "Delete")
    assert await chat.total("how much this month?") == 1260
    assert (await chat.press(pinned, "Delete")).text == Missing().reason


async def test_a_name_that_is_switched_off_leaves_the_vocabulary(chat):
    memory_id = new_id()
    await chat.send(intent=Remember("Rex is my dog", id=memory_id))
    await chat.send(intent=ToggleMemory(memory_id))
    assert (await chat.logged("spent 12 on Rex")).category != "pets"


async def test_an_entry_after_edit_is_still_an_entry(chat):
    await chat.say("/remember a note")
    await chat.press(await first_memory(chat), "Edit")
    await chat.logged("lunch 12")
    await chat.say("/remember another")
    assert len(await memories(chat)) == 2


async def test_forget_acts_on_one_match_and_asks_among_several(chat):
    await chat.say("Costco is always groceries", "always leave out groceries", "Rex is my dog")
    choice = await chat.say("/forget groceries")
    assert len(await memories(chat)) == 3
    await chat.press(choice, "✕ 1")
    await chat.say("forget about Rex")
    assert [memory.text for memory in await memories(chat)] == ["Costco is always groceries"]


async def test_undo_takes_back_the_memory_and_not_an_entry(chat):
    await chat.say("Costco is always home", "lunch 12", "Costco is always groceries", "undo")
    assert [memory.text for memory in await memories(chat)] == ["Costco is always home"]
    assert await chat.total("dining this month") == 62


async def test_a_note_made_working_expires(chat):
    memory_id = new_id()
    await chat.send(intent=Remember("guests are here", id=memory_id))
    await chat.send(intent=EditMemory(memory_id, type=MemoryType.WORKING))
    chat.wait(hours=24)
    assert (await chat.send(intent=ToggleMemory(memory_id))).text == Missing().reason


async def test_limits_refuse_and_lose_nothing(chat, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_MEMORIES", 10)
    assert "up to 500 characters" in (await chat.say("/remember " + "a" * 501)).text
    last = await chat.say(*(f"/remember note {number}" for number in range(11)))
    assert last.kind == "unknown"
    assert len(await memories(chat)) == 10
    assert "9. “note 1”" in (await chat.press(await chat.say("/memories"), "More")).text


async def test_counting_use_costs_a_question_no_call_and_no_fsync(chat, monkeypatch):
    await chat.say("always leave out rent", "I've decided to cook more", "dining")
    calls = []

    def spy(name):
        real = getattr(chat.database, name)

        def call(statements, **options):
            calls.append((name, options.get("durable", False)))
            return real(statements, **options)

        monkeypatch.setattr(chat.database, name, call)

    for name in ("read", "execute", "batch"):
        spy(name)
    await chat.say("how much in total this month?", "and last month?")
    assert calls == [("read", False), ("read", False), ("batch", False)] * 2
    assert (await memories(chat))[0].uses == 2


async def test_counting_again_reaches_every_preference_and_can_be_undone(chat):
    answer = await chat.say("always leave out rent", "always exclude pets and rent", "this month?")
    assert answer.note.count("rent") == 1
    await chat.say("stop leaving out rent")
    assert [memory.text for memory in await memories(chat)] == ["always leave out pets"]
    assert await chat.total("undo", "how much this month?") == 235
    assert len(await memories(chat)) == 2


async def test_a_project_is_ended_by_its_name_alone(chat):
    await chat.say("start a kitchen project", "the kitchen is done")
    assert (await chat.logged("lunch 12")).tags == ()


async def test_memories_are_found_by_what_they_are_about(chat):
    await chat.say(USUAL, "Rex is my dog", "start a kitchen project")
    for question, expected in (
        ("what's my usual?", "Blue Bottle"),
        ("what do you know about Rex?", "pets"),
        ("what projects do I have?", "#kitchen"),
    ):
        _, line = (await chat.say(question)).text.splitlines()
        assert expected in line


async def test_an_instruction_with_an_entry_does_neither_and_says_so(chat):
    reply = await chat.say(f"{LISBON}. lunch 12")
    assert (reply.kind, reply.text.splitlines()[1:]) == ("unknown", [LISBON, "lunch 12"])
    assert not await memories(chat)


async def test_a_usuals_name_does_not_garble_its_note(chat):
    await chat.say("my usual lunch is a 12 burrito at Chipotle")
    assert (await chat.logged("the usual lunch")).note == "lunch burrito"


async def test_a_working_memory_says_when_it_ends_in_local_time(chat):
    assert "until 21:00" in (await chat.say("/timezone Tokyo", "use euros")).text


async def test_an_effect_decides_its_type_and_takes_its_category_with_it(chat):
    memory_id = new_id()
    await chat.send(intent=Remember("always leave out rent", id=memory_id))
    refusal = await chat.send(intent=EditMemory(memory_id, type=MemoryType.WORKING))
    await chat.send(intent=EditMemory(memory_id, "the locker is 42"))
    assert (refusal.kind, [memory.category for memory in await memories(chat)]) == ("unknown", [""])


@pytest.mark.parametrize("currency", ["USD", "EUR"])
async def test_an_entry_on_coming_home_asks_for_its_currency(chat, currency):
    assert (await chat.logged("I'm back, coffee 4")).money.currency == "USD"
    assert (await chat.say(LISBON, "I'm back, coffee 4")).kind == "clarify"
    assert (await chat.logged(currency)).money.currency == currency
