"""People who remember what they sent, and the check of the ledger and the replies against that."""

import itertools

from lib.store.sql import Sql
from tests.bot.telegram.person import Person

LOGGED = Sql(
    "SELECT chat_id, amount FROM transactions JOIN ledgers ON ledgers.id = ledger_id"
    " ORDER BY transactions.id"
)


class Customer(Person):
    def __init__(self, api, **fields):
        super().__init__(api, **fields)
        self.entries = []  # whole dollars, in the order sent
        self.due = []  # words of each reply that they should get, in order

    def say(self, text, expecting):
        self.due.append(expecting)
        return self.send(text)

    def log(self):
        """Each entry has an amount of its own."""
        amount = len(self.entries) + 1
        self.entries.append(amount)
        return self.say(f"lunch {amount}", f"Logged ${amount:,}.00")

    def ask_total(self):
        """The answer is right only if it comes after every earlier entry, and before any later."""
        return self.say("how much did I spend today?", f"You spent ${sum(self.entries):,}.00 today")

    def chatter(self, messages):
        for number in range(messages):
            self.ask_total() if number % 4 == 3 else self.log()

    @property
    def answers(self):
        """Without repeats, which are known by their buttons: those hold a token for each reply."""
        replies = itertools.groupby(self.received, lambda sent: (sent.text, sent.keyboard))
        return [text for (text, _), _ in replies]

    @property
    def repeats(self):
        return len(self.received) - len(self.answers)

    def is_answered(self):
        return len(self.answers) >= len(self.due)


async def check_ledgers(database, customers):
    """Each entry is in its chat's ledger once and in order, and nothing else is in any."""
    found = {}
    for chat_id, cents in await database.execute(LOGGED):
        found.setdefault(chat_id, []).append(cents / 100)
    assert found == {each.id: each.entries for each in customers if each.entries}


def check_replies(customer, *, repeats):
    """Each message was answered, rightly and in order."""
    answers = customer.answers
    assert len(answers) == len(customer.due), (answers, customer.due)
    for words, answer in zip(customer.due, answers, strict=True):
        assert words in answer
    assert customer.repeats <= repeats, customer.texts
