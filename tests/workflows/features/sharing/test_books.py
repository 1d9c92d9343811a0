"""Random histories of a group, against books that are kept here with none of the product's code."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

import pytest

from lib.ledger import debts, ledgers
from tests.support import labels
from tests.workflows.features.support import GROUP, Member
from workflows.state.message import Sender

NAMES = ["Ann", "Bob", "Cyd", "Dot"]
UNITS = {"USD": 100, "EUR": 100, "JPY": 1}


@dataclass(frozen=True)
class Entry:
    payer: str
    weights: dict
    minor: int
    currency: str
    sign: int = 1  # -1 for a refund

    def exact_share(self, name):
        return Fraction(self.minor * self.weights.get(name, 0), sum(self.weights.values()))


def typed(minor, currency):
    return f"{Decimal(minor) / UNITS[currency]:.{0 if currency == 'JPY' else 2}f} {currency}"


async def stored(database):
    ledger = ledgers.found_or_new(GROUP, await database.execute(ledgers.find(GROUP)))
    return await debts.shared_rows(database, ledger)


async def check(books, member, database):
    """Each share is its exact part, rounded so that the largest remainders get the odd units."""
    nets = Counter()
    for entry, row in zip(books, await stored(database), strict=True):
        costs = {part.person: part.cost for part in row.parts}
        errors = [costs.get(name, 0) - entry.exact_share(name) for name in NAMES]
        assert sum(costs.values()) == entry.minor
        assert max(errors) - min(errors) <= 1
        assert all(abs(error) < 1 for error in errors)
        nets[entry.payer, entry.currency] += entry.sign * entry.minor
        for name, minor in costs.items():
            nets[name, entry.currency] -= entry.sign * minor
    figures = (await member.say("/balances")).figures
    expected = [(name, Decimal(net) / UNITS[code]) for (name, code), net in nets.items() if net]
    assert sorted((each.label[:3], each.value) for each in figures) == sorted(expected)
    return nets


async def log_one(dice, member):
    currency, minor = dice.choice(list(UNITS)), dice.randint(500, 9000)
    payer, bearers = dice.choice(NAMES), dice.sample(NAMES, dice.randint(2, 4))
    weights, sign = (
        {name: dice.choice([1, 1, 2, 3]) for name in bearers},
        dice.choice([1, 1, 1, -1]),
    )
    parts = ", ".join(f"{name} {weight} shares" for name, weight in weights.items())
    what = f"groceries {typed(minor, currency)} paid by {payer}"
    if sign < 0:
        what, payer = f"refund {typed(minor, currency)} from Costco", member.sender.name
    reply = await member.say(f"{what}, split {parts}")
    reply = await member.say("yes") if reply.kind == "clarify" else reply
    assert reply.kind == "logged", reply.text
    return Entry(payer, weights, minor, currency, sign)


async def settle_one(dice, member):
    offered = await member.say("/balances")
    if not (payments := labels(offered)):
        return []
    chosen = dice.choice(payments)
    money = (await member.press(chosen, offered)).rows[0].money
    assert set(labels(await member.say("/balances"))) == set(payments) - {chosen}
    debtor, _, creditor, *_ = chosen.split()
    return [Entry(debtor, {creditor: 1}, money.minor, money.currency)]


@pytest.mark.parametrize("seed", range(4))
async def test_shares_add_up_and_nets_agree_with_separate_books(chat, database, seed):
    dice = random.Random(seed)
    members = [Member(chat.workflow, Sender(number, name)) for number, name in enumerate(NAMES, 1)]
    for member in members:
        await member.say("/balances")
    books = []
    for _ in range(12):
        member, history = dice.choice(members), [books]
        if dice.random() < 0.3:
            history += [books + paid] if (paid := await settle_one(dice, member)) else []
        else:
            history.append([*books, entry := await log_one(dice, member)])
            if dice.random() < 0.4:
                entry = replace(entry, minor=dice.randint(500, 9000))
                await member.say(f"make it {typed(entry.minor, entry.currency)}")
                history.append([*books, entry])
        while history[1:] and dice.random() < 0.25:
            assert (await member.say("undo")).kind == "undone"
            history.pop()
        await check(books := history[-1], member, database)

    shares = [await member.figure("how much did I spend ever?") for member in members]
    assert sum(shares) == await members[0].figure("how much did we spend ever?")
    while paid := await settle_one(dice, members[0]):
        books += paid
    assert not any((await check(books, members[0], database)).values())
