"""Scores 30 statements in 15 designs: `python -m tests.lib.statements.pdf.trial [first seed]`."""

import sys
from collections import Counter
from datetime import date, timedelta

from lib.statements.reading import read_statement
from lib.statements.statement import StatementError
from lib.values.transactions import Kind
from tests.lib.statements.pdf.books import books
from tests.lib.statements.pdf.drawing import Design, drawn
from tests.lib.statements.pdf.layouts import commas, marked, pair, plain, signed


def ins(b):
    return [row for row in b.rows if row.amount > 0]


def outs(b):
    return [row for row in b.rows if row.amount < 0]


def later(row):
    return row.day + timedelta(2)


def spaced(amount):
    return commas(signed(amount)).replace(".", " ")


DESIGNS = {
    "US bank, amount before the description": Design(
        "USD",
        "Checking Account Statement",
        lambda b: [
            f"For the period {b.start:%m/%d/%Y} to {b.end:%m/%d/%Y}",
            "Beginning|Deposits and|Checks and other|Ending",
            "balance|other additions|deductions|balance",
            "|".join(
                [*map(plain, (b.opening, b.total(1), b.total(-1))), marked(b.closing, "-", "")]
            ),
        ],
        "50 << Date|80 >> Amount|20 << |300 << Description",
        lambda r: (f"{r.day:%m/%d}", plain(r.amount), "", None),
        groups=lambda b: [
            ("Deposits and Other Additions", ins(b), []),
            ("Banking/Debit Card Withdrawals and Purchases", outs(b), []),
        ],
    ),
    "US online bank, zeros in the other column": Design(
        "USD",
        "COMBINED CUSTOMER STATEMENT",
        lambda b: [f"Statement Date|{b.end:%m/%d/%Y}", "Customer since|06/14/2015"],
        "70 << Date|225 << Description|80 >> Credits|80 >> Debits|80 >> Balance",
        lambda r: (
            f"{r.day:%m/%d/%Y}",
            None,
            signed(max(r.amount, 0), "$"),
            "-$" + plain(min(r.amount, 0)),
            signed(r.balance, "$"),
        ),
        opening=lambda b: [
            (f"{b.start:%m/%d/%Y}", "Beginning Balance", "", "", signed(b.opening, "$"))
        ],
        watermark="COPY",
    ),
    "US card, with references": Design(
        "USD",
        "Cash Rewards Card",
        lambda b: [
            f"{b.start:%B %d} - {b.end:%B %d, %Y}",
            f"Previous Balance|{signed(-b.opening, '$')}|Total Minimum Payment Due|",
            f"New Balance Total|{signed(-b.closing, '$')}",
            f"||Payment Due Date|{b.end + timedelta(25):%m/%d/%Y}",
        ],
        "65 << Transaction\nDate|50 << Posting\nDate|230 << Description|"
        "60 << Reference\nNumber|55 << Account\nNumber|75 >> Amount",
        lambda r: (f"{r.day:%m/%d}", f"{later(r):%m/%d}", None, "8841", "4417", signed(-r.amount)),
        card=True,
        groups=lambda b: [
            (
                "Payments and Other Credits",
                ins(b),
                [
                    (
                        "",
                        "",
                        "TOTAL PAYMENTS AND OTHER CREDITS FOR THIS PERIOD",
                        "",
                        "",
                        f"-${plain(b.total(1))}",
                    )
                ],
            ),
            (
                "Purchases and Adjustments",
                outs(b),
                [("", "", "TOTAL PURCHASES FOR THIS PERIOD", "", "", f"${plain(b.total(-1))}")],
            ),
        ],
        notes=("If you pay only $35.00 each month, you will pay off the balance in 11 years.",),
    ),
    "US savings, signs by the balance alone": Design(
        "USD",
        "Statement of Account",
        lambda b: [
            f"{b.start:%b %d, %Y} thru {b.end:%b %d, %Y}",
            f"Previous balance|{plain(b.opening)}",
        ],
        "55 << Date|300 << Activity|90 ^> Amount|90 ^> New Balance",
        lambda r: (f"{r.day:%b%d}".upper(), None, plain(r.amount), signed(r.balance)),
        headings_once=True,
    ),
    "UK app bank, newest first": Design(
        "GBP",
        "Personal Account statement",
        lambda b: [
            f"{b.start:%d/%m/%Y} - {b.end:%d/%m/%Y}",
            f"|||{signed(b.closing, '£')}",
            "|||Personal Account balance",
            f"|||-£{plain(b.total(-1))}",
            "|||Total outgoings",
            f"|||+£{plain(b.total(1))}",
            "|||Total deposits",
        ],
        "80 << Date|265 << Description|95 >> (GBP) Amount|95 >> (GBP) Balance",
        lambda r: (f"{r.day:%d/%m/%Y}", None, signed(r.amount), signed(r.balance)),
        groups=lambda b: [("", b.rows[::-1], [])],
        centred=True,
    ),
    "UK building society, with types": Design(
        "GBP",
        "Your FlexAccount",
        lambda b: [
            f"Statement date:|{b.end:%d %B %Y}",
            "Sort code|07-01-16",
            f"Start balance|{signed(b.opening, '£')}",
            f"End balance|{signed(b.closing, '£')}",
        ],
        "65 << Date|40 << Type|205 << Details|75 ^> £ In|75 ^> £ Out|75 ^> £ Balance",
        lambda r: (
            f"{r.day:%d %b %y}",
            "DEB" if r.amount < 0 else "FPI",
            None,
            *pair(r)[::-1],
            marked(r.balance, " OD", ""),
        ),
    ),
    "UK card, CR after credits": Design(
        "GBP",
        "Your credit card statement",
        lambda b: [
            f"{b.end:%d %B %Y}",
            f"Previous balance|£{plain(b.opening)}",
            f"Your new balance|£{marked(b.closing, '', ' CR')}",
            "Minimum payment|£25.00",
        ],
        "90 << Date of transaction|80 << Date entered|265 << Description|75 >> Amount £|25 << ",
        lambda r: (
            f"{r.day:%d %B}".upper(),
            f"{later(r):%d %B}".upper(),
            None,
            plain(r.amount),
            "CR" * (r.amount > 0),
        ),
        card=True,
    ),
    "India, numbered rows in a grid": Design(
        "INR",
        "Detailed Statement",
        lambda b: [
            f"Transaction Date from|{b.start:%d/%m/%Y}|to|{b.end:%d/%m/%Y}",
            "Account Number|004401512345 (INR)",
        ],
        "30 ^^ S No.|62 ^^ Value Date|65 ^^ Transaction\nDate|45 ^^ Cheque\nNumber|"
        "135 ^< Transaction Remarks|"
        "68 ^> Withdrawal\nAmount (INR)|68 ^> Deposit\nAmount (INR)|65 ^> Balance\n(INR)",
        lambda r: (
            str(r.day.day),
            f"{r.day:%d/%m/%Y}",
            f"{r.day:%d/%m/%Y}",
            "-",
            None,
            *pair(r, "0.00"),
            signed(r.balance),
        ),
        centred=True,
    ),
    "India, the year on a second line": Design(
        "INR",
        "Account Statement",
        lambda b: [
            f"Balance as on {b.start:%d %b %Y}|: INR {plain(b.opening)}",
            f"Account Statement from {b.start:%d %b %Y} to {b.end:%d %b %Y}",
        ],
        "50 << Txn Date|55 << Value\nDate|160 << Description|70 << Ref No./\nCheque No.|"
        "65 >> Debit|65 >> Credit|70 >> Balance",
        lambda r: (
            f"{r.day.day} {r.day:%b\n%Y}",
            f"{r.day.day} {r.day:%b\n%Y}",
            None,
            "TRANSFER TO\n48976901",
            *pair(r),
            signed(r.balance),
        ),
        notes=("This is a computer generated statement and does not require a signature.",),
    ),
    "Germany, Soll and Haben": Design(
        "EUR",
        "Kontoauszug",
        lambda b: [
            f"vom {b.start:%d.%m.%Y} bis {b.end:%d.%m.%Y}",
            f"Alter Saldo per {b.start:%d.%m.%Y}||EUR|+ {commas(plain(b.opening))}",
        ],
        "55 << Buchung|55 << Valuta|255 << Vorgang|85 >> Soll|85 >> Haben",
        lambda r: (
            f"{r.day:%d.%m.}",
            f"{later(r):%d.%m.}",
            None,
            *(cell and f"{sign} {commas(cell)}" for sign, cell in zip("-+", pair(r), strict=True)),
        ),
        language="de",
        groups=lambda b: [
            (
                "",
                b.rows,
                [
                    (
                        "",
                        "",
                        "Neuer Saldo",
                        "",
                        f"{'-' if b.closing < 0 else '+'} {commas(plain(b.closing))}",
                    )
                ],
            )
        ],
    ),
    "Germany, the value date under the date": Design(
        "EUR",
        "Girokonto Nummer 5412345678",
        lambda b: [
            f"Datum|{b.end:%d.%m.%Y}",
            f"Alter Saldo|{commas(signed(b.opening))} Euro",
            f"Neuer Saldo|{commas(signed(b.closing))} Euro",
        ],
        "80 << Buchung\nValuta|345 << Buchung / Verwendungszweck|110 >> Betrag (EUR)",
        lambda r: (f"{r.day:%d.%m.%Y}\n{later(r):%d.%m.%Y}", None, commas(signed(r.amount))),
        language="de",
    ),
    "Brazil, days as headings": Design(
        "BRL",
        "Extrato",
        lambda b: [
            f"{b.start:%d/%m/%Y} a {b.end:%d/%m/%Y}",
            f"Saldo inicial|R$ {commas(signed(b.opening))}",
            f"Saldo final do período|{commas(signed(b.closing, 'R$ '))}",
        ],
        "90 << Data|255 << Descrição|95 >> Valor|95 >> Saldo",
        lambda r: ("", None, commas(signed(r.amount, "R$ ")), commas(signed(r.balance, "R$ "))),
        language="pt",
        day_heading=lambda day: f"{day:%d/%m/%Y}",
    ),
    "Australia, dotted leaders": Design(
        "AUD",
        "Classic Banking",
        lambda b: [
            f"Statement starts {b.start:%d %B %Y}",
            f"Statement ends {b.end:%d %B %Y}",
            f"Opening balance|${marked(b.opening, ' Dr', ' Cr')}",
            f"Closing balance|${marked(b.closing, ' Dr', ' Cr')}",
            "Currency|AUD",
        ],
        "70 << Date|190 << Particulars|50 << |70 >> Debits|70 >> Credits|85 >> Balance",
        lambda r: (
            f"{r.day.day} {r.day:%b %Y}",
            None,
            "." * 9,
            *pair(r),
            marked(r.balance, " Dr", " Cr"),
        ),
        opening=lambda b: [
            (
                f"{b.start.day} {b.start:%b %Y}",
                "Brought forward",
                "",
                "",
                "",
                marked(b.opening, " Dr", " Cr"),
            )
        ],
    ),
    "Australia, totals only": Design(
        "AUD",
        "Transaction Report",
        lambda b: [f"Between {b.start:%d %b %Y} and {b.end:%d %b %Y}", "Amounts in AUD"],
        "90 << Date|265 << Transaction Details|90 >> Withdrawals ($)|90 >> Deposits ($)",
        lambda r: (f"{r.day:%a %d %b}", None, *pair(r)),
        groups=lambda b: [
            (
                "",
                b.rows,
                [
                    (
                        "",
                        "TOTALS AT END OF PERIOD",
                        f"${plain(b.total(-1))}",
                        f"${plain(b.total(1))}",
                    )
                ],
            )
        ],
    ),
    "A euro account, spaces in figures": Design(
        "EUR",
        "EUR Statement",
        lambda b: [
            f"{b.start:%Y-%m-%d} - {b.end:%Y-%m-%d}",
            f"Opening balance|{spaced(b.opening)} €",
            f"Closing balance|{spaced(b.closing)} €",
        ],
        "275 << Description|80 << Booking date|90 >> Amount|90 >> Balance",
        lambda r: (
            None,
            f"{r.day:%Y-%m-%d}",
            f"{'+' * (r.amount > 0)}{spaced(r.amount)} €",
            f"{spaced(r.balance)} €",
        ),
    ),
}


def example(name, seed):
    design = DESIGNS[name]
    truth = books(seed, design.language, card=design.card)
    return drawn(design, truth, seed), truth


def verdict(content, truth, currency):
    """Exact: each row has its date, amount, direction and currency, and all of its own words."""
    try:
        found = read_statement(content, "file.pdf", today=date(2026, 3, 18))
    except StatementError:
        return "refused"
    if found.question or found.unproven:
        return "asked"
    rows = found.transactions
    flows = [(r.date, r.money.amount * (-1 if r.kind is Kind.EXPENSE else 1)) for r in rows]
    texts = dict(zip(flows, (row.original for row in rows), strict=True))
    same = sorted(flows) == sorted((row.day, row.amount) for row in truth.rows)
    if not same or {row.money.currency for row in rows} != {currency}:
        return "wrong"
    is_whole = all(row.text in texts[row.day, row.amount] for row in truth.rows)
    return "exact" if is_whole else "right but for a description"


if __name__ == "__main__":
    tally = Counter()
    for seed, name in enumerate([*DESIGNS, *DESIGNS], int(sys.argv[1]) if sys.argv[1:] else 100):
        tally[result := verdict(*example(name, seed), DESIGNS[name].currency)] += 1
        sys.stdout.write(f"{seed} {name}: {result}\n")
    sys.stdout.write(f"{dict(tally)}\n")
