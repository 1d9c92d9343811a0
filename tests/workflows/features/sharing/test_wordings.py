"""Model-labelled ways to say a shared cost, each with the nets that it must leave.

A line is some messages, parted by " // ", then " => " and the outcome. A message is the first
member's unless it starts with a name and ">". The outcome is each person's net, "even" if an entry
was logged with no debt, "asks" if the last message got a question, or "silent".
"""

from decimal import Decimal

import pytest

from tests.workflows.features.support import Member
from workflows.state.message import Sender

IN_PRIVATE = """
lent Sam 60 // Sam paid back half => Sam -30
lent Sam 60 // Sam paid me back a third of it => Sam -40
lent Sam 60 // Sam paid me half of what he owes me => Sam -30
lent Sam 60 // Sam paid me back everything => even
lent Sam 60 // Sam paid me in full => even
lent Sam 60 // pizza 20 split with Sam // Sam paid me back for the pizza => Sam -60
lent Sam 60 // forget what Sam owes me => asks
lent Sam 60 // forget what Sam owes me // yes => even
lent Sam 60 // write off Sam's debt // yes => even
lent Sam 60 // forget the 20 Sam owes me // yes => Sam -40
lent Sam 60 // lent Tom 5 // call it even with Sam // yes => Tom -5
lent Sam 60 // lent Sam 10 euros // call it even // yes => even
borrowed 60 from Sam // Sam forgave my debt // yes => even
borrowed 60 from Sam // forget what Sam owes me => Sam 60
lent Sam 60 // gas 20 split with Sam // Sam doesn't need to repay me for gas // yes => Sam -60
lent Sean 60 // sean paid me back 20 at last => Sean -40
lent Sam 60 // good news, Sam paid me back 20, what a legend => Sam -40
lent Sam 100 because he didn't have his wallet => Sam -100
lent Sam 60 // Sam paid me back, well some of it => asks
lent Sam 60 // Sam paid me back 20, just kidding => asks
lent Sam 60 // Sam paid me back 20, and so did Tom => asks
tickets 12 each, split with Sam and Tom => Sam -12, Tom -12
hotel 400, Tom and I paid half each, split with Tom => even
groceries 100, I put in 70 and Sam 30, split evenly => Sam -20
3 beers at 6 each, split with Sam => Sam -9
dinner 60 split with Sam => Sam -30
dinner 60, split it with sam => Sam -30
split dinner 60 with Sam => Sam -30
Split a $40 pizza with Sam => Sam -20
Sam and I split a $40 pizza => Sam -20
me and sam split groceries 80 => Sam -40
went halves with Sam on dinner, 60 => Sam -30
dinner 60 halfsies with Sam => Sam -30
dinner 60 50/50 with Sam => Sam -30
dinner 100 split 60/40 with Sam => Sam -40
dinner 90 split 2:1 with Sam => Sam -30
dinner 90 split with Sam and Tom => Sam -30, Tom -30
dinner 120 split with Sam, Tom & Priya => Sam -30, Tom -30, Priya -30
taxi 30 split between me, Sam and Tom => Sam -10, Tom -10
tickets 50 split between Sam and Tom => Sam -25, Tom -25
shared a taxi with Sam 24 => Sam -12
paid 80 for dinner, splitting it with Mark => Mark -40
I paid 84 for groceries at Costco yesterday, split evenly with my roommate => Roommate -42
dinner 60 (split with Sam) => Sam -30
60 split with Sam => Sam -30
dinner 60 split with John Smith => John Smith -30
dinner 60 split with Will => Will -30
dinner 90 split 3 ways => Others -60
dinner 90 split three ways with Sam and Tom => Sam -30, Tom -30
dinner 100 split with 3 friends => Others -75
dinner 100, my share was 34 => Others -66
dinner 100 with Sam, my share was 34 => Sam -66
dinner 60, Sam's was 12 => Sam -12
dinner 60, Sam's share is 25 and Tom's share is 15 => Sam -25, Tom -15
groceries 80, Sam owes me half => Sam -40
groceries 80, Sam owes me 30 of that => Sam -30
groceries 80, 20 of it is Sam's => Sam -20
hotel 300 split with Sam, Sam pays 40% => Sam -120
hotel 300 split me 2 nights Sam 1 night => Sam -100
dinner 60 split with Sam, he'll pay me back later => Sam -30
concert ticket 45, Sam will pay me back => Sam -45
dinner 60 split with Sam, Sam paid => Sam 30
Sam paid 60 for dinner, split evenly => Sam 30
Sam paid 60 for dinner and we split it => Sam 30
Sam paid 100 for dinner, my share was 34 => Sam 34
dinner 60 split => asks
dinner 60 split // Sam => Sam -30
dinner 60, my share was 70 => asks
dinner 60 split with Sam, my share was 20, Sam's was 20 => asks
dinner 60 // split that with Sam => Sam -30
dinner 60 // actually split it 3 ways with Sam and Tom => Sam -20, Tom -20
dinner 60 // taxi 20 // split the dinner with Sam // yes => Sam -30
dinner 60 // Sam owes me half => Sam -30
dinner 60 // my share was 20 => Others -40
dinner 60 split with Sam // make it 70/30 => Sam -18
dinner 60 split with Sam // add Tom to the split => Sam -20, Tom -20
dinner 60 split with Sam and Tom // take Tom off the split => Sam -30
dinner 60 split with Sam // actually Sam paid => Sam 30
dinner 60 split with Sam // unsplit it => even
dinner 60 split with Sam // don't split that => even
dinner 60 split with Sam // that was just me => even
dinner 60 split with Sam // make it 80 => Sam -40
dinner 60 split with Sam // delete it => even
shoes 80 split with Sam // refund 20 for shoes, split with Sam => Sam -30
always split everything with Sam // groceries 50 // haircut 30 just me => Sam -25
lent Sam 200 => Sam -200
I loaned $50 to Sam yesterday => Sam -50
lent my brother 100 for rent => Brother -100
spotted Sam 20 for lunch => Sam -20
Sam borrowed 40 from me => Sam -40
borrowed 50 from Sam => Sam 50
Sam lent me 50 => Sam 50
Sam owes me 20 => asks
Sam owes me 20 // yes => Sam -20
I owe Sam 15 for pizza // yes => Sam 15
lent Sam 200 // Sam paid me back 50 => Sam -150
lent Sam 200 // sam paid back 50 => Sam -150
lent Sam 200 // got 50 back from Sam => Sam -150
lent Sam 200 // Sam venmoed me 50 => Sam -150
lent Sam 200 // received 50 from Sam => Sam -150
lent Sam 200 // Sam repaid 120 in cash => Sam -80
lent Sam 200 // he paid me back 20 => Sam -180
lent Sam 200 // Sam paid me back => even
lent Sam 200 // Sam paid back the loan => even
lent Sam 200 // settled up with Sam => even
lent Sam 200 // Sam and I are even => even
dinner 60 split with Sam // Sam paid his half => even
borrowed 50 from Sam // paid Sam back 20 => Sam 30
borrowed 50 from Sam // paid back Sam => even
borrowed 50 from Sam // sent Sam 20 => Sam 30
borrowed 30 from Sam // paid Sam 50 for a guitar lesson => asks
Sam paid me back 20 => even
paid Sam back 20 => asks
lent Sam €50 // Sam paid me back $55 for the €50 => even
lent Sam €50 // Sam paid me back $22 at 1.10 => Sam -30
lent Sam €50 // Sam settled up in dollars at 1.1 => even
lent Sam €50 // 1 EUR = 1.10 USD // Sam paid me back $33 => Sam -20
lent Sam €50 // Sam paid me back $20 => asks
lent Samuel 20 // lent Sam 5 => asks
taxi 35 reimbursable => Work -35
hotel 200, work expense => Work -200
flight 300 to be reimbursed by Acme => Acme -300
lunch 18, work will pay me back => Work -18
train 42, need to expense it => Work -42
taxi 35 // that's reimbursable => Work -35
taxi 35 // mark it as reimbursable => Work -35
taxi 35 reimbursable // work reimbursed me 20 => Work -15
taxi 35 reimbursable // got reimbursed for the taxi => even
Paid 120 for the hotel, going 50-50 with Lena => Lena -60
uber 30, split w/ Sam => Sam -15
Dinner at Nobu $180 split between me, Jake, and Priya => Jake -60, Priya -60
split the electricity bill 90 with my flatmate => Flatmate -45
groceries 64.50 half is Sam's => Sam -32.25
I paid 90 for dinner for me, Sam and Tom, split equally => Sam -30, Tom -30
dinner was 90, split it between Sam, Tom and me => Sam -30, Tom -30
lunch 30, Sam owes 12 => Sam -12
lunch 30 with Sam, we split it => Sam -15
lunch with Sam 30, split evenly => Sam -15
taxi 40 split 4 ways, I paid => Others -30
pizza 30, 10 each with Sam and Tom, split => Sam -10, Tom -10
dinner 100 split with Sam 70/30 => Sam -30
dinner 100 split 70% me 30% Sam => Sam -30
dinner 100, I owe 40 and Sam owes 60 => Sam -60
paid 50 for Sam's ticket, he owes me => Sam -50
I covered Sam's lunch, 15, he'll pay me back => Sam -15
bought concert tickets 120, Sam owes me for his half => Sam -60
Sam covered dinner 50, I owe him half => Sam 25
Sam paid for dinner, I owe him 25 // yes => Sam 25
gave Sam a loan of 300 => Sam -300
lend Sam 20 => Sam -20
lent 20 bucks to Sam => Sam -20
I lent Sam 200 last Friday for his car => Sam -200
lent Sam 200, he'll pay me back next week => Sam -200
lent Sam 200 // lent Sam another 50 => Sam -250
lent Sam 200 // make it 250 => Sam -250
lent Sam 200 // Sam gave me back 60 => Sam -140
lent Sam 200 // Sam returned 60 // yes => Sam -140
lent Sam 200 // Sam paid me 60 => Sam -140
lent Sam 200 // Sam paid me back in full => even
lent Sam 200 // Sam paid off the rest => even
lent Sam 200 // Sam paid me back the remaining 200 => even
lent Sam 200 // Sam just sent me the 200 he owed => even
lent Sam 200 // Sam paid me back 50 of the 200 => Sam -150
lent Sam 200 // Sam hasn't paid me back 200 // /balances => Sam -200
lent Sam 200 // Sam will pay me back 50 tomorrow // /balances => Sam -200
lent Sam 200 // did Sam pay me back 50? // /balances => Sam -200
borrowed 100 from mum // repaid mum 40 => Mum 60
client lunch 80, expense to work => Work -80
uber 25 (reimbursable) => Work -25
reimbursable: parking 12 => Work -12
hotel 200 for work, will be reimbursed => Work -200
train 40, claiming it back from work => Work -40
taxi 35 reimbursable // got my 35 reimbursement => even
taxi 35 reimbursable // the company paid me back 35 => even
taxi 35 reimbursable // work paid me back => even
taxi 35 reimbursable // it's not reimbursable => even
dinner 90 split 3 ways // Sam paid me back 30 // yes => Others -30
pizza 36 with pepperoni, split with Sam => Sam -18
paid 30 for Zorbo, split with Sam // yes => Sam -15
banana split 6.50 // yes => even
dinner 60 with Sam => even
gift for Sam 30 => even
"""

AMONG_THREE = """
curry 45 me, Ben and Cleo => Ben -15, Cleo -15
washing up liquid 8.40, everyone => Ben -2.80, Cleo -2.80
cinema tickets 12 each for me Ben and Cleo => Ben -12, Cleo -12
dinner 84 split evenly, Cleo didn't eat => Ben -42
rent 900 split 3 ways // Ben> just transferred my 300 to Anna => Cleo -300
rent 900 split 3 ways // Ben> Anna I've paid you the 300 => Cleo -300
rent 900 split 3 ways // Ben> paid Anna everything I owe => Cleo -300
rent 900 split 3 ways // Ben> all settled with Anna => Cleo -300
rent 900 split 3 ways // taxi 30 split 3 ways // Ben> sent Anna 300 for rent => Ben -10, Cleo -310
rent 900 split 3 ways // let's call it even Ben // yes => Cleo -300
rent 900 split 3 ways // Ben> forget what Cleo owes me => Ben -300, Cleo -300
rent 900 split 3 ways // curry 45 Ben had most => asks
lent Ben 20 // Ben> gave Anna her 20 back => even
call it even => silent
split everything equally // Cleo paid 30 for the window cleaner => Ben -10, Cleo 20
sofa 300, Ben and I are paying half each => Ben -150
sofa 300 split evenly, Ben has the bigger room => asks
rent 900 split 3 ways // Ben> here's my 300 for rent Anna => Cleo -300
rent 900 split 3 ways // Ben> I've sent you 300 Anna => Cleo -300
rent 900 split 3 ways // Ben> paid my rent to Anna, 300 => Cleo -300
rent 900 split 3 ways // Ben> sent Anna $20 towards the euros => asks
rent 900 split 3 ways // how much do we each owe => Ben -300, Cleo -300
rent 900 split 3 ways // Ben> settled up with everyone => Ben -300, Cleo -300
rent 900 split 3 ways // who paid the most? // thanks Cleo, got it => silent
use euros until Sunday // bifanas 7.50 => asks
use euros until Sunday // tram 28 is packed => silent
pizza 36 split 3 ways => Ben -12, Cleo -12
pizza 36 split => Ben -12, Cleo -12
pizza 36, split evenly => Ben -12, Cleo -12
pizza 36 for all of us => Ben -12, Cleo -12
bought pizza for everyone, 36 => Ben -12, Cleo -12
groceries 60 shared => Ben -20, Cleo -20
internet 45 split between the three of us => Ben -15, Cleo -15
wifi 45 divided by 3 => Ben -15, Cleo -15
taxi 20 split with @benny_b => Ben -10
taxi 20 split with @cleo => Cleo -10
taxi 20 for me and ben => Ben -10
concert tickets 40 for Ben and Cleo => Ben -20, Cleo -20
wine 30 split with everyone except Cleo => Ben -15
wine 30 split, not Cleo => Ben -15
dinner 80 split with Ben, Cleo and Dmitri => Ben -20, Cleo -20, Dmitri -20
dinner 60: me 10, Ben 20, Cleo 30 => Ben -20, Cleo -30
rent 1000 split Anna 50% Ben 30% Cleo 20% => Ben -300, Cleo -200
cabin 400 split: Ben 2 shares, me 1 share, Cleo 1 share => Ben -200, Cleo -100
dinner 60, Ben owes 25, Cleo owes 15 => Ben -25, Cleo -15
dinner 60 split 3 ways, Ben's was 30 => Ben -30, Cleo -15
dinner 60, Ben 20 and Cleo the rest => Ben -20, Cleo -40
paid 20 for Ben => Ben -20
covered Ben's lunch 15 => Ben -15
paid 30 for Ben's cake => asks
Ben paid 90 for electricity => even
Ben paid 90 for electricity, split 3 ways => Ben 60, Cleo -30
electricity 90 paid by Ben, split equally => Ben 60, Cleo -30
Ben bought groceries for all of us 30 => Ben 20, Cleo -10
Ben paid 40 for dinner, split with me => Ben 20
Ben paid 15 for my lunch => Ben 15
dinner 90 split evenly, I paid 60 and Ben paid 30 => Cleo -30
I paid 50 and Ben paid 40 for dinner, split 3 ways => Ben 10, Cleo -30
dinner 90 split 3 ways, Ben paid 60 and I paid the rest => Ben 30, Cleo -30
dinner 90 split evenly, I paid 60 and Ben paid 40 => asks
pizza 36 split 2 ways => asks
pizza 36 split 2 ways // [Cleo] => Cleo -18
pizza 36 split 2 ways // me and Ben => Ben -18
pizza 36 split 4 ways // Ben, Cleo and Dmitri => Ben -9, Cleo -9, Dmitri -9
dinner 60, my share was 20 => asks
taxi 20 split with Benn => asks
pizza 36 // split it 3 ways => Ben -12, Cleo -12
pizza 36 // split it => Ben -12, Cleo -12
pizza 36 split 3 ways\\nhaircut 20\\ntaxi 10 split with Ben => Ben -17, Cleo -12
split everything equally // Ben> groceries 30 => Ben 20, Cleo -10
from now on we split everything // groceries 30 => Ben -10, Cleo -10
split all expenses evenly by default // Ben paid 90 for gas => Ben 60, Cleo -30
always split Anna 50%, Ben 25%, Cleo 25% // groceries 40 => Ben -10, Cleo -10
split everything 60/40 with Ben // groceries 100 => Ben -40
split everything equally // coffee 6, my treat => even
split everything equally // shoes 60 personal => even
split everything equally // book 12 not shared => even
split everything equally // got paid 2900 => even
split everything equally // stop splitting everything // groceries 30 => even
split everything equally // undo // groceries 30 => even
split everything equally // groceries 30 // refund 9 from Costco => Ben -7, Cleo -7
pizza 36 split 3 ways // Ben> paid Anna 12 => Cleo -12
pizza 36 split 3 ways // Ben> sent @anna 12 for the pizza => Cleo -12
pizza 36 split 3 ways // Ben> just paid Anna back => Cleo -12
pizza 36 split 3 ways // Ben paid me back, thanks Ben => Cleo -12
pizza 36 split 3 ways // Ben gave me 5 => Ben -7, Cleo -12
pizza 36 split 3 ways // Cleo paid Anna 12 => Ben -12
pizza 36 split 3 ways // Ben> settled up with Anna => Cleo -12
sent Ben 50 => asks
Ben owes me 20 for the tickets => Ben -20
dinner 60 split with Dee // Cleo> I am Dee // Cleo> yes => Cleo -30
dinner 60 split with Dee // Dee is @benny_b // yes // taxi 10 split with Dee => Ben -35
Ben owes me like 20 or 25 from the other night => asks
Ben paid for the groceries, 45, split between all of us => Ben 30, Cleo -15
Ben paid the electricity bill 90, split 3 ways => Ben 60, Cleo -30
@benny_b paid 30 for beers, split evenly => Ben 20, Cleo -10
groceries 60, Ben paid, split evenly => Ben 40, Cleo -20
Ben got the taxi, 30, split with Cleo // yes => Ben 15, Cleo -15
I paid 60 for groceries for the house => Ben -20, Cleo -20
groceries 60 split between us => Ben -20, Cleo -20
groceries 60 split among all => Ben -20, Cleo -20
groceries 60, everyone chips in => Ben -20, Cleo -20
rent 1200 split 2:1:1 between me, Ben and Cleo => Ben -300, Cleo -300
dinner 60 split 3 ways, 20 each => Ben -20, Cleo -20
dinner 60 split 3 ways, 25 each => asks
dinner 70 split Anna 20, Ben 30, Cleo 20 => Ben -30, Cleo -20
dinner 70, Ben had 30, Cleo had 20, I had 20 => Ben -30, Cleo -20
beer 20 just for Ben => Ben -20
Ben and I split a taxi 20 => Ben -10
Ben and Cleo split a taxi 20 => asks
hotel 300, Ben paid 200 and Cleo paid 100, split 3 ways => Ben 100
let's split everything evenly from now on // milk 3 => Ben -1, Cleo -1
we share all costs equally // milk 3 => Ben -1, Cleo -1
set the default split to 50/25/25 between me, Ben and Cleo // milk 4 => Ben -1, Cleo -1
split everything equally // milk 3 // oops that was just mine => even
split everything equally // milk 3 only me => even
split everything equally // milk 3 for myself => even
split everything equally // milk 3, don't split => even
split everything equally // milk 3 (just me) => even
split everything equally // taxi 10 just me and Ben => Ben -5
split everything equally // wine 10 without Cleo => Ben -5
split everything equally // Ben paid 20 for a haircut, just him => even
split everything equally // milk 3 // Cleo moved out // yes // milk 4 => Ben -3, Cleo -1
pizza 36 split 3 ways // actually Ben paid => Ben 24, Cleo -12
pizza 36 split 3 ways // Cleo wasn't there, just me and Ben => Ben -18
pizza 36 split 3 ways // Ben> I've paid Anna back the 12 => Cleo -12
pizza 36 split 3 ways // Ben> transferred 12 to Anna => Cleo -12
pizza 36 split 3 ways // Ben> Anna, sent you 12 => Cleo -12
pizza 36 split 3 ways // Ben> paid my share // Ben> yes => Cleo -12
pizza 36 split 3 ways // Ben> settled up // Ben> yes => Cleo -12
pizza 36 split 3 ways // got 12 from Cleo => Ben -12
pizza 36 split 3 ways // Ben and Cleo paid me back => asks
split everything equally // dinner 30 with Ben => asks
wine 10 without Cleo => even
let's split up and meet at 5 => silent
should we split the 60 three ways? => silent
we could split a pizza => silent
you owe me a beer => silent
Ben owes me 2 beers => silent
I'll pay you back 20 tomorrow => silent
Ben got 3 goals => silent
just me => silent
Ben and Cleo => silent
Ben paid => silent
I'm hungry => silent
Ben is Cleo => silent
they split up after 5 years => silent
who's in for 7? => silent
"""


async def outcome_of(line, chats):
    first = next(iter(chats.values()))
    for message in line.replace("\\n", "\n").split(" // "):
        name, _, text = message.rpartition("> ")
        chat = chats.get(name, first)
        reply = await (chat.press(text[1:-1]) if text[0] == "[" else chat.say(text))
    if not reply.text or reply.kind in ("clarify", "unknown"):
        return ("asks" if reply.text else "silent"), reply
    figures = (await first.say("/balances")).figures
    nets = {each.label: each.value for each in figures if each.label not in ("You", "Anna")}
    return nets or ("even" if reply.kind != "error" else "error"), reply


async def check(line, chats):
    said, _, expected = line.partition(" => ")
    if " " in expected:
        pairs = (each.rpartition(" ") for each in expected.split(", "))
        expected = {name: Decimal(net) for name, _, net in pairs}
    found, reply = await outcome_of(said, chats)
    assert found == expected, f"{said} → {found} {reply.text!r}"


@pytest.mark.parametrize("line", IN_PRIVATE.strip().splitlines())
async def test_in_private(chat, line):
    await check(line, {"": chat})


@pytest.mark.parametrize("line", AMONG_THREE.strip().splitlines())
async def test_in_a_group_without_a_mention(chat, line):
    senders = [Sender(1, "Anna"), Sender(2, "Ben", username="benny_b"), Sender(3, "Cleo")]
    members = {sender.name: Member(chat.workflow, sender) for sender in senders}
    for member in members.values():
        await member.say("/balances")
    await check(line, members)
