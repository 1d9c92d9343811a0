"""Logging entries."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from lib.intents import Intent, Option
from lib.intents.asking import Clarify, yes_or_no
from lib.intents.changing import Amend, Details, Record, Undo, Verb
from lib.ledger import rows, valuation
from lib.ledger.journal import Change
from lib.replies.answers import no_rate
from lib.replies.changes import what_was_cut
from lib.replies.reply import Reply, ReplyKind
from lib.values.money import AmountError, Money
from lib.values.transactions import ANY_CURRENCY, SPENDING, UNSORTED, Kind, Transaction, capped
from lib.wording.phrases import row_name, rows_after
from workflows.actions.dispatch import perform
from workflows.assumptions.telling import assumed_for, telling
from workflows.state import Outcome, Scene

_CATEGORIES_OFFERED = 6
_KEPT_BY_A_CORRECTION = ("id", "identity", "line", "original", "matched_by")


@perform.register
async def record(intent: Record, scene: Scene) -> Outcome:
    if (first := intent.entries[0]).amount is None:
        what = first.note or first.merchant or first.category
        question = f"How much was {what}?" if what else "How much was it?"
        return await perform(Clarify(question, awaiting_amount=intent), scene)
    return await logging_rows(await _transactions(intent, scene), scene)


async def logging_rows(logged: list[Transaction], scene: Scene) -> Outcome:
    today = scene.calendar.today
    choices = tuple(
        Option(name.capitalize(), Amend((logged[0].id,), Verb.EDIT, Details(category=name)))
        for name in (categories_to_offer(logged, scene))
    )
    lines = [rows_after("Logged", logged, today), *what_was_cut(logged)]
    lines += await _double_counts(logged, scene)
    outcome = Outcome(
        Reply(
            ReplyKind.LOGGED,
            "\n".join(lines),
            _conversions(logged, scene),
            buttons=(undo_button(scene), *choices),
            rows=tuple(logged),
        ),
        change=Change(after=tuple(logged)),
        understood=f"logged {', '.join(map(row_name, logged))}",
    )
    outcome = telling(assumed_for(logged, scene), outcome, scene)
    outcome = outcome.adding("Which category is that?") if choices else outcome
    pending = Clarify(outcome.reply.text, choices) if choices else None
    context = replace(scene.context.showing(logged), about_rows=True, pending=pending)
    return replace(outcome, context=context)


async def correct_edited_message(intent: Intent, scene: Scene) -> Outcome | None:
    """None if the message had logged nothing."""
    today, message_id = scene.calendar.today, scene.message.message_id
    old = await rows.logged_by(scene.database, scene.ledger.id, message_id) if message_id else []
    if not old:
        return None
    if not isinstance(intent, Record) or intent.entries[0].amount is None:
        delete = Amend(tuple(row.id for row in old), Verb.DELETE, confirmed=True)
        question = rows_after("That message no longer reads as an entry. Delete", old, today)
        return await perform(Clarify(question, yes_or_no(delete)), scene)
    new = await _transactions(intent, scene)
    new[: len(old)] = (
        replace(row, **{name: getattr(was, name) for name in _KEPT_BY_A_CORRECTION})
        for row, was in zip(new, old, strict=False)
    )
    text = "\n".join([rows_after("Corrected to", new, today), *what_was_cut(new)])
    return Outcome(
        Reply(ReplyKind.EDITED, text, buttons=(undo_button(scene),), rows=tuple(new)),
        replace(scene.context.showing(new), about_rows=True),
        Change(tuple(old), tuple(new)),
    )


def undo_button(scene: Scene) -> Option:
    return Option("Undo", Undo(scene.ledger.turn))


def positive(money: Money) -> Money:
    if money.minor <= 0:
        raise AmountError("An amount must be more than zero.")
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


async def _transactions(intent: Record, scene: Scene) -> list[Transaction]:
    return await as_new_rows((_transaction(entry, scene) for entry in intent.entries), scene)


def _transaction(entry: Details, scene: Scene) -> Transaction:
    if entry.amount is None:
        raise AmountError("Each entry needs an amount.")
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
    )
    return capped(row)


async def _double_counts(logged: list[Transaction], scene: Scene) -> list[str]:
    copies = [await rows.banks_copy(scene.database, scene.ledger.id, row) for row in logged]
    found = list(dict.fromkeys(filter(None, copies)))
    if not found:
        return []
    listed = rows_after("A statement already brought", found, scene.calendar.today)
    return [listed, "If that is the same money, say “undo”, or it counts twice."]


def _conversions(logged: list[Transaction], scene: Scene) -> str:
    remarks = (
        f"{row.money} counts as {row.home}"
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
