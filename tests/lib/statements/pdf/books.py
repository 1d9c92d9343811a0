"""What really happened in an account, for a statement to be printed from."""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

SHOPS = {
    "en": "TESCO STORES 3297, SHELL OIL 57444, NETFLIX.COM, AMAZON MKTPL*2K4 AMZN.COM/BILL WA, "
    "TOTAL WINE AND MORE 1102, UBER TRIP HELP.UBER.COM, CITY WATER DEPT AUTOPAY REF 88213, "
    "76 FUEL STATION, NEW BALANCE ATHLETICS BOSTON, HOTEL ADLON BERLIN EUR 45.10 AT 1.0832, "
    "CORNER BAKERY CAFE 0231 SAN FRANCISCO CA CARD ENDING 4417, MAY FAIR DRY CLEANERS",
    "de": "Kartenzahlung REWE Markt GmbH, Lastschrift Stadtwerke München Abschlag Strom 03/26, "
    "Dauerauftrag Miete Hausverwaltung Müller, Kartenzahlung TOTAL Tankstelle, dm-drogerie",
    "pt": "PIX ENVIADO João da Silva, COMPRA PÃO DE AÇÚCAR 1203, UBER *TRIP, "
    "PAG BOLETO CONDOMÍNIO EDIFÍCIO SÃO JOÃO, MAGAZINE LUIZA 02/10, IFOOD *RESTAURANTE",
}
INCOME = {
    "en": ["ACME CORP PAYROLL PPD ID 99120", "J SMITH DINNER"],
    "de": ["Gehalt ACME GmbH", "Erika Mustermann Urlaub"],
    "pt": ["SALÁRIO ACME LTDA", "PIX RECEBIDO Maria Souza"],
}
PAYOFF = {"en": "PAYMENT - THANK YOU", "de": "Ihre Zahlung", "pt": "Pagamento recebido"}


@dataclass(frozen=True)
class Row:
    day: date
    text: str
    amount: Decimal  # money out is negative
    balance: Decimal  # and so is debt


@dataclass(frozen=True)
class Books:
    start: date
    end: date
    opening: Decimal
    rows: list[Row]

    @property
    def closing(self):
        return self.rows[-1].balance

    def total(self, way):
        return sum(abs(row.amount) for row in self.rows if row.amount * way > 0)


def books(seed, language="en", *, card=False, count=None):
    chance = random.Random(seed)
    start = chance.choice([date(2025, 12, 15), date(2026, 1, 1), date(2026, 2, 5)])
    count = count or chance.choice([9, 25, 60])
    opening = balance = Decimal(chance.randrange(20_000, 900_000)).scaleb(-2) * (-1 if card else 1)
    rows = []
    for at, offset in enumerate(sorted(chance.randrange(31) for _ in range(count))):
        text = chance.choice(SHOPS[language].split(", "))
        amount = -Decimal(chance.randrange(150, chance.choice([5_000, 30_000, 140_000]))).scaleb(-2)
        if at % 7 == 3:
            incoming = [PAYOFF[language], text] if card else INCOME[language]
            text, amount = (
                chance.choice(incoming),
                Decimal(chance.randrange(900, 250_000)).scaleb(-2),
            )
        balance += amount
        rows.append(Row(start + timedelta(offset), text, amount, balance))
    return Books(start, start + timedelta(30), opening, rows)
