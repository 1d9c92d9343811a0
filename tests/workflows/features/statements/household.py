"""A household's true year, and the entries and statements that tell of it."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import count, pairwise

YEAR = 2025
OPENING = {"Checking": 500_000, "Savings": 900_000, "Visa": 0, "Amex": 0, "Cash": 90_000}
NUMBERS = {"Checking": 1001, "Savings": 2002, "Visa": 3003, "Amex": 4004}
CARDS = ("Visa", "Amex")
SHOPS = {"Safeway": "SAFEWAY 12", "Shell": "SHELL 7", "Target": "TARGET 9", "CVS": "CVS 4"}


@dataclass(frozen=True)
class Line:
    """One account's side of a payment. Amounts are in cents, and negative going out."""

    payment: int
    account: str
    day: date
    posted: date
    cents: int
    text: str


def dollars(cents):
    return Decimal(cents).scaleb(-2)


class Household:
    def __init__(self, chance, months):
        self.chance, self.months, self._numbers = chance, months, count(1)
        self.lines, self.entries, self.spent = [], [], dict.fromkeys(range(1, months + 1), 0)
        for month in self.spent:
            self._live(month)

    def balance(self, account):
        return OPENING[account] + sum(line.cents for line in self.lines if line.account == account)

    def _live(self, month):
        chance = self.chance

        def day():  # early enough to post within the month, whose total is then beyond doubt
            return date(YEAR, month, chance.randint(2, 19))

        self._line(next(self._numbers), "Checking", day(), 400_000 + month, "ACME PAYROLL")
        self._move("Savings", day(), "ONLINE TRANSFER TO SAVINGS", "ONLINE TRANSFER FROM CHECKING")
        self._move("Visa", day(), "VISA CREDIT CARD PAYMENT", "PAYMENT THANK YOU")
        for card in CARDS:
            self._buy(card, date(YEAR, month, 5), 1549, "NETFLIX.COM")
        for _ in range(3):
            self._buy("Visa", day(), 450, "STARBUCKS 3", "4.50 at Starbucks")
        for _ in range(9):
            name, cents = chance.choice(list(SHOPS)), chance.randint(500, 15_000)
            account = chance.choice((*CARDS, "Checking"))
            self._buy(account, day(), cents, SHOPS[name], f"{dollars(cents)} at {name}")
        bill = chance.randint(30, 90)
        self._buy("Amex", day(), bill * 118, "TST* SAKURA", f"dinner {bill} at Sakura")
        self._buy("Cash", day(), 450, "", "4.50 at Starbucks")
        cents = chance.randint(20_000, 40_000)
        self._buy("Visa", day(), cents, "HILTON 55", f"{dollars(cents)} at Hilton", lag=9)

    def _line(self, payment, account, day, cents, text, lag=None):
        posted = day + timedelta(self.chance.randint(0, 2) if lag is None else lag)
        self.lines.append(Line(payment, account, day, posted, cents, text))

    def _buy(self, account, day, cents, text, said="", lag=None):
        payment = next(self._numbers)
        self.spent[day.month] += cents
        # A hotel charges late, so every format has the later day.
        self._line(payment, account, day + timedelta(lag or 0), -cents, text, lag and 0)
        if account == "Cash":
            self._type(payment, day, f"{said} in cash")
        elif said and self.chance.random() < 0.4:
            is_named = account in CARDS and self.chance.random() < 0.5
            self._type(payment, day, f"{said} on my {account}" if is_named else said)

    def _move(self, target, day, leaving, arriving):
        payment, cents = next(self._numbers), self.chance.randint(100, 900) * 100
        self._line(payment, "Checking", day, -cents, leaving)
        self._line(payment, target, day, cents, arriving)
        if self.chance.random() < 0.5:
            self._type(payment, day, f"transfer {cents // 100} from checking to {target}")

    def _type(self, payment, day, text):
        self.entries.append(f"{text} on {day:%B} {day.day} {YEAR} #p{payment}")

    def statements(self):
        """Each account's, cut by the day of posting at random, with an overlap."""
        for account in NUMBERS:
            days = range(20, self.months * 30 - 20)
            cuts = [0, *sorted(self.chance.sample(days, self.months // 3)), 366]
            for first, last in pairwise(cuts):
                own = [
                    line
                    for line in sorted(self.lines, key=lambda line: line.posted)
                    if line.account == account
                    and first - 20 <= line.posted.timetuple().tm_yday <= last + 20
                ]
                if own:
                    yield account, self.chance.choice((_by_purchase, _by_posting, _ofx))(own)


def _by_purchase(lines):
    rows = (f"{line.day},{line.text},{dollars(line.cents)}" for line in lines)
    return "\n".join(["Date,Description,Amount", *rows])


def _by_posting(lines):
    def row(line):
        size = dollars(abs(line.cents))
        amounts = f"{size}," if line.cents < 0 else f",{size}"
        return f"{line.posted:%d %b %Y},{line.text.title()},{amounts}"

    return "\n".join(["Posted,Details,Debit,Credit", *map(row, lines)])


def _ofx(lines):
    account = lines[0].account
    rows = "".join(
        f"<STMTTRN><DTPOSTED>{line.posted:%Y%m%d}<TRNAMT>{dollars(line.cents)}"
        f"<FITID>T{line.payment}<NAME>{line.text}</STMTTRN>\n"
        for line in lines
    )
    kind = "CCSTMTRS" if account in CARDS else "STMTRS"
    head = f"<{kind}><CURDEF>USD<ACCTID>7700{NUMBERS[account]}"
    return f"OFXHEADER:100\n\n<OFX>{head}<BANKTRANLIST>\n{rows}</BANKTRANLIST></{kind}></OFX>"
