"""Words that restate a row straight after it, and changes that come with a comment."""

import pytest


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("The parking was 3, I hit the wrong key", ["30.00", "3.00"]),
        ("make the parking 3 I misread the sign", ["30.00", "3.00"]),
        ("delete the parking mum paid for it", ["30.00"]),
        ("parking 3", ["30.00", "2.00", "3.00"]),
        ("the lunch was 12", ["30.00", "2.00", "12.00"]),
        ("actually got paid 2900", ["30.00", "2.00", "2900.00"]),
    ],
)
async def test_a_row_is_changed_only_by_words_that_point_back_at_it(newcomer, text, amounts):
    await newcomer.say("taxi 30 and parking 2")
    await newcomer.say(text)
    assert await newcomer.ledger("amount") == amounts


@pytest.mark.parametrize(
    ("answer", "amounts"),
    [
        ("yes", ["25.00"]),
        ("change it", ["25.00"]),
        ("log it", ["20.00", "25.00"]),
        ("no, it's a new one", ["20.00", "25.00"]),
        ("no", ["20.00"]),
    ],
)
async def test_what_may_be_a_change_or_a_new_entry_is_asked_about(newcomer, answer, amounts):
    await newcomer.say("taxi 20")
    assert (await newcomer.say("the taxi home was 25")).kind == "clarify"
    await newcomer.say(answer)
    assert await newcomer.ledger("amount") == amounts


async def test_a_category_alone_does_not_overwrite_another_thing(newcomer):
    await newcomer.say("milk 3")
    assert (await newcomer.say("the groceries were 80")).kind == "clarify"


async def test_a_comment_that_names_another_row_makes_the_change_an_offer(newcomer):
    await newcomer.say("taxi 30 and parking 2")
    assert (await newcomer.say("delete the parking it came with the taxi")).kind == "clarify"


async def test_a_comment_may_name_the_row_that_it_means(newcomer):
    await newcomer.say("taxi 30 and parking 2")
    await newcomer.say("parking was included so drop that")
    await newcomer.say("yes")
    assert await newcomer.ledger("amount") == ["30.00"]


async def test_a_restated_day_is_no_question(newcomer):
    await newcomer.say("soup 11")
    assert (await newcomer.say("Come to think of it that was the Saturday.")).kind == "edited"


async def test_a_correction_is_not_dropped_for_a_question_beside_it(newcomer):
    await newcomer.say("gas 85")
    assert (await newcomer.say("it was 58. How much on fuel this month?")).kind == "unknown"


@pytest.mark.parametrize(
    ("texts", "amounts"),
    [
        (["make the coffee 4.50"], ["4.50", "2.75"]),
        (["make the coffee 4.50 and the bus 3"], ["4.50", "3.00"]),
        (["make the coffee 4.50 and the bus 3", "undo"], ["4.00", "2.75"]),
        (["make the coffee 450 and the bus 3"], ["4.00", "2.75"]),
        (["make the coffee 450 and the bus 3", "yes"], ["450.00", "3.00"]),
        (["make the coffee 4.50 and the taxi 3"], ["4.00", "2.75"]),
        (["the coffee was 4.50 and the bus was 3"], ["4.50", "3.00"]),
        (["change the first to 5, second to 3"], ["5.00", "3.00"]),
        (["change the coffee to 5 and delete the bus"], ["4.00", "2.75"]),
        (["yesterday the bus was 3"], ["4.00", "2.75", "3.00"]),
        (["make the coffee 40"], ["40.00", "2.75"]),
        (["make the coffee 450"], ["4.00", "2.75"]),
        (["make the coffee 450", "yes"], ["450.00", "2.75"]),
        (["delete the bus", "put it back"], ["4.00", "2.75"]),
        (["make the coffee 5", "undo", "put it back"], ["5.00", "2.75"]),
        (["make the coffee 5", "undo", "undo"], []),
    ],
)
async def test_what_follows_two_entries(newcomer, texts, amounts):
    for text in ("coffee 4 and bus 2.75", *texts):
        await newcomer.say(text)
    assert sorted(await newcomer.ledger("amount")) == sorted(amounts)
