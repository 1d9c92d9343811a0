"""From rows of text to a Receipt, or to the finding that they are none. Pure."""

from collections.abc import Sequence

from lib.receipts.amounts import Amount, amounts_in
from lib.receipts.currencies import currency_of
from lib.receipts.dates import date_of, dates_in
from lib.receipts.labels import TOTALS, Label, Wording, wording_of
from lib.receipts.layout import Row
from lib.receipts.merchants import merchant_of
from lib.receipts.receipt import Hints, Receipt
from lib.receipts.sizes import as_money
from lib.receipts.totals import Total, Witness, total_of
from lib.statements.vocabulary import currencies_of
from lib.values.money import MAX_AMOUNT, decimals

_MOST_AMOUNTS = 500  # more is a report, and slow to add up
_STATEMENT_ROWS = 4


def receipt_in(rows: Sequence[Row], hints: Hints) -> Receipt | None:
    if not rows:
        return None
    amounts = amounts_in(rows, hints.today)
    if len(amounts) > _MOST_AMOUNTS:
        return None
    unit = _unit_of_total(amounts)
    currency = currency_of(rows, amounts, unit, hints.currency)
    amounts = [amount for amount in amounts if not unit or _may_be_in(currency, amount)]
    total = total_of(as_money(amounts, decimals(currency or hints.currency)))
    wordings = [wording_of(cell.text) for row in rows for cell in row.cells]
    if not total or total.size >= MAX_AMOUNT or _is_something_else(rows, amounts, wordings, hints):
        return None
    day = date_of(rows, currency, hints)
    printed = [amount for amount in amounts if amount.size == total.size]
    big = _apps_amount(printed, total, wordings)
    if not big and not _is_a_bill(total, amounts, wordings, is_dated=bool(day)):
        return None
    is_refund = _is_refund(printed, _headings(rows, amounts), in_an_app=bool(big))
    if big and big.figure.sign > 0 and not is_refund:
        return None  # money that came in
    merchant = merchant_of(rows, big.row if big else None, hints)
    return Receipt(total.size, currency, merchant, day, total.rivals, is_refund)


def _unit_of_total(amounts: Sequence[Amount]) -> str:
    """The first total's: a later one in another currency is a conversion."""
    totals = [a for a in amounts if a.label in TOTALS and not a.wording.unknown and not a.is_bare]
    return totals[0].figure.unit if totals else ""


def _may_be_in(currency: str | None, amount: Amount) -> bool:
    unit = amount.figure.unit
    return not unit or currency in currencies_of(unit) or (len(unit) == 1 and unit.isalpha())


def _is_something_else(
    rows: Sequence[Row], amounts: Sequence[Amount], wordings: Sequence[Wording], hints: Hints
) -> bool:
    plain = [amount for amount in amounts if amount.size and not amount.wording.unknown]
    is_paid = any(amount.label in (Label.CARD, Label.CASH, Label.PAID) for amount in plain)
    is_titled = any(map(_is_a_title, _headings(rows, amounts)))
    if any(wording.says_only(Label.FAILED) for wording in wordings):
        return not (is_paid and any(wording.says_only(Label.DONE) for wording in wordings))
    if any(wording.says(Label.INCOMING) for wording in wordings):
        return not is_titled  # a landlord's receipt says "received from" too
    if any(wording.says_only(Label.OTHER_PAPER) for wording in wordings):
        return not (is_paid and is_titled)
    # A statement lists dated amounts. So does a hotel's bill, but that calls itself one.
    dated = {
        a.row for a in amounts if not a.is_bare and dates_in(rows[a.row].cells[0].text, hints.today)
    }
    return len(dated) >= _STATEMENT_ROWS and not is_titled


def _is_a_title(wording: Wording) -> bool:
    """Such as "Receipt" or "Rent receipt"."""
    return wording.says(Label.PROOF) and wording.unknown <= 1


def _headings(rows: Sequence[Row], amounts: Sequence[Amount]) -> list[Wording]:
    priced = {amount.row for amount in amounts if not amount.is_bare}
    return [
        wording_of(cell.text)
        for at, row in enumerate(rows)
        if at not in priced
        for cell in row.cells
    ]


def _apps_amount(
    printed: Sequence[Amount], total: Total, wordings: Sequence[Wording]
) -> Amount | None:
    """A payment app shows the amount large and by itself, with word that it went through."""
    done = (Label.DONE, Label.PAID, Label.PAYEE, Label.PAID_ON, Label.REFUND)
    if Witness.SIZE not in total.witnesses or not any(
        wording.says_only(*done) or (wording.says(Label.PAYEE, Label.DONE) and wording.unknown <= 3)
        for wording in wordings
    ):
        return None
    largest = max(printed, key=lambda amount: amount.prominence, default=None)
    return largest if largest and largest.stands_alone else None


def _is_a_bill(
    total: Total, amounts: Sequence[Amount], wordings: Sequence[Wording], *, is_dated: bool
) -> bool:
    """A figure called a total is not enough: a price tag or a message may have that."""
    labels = {amount.label for amount in amounts if not amount.wording.unknown}
    signs = (
        is_dated,
        any(_is_a_title(each) or each.says_only(Label.DONE, Label.REFUND) for each in wordings),
        any(wording.says_only(Label.CARD, Label.CASH, Label.PAID) for wording in wordings),
        Label.SUBTOTAL in labels,
        not total.witnesses.isdisjoint((Witness.SUM, Witness.CHANGE, Witness.PAYMENT)),
    )
    if Witness.LABEL in total.witnesses:
        return any(signs)
    return sum(signs) >= 2 and not labels.isdisjoint(
        (*TOTALS, Label.AMOUNT, Label.CARD, Label.CHANGE, Label.SUBTOTAL)
    )


def _is_refund(printed: Sequence[Amount], headings: Sequence[Wording], *, in_an_app: bool) -> bool:
    """On a bill a minus means money back. In an app it means money spent."""
    if any(heading.says_only(Label.REFUND) for heading in headings):
        return True
    if in_an_app:
        return any(amount.figure.sign > 0 for amount in printed) and any(
            w.says(Label.REFUND) for w in headings
        )
    return any(
        amount.wording.says(Label.REFUND)
        or (amount.figure.sign < 0 and amount.label in (Label.TOTAL, Label.DUE))
        for amount in printed
    )
