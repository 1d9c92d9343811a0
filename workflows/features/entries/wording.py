"""Changes to rows, and the questions before them, in words."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from lib.intents.changing import Details
from lib.replies.changes import before_and_after, compared
from lib.replies.confirming import MOST_SHOWN
from lib.translation import tr, tr_count
from lib.values.money import Money
from lib.values.numbers import number
from lib.values.transactions import Kind, Transaction
from lib.wording.names import category_name
from lib.wording.phrases import listed, with_rows


def should_i_delete(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count(
        "Should I delete {count} entry:", "Should I delete {count} entries:", len(rows)
    )
    return with_rows(tr("Should I delete {row}?"), several, rows, today, MOST_SHOWN)


def _should_i_enter(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count(
        "Should I enter {count} entry:", "Should I enter {count} entries:", len(rows)
    )
    return with_rows(tr("Should I enter {row}?"), several, rows, today, MOST_SHOWN)


def _should_i_make_it(rows: Sequence[Transaction], today: date) -> str:
    several = tr_count(
        "Should I make it {count} entry:", "Should I make it {count} entries:", len(rows)
    )
    return with_rows(tr("Should I make it {row}?"), several, rows, today, MOST_SHOWN)


def should_i_change(old: Sequence[Transaction], new: Sequence[Transaction], today: date) -> str:
    if not (old and new):
        return _should_i_enter(new, today) if new else should_i_delete(old, today)
    if len(old) == len(new) == 1:
        return tr("Should I change {row}?").format(row=compared(old[0], new[0], today))
    return _should_i_make_it(new, today)


def proposal(
    old: Sequence[Transaction], new: Sequence[Transaction], details: Details, today: date
) -> str:
    if details != Details(category=details.category, tags=details.tags):
        form = tr("Should I change them so?")
    elif details.category and details.tags:
        form = tr("Should I move them to {category} and tag them {tags}?")
    elif details.category:
        form = tr("Should I move them to {category}?")
    else:
        form = tr("Should I tag them {tags}?")
    tags = " ".join(f"#{tag}" for tag in details.tags or ())
    question = form.format(category=category_name(details.category or ""), tags=tags)
    heading = tr_count("That is {count} entry:", "That is {count} entries:", len(old))
    ending = " ".join(filter(None, [question, _spending_in(new)]))
    return (
        f"{heading.format(count=number(len(old)))}\n{before_and_after(old, new, today)}\n{ending}"
    )


def _spending_in(rows: Sequence[Transaction]) -> str:
    spent: Counter[str] = Counter()
    for row in rows:
        sign = {Kind.EXPENSE: 1, Kind.REFUND: -1}.get(row.kind, 0)
        spent[row.value.currency] += sign * row.value.minor
    amounts = [str(Money(minor, currency)) for currency, minor in spent.items() if minor]
    return (
        tr("They come to {amount} of spending.").format(amount=listed(amounts)) if amounts else ""
    )


def changed_rows(new: list[Transaction], today: date) -> tuple[str, str]:
    """For the reply, and for a recap."""
    several = tr_count("Changed {count} entry:", "Changed {count} entries:", len(new))
    recap = tr("changed an entry") if len(new) == 1 else tr("changed several entries")
    return with_rows(tr("Changed to {row}"), several, new, today), recap


def deleted_rows(old: list[Transaction], today: date) -> tuple[str, str]:
    several = tr_count("Deleted {count} entry:", "Deleted {count} entries:", len(old))
    recap = tr("deleted an entry") if len(old) == 1 else tr("deleted several entries")
    return with_rows(tr("Deleted {row}"), several, old, today), recap
