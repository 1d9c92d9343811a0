"""A ledger in beancount's syntax, with an assertion for each stated balance."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count

from lib.ledger.balances import Balances
from lib.ledger.postings import Book, Posting, postings_of, postings_to_people
from lib.values.accounts import AccountType, Moment, StatedBalance
from lib.values.money import Money
from lib.values.periods import ONE_DAY
from lib.values.transactions import Transaction

_OPENING, _GAPS = "Equity:Opening-Balances", "Equity:Unexplained"
_UNNAMED = {Book.UNKNOWN: "Equity:Unknown-Account", Book.MIRRORED: "Equity:In-Transit"}
_ROOTS = {
    Book.ACCOUNT: "Assets",
    Book.SPENDING: "Expenses",
    Book.INCOME: "Income",
    Book.PERSON: "Assets:People",
}


def write_beancount(rows: Sequence[Transaction], balances: Balances, currency: str) -> bytes:
    """An account with no stated balance holds only the sum of its rows."""
    writer = _Writer(balances)
    postings = postings_of(rows, balances.accounts.of)
    events: list[tuple[Moment, tuple[Posting, Posting] | StatedBalance]] = [
        (own.moment, (own, other)) for own, other in zip(postings, postings, strict=True)
    ]
    events += [(e.moment, e) for account in balances.accounts.all for e in balances.stated(account)]
    events.sort(key=lambda event: event[0])
    body = list(writer.entries(events))
    first_day = events[0][0].day if events else date.min
    opens = [f"{first_day} open {name}" for name in sorted(writer.used)]
    blocks = [f'option "operating_currency" "{currency}"', "\n".join(opens), *body]
    return "\n\n".join(blocks).encode() + b"\n"


class _Writer:
    def __init__(self, balances: Balances) -> None:
        self.used: set[str] = set()
        self._balances = balances
        self._names: dict[tuple[Book, str], str] = {}
        self._held: Counter[tuple[str, str]] = Counter()  # by account and currency
        self._opened: set[str] = set()

    def entries(
        self, events: Sequence[tuple[Moment, tuple[Posting, Posting] | StatedBalance]]
    ) -> Iterator[str]:
        """Beancount checks a balance as a day begins, so each is asserted on the day after."""
        to_assert: dict[tuple[str, str], None] = {}
        for (moment, event), following in zip(events, [*events[1:], None], strict=False):
            if isinstance(event, StatedBalance):
                name = self._name(Book.ACCOUNT, self._balances.accounts.of(event.account).name)
                to_assert[name, event.money.currency] = None
                yield from self._adjustment(name, event)
            else:
                yield self._transaction(*event, *postings_to_people(*event))
            if not following or following[0].day != moment.day:
                for name, code in to_assert:
                    held = _amount(Money(self._held[name, code], code))
                    yield f"{moment.day + ONE_DAY} balance {name}  {held}"
                to_assert.clear()

    def _adjustment(self, name: str, stated: StatedBalance) -> Iterator[str]:
        gap = stated.money - Money(self._held[name, stated.money.currency], stated.money.currency)
        source = _GAPS if name in self._opened else _OPENING
        self._opened.add(name)
        self.used.add(name)
        if gap.minor:
            legs = (self._leg(name, gap), self._leg(source, -gap))
            yield "\n".join([f'{stated.moment.day} * "Stated balance"', *legs])

    def _transaction(self, *postings: Posting) -> str:
        row = postings[0].row
        tags = "".join(f" #{tag}" for each in row.tags if (tag := _ascii(each)))
        lines = [f"{row.date} * {_quoted(row.merchant)} {_quoted(row.note)}{tags}"]
        texts = {"id": row.identity, "original": row.original, "payer": row.payer}
        lines += [f"  {key}: {_quoted(text)}" for key, text in texts.items() if text]
        return "\n".join([*lines, *map(self._posting, postings)])

    def _posting(self, posting: Posting) -> str:
        """In its account's currency, at the price that was paid."""
        name, paid = self._name(posting.book, posting.name), posting.row.money
        paid = Money(posting.part or paid.minor, paid.currency)
        stated = (
            self._balances.stated(self._balances.accounts.of(posting.name))
            if posting.book is Book.ACCOUNT
            else []
        )
        worth = (
            posting.worth(self._balances.rates_into(stated[-1].money.currency)) if stated else None
        )
        if worth and worth.minor and worth.currency != paid.currency:
            return f"{self._leg(name, worth)} @@ {_amount(paid)}"
        return self._leg(name, Money(posting.sign * paid.minor, paid.currency))

    def _leg(self, name: str, money: Money) -> str:
        self.used.add(name)
        self._held[name, money.currency] += money.minor
        return f"  {name}  {_amount(money)}"

    def _name(self, book: Book, name: str) -> str:
        """Two names that beancount would spell alike are told apart by a number."""
        if book in _UNNAMED:
            return _UNNAMED[book]
        if (book, name) not in self._names:
            is_card = (
                book is Book.ACCOUNT and self._balances.accounts.of(name).type is AccountType.CARD
            )
            plain = f"{'Liabilities' if is_card else _ROOTS[book]}:{_component(name)}"
            numbered = (plain if number == 1 else f"{plain}-{number}" for number in count(1))
            self._names[book, name] = next(e for e in numbered if e not in self._names.values())
        return self._names[book, name]


def _component(name: str) -> str:
    """It must begin with a capital or a digit, which not every script has."""
    words = re.findall(r"[^\W_]+", name)
    text = "-".join(word[0].upper() + word[1:] for word in words) or "Other"
    text = "".join(e for e in text if e == "-" or e.isalpha() or e.isdecimal()) or "Other"
    return text if unicodedata.category(text[0]) in ("Lu", "Nd") else f"X-{text}"


def _ascii(tag: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "", unicodedata.normalize("NFKD", tag))


def _quoted(text: str) -> str:
    escaped = " ".join(text.replace("\0", " ").split()).replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'


def _amount(money: Money) -> str:
    return f"{money.amount:f} {money.currency}"
