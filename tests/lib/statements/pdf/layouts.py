"""Statements in the manner of banks in six countries. The reader was developed on these."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field

from tests.lib.statements.pdf.books import books
from tests.lib.statements.pdf.printing import Printer

PT_MONTHS = "JAN FEV MAR ABR MAI JUN JUL AGO SET OUT NOV DEZ".split()


def plain(amount):
    return f"{abs(amount):,.2f}"


def signed(amount, unit=""):
    return f"{'-' * (amount < 0)}{unit}{plain(amount)}"


def commas(text):
    return text.translate(str.maketrans(",.", ".,"))


def marked(amount, out, into):
    return plain(amount) + (out if amount < 0 else into)


def pair(row, empty=""):
    return (plain(row.amount), empty) if row.amount < 0 else (empty, plain(row.amount))


@dataclass
class Layout:
    top: Callable  # the lines above the table, as cells
    headings: str  # cells are separated by bars, and lines by newlines
    places: tuple
    cells: Callable  # of a row; its description is None
    currency: str = "USD"
    language: str = "en"
    card: bool = False
    heading_places: tuple = ()
    width: int = 36  # of a description, in characters
    sections: tuple = ()  # titles, each with the sign of its rows
    first: Callable | None = None
    last: Callable | None = None
    carried: Callable | None = None
    after: Callable = lambda _: []
    sidebar: Callable = lambda _: []
    amount_last: bool = False
    date_once: bool = False
    newest_first: bool = False
    style: dict = field(default_factory=dict)


def printed(layout, truth, *, leaving_out=None):
    out, pages = Printer(**layout.style), [1]
    title, *top = layout.top(truth)
    out.line([40], [title], size=15)
    for text in ["Alex Example", "12 Harbour Road", "", *top, ""]:
        out.line([40, -300, 330, -550], text.split("|"))
    for at, (label, figure) in enumerate(layout.sidebar(truth)):
        out.put(440, label, y=out.y + at * 17, size=8)
        out.put(-575, figure, y=out.y + at * 17, size=8)

    def headings():
        for line in layout.headings.splitlines():
            out.line(layout.heading_places or layout.places, line.split("|"))
            out.y -= out.pitch - out.size - 1
        out.y += 7

    def extra(cells, argument):
        if cells:
            out.line(layout.places, cells(argument))

    for name, way in layout.sections or [("", 0)]:
        out.line([40], [name], size=11)
        headings()
        extra(layout.first, truth)
        rows, before = [row for row in truth.rows if row.amount * way >= 0], None
        for row in rows[:: -1 if layout.newest_first else 1]:
            if out.y > 740:
                extra(layout.carried, before or row)
                out.put(40, "Questions? Call 0800 555 0100. Deposits are protected.", y=800)
                out.put(-550, f"Page {pages[0]}", y=800)
                out.new_page()
                pages[0] += 1
                out.line([40, -550], [title, f"{truth.end:%d %B %Y}"])
                out.y += 20
                headings()
                extra(layout.carried, before or row)
            if row is not leaving_out:
                _print_row(out, layout, row, before)
            before = row
        if way:
            total = f"Total {name.lower()}", f"${plain(truth.total(way))}"
            out.line([40, layout.places[-1]], total)
        out.y += 10 * abs(way)
    extra(layout.last, truth)
    out.y += 15
    for text in layout.after(truth):
        out.line([40, -200, 250, -400], text.split("|"))
    return out.save()


def _print_row(out, layout, row, before):
    cells, parts = list(layout.cells(row)), textwrap.wrap(row.text, layout.width)
    where = cells.index(None)
    if layout.date_once and before and before.day == row.day:
        cells[0] = ""
    for at, part in enumerate(parts):
        leading = cells[:where] if at == 0 else [""] * where
        has_figures = at == (len(parts) - 1 if layout.amount_last else 0)
        out.line(layout.places, [*leading, part, *cells[where + 1 :] * has_figures])


LAYOUTS = {
    "US checking, signed": Layout(
        lambda b: [
            "First Harbor Bank",
            f"{b.start:%B %d, %Y} through {b.end:%B %d, %Y}",
            "Account Number: 000000812345678",
            "CHECKING SUMMARY",
            f"Beginning Balance|{signed(b.opening, '$')}",
            f"Deposits and Additions|{plain(b.total(1))}",
            f"Ending Balance|{signed(b.closing, '$')}",
        ],
        "DATE|DESCRIPTION|AMOUNT|BALANCE",
        (40, 95, -460, -550),
        lambda r: (f"{r.day:%m/%d}", None, signed(r.amount), signed(r.balance)),
        first=lambda b: ("", "Beginning Balance", "", signed(b.opening, "$")),
        last=lambda b: ("", "Ending Balance", "", signed(b.closing, "$")),
    ),
    "US checking, in sections": Layout(
        lambda b: [
            "Your account statement",
            f"for {b.start:%B %d, %Y} to {b.end:%B %d, %Y}",
            f"Beginning balance on {b.start:%B %d, %Y}|{signed(b.opening, '$')}",
            f"Ending balance on {b.end:%B %d, %Y}|{signed(b.closing, '$')}",
        ],
        "Date|Description|Amount",
        (40, 100, -550),
        lambda r: (f"{r.day:%m/%d/%y}", None, plain(r.amount)),
        sections=(("Deposits and other additions", 1), ("Withdrawals and other subtractions", -1)),
        after=lambda b: [
            "Daily ending balance",
            "Date|Amount|Date|Amount",
            *(f"{r.day:%m/%d}|{signed(r.balance)}" for r in b.rows[:3]),
        ],
        style={"font": "Times-Roman", "size": 10, "pitch": 12},
    ),
    "US checking, stacked headings": Layout(
        lambda b: [
            "Everyday Checking",
            f"{b.end:%B %d, %Y}",
            f"Beginning balance on {b.start.month}/{b.start.day}|{signed(b.opening, '$')}",
            f"Ending balance on {b.end.month}/{b.end.day}|{signed(b.closing, '$')}",
            "Transaction history",
        ],
        "|Check||Deposits/|Withdrawals/|Ending daily\n"
        "Date|Number|Description|Additions|Subtractions|balance",
        (40, 75, 125, -410, -480, -555),
        lambda r: (f"{r.day.month}/{r.day.day}", "", None, *pair(r)[::-1]),
        last=lambda b: ("Totals", "", "", f"${plain(b.total(1))}", f"${plain(b.total(-1))}"),
        style={"size": 8, "pitch": 10},
    ),
    "US card": Layout(
        lambda b: [
            "Summit Rewards Visa",
            f"Opening/Closing Date {b.start:%m/%d/%y} - {b.end:%m/%d/%y}",
            f"Previous Balance|{signed(-b.opening, '$')}|Minimum Payment Due|$35.00",
            f"New Balance|{signed(-b.closing, '$')}|Credit Limit|$12,000.00",
        ],
        "Trans Date|Post Date|Description|Amount",
        (40, 100, 160, -550),
        lambda r: (
            f"{r.day:%b %d}",
            f"{r.day:%b %d}",
            None,
            signed(-r.amount, "$").replace("-", "- "),
        ),
        card=True,
        sections=(("Payments and Other Credits", 1), ("Purchases", -1)),
        after=lambda b: ["2026 Totals Year-to-Date", "Total fees charged in 2026|$39.00"],
    ),
    "US credit union, brackets": Layout(
        lambda b: ["Member Statement", f"Statement Period: {b.start:%m/%d/%Y} - {b.end:%m/%d/%Y}"],
        "Date|Transaction Description|Amount|Balance",
        (40, 90, -460, -550),
        lambda r: (
            f"{r.day:%m-%d}",
            None,
            f"({plain(r.amount)})" if r.amount < 0 else plain(r.amount),
            marked(r.balance, "-", ""),
        ),
        first=lambda b: (f"{b.start:%m-%d}", "Balance Forward", "", plain(b.opening)),
        style={"font": "Courier", "size": 9, "pitch": 11},
    ),
    "UK, amount on the last line": Layout(
        lambda b: [
            "Your Statement",
            f"{b.start:%d %B} to {b.end:%d %B %Y}",
            f"Opening Balance|£{plain(b.opening)}",
            f"Closing Balance|£{marked(b.closing, ' D', '')}",
        ],
        "Date|Payment type and details|Paid out|Paid in|Balance",
        (40, 110, -400, -470, -550),
        lambda r: (f"{r.day:%d %b %y}", None, *pair(r), marked(r.balance, " D", "")),
        currency="GBP",
        first=lambda b: (
            f"{b.start:%d %b %y}",
            "BALANCE BROUGHT FORWARD",
            "",
            "",
            plain(b.opening),
        ),
        carried=lambda r: ("", "BALANCE CARRIED FORWARD", "", "", marked(r.balance, " D", "")),
        amount_last=True,
        date_once=True,
        width=26,
    ),
    "UK, summary beside the table": Layout(
        lambda b: ["Current account statement", f"{b.start:%d %b} - {b.end:%d %b %Y}"],
        "Date|Description|Money out|Money in|Balance",
        (40, 80, -300, -355, -415),
        lambda r: (f"{r.day:%d %b}", None, *pair(r), signed(r.balance)),
        currency="GBP",
        sidebar=lambda b: [
            ("At a glance", ""),
            ("Start balance", signed(b.opening, "£")),
            ("Money in", signed(b.total(1), "£")),
            ("Money out", signed(b.total(-1), "£")),
            ("End balance", signed(b.closing, "£")),
        ],
        date_once=True,
        width=28,
        style={"size": 8, "pitch": 12},
    ),
    "India, headings set left": Layout(
        lambda b: [
            "Statement of account",
            f"From : {b.start:%d/%m/%Y} To : {b.end:%d/%m/%Y}",
            "Currency : INR",
        ],
        "Date|Narration|Chq./Ref.No.|Value Dt|Withdrawal Amt.|Deposit Amt.|Closing Balance",
        (25, 65, 215, 290, -415, -495, -580),
        lambda r: (
            f"{r.day:%d/%m/%y}",
            None,
            "0000412398771",
            f"{r.day:%d/%m/%y}",
            *pair(r),
            signed(r.balance),
        ),
        currency="INR",
        heading_places=(25, 65, 215, 290, 335, 420, 500),
        after=lambda b: [
            "STATEMENT SUMMARY",
            "Opening Balance|Debits|Credits|Closing Bal",
            f"{plain(b.opening)}|{plain(b.total(-1))}|{plain(b.total(1))}|{signed(b.closing)}",
        ],
        width=26,
        style={"font": "Times-Roman", "size": 8, "pitch": 11},
    ),
    "India, newest first": Layout(
        lambda b: ["Account Statement", f"Period {b.start:%d-%m-%Y} to {b.end:%d-%m-%Y}"],
        "Txn Date|Particulars|Amount (INR)|Dr/Cr|Balance (INR)",
        (40, 110, -420, 440, -560),
        lambda r: (
            f"{r.day:%d-%b-%Y}",
            None,
            plain(r.amount),
            "DR" if r.amount < 0 else "CR",
            marked(r.balance, "(Dr)", "(Cr)"),
        ),
        currency="INR",
        newest_first=True,
    ),
    "Germany, trailing signs": Layout(
        lambda b: [
            "Kontoauszug 1/2026",
            "IBAN DE02 1203 0000 0000 2020 51",
            f"erstellt am {b.end:%d.%m.%Y}",
        ],
        "Bu-Tag|Wert|Vorgang|Betrag in EUR",
        (40, 85, 130, -550),
        lambda r: (f"{r.day:%d.%m.}", f"{r.day:%d.%m.}", None, commas(marked(r.amount, "-", "+"))),
        currency="EUR",
        language="de",
        first=lambda b: (
            "",
            "",
            f"Kontostand am {b.start:%d.%m.%Y}",
            commas(marked(b.opening, "-", "+")),
        ),
        last=lambda b: (
            "",
            "",
            f"Kontostand am {b.end:%d.%m.%Y}",
            commas(marked(b.closing, "-", "+")),
        ),
        carried=lambda r: ("", "", "Übertrag", commas(marked(r.balance, "-", "+"))),
    ),
    "Brazil, D and C": Layout(
        lambda b: ["Extrato de Conta Corrente", f"Período: {b.start:%d/%m/%Y} a {b.end:%d/%m/%Y}"],
        "Data|Histórico|Documento|Valor (R$)|Saldo (R$)",
        (40, 80, 310, -460, -550),
        lambda r: (
            f"{r.day:%d/%m}",
            None,
            "104233",
            *(commas(marked(x, " D", " C")) for x in (r.amount, r.balance)),
        ),
        currency="BRL",
        language="pt",
        first=lambda b: (
            f"{b.start:%d/%m}",
            "SALDO ANTERIOR",
            "",
            "",
            commas(marked(b.opening, " D", " C")),
        ),
    ),
    "Brazil, a card with no headings": Layout(
        lambda b: [
            "Resumo da fatura",
            f"Vencimento {b.end.day} {PT_MONTHS[b.end.month - 1]} {b.end.year}",
            f"Fatura anterior|{commas(signed(-b.opening, 'R$ '))}",
            f"Total a pagar|{commas(signed(-b.closing, 'R$ '))}",
        ],
        "",
        (60, 130, -530),
        lambda r: (
            f"{r.day:%d} {PT_MONTHS[r.day.month - 1]}",
            None,
            commas(signed(-r.amount, "R$ ")),
        ),
        currency="BRL",
        language="pt",
        card=True,
        style={"pitch": 16},
    ),
    "Australia": Layout(
        lambda b: [
            "Your Statement",
            f"Statement Period {b.start:%d %b %Y} - {b.end:%d %b %Y}",
            "All amounts are in AUD",
        ],
        "Date|Transaction|Debit|Credit|Balance",
        (40, 80, -390, -460, -555),
        lambda r: (f"{r.day:%d %b}", None, *pair(r), f"${marked(r.balance, ' DR', ' CR')}"),
        currency="AUD",
        first=lambda b: (
            f"{b.start:%d %b}",
            f"{b.start.year} OPENING BALANCE",
            "",
            "",
            f"${plain(b.opening)} CR",
        ),
        last=lambda b: (
            f"{b.end:%d %b}",
            f"{b.end.year} CLOSING BALANCE",
            "",
            "",
            f"${marked(b.closing, ' DR', ' CR')}",
        ),
        amount_last=True,
    ),
}


def statement(name, seed=1, count=None):
    layout = LAYOUTS[name]
    truth = books(seed, layout.language, card=layout.card, count=count)
    return printed(layout, truth), truth
