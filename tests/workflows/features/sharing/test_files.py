"""Shares in Splitwise's files and in exports, and repayments on a statement."""

import csv
import io

import pytest

from tests.support import labels
from tests.workflows.features.support import Member, statement
from workflows.state.message import Attachment, Sender

HEADING = "Date,Description,Category,Cost,Currency,Ann Lee,Bo Diaz,Cy (removed)"
TRIP = [
    "2026-03-02,Market,Groceries,60.00,USD,40.00,-20.00,-20.00",
    "2026-03-03,Sakura,Dining out,40.00,USD,0.00,20.00,-20.00",
    "2026-03-04,Cabin,Hotel,90.00,USD,20.00,10.00,-30.00",
    "2026-03-05,Bottles back,General,-3.00,USD,-2.00,1.00,1.00",
    "2026-03-09,Cy paid Ann L.,Payment,58.00,USD,-58.00,0.00,58.00",
]
CLOSING = "2026-03-10,Total balance, , ,USD,0.00,11.00,-11.00"


def splitwise(*rows, heading=HEADING):
    return "\n".join([heading, "", *rows]).encode()


async def send(chat, content):
    return await chat.say(attachment=Attachment("file.csv", content))


async def choose(chat, reply, label):
    return await chat.say(press=reply.callback_data(labels(reply).index(label)))


async def send_as(chat, name, content):
    return await choose(chat, await send(chat, content), name)


async def nets(chat):
    return {each.label: each.value for each in (await chat.say("/balances")).figures}


async def spent(chat, who="I"):
    return await chat.figure(f"how much did {who} spend this month?")


async def earned(chat):
    return await chat.figure("how much did I earn this month?")


@pytest.fixture
async def pair(chat):
    members = [Member(chat.workflow, Sender(n, name)) for n, name in enumerate(["Ann", "Bo"], 1)]
    for member in members:
        await member.say("/balances")
    return members


async def test_a_group_gets_its_shares_and_closing_balances(pair):
    ann, bo = pair
    reply = await send(ann, splitwise(*TRIP, "", CLOSING))
    assert "Cy owes Bo $11.00" in reply.text
    assert "doesn't follow" not in reply.text
    assert await nets(bo) == {"Bo": 11, "Cy": -11}
    assert (await spent(ann, "we"), await spent(ann), await spent(bo)) == (187, 49, 69)


async def test_a_private_chat_is_asked_once_and_a_second_import_adds_only_what_is_new(chat):
    asked = await send(chat, splitwise(*TRIP[:2]))
    assert labels(asked) == ["Ann", "Bo", "Cy"]
    await choose(chat, asked, "Ann")
    assert (await send(chat, splitwise(*TRIP, CLOSING))).matched == 3
    assert (await send(chat, splitwise(*TRIP, CLOSING))).matched == 0
    assert await spent(chat) == 49
    # Cy paid Ann for Bo as well, so Ann is out of it.
    assert labels(await chat.say("/balances")) == ["Cy paid Bo $11.00"]


async def test_a_row_edited_in_splitwise_is_a_difference_and_keeps_its_category(chat):
    await send_as(chat, "Ann", splitwise(TRIP[0]))
    await chat.say("list my spending this month")
    await chat.say("move 1 to gifts")
    edited = "2026-03-02,Market,Groceries,60.00,USD,30.00,-30.00,0.00"
    await choose(chat, await send(chat, splitwise(edited)), "Use the file's")
    assert await nets(chat) == {"You": 30, "Bo": -30}
    assert await chat.figure("how much on gifts this month?") == 30


async def test_other_languages_and_currencies(chat):
    rows = ["2026-03-02;Cena;Restaurantes;30,00;EUR;15,00;-15,00"]
    rows += ["2026-03-03;Bo pagó a Ana;Pago;5,00;EUR;-5,00;5,00"]
    rows += ["2026-03-04;Taxi;Taxi;8,00;USD;-4,00;4,00"]
    heading = "Fecha;Descripción;Categoría;Coste;Moneda;Ana;Bo"
    await send_as(chat, "Ana", splitwise(*rows, heading=heading))
    assert labels(await chat.say("/balances")) == ["I paid Bo $4.00", "Bo paid me €10.00"]


async def test_a_row_with_no_payer_and_a_wrong_closing_balance_are_reported(pair):
    nobodys = "2026-03-06,Own socks,General,9.00,USD,0.00,0.00,0.00"
    reply = await send(pair[0], splitwise(*TRIP[1:], nobodys, CLOSING))
    assert "Line 7: it doesn't say who paid" in reply.text
    assert "doesn't follow its amounts at line 8" in reply.text


async def test_a_guest_cannot_import_the_payments_of_others(chat):
    guest = Member(chat.workflow, Sender(2, "Bo", is_guest=True))
    assert "Only the two people" in (await send(guest, splitwise(*TRIP))).text


@pytest.mark.parametrize("bank_first", [True, False])
async def test_splitwise_and_the_bank_count_once(chat, bank_first):
    bank, file = statement("2026-03-03,SAKURA 12,-40.00"), splitwise(TRIP[1])
    if bank_first:
        await send(chat, bank)
        await send_as(chat, "Bo", file)
    else:
        await send_as(chat, "Bo", file)
        await send(chat, bank)
    assert "Use the file's" not in labels(await send(chat, file))
    assert await spent(chat) == 20


async def test_undoing_splitwise_gives_the_banks_rows_back(chat):
    bank = statement("2026-03-03,SAKURA 12,-40.00", "2026-03-04,CABIN,-40.00")
    await send(chat, bank)
    reply = await send_as(chat, "Bo", splitwise(*TRIP[1:3]))
    assert "Cy owes you $30.00" in reply.text
    assert await spent(chat) == 20 + 30
    await choose(chat, await chat.say("undo"), "Yes")
    assert (await spent(chat), await nets(chat)) == (80, {})
    await chat.say("redo")
    assert await spent(chat) == 20 + 30
    assert (await send(chat, bank)).matched == 0


async def test_a_likely_row_of_splitwise_counts_once_until_it_is_said_to_differ(chat):
    await send(chat, statement("2026-03-03,SAKURA,-44.00"))
    asked = await send_as(chat, "Bo", splitwise(TRIP[1]))
    assert await spent(chat) == 22
    await choose(chat, asked, "No")
    assert await spent(chat) == 44 + 20


PAID_JOINTLY = "dinner 100 at Sakura on March 13 split evenly, I paid 60 and {} paid 40"


@pytest.mark.parametrize("bank_first", [True, False])
async def test_the_part_that_i_paid_is_my_banks_row(chat, bank_first):
    bank = statement("2026-03-14,SAKURA 12,-60.00", "2026-03-14,SAKURA 12,-40.00")
    steps = [lambda: chat.say(PAID_JOINTLY.format("Sam")), lambda: send(chat, bank)]
    for step in reversed(steps) if bank_first else steps:
        await step()
    assert await spent(chat) == 50 + 40
    assert await chat.figure("how much did I pay this month?") == 60 + 40
    assert await nets(chat) == {"You": 10, "Sam": -10}


async def test_a_part_has_one_row_and_can_be_parted_from_it(chat):
    await chat.say(PAID_JOINTLY.format("Sam").replace(" at Sakura", ""))
    asked = await send(chat, statement("2026-03-14,CHIPOTLE 12,-60.00"))
    assert await spent(chat) == 50
    await choose(chat, asked, "No")
    assert await spent(chat) == 50 + 60
    await chat.say("undo")
    await send(chat, statement("2026-03-16,WENDYS 4,-60.00"))
    assert await spent(chat) == 50 + 60


async def test_each_payers_statement_has_its_own_part(pair):
    ann, bo = pair
    await ann.say(PAID_JOINTLY.format("Bo"))
    await send(ann, statement("2026-03-14,SAKURA 12,-60.00"))
    await send(bo, statement("2026-03-14,SAKURA 12,-40.00").replace(b"Description", b"Payee"))
    assert (await spent(ann, "we"), await nets(ann)) == (100, {"Ann": 10, "Bo": -10})


@pytest.mark.parametrize("request_", ["/export", "/export xlsx"])
async def test_an_export_brings_shares_back(chat, request_):
    for text in ("taxi 10 split with Sam and Tom", "Sam paid 20 for lunch, split evenly"):
        await chat.say(text)
    await chat.say("lent Tom 5")
    file, other = (await chat.say(request_)).files[0].content, chat.another()
    await send(other, file)
    assert (await nets(other), await spent(other)) == (await nets(chat), await spent(chat))
    assert len(await nets(other)) == 3
    assert "3 already known" in (await send(chat, file)).text


async def test_exports_move_between_a_group_and_a_private_chat(chat, pair):
    ann, bo = pair
    await ann.say("dinner 60 split with Bo")
    file = (await ann.say("/export")).files[0].content
    (record,) = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert (record["paid_by"], record["shares"]) == ("Ann 60.00", "Ann 30.00 | Bo 30.00")
    await send_as(chat, "Bo", file)
    assert await nets(chat) == {"Ann": 30, "You": -30}
    other = chat.another()
    await other.say("taxi 20 split with Sam")
    await send(bo, (await other.say("/export")).files[0].content)
    assert await nets(bo) == {"Ann": 30, "Bo": -20, "Sam": -10}


async def test_shares_that_cannot_be_read_are_reported(chat):
    heading = "date,kind,amount,currency,merchant,category,note,tags,paid_by,shares"
    file = f"{heading}\n2026-03-02,expense,60,USD,,dining,,,(me) 60,half each".encode()
    assert "Line 2: it doesn't say who paid" in (await send(chat, file)).text


@pytest.mark.parametrize("credit", ["ZELLE FROM SAM JONES,20.00", "DEPOSIT 8841,30.00"])
async def test_a_credit_from_someone_who_owes_is_offered_as_the_repayment(chat, credit):
    await chat.say("dinner 60 on March 13, split with Sam")
    rows = [f"2026-03-15,{credit}", "2026-03-16,SHELL 7,-40.00", "2026-03-17,ACME PAYROLL,30.00"]
    reply = await send(chat, statement(*rows))
    assert await earned(chat) == 30
    amount = int(credit[-5:-3])
    await choose(chat, reply, f"Sam paid me ${amount}.00")
    assert await chat.figure("how much does Sam owe me?") == 30 - amount
    assert (await earned(chat), await spent(chat)) == (30, 70)


async def test_such_a_credit_may_be_income_after_all(chat):
    await chat.say("dinner 60 on March 13, split with Sam")
    reply = await send(chat, statement("2026-03-15,SAM JONES,30.00", "2026-03-16,SHELL 7,-40.00"))
    await choose(chat, reply, "Income · $30.00")
    assert (await earned(chat), await chat.figure("how much does Sam owe me?")) == (30, 30)


async def test_a_typed_repayment_is_the_row_of_both_statements(pair):
    ann, bo = pair
    await ann.say("rent 1400 on March 13 split with Bo")
    await bo.say("paid Ann back 700 on March 14")
    await send(ann, statement("2026-03-15,BO DIAZ,700.00", "2026-03-16,SHELL 7,-40.00"))
    await send(bo, statement("2026-03-14,ANN LEE,-700.00").replace(b"Description", b"Payee"))
    assert (await earned(ann), await spent(ann, "we"), await nets(ann)) == (0, 1440, {})


async def test_the_digest_says_what_is_outstanding(chat):
    async def digest():
        return (await choose(chat, await chat.say("/digest"), "Show one now")).text

    await chat.say("dinner 60 split with Sam")
    assert (await digest()).endswith("To settle up:\nSam owes you $30.00.")
    await chat.say("Sam paid me back")
    assert "settle" not in await digest()
