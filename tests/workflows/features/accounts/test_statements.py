import pytest

FEBRUARY = ("02-13,SAFEWAY 12,-60.00,940.00", "02-20,SHELL 7,-40.00,900.00")


async def test_a_statement_sets_the_balance_until_it_is_undone(chat):
    await chat.says("my checking balance was 1000 on February 1")
    assert "arose" not in (await chat.statement("checking account", *FEBRUARY)).text
    await chat.says("lunch 15 from checking")
    assert await chat.balances() == {"net worth": 885, "Checking": 885}
    await chat.says("undo the import", "yes")
    assert await chat.figure("checking balance") == 985


async def test_a_gap_between_two_statements_has_its_dates(chat):
    await chat.statement("checking", *FEBRUARY)
    reply = await chat.statement("checking", "03-14,CVS 4,-8.00,842.00", "03-15,CVS 4,-2.00,840.00")
    assert (
        "$50.00 less than the entries explain. That arose between 20 Feb and 13 Mar" in reply.text
    )
    assert await chat.figure("checking balance") == 840


async def test_an_entry_that_the_bank_lacks_is_a_gap(chat):
    await chat.says("lunch 11 from checking on February 15")
    reply = await chat.statement("checking", *FEBRUARY)
    assert (
        "$11.00 more than the entries explain. That arose between 13 Feb and 20 Feb" in reply.text
    )


async def test_an_entry_that_posts_in_the_next_statement_is_no_gap(chat):
    await chat.statement("checking", *FEBRUARY)
    await chat.says("spent 8 at CVS from checking on February 22")
    reply = await chat.statement(
        "checking", "02-24,CVS 4,-8.00,892.00", "03-15,SHELL 7,-2.00,890.00"
    )
    assert "arose" not in reply.text


async def test_a_longer_name_on_a_statement_is_the_same_account(chat):
    await chat.says("my checking balance was 1000 on February 1")
    await chat.statement("Chase checking", *FEBRUARY)
    assert await chat.balances() == {"net worth": 900, "Checking": 900}


async def test_typing_or_splitting_a_row_of_the_closing_day_moves_no_balance(chat):
    await chat.statement("checking", *FEBRUARY)
    await chat.says("spent 40 at Shell on February 20", "10 of that was groceries")
    assert await chat.figure("checking balance") == 900


@pytest.mark.parametrize("before", [[], ["my checking balance was 1000 on February 1"]])
async def test_an_entry_typed_before_a_statement_opens_is_still_in_its_balances(chat, before):
    await chat.says(*before, "safeway 60 from checking on February 11")
    await chat.statement("checking", *FEBRUARY)
    assert await chat.figure("checking balance on February 15") == 940
    reply = await chat.statement("checking", FEBRUARY[1], "03-14,CVS 4,-8.00,892.00")
    assert "arose" not in reply.text
    reply = await chat.statement("checking", *FEBRUARY, "02-21,CVS 4,0.00,900.00")
    assert "arose" not in reply.text
    assert await chat.figure("checking balance on February 15") == 940
