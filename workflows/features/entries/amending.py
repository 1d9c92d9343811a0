"""Showing, editing and deleting rows."""

from dataclasses import dataclass, replace

from lib.intents import Option
from lib.intents.asking import Clarify, yes_or_no
from lib.intents.changing import Amend, AmendEach, AmendMatching, Details, Verb
from lib.intents.confirming import Offer, Revise
from lib.ledger import journal, rows, valuation
from lib.ledger.journal import Change
from lib.memory.proposals import is_draft
from lib.replies.changes import what_was_cut
from lib.replies.confirming import MOST_CANDIDATES, which_one
from lib.replies.reply import Reply, ReplyKind
from lib.translation import tr, tr_count, translatable
from lib.values.money import Money
from lib.values.numbers import number
from lib.values.transactions import LONGEST_TEXTS, SPENDING, UNSORTED, Kind, Transaction, capped
from lib.wording.phrases import row_details, row_name
from workflows.features.entries.recording import could_be, dated_at, positive, stated_home
from workflows.features.entries.splitting import split_row
from workflows.features.entries.wording import changed_rows, deleted_rows, proposal, should_i_delete
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Changed, Deleted, Refused, Result
from workflows.state.scene import Scene

_MOST_ROWS_REPORTED = 50
_WHAT_SHOULD_IT_BE = translatable("What should it be? Say “make it 15” or “move it to groceries”.")


class RowsAmended(Changed):
    """The user pointed at them, and said what they should be."""


async def amend(intent: Amend, scene: Scene) -> Outcome:
    if (day := intent.details.date) and day > scene.calendar.today:
        return Outcome(Refused(tr("That day is still to come.")))
    if any(map(is_draft, intent.ids)):
        return await scene.perform(Revise(intent))
    old = await rows.by_id(scene.database, scene.ledger.id, intent.ids)
    if len(old) < len(intent.ids):
        return Outcome(Refused(tr("That entry is no longer there.")))
    if intent.verb is Verb.SHOW:
        shown = RowsInFull(tuple(old[:MOST_CANDIDATES]))
        return Outcome(shown, scene.context.focusing(old[0]), understood=tr("showed an entry"))
    if intent.verb is Verb.SPLIT:
        return await split_row(intent, old, scene)
    if intent.verb is Verb.EDIT and intent.details == Details():
        context = scene.context.focusing(old[0])
        how = Clarify(tr(_WHAT_SHOULD_IT_BE), awaiting_correction=True)
        return await replace(scene, context=context).perform(how)

    new = [edited(row, intent.details, scene) for row in old] if intent.verb is Verb.EDIT else []
    new = await valuation.valued(scene.database, scene.ledger, new)
    today = scene.calendar.today
    if len(old) > 1 and not intent.confirmed:
        question = proposal(old, new, intent.details, today) if new else should_i_delete(old, today)
        return asking_back(Clarify(question, yes_or_no(replace(intent, confirmed=True))), scene)

    touched = new or old
    text, understood = changed_rows(new, today) if new else deleted_rows(old, today)
    text = "\n".join([text, *what_was_cut(new)])
    context = scene.context.focusing(touched[0]) if len(old) == 1 else scene.context.refreshing(new)
    result = RowsAmended if new else Deleted
    return Outcome(
        result(text, rows=tuple(touched[:_MOST_ROWS_REPORTED]), matched=len(touched)),
        context,
        Change(tuple(old), tuple(new)),
        understood=understood,
    ).with_undo_button(scene)


async def amend_each(intent: AmendEach, scene: Scene) -> Outcome:
    """If any is refused, none is made."""
    texts: list[str] = []
    before: list[Transaction] = []
    after: list[Transaction] = []
    for each in intent.amends:
        outcome = await amend(each, scene)
        if not (outcome.change and isinstance(outcome.result, Changed)):
            return outcome
        change = outcome.change.of(Transaction)
        texts.append(outcome.result.text)
        before += change.before
        after += change.after
    return Outcome(
        RowsAmended("\n".join(texts), rows=tuple(after), matched=len(after)),
        replace(scene.context.refreshing(after), focus=None, about_rows=True),
        Change(tuple(before), tuple(after)),
        understood=outcome.understood,
    ).with_undo_button(scene)


async def amend_matching(intent: AmendMatching, scene: Scene) -> Outcome:
    """The rows weren't on show, so nothing changes before the user has seen them."""
    limit = 1 if intent.newest else journal.MAX_ROWS + 1 if intent.every else MOST_CANDIDATES + 1
    found = await scene.books.matching(intent.selection, intent.period, limit, _kinds(intent))
    if not found:
        return Outcome(Refused(tr("I can't find such an entry.")))
    if len(found) > journal.MAX_ROWS:
        too_many = tr_count(
            "That is over {count} entry. Take a shorter period at a time.",
            "That is over {count} entries. Take a shorter period at a time.",
            journal.MAX_ROWS,
        ).format(count=number(journal.MAX_ROWS))
        return Outcome(Refused(too_many))
    if len(found) > 1 and not intent.every:
        choice = which_one(found, intent.verb, intent.details, scene.calendar.today)
        return await scene.perform(choice)
    ids = tuple(row.id for row in found)
    return await scene.perform(Offer(Amend(ids, intent.verb, intent.details)))


def _kinds(intent: AmendMatching) -> tuple[Kind, ...]:
    """Tagging or refiling in bulk leaves income and transfers alone, unless they are named."""
    details = intent.details
    files = intent.every and (details.category or details.tags) and not details.kind
    names_other_money = any(term.kind for term in intent.selection.terms)
    return SPENDING if intent.as_listed or (files and not names_other_money) else tuple(Kind)


@dataclass(frozen=True)
class RowsInFull(Result):
    rows: tuple[Transaction, ...]

    def reply(self, scene: Scene, /) -> Reply:
        text = "\n\n".join(row_details(row, scene.calendar.today) for row in self.rows)
        buttons = tuple(
            Option(tr("Delete {name}").format(name=row_name(row)), Amend((row.id,), Verb.DELETE))
            for row in self.rows
        )
        return Reply(ReplyKind.ANSWER, text, buttons=buttons, rows=self.rows)


def edited(row: Transaction, details: Details, scene: Scene) -> Transaction:
    amount = row.money.amount if details.amount is None else details.amount
    money = positive(Money.of(amount, details.currency or row.money.currency))
    category = details.category or row.category
    if details.merchant and not details.category and category == UNSORTED:
        category = scene.vocabulary.usual_category(details.merchant) or category
    kind = details.kind or row.kind
    moved = kind is Kind.TRANSFER
    changed = replace(
        row,
        money=money,
        could_be=could_be(details) if details.currency else row.could_be,
        dated_at=dated_at(details, scene) if details.date else row.dated_at,
        stated=stated_home(details, money.currency, scene)
        or (row.stated if money == row.money else None),
        date=details.date or row.date,
        kind=kind,
        merchant=details.merchant or row.merchant,
        category=category or (UNSORTED if kind in SPENDING else ""),
        note=row.note if details.note is None else details.note,
        account=details.account or row.account,
        other_account=(details.other_account or row.other_account) if moved else "",
        inward=_inward(row, details) if moved else None,
        tags=tuple(dict.fromkeys(_kept_tags(row, details) + details.tags)),
    )
    return _capped_where_edited(changed.shared(details.shares) if details.shares else changed, row)


def _inward(row: Transaction, details: Details) -> bool | None:
    """What is refiled as a transfer goes the way that it went before."""
    if details.inward is not None:
        return details.inward
    return row.inward if row.kind is Kind.TRANSFER else row.kind is not Kind.EXPENSE


def _capped_where_edited(row: Transaction, old: Transaction) -> Transaction:
    """A longer text that was stored before there were limits is not cut by another edit."""
    kept = (name for name in (*LONGEST_TEXTS, "tags") if getattr(row, name) == getattr(old, name))
    return replace(capped(row), **{name: getattr(old, name) for name in kept})


def _kept_tags(row: Transaction, details: Details) -> tuple[str, ...]:
    if details.untags is None:
        return row.tags
    return tuple(tag for tag in row.tags if details.untags and tag not in details.untags)
