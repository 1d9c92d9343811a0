"""Logging entries."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.intents.changing import Amend, Details, Record, Verb
from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.replies.changes import what_was_cut
from lib.replies.framing import no_rate
from lib.translation import tr, tr_count
from lib.values.money import AmountError, Money
from lib.values.shares import rotated
from lib.values.transactions import ANY_CURRENCY, SPENDING, UNSORTED, Kind, Transaction, capped
from lib.wording.names import category_name
from lib.wording.phrases import capitalised, row_name, with_rows
from workflows.state.outcome import Outcome, asking_back, undo_button
from workflows.state.results import Logged
from workflows.state.scene import Scene

_CATEGORIES_OFFERED = 6


async def record(intent: Record, scene: Scene) -> Outcome:
    if (first := intent.entries[0]).amount is None:
        what = first.note or first.merchant or category_name(first.category or "")
        question = tr("How much was {what}?").format(what=what) if what else tr("How much was it?")
        return asking_back(Clarify(question, awaiting_amount=intent), scene)
    return await logging_rows(await rows_of(intent, scene), scene, intent)


async def logging_rows(
    logged: list[Transaction],
    scene: Scene,
    record: Record | None = None,
    *,
    is_other_money: bool = False,
) -> Outcome:
    several = tr_count("Logged {count} entry:", "Logged {count} entries:", len(logged))
    names = ", ".join(map(row_name, logged))
    lines = [
        with_rows(tr("Logged {row}"), several, logged, scene.calendar.today),
        *what_was_cut(logged),
    ]
    choices = tuple(
        Option(
            capitalised(category_name(name)),
            Amend((logged[0].id,), Verb.EDIT, Details(category=name)),
        )
        for name in categories_to_offer(logged, scene)
    )
    pending = Clarify(tr("Which category is that?"), choices) if choices else None
    return Outcome(
        Logged(
            tuple(logged), "\n".join(lines), _conversions(logged, scene), record, is_other_money
        ),
        replace(scene.context.showing(logged), about_rows=True, pending=pending),
        Change(after=tuple(logged)),
        understood=tr("logged {names}").format(names=names),
        question=pending.question if pending else "",
        buttons=(undo_button(scene), *choices),
    )


def positive(money: Money) -> Money:
    if money.minor <= 0:
        raise AmountError(tr("An amount must be more than zero."))
    return money


def stated_home(details: Details, currency: str, scene: Scene) -> Money | None:
    if details.home is None or currency == scene.currency:
        return None
    return positive(Money.of(details.home, scene.currency))


def could_be(details: Details) -> tuple[str, ...]:
    return details.other_currencies if details.currency else ANY_CURRENCY


def dated_at(details: Details, scene: Scene) -> datetime | None:
    """The moment that its date was counted from, unless the date was named."""
    return scene.message.sent_at if details.date_is_relative or not details.date else None


async def as_new_rows(drafts: Iterable[Transaction], scene: Scene) -> list[Transaction]:
    return await valuation.valued(scene.database, scene.ledger, rows.with_ids(scene.ledger, drafts))


async def rows_of(intent: Record, scene: Scene) -> list[Transaction]:
    numbered = enumerate(intent.entries, scene.ledger.shared_rows)
    return await as_new_rows((_transaction(entry, scene, at) for at, entry in numbered), scene)


def _transaction(entry: Details, scene: Scene, shared_before: int) -> Transaction:
    if entry.amount is None:
        raise AmountError(tr("Each entry needs an amount."))
    message, kind = scene.message, entry.kind or Kind.EXPENSE
    row = Transaction(
        entry.date or scene.calendar.today,
        kind,
        positive(Money.of(entry.amount, entry.currency or scene.currency)),
        entry.merchant or "",
        entry.category or (UNSORTED if kind in SPENDING else ""),
        entry.note or "",
        entry.tags,
        entry.account or "",
        payer=message.sender.name if message.in_group else "",
        message_id=None if message.press else message.message_id,
        stated=stated_home(entry, entry.currency or scene.currency, scene),
        could_be=could_be(entry),
        dated_at=dated_at(entry, scene),
        other_account=entry.other_account or "",
        inward=entry.inward,
    )
    return capped(row.shared(rotated(entry.shares, shared_before)) if entry.shares else row)


def _conversions(logged: list[Transaction], scene: Scene) -> str:
    remarks = (
        tr("{amount} counts as {converted}").format(amount=row.money, converted=row.home)
        if row.home
        else no_rate([row.money.currency], scene.currency)
        for row in logged
        if row.money.currency != scene.currency
    )
    return " · ".join(dict.fromkeys(remarks))


def categories_to_offer(logged: Sequence[Transaction], scene: Scene) -> list[str]:
    if len(logged) > 1 or logged[0].category != UNSORTED:
        return []
    usual = [name for name in scene.vocabulary.spending_categories if name != UNSORTED]
    return usual[:_CATEGORIES_OFFERED]
