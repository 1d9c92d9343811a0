"""A file's rows and the chat's people: whose shares they are, and which may repay a debt."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace

from lib.intents import Option
from lib.intents.changing import Amend, Details, Verb
from lib.ledger import debts
from lib.ledger.debts import Debt
from lib.ledger.matching import is_inward, names_person
from lib.translation import tr
from lib.values.shares import OWNER, Share, handed
from lib.values.transactions import UNSORTED, Kind, Transaction, as_transfer
from lib.values.words import key_of
from lib.wording.phrases import row_line
from workflows.features.sharing import wording
from workflows.features.sharing.arranging import renamed
from workflows.features.sharing.household import HOUSEHOLD, members_of
from workflows.features.sharing.intents import Rename
from workflows.features.sharing.owing import Owing
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene

_MOST_OFFERED = 8
_ROUNDED_UP = 1.1


def with_own_people(rows: Sequence[Transaction], me: str | None, scene: Scene) -> list[Transaction]:
    """`me` is the owner's name in the file, for a private chat."""
    known = {key_of(name): person for name, person in HOUSEHOLD.of(scene).arranged.links}
    known |= {key_of(name): name for name in members_of(scene)}
    named = {share.person for row in rows for share in row.shares}
    meant = {name: known.get(key_of(name), name) for name in named}
    meant |= {OWNER: _speaker(scene)} | ({me: OWNER} if me else {})
    return [_as_meant(row, meant, scene) if row.shares else row for row in rows]


def _as_meant(row: Transaction, meant: Mapping[str, str], scene: Scene) -> Transaction:
    for name in [share.person for share in row.shares if meant[share.person] != share.person]:
        row = renamed(row, Rename(name, meant[name])) if row.shares else row
    if scene.message.in_group or not row.shares or OWNER in (each.person for each in row.shares):
        return row
    return row.shared((*row.shares, Share(OWNER)))


def _speaker(scene: Scene) -> str:
    return scene.message.sender.name if scene.message.in_group else OWNER


@dataclass(frozen=True, slots=True)
class Repayment:
    """A bank's row, as it was read, and the payment that it may be."""

    row: Transaction
    paid: Debt


async def repayments_among(
    new: Sequence[Transaction], but: Container[int], scene: Scene
) -> list[Repayment]:
    """Rows that name someone with a debt, or bring in just what someone owes."""
    shared, me = await debts.shared_rows(scene.database, scene.ledger), _speaker(scene)
    if not shared:
        return []
    owing, since = Owing(shared, scene), min(row.date for row in shared)
    people = sorted({share.person for row in shared for share in row.shares} - {me})
    due = [d for name in people for d in (*owing.payable(name, me), *owing.payable(me, name))]
    found, repaid = list[Repayment](), Counter[Debt]()
    unfiled = (row for row in new if row.category in ("", UNSORTED) and row.date >= since)
    for row in (row for row in unfiled if row.id not in but and not row.other_account):
        possible = [debt for debt in due if _may_pay(row, debt, me, repaid[debt])]
        named = [
            d for d in possible if names_person(row, d.debtor if is_inward(row) else d.creditor)
        ]
        exact = [d for d in possible if row.kind is Kind.INCOME and row.money == d.money]
        if len(fitting := named or exact) == 1 and not row.mirrors:
            repaid[fitting[0]] += row.money.minor
            found.append(Repayment(row, replace(fitting[0], money=row.money)))
    return found[:_MOST_OFFERED]


def _may_pay(row: Transaction, debt: Debt, me: str, repaid: int) -> bool:
    fits = repaid + row.money.minor <= _ROUNDED_UP * debt.money.minor
    goes_that_way = is_inward(row) is (debt.creditor == me)
    return fits and goes_that_way and row.money.currency == debt.money.currency


def held_as_transfers(
    rows: Sequence[Transaction], found: Sequence[Repayment]
) -> Sequence[Transaction]:
    ids = {each.row.id for each in found}
    return [_as_held(row) if row.id in ids else row for row in rows] if ids else rows


def _as_held(row: Transaction) -> Transaction:
    return row if row.kind is Kind.TRANSFER else as_transfer(row)


def offering_repayments(found: Sequence[Repayment], outcome: Outcome, scene: Scene) -> Outcome:
    question = tr("Is this a repayment? Until you say, it is neither income nor spending: {row}")
    for each in found:
        row, paid = each.row, each.paid
        shares = Details(kind=Kind.TRANSFER, shares=handed(paid.debtor, paid.creditor))
        options = [Option(wording.settle_button(paid), Amend((row.id,), Verb.EDIT, shares))]
        if row.kind is not Kind.TRANSFER:
            label = tr("Income") if is_inward(row) else tr("Spent")
            kind = Details(kind=Kind.INCOME if is_inward(row) else Kind.EXPENSE)
            options.append(Option(f"{label} · {row.money}", Amend((row.id,), Verb.EDIT, kind)))
        line = question.format(row=row_line(_as_held(row), scene.calendar.today))
        outcome = outcome.adding(line).offering(*options)
    return outcome
