"""Why two totals differ, in words."""

from datetime import date

from lib.replies.reply import Figure
from lib.translation import tr, translatable
from lib.values.money import Money
from lib.values.query import Field
from lib.values.transactions import Kind
from lib.wording.dates import day_name
from lib.wording.names import category_name
from lib.wording.phrases import capitalised, row_name, shortened
from workflows.features.causes.differences import Cause, Causes

_REST = translatable("everything else")


def parts_of(causes: Causes) -> list[Figure]:
    parts = [Figure(_name(cause, causes.by), cause.change.amount) for cause in causes.named]
    return [*parts, Figure(tr(_REST), causes.rest.amount)] if causes.rest.minor else parts


def lines_of(causes: Causes, today: date) -> list[str]:
    lines = [
        f"{_signed(cause.change)} {capitalised(_name(cause, causes.by))}{_detail(cause, today)}"
        for cause in causes.named
    ]
    return [*lines, f"{_signed(causes.rest)} {tr(_REST)}"] if causes.rest.minor else lines


def _name(cause: Cause, by: Field) -> str:
    if by is Field.CATEGORY:
        return shortened(category_name(cause.name)) or tr("no category")
    return shortened(cause.name) or tr("no merchant")


def _detail(cause: Cause, today: date) -> str:
    row = cause.purchase
    details = [
        f"{shortened(name)} {_signed(change)}"
        for name, change in cause.merchants
        if not (row and (row.merchant, row.spent) == (name, abs(change)))
    ]
    if row:
        name = shortened(row.note) if row.merchant == cause.name else row_name(row)
        what = ", ".join(filter(None, [name, day_name(row.date, today)]))
        form = {
            Kind.INCOME: tr("one payment of {amount} ({what})"),
            Kind.REFUND: tr("one refund of {amount} ({what})"),
            Kind.TRANSFER: tr("one transfer of {amount} ({what})"),
            Kind.EXPENSE: tr("one purchase of {amount} ({what})"),
        }[row.kind]
        details.append(form.format(amount=row.spent, what=what))
    return f": {'; '.join(details)}" if details else ""


def _signed(change: Money) -> str:
    return f"{'−' if change.minor < 0 else '+'}{abs(change)}"
