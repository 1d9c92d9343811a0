"""Loans and repayments: money that is handed over, and is neither spending nor income."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify, Say, no
from lib.intents.changing import Details, Record
from lib.intents.reading import Reading
from lib.language.candidates import only_offered
from lib.language.readers.slots import project_tag
from lib.ledger.debts import Debt
from lib.translation import tr
from lib.values.money import Money
from lib.values.shares import OWNER, Share, Shares, handed
from lib.values.transactions import FORGIVEN, LOAN, Kind
from lib.wording.shares import person_name
from workflows.features.sharing import wording
from workflows.features.sharing.amounts import fraction_of, owed_for
from workflows.features.sharing.currencies import in_the_debts_currency, in_trip_currency
from workflows.features.sharing.intents import SPEAKER, THE_OTHER, Handed, Handing
from workflows.features.sharing.owing import Owing, between
from workflows.features.sharing.people import People, UnsureError, others, work
from workflows.state.scene import Scene


def payment(giver: str, receiver: str, details: Details, scene: Scene) -> Record:
    speaker = scene.message.sender.name if scene.message.in_group else OWNER
    entry = replace(
        details,
        kind=Kind.TRANSFER,
        category=None,
        shares=_between(giver, receiver, scene),
        inward=receiver == speaker if speaker in (giver, receiver) else None,
    )
    return Record((entry,))


def _loan(giver: str, receiver: str, details: Details, scene: Scene) -> Record:
    (entry,) = payment(giver, receiver, details, scene).entries
    return Record((replace(entry, category=LOAN),))


def _between(giver: str, receiver: str, scene: Scene) -> Shares:
    lacks_the_owner = not scene.message.in_group and OWNER not in (giver, receiver)
    return (*handed(giver, receiver), *[Share(OWNER)] * lacks_the_owner)


async def hand_over(said: Handed, people: People) -> Reading | None:
    """None if, with no debt on record, it is what it would be without sharing."""
    reading = await _as_it_is_said(said, people)
    if said.is_in_doubt and reading and isinstance(reading.meaning, Record):
        return only_offered(reading.meaning)
    return reading


async def _as_it_is_said(said: Handed, people: People) -> Reading | None:
    named = [name for name in (said.giver, said.receiver) if name]
    if said.how is Handing.REPAID and said.details.amount and (people.shared or people.in_group):
        said = replace(said, is_tentative=False)
    owing = Owing(people.shared, people.scene)
    has_debts = any(people.speaker in (debt.debtor, debt.creditor) for debt in owing.debts)
    if said.is_tentative and not all(
        has_debts if name == THE_OTHER else people.knows([name]) for name in named
    ):
        return None
    if said.how in (Handing.LENT, Handing.OWES):
        if THE_OTHER in named and not people.knows(named) and not people.scene.message.addressed:
            return None
        giver, receiver = (people.person(name or SPEAKER) for name in (said.giver, said.receiver))
        return (
            _new_debt(said, giver, receiver, owing, are_known=people.knows(named))
            if giver != receiver
            else None
        )
    if THE_OTHER in named and not (people.knows(named) or people.shared):
        return None
    giver, receiver = _ends(said, people, owing)
    if giver == receiver:
        return None
    if not (due := owing.payable(giver, receiver)):
        return _with_no_debt(said, giver, receiver, people, owing)
    if said.how is Handing.FORGIVEN:
        return _forgiving(said, due, people, owing)
    return await _repaying(said, due, people, owing)


async def _repaying(said: Handed, due: list[Debt], people: People, owing: Owing) -> Reading:
    giver, receiver = due[0].debtor, due[0].creditor
    if (tag := project_tag(said.details.note or "")) and between(
        owing.of_trip(tag), giver, receiver
    ):
        said = replace(said, details=replace(said.details, note=None, tags=(tag,)))
    for tag in said.details.tags:
        due = between(owing.of_trip(tag), giver, receiver) or due
    items = owed_for(said.details.note, due, owing) if said.details.note else []
    is_a_guess = said.is_tentative and THE_OTHER in (said.giver, said.receiver)
    is_a_guess = not said.details.amount and (is_a_guess or bool(items[1:]))
    said = _with_its_sum(said, due, items)
    details = await in_the_debts_currency(said, due, people.scene)
    details = replace(
        details, tags=details.tags or owing.trip_of(giver, receiver, details.currency)
    )
    record = payment(giver, receiver, details, people.scene)
    # "Paid Sam 50 for a lesson" may have nothing to do with the 30 that he is owed.
    is_exact = details.amount in [each.amount for each in (*items, *(d.money for d in due))]
    is_over = all(debt.money.amount < (details.amount or 0) for debt in due)
    is_vague = said.how is Handing.SENT and (
        (said.receiver is None and said.giver) or details.note or is_over
    )
    return only_offered(record) if is_a_guess or (is_vague and not is_exact) else Reading(record)


def _with_its_sum(said: Handed, due: list[Debt], items: list[Money]) -> Handed:
    """Of "half", or of "for the pizza" if an entry names that."""
    if said.details.amount or said.settles or not (said.fraction or items):
        return said
    if due[1:] and not items:
        raise UnsureError(tr(wording.UNCLEAR))
    owed = {debt.money.currency: debt.money for debt in due}
    part = items[0] if items else due[0].money
    part = fraction_of(part, said.fraction) if said.fraction else part
    part = Money(min(part.minor, owed[part.currency].minor), part.currency)
    if said.paid_in or said.rate:
        return replace(said, settles=part)
    return replace(said, details=replace(said.details, amount=part.amount, currency=part.currency))


def _forgiving(said: Handed, due: list[Debt], people: People, owing: Owing) -> Reading:
    """It settles the debt as a payment would, but through no account."""
    debtor, creditor, thing = due[0].debtor, due[0].creditor, said.details.note
    details = _with_its_sum(said, due, owed_for(thing, due, owing) if thing else []).details
    if details.amount:
        currency = details.currency or due[0].money.currency
        due = [Debt(debtor, creditor, Money.of(details.amount, currency))]
    elif said.either_way:
        due = [*due, *between(owing.debts, creditor, debtor)]
    entries = (
        Details(
            debt.money.amount,
            debt.money.currency,
            kind=Kind.TRANSFER,
            category=FORGIVEN,
            note=thing,
            tags=owing.trip_of(debt.debtor, debt.creditor, debt.money.currency),
            shares=_between(debt.debtor, debt.creditor, people.scene),
        )
        for debt in due
    )
    return only_offered(Record(tuple(entries)))


def _new_debt(said: Handed, giver: str, receiver: str, owing: Owing, *, are_known: bool) -> Reading:
    details = in_trip_currency(said.details, owing.scene)
    record = _loan(giver, receiver, details, owing.scene)
    if said.how is Handing.LENT:
        return Reading(record)
    if said.details.note:  # "I owe Sam 20 for pizza" is spending that Sam paid for
        record = Record((replace(details, shares=record.entries[0].shares),))
    # It may be only a remark, repeat a debt on record, or be a part of the entry just logged.
    may_repeat = owing.payable(receiver, giver) or owing.scene.context.about_rows
    return only_offered(record) if may_repeat or not are_known else Reading(record)


def _ends(said: Handed, people: People, owing: Owing) -> tuple[str, str]:
    """Who paid whom. Whoever is not named is the speaker, or the one whom the debts point to."""
    speaker = people.speaker
    if said.how is Handing.REIMBURSED and not said.giver:
        debtors = [debt.debtor for debt in owing.debts if debt.creditor == speaker]
        if work() in debtors or not debtors:
            return work(), speaker
        return _the_one(debtors, replace(said, giver=THE_OTHER), people), speaker
    giver, receiver = said.giver or SPEAKER, said.receiver or SPEAKER
    if THE_OTHER in (giver, receiver) and people.find(THE_OTHER) is None:
        pairs = [(debt.debtor, debt.creditor) for debt in owing.debts]
        theirs = [name for pair in pairs if speaker in pair for name in pair if name != speaker]
        people = replace(
            people, said=replace(said, meant=((THE_OTHER, _the_one(theirs, said, people)),))
        )
    giver, receiver = people.person(giver), people.person(receiver)
    creditors = {debt.creditor for debt in owing.debts if debt.debtor == giver}
    names_both = said.receiver or said.how is Handing.FORGIVEN  # one forgives only one's own
    if said.giver and not names_both and len(creditors) == 1:
        receiver = creditors.pop()
    is_reversed = said.either_way and not owing.payable(giver, receiver)
    return (
        (receiver, giver) if is_reversed and owing.payable(receiver, giver) else (giver, receiver)
    )


def _the_one(names: list[str], said: Handed, people: People) -> str:
    return names[0] if len(set(names)) == 1 else replace(people, said=said).person(THE_OTHER)


def _with_no_debt(
    said: Handed, giver: str, receiver: str, people: People, owing: Owing
) -> Reading | None:
    scene, details = people.scene, said.details
    are_members = {giver, receiver} <= set(people.members)
    if (said.is_tentative and not are_members) or (
        said.how is Handing.SENT and not said.receiver and said.giver
    ):
        return None
    if details.amount is None or said.how is Handing.FORGIVEN:
        nothing = tr("I have no debt between {one} and {other} on record, so I logged nothing.")
        return Reading(Say(nothing.format(one=person_name(giver), other=person_name(receiver))))
    own = (Share(people.speaker, 1, 1),)
    refund = Record((replace(details, kind=Kind.REFUND, merchant=giver, shares=own),))
    is_paid_back = (
        receiver == people.speaker and said.how is not Handing.SENT and not said.either_way
    )
    if is_paid_back and not owing.payable(others(), receiver):
        return Reading(refund)
    if is_paid_back:
        part = payment(others(), receiver, replace(details, note=details.note or giver), scene)
        question = tr("Is that part of what the others owe you?")
        return Reading(
            Clarify(question, (Option(tr("Yes"), part), Option(tr("Refund"), refund), no()))
        )
    spent = Record((replace(details, merchant=receiver, shares=own),))
    options = [Option(tr("Count it as a loan"), _loan(giver, receiver, details, scene))]
    options += [Option(tr("Spent"), spent)] if giver == people.speaker else []
    options += [Option(tr("Refund"), refund)] if receiver == people.speaker else []
    question = tr("I have no debt between {one} and {other} that this pays off. What is it?")
    return Reading(
        Clarify(
            question.format(one=person_name(giver), other=person_name(receiver)), (*options, no())
        )
    )
