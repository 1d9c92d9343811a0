"""Counts, lists and rows in words."""

from collections.abc import Iterable, Sequence
from datetime import date
from string import capwords
from typing import Literal

from babel.lists import format_list

from lib.translation import SOURCE_LANGUAGE, current_locale, tr, tr_count
from lib.values.limits import LONGEST_NAME
from lib.values.numbers import number
from lib.values.transactions import Kind, Transaction, capped
from lib.wording.dates import day_name
from lib.wording.names import category_name, kind_of
from lib.wording.shares import shares_of

_LONGEST_NAME = 60


def transactions(count: int) -> str:
    return tr_count("{count} transaction", "{count} transactions", count).format(
        count=number(count)
    )


def tally(count: int, kind: Kind | None = None) -> str:
    """ "3 purchases", "1 refund"."""
    forms = {
        None: tr_count("{count} purchase", "{count} purchases", count),
        # Translators: income that was received.
        Kind.INCOME: tr_count("{count} payment", "{count} payments", count),
        Kind.REFUND: tr_count("{count} refund", "{count} refunds", count),
        Kind.TRANSFER: tr_count("{count} transfer", "{count} transfers", count),
    }
    return forms[kind].format(count=number(count))


def and_more(count: int) -> str:
    """The last line of a list that was cut short."""
    return tr("…and {count} more").format(count=number(count))


def listed(names: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    locale = current_locale()
    is_english = locale.language == SOURCE_LANGUAGE  # ours has no comma before "and"
    return format_list(list(names), style, "en_GB" if is_english else locale)


def quoted(text: str) -> str:
    return tr("“{text}”").format(text=shortened(text))


def shortened(text: str, length: int = _LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def row_name(row: Transaction) -> str:
    return shortened(row.merchant or row.note or category_name(row.category) or kind_of(row))


def shown_note(row: Transaction) -> str:
    """Nothing, if it only repeats the category or where a transfer went."""
    shown = (row.category, category_name(row.category), row.other_account)
    return "" if row.note.casefold() in map(str.casefold, shown) else row.note


def account_label(name: str) -> str:
    return shortened(capwords(name) if name.islower() else name)


def accounts_of(row: Transaction) -> str:
    """ "Visa", or for a transfer "Checking → Savings"."""
    own, far = account_label(row.account), account_label(row.other_account)
    if row.kind is not Kind.TRANSFER or row.inward is None or not (own or far):
        return own
    return (f"{far} → {own}" if row.inward else f"{own} → {far}").strip()


def row_line(row: Transaction, today: date) -> str:
    parts = [
        str(row.money) if row.kind is Kind.EXPENSE else f"{kind_of(row)} {row.money}",
        shortened(row.merchant),
        shortened(shown_note(row)),
        category_name(row.category),
        shortened(" ".join(f"#{tag}" for tag in row.tags), LONGEST_NAME),
        accounts_of(row),
        day_name(row.date, today),
        shares_of(row),
    ]
    return " · ".join(filter(None, parts))


def row_lines(rows: Sequence[Transaction], today: date, first: int = 1) -> str:
    return "\n".join(f"{n}. {row_line(row, today)}" for n, row in enumerate(rows, first))


def with_rows(
    one: str, several: str, rows: Sequence[Transaction], today: date, most: int = 15
) -> str:
    """`one` is a sentence with a blank {row}. `several` has a {count}, and heads a numbered list.

    They are two messages, since the singular of some languages also serves for 21.
    """
    if len(rows) == 1:
        return one.format(row=row_line(rows[0], today))
    more = [and_more(len(rows) - most)] if len(rows) > most else []
    heading = several.format(count=number(len(rows)))
    return "\n".join([heading, row_lines(rows[:most], today), *more])


def row_details(row: Transaction, today: date) -> str:
    row = capped(row)  # a longer text may be stored from before there were limits
    facts = {
        tr("Date"): capitalised(day_name(row.date, today)),
        # Translators: what a foreign amount is worth in the chat's currency.
        tr("Counts as"): row.home and str(row.home),
        tr("Category"): category_name(row.category),
        tr("Note"): row.note,
        tr("Tags"): " ".join(f"#{tag}" for tag in row.tags),
        tr("Account"): accounts_of(row) if row.other_account else row.account,
        tr("Paid by"): "" if row.shares else row.payer,
        tr("Shared"): shares_of(row),
        tr("On the statement"): row.original,
    }
    heading = " · ".join(filter(None, [f"{row.money} {kind_of(row)}", row.merchant]))
    return "\n".join([heading, *(f"{name}: {fact}" for name, fact in facts.items() if fact)])
