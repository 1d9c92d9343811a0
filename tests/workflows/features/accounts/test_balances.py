from decimal import Decimal

from tests.support import labels


async def test_a_balance_is_the_stated_one_and_what_came_after(chat_anywhere):
    chat = chat_anywhere
    await chat.says(
        "lunch 10 from checking",
        "my checking balance is 1000",
        "groceries 80 from checking yesterday",
        "dinner 30 from checking",
        "refund 5 from Amazon to checking",
        "got paid 200 into checking",
    )
    assert await chat.figure("how much is in checking?") == 1175


async def test_net_worth_has_debts_and_both_ends_and_names_what_it_lacks(chat):
    await chat.says("checking has 1000, savings 4000 and I owe 430 on my Chase Visa")
    assert "Chase Visa" in (await chat.says("dinner 70 on my Visa")).text
    await chat.says("paid 300 to my Visa from checking", "transfer 500 from checking to savings")
    await chat.says("lunch 9 with paypal")
    expected = {"net worth": 4500, "Checking": 200, "Savings": 4500, "Chase Visa": -200}
    assert await chat.balances() == expected
    assert "no balance stated: Paypal" in chat.last.text


async def test_follow_ups_change_the_account_or_the_day_until_another_question(chat):
    await chat.says(
        "my checking balance was 900 on February 1", "my savings was at 50 on February 1"
    )
    await chat.says("moved 100 from checking to savings")
    assert await chat.figure("checking balance") == 800
    assert await chat.figure("and savings?") == 150
    assert await chat.figure("and last month?") == 50
    assert await chat.figure("in total?") == 950
    await chat.says("how much did I spend this month?")
    assert await chat.figure("and last month?") == 0


async def test_an_unknown_balance_is_asked_for_and_never_a_sum_of_rows(chat):
    reply = await chat.says("dinner 70 on my Visa", "Visa balance")
    assert (reply.kind, reply.figures) == ("clarify", ())
    await chat.says("430")
    assert await chat.figure("what do I owe on my visa?") == -430


async def test_a_gap_is_told_is_no_spending_and_can_be_undone(chat):
    await chat.says("my checking balance is 1000", "lunch 20 from checking")
    assert "$30.00 more went out" in (await chat.says("my checking balance is 950")).text
    assert await chat.figure("how much did I spend this month?") == 20
    await chat.says("undo")
    assert await chat.figure("checking balance") == 980
    await chat.says("undo", "undo", "redo")
    assert await chat.figure("checking balance") == 1000


async def test_the_first_balance_can_be_undone_after_a_second(chat):
    first = await chat.says("my zorbo account has 1000")
    await chat.says("my zorbo account has 900")
    assert (await chat.press("Undo", first)).kind == "undone"
    assert await chat.figure("zorbo balance") == 900


async def test_an_entry_with_no_account_is_mentioned_and_one_tap_places_it(chat):
    logged = await chat.says("my checking balance is 1000", "lunch 20")
    assert await chat.figure("checking balance") == 1000
    assert "1 entry that names no account" in chat.last.text
    await chat.press("Checking", logged)
    assert await chat.figure("checking balance") == 980


async def test_a_name_that_fits_two_accounts_is_asked_about(chat):
    await chat.says("I owe 10 on my chase visa", "I owe 20 on my citi visa")
    assert labels(await chat.says("visa balance")) == ["Chase Visa", "Citi Visa"]
    assert "Citi Visa" in labels(await chat.says("lunch 5 on my visa"))
    await chat.says("lunch 7 from chase checking")
    assert await chat.balances() == {"net worth": -30, "Chase Visa": -10, "Citi Visa": -20}


async def test_an_account_keeps_its_currency_and_net_worth_converts(chat):
    await chat.says("/currency USD", "1 EUR = 1.25 USD", "I have 100 euros in my revolut")
    await chat.says("lunch 8 euros with revolut", "dinner 25 with revolut")
    assert await chat.balances() == {"net worth": 90, "Revolut": 72}


async def test_the_first_choice_of_a_currency_corrects_a_balance(chat):
    await chat.says("my checking balance is 1000", "lunch 20 from checking", "/currency GBP")
    assert "£980.00" in (await chat.says("checking balance")).text


async def test_renaming_merging_and_closing(chat):
    await chat.says("lunch 5 with monzo", "my checking balance is 100", "lunch 10 with monzo")
    await chat.says("merge monzo into checking", "yes", "rename checking to Everyday")
    await chat.says("lunch 20 from everyday", "lunch 30 from checking")
    assert await chat.balances() == {"net worth": 40, "Everyday": 40}
    assert await chat.ledger("account") == ["Everyday"] * 4
    assert "$40.00" in (await chat.says("close everyday")).text
    assert labels(await chat.says("lunch 4")) == ["Undo"]
    await chat.says(*["undo"] * 6)
    assert await chat.ledger("account") == ["monzo"] * 2


async def test_safe_to_spend_goes_by_the_budget_or_else_by_balances(chat):
    assert not (await chat.says("how much is safe to spend?")).figures
    await chat.says("checking has 3000, savings 9000 and I owe 400 on my Visa")
    await chat.says("groceries 200 from checking", "rent 1400 every month on the 28th")
    assert await chat.figure("how much is safe to spend?") == 1000
    await chat.says("budget 3000 a month overall")
    assert await chat.figure("how much is safe to spend?") == 1400
    reply = await chat.says("how much is left of my budget?")
    assert (reply.figures[0].value, reply.figures[-1].value) == (2800, 100)


async def test_net_worth_has_a_chart_once_there_is_a_past(chat):
    assert not (await chat.says("my checking balance is 10", "chart my net worth")).files
    assert (
        await chat.says("my checking balance was 90 on January 5", "net worth", "chart it")
    ).files


async def test_a_total_tells_of_withdrawn_cash_or_counts_it(chat):
    total = "how much did I spend this month?"
    await chat.says("withdrew 100", "lunch 20 in cash")
    assert await chat.figure(total) == 20
    assert "$80.00 of withdrawn cash" in chat.last.text
    await chat.says("count cash withdrawals as spending", "withdrew 50")
    await chat.statement("checking", "03-02,ATM WITHDRAWAL 0044,-7.00,93.00")
    assert await chat.figure(total) == 177
    await chat.says("don't count cash withdrawals as spending", "yes")
    assert await chat.figure(total) == 20


async def test_older_withdrawals_are_refiled_only_on_request(chat):
    header = "date,kind,amount,currency,merchant,category,note,tags,account,payer,original\n"
    old = "2026-03-0{},expense,{},USD,{},other,,,,,{}\n"
    rows = old.format(2, 60, "ATM Withdrawal", "ATM WITHDRAWAL 1") + old.format(
        3, 3, "ATM Fee", "ATM FEE"
    )
    await chat.send((header + rows).encode())
    offer = await chat.says("my checking balance is 5", "/accounts")
    assert await chat.figure("how much did I spend this month?") == 63
    await chat.press("Refile as transfers", offer)
    assert await chat.figure("how much did I spend this month?") == 3


async def test_a_chat_that_names_no_account_meets_none(chat):
    await chat.says("/currency USD", "/timezone UTC")
    assert labels(await chat.says("lunch 12.50")) == ["Undo"]
    assert await chat.figure("how much did I spend?") == Decimal("12.50")
    assert "\n" not in chat.last.text
    for question in ("what's my balance?", "net worth", "what's my routing number?"):
        assert not (await chat.say(question)).figures


async def test_paying_on_a_card_may_be_paying_it_off(chat):
    await chat.says("I owe 430 on my Visa", "spent 300 on my visa")
    await chat.press("Card payment")
    assert await chat.figure("visa balance") == -130


async def test_paying_on_a_card_is_offered_as_its_payment(chat):
    await chat.says("I owe 430 on my Visa", "paid 300 on my visa")
    await chat.press("Yes")
    assert await chat.figure("visa balance") == -130


async def test_a_scheduled_transfer_has_both_ends(chat):
    await chat.says("checking has 100 and savings 0")
    await chat.says("transfer 30 from checking to savings every month on the 25th")
    await chat.say("yes")
    chat.wait(days=8)
    await chat.says("hi")
    assert await chat.balances() == {"net worth": 100, "Checking": 70, "Savings": 30}


async def test_a_transfer_names_its_far_end_once(chat):
    reply = await chat.says("moved 200 to savings on March 3")
    assert reply.text.casefold().count("savings") == 1
