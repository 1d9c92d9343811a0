"""Which account an entry is in, where its words leave that open."""

from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.changing import Amend, Details, Record, Verb
from lib.translation import tr
from lib.values.accounts import AccountType
from lib.values.transactions import Kind, Transaction
from lib.wording.phrases import account_label
from workflows.features.accounts.naming import MOST_CHOICES
from workflows.features.accounts.withdrawals import as_the_chat_counts_it
from workflows.state.outcome import Outcome
from workflows.state.results import Logged
from workflows.state.scene import Scene


def complete(intent: Intent, scene: Scene) -> Intent:
    if not (isinstance(intent, Record) and scene.vocabulary.accounts.kept):
        return intent
    entries = (as_the_chat_counts_it(_unambiguous(e, scene), scene) for e in intent.entries)
    return replace(intent, entries=tuple(entries))


def _unambiguous(entry: Details, scene: Scene) -> Details:
    """With two Visas, "Visa" must not become a third. The reply's buttons ask which."""
    own, far = (
        None if name and scene.vocabulary.accounts.fitting(name)[1:] else name
        for name in (entry.account, entry.other_account)
    )
    return replace(entry, account=own, other_account=far)


async def offering_accounts(outcome: Outcome, scene: Scene) -> Outcome:
    """Only in a chat that keeps balances, and not beside the choice of a category."""
    followed = scene.vocabulary.accounts.followed
    if not (followed and isinstance(outcome.result, Logged)):
        return outcome
    row, *others = outcome.result.rows
    if outcome.question:
        return outcome.offering(*_as_a_payoff(row, scene))
    lacks_its_far_end = row.kind is Kind.TRANSFER and row.account and not row.other_account
    if others or row.is_paid_by_others or (row.account and not lacks_its_far_end):
        return outcome
    choices = [
        account
        for account in followed
        if account.name not in (row.account, row.other_account)
        if lacks_its_far_end or account.type is not AccountType.INVESTMENT
    ]
    buttons = (
        Option(
            account_label(each.name),
            Amend(
                (row.id,),
                Verb.EDIT,
                Details(other_account=each.name)
                if lacks_its_far_end
                else Details(account=each.name),
            ),
        )
        for each in choices[:MOST_CHOICES]
    )
    return outcome.offering(*buttons)


def _as_a_payoff(row: Transaction, scene: Scene) -> list[Option]:
    """ "Paid 300 on my Visa" names nothing that was bought, so it may have paid the card off."""
    is_on_a_card = (
        row.account and scene.vocabulary.accounts.of(row.account).type is AccountType.CARD
    )
    if not is_on_a_card or row.merchant or row.note:
        return []
    payoff = Amend((row.id,), Verb.EDIT, Details(kind=Kind.TRANSFER, inward=True))
    return [Option(tr("Card payment"), payoff)]
