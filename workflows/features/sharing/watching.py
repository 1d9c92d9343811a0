"""What follows any change to a shared row: who may make it, and who should hear of it."""

from collections import Counter
from collections.abc import Iterable

from lib.intents import Option
from lib.intents.changing import Amend, Details, Verb
from lib.ledger import debts
from lib.ledger.journal import Change, Edit
from lib.store.sql import Sql
from lib.translation import tr
from lib.values.money import Money
from lib.values.transactions import Kind, Transaction
from workflows.features.sharing import wording
from workflows.features.sharing.household import HOUSEHOLD
from workflows.features.sharing.owing import Owing
from workflows.state.outcome import Outcome
from workflows.state.results import Logged, Refused
from workflows.state.scene import Scene


def _rows(outcome: Outcome) -> Edit[Transaction]:
    return (outcome.change or Change()).of(Transaction)


async def guarding_payments(outcome: Outcome, scene: Scene) -> Outcome:
    """Whether it is recorded, edited, deleted or undone."""
    before, after = _rows(outcome)
    return refusing_payments(before + after, scene) or outcome


def refusing_payments(rows: Iterable[Transaction], scene: Scene) -> Outcome | None:
    if not (sender := scene.message.sender).is_guest:
        return None
    parties: dict[int, set[str]] = {}
    for row in (row for row in rows if row.kind is Kind.TRANSFER and row.shares):
        parties.setdefault(row.id, set()).update(share.person for share in row.shares)
    if all(sender.name in people for people in parties.values()):
        return None
    refusal = tr("Only the two people concerned can record or change a payment between them.")
    return Outcome(Refused(refusal), scene.context)


async def announcing(outcome: Outcome, scene: Scene) -> Outcome:
    """A change to someone else's part in an entry names who made it."""
    (before, after), author = _rows(outcome), scene.message.sender.name
    if not (scene.message.in_group and before and any(row.shares for row in before + after)):
        return outcome
    old, new = _costs(before), _costs(after)
    changes = [
        f"{person} {Money(old[person, code], code)} → {Money(new[person, code], code)}"
        for person, code in sorted(old.keys() | new.keys())
        if old[person, code] != new[person, code] and person not in (author, "")
    ]
    author = author or tr("An admin")
    if changes:
        form = tr("{author} changed these shares: {changes}.")
        return outcome.adding(form.format(author=author, changes=", ".join(changes)))
    if _nets(before) != _nets(after):
        return outcome.adding(tr("{author} changed who owes what.").format(author=author))
    return outcome


def _costs(rows: Iterable[Transaction]) -> Counter[tuple[str, str]]:
    found: Counter[tuple[str, str]] = Counter()
    for row in (row for row in rows if row.kind is not Kind.TRANSFER):
        own = {part.person: part.cost for part in row.parts} or {row.payer: row.money.minor}
        found.update({(person, row.money.currency): minor for person, minor in own.items()})
    return found


def _nets(rows: Iterable[Transaction]) -> dict[str, dict[str, int]]:
    return debts.nets(debt for row in rows for debt in debts.debts_of(row))


async def following_up(outcome: Outcome, scene: Scene) -> Outcome:
    """After a payment, what is left. After a refund, the split of its purchase."""
    match outcome.result:
        case Logged(rows=[Transaction(kind=Kind.TRANSFER, shares=[_, _, *_]) as row]):
            shared = [*await debts.shared_rows(scene.database, scene.ledger), row]
            pair = [share.person for share in row.shares if share.paid or share.cost]
            return outcome.adding(*_what_is_left(pair[0], pair[1], row.money, Owing(shared, scene)))
        case Logged(rows=[Transaction(kind=Kind.REFUND, shares=[]) as row]):
            for bought in reversed(await debts.shared_rows(scene.database, scene.ledger)):
                if bought.kind is Kind.EXPENSE and _is_for(row, bought):
                    split = Amend((row.id,), Verb.EDIT, Details(shares=bought.shares))
                    return outcome.offering(Option(tr("Share it like the purchase"), split))
    return outcome


def _what_is_left(one: str, other: str, paid: Money, owing: Owing) -> list[str]:
    """In a group, what is between the two may have been netted into their debts to others."""
    pair = {one, other}
    left = [debt for debt in owing.debts if {debt.debtor, debt.creditor} == pair]
    if not left and pair <= owing.circle and (owing.direct(one, other) or owing.direct(other, one)):
        left = [debt for debt in owing.debts if debt.debtor in pair]
        left = [debt for debt in left if debt.money.currency == paid.currency]
    return [*map(wording.owes, left)] or [wording.are_even(one, other)]


def _is_for(refund: Transaction, bought: Transaction) -> bool:
    names = {refund.merchant.casefold(), refund.note.casefold()} - {""}
    is_alike = not names.isdisjoint([bought.merchant.casefold(), bought.note.casefold()])
    return is_alike and refund.payer == bought.payer


async def noting_usernames(outcome: Outcome, scene: Scene) -> Outcome:
    """Only in a turn that is kept anyway, since chatter leaves no trace."""
    sender = scene.message.sender
    kept = HOUSEHOLD.of(scene).usernames.get(sender.name, sender.username)
    if kept == sender.username or scene.message.intent or not outcome.change:
        return outcome
    text = "UPDATE payers SET username = ? WHERE ledger_id = ? AND user_id = ?"
    return outcome.writing([Sql(text, [sender.username, scene.ledger.id, sender.id])])
