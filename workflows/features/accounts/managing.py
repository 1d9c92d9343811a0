"""Renaming, merging, closing and reopening accounts."""

from dataclasses import replace

from lib.intents.asking import Clarify, yes_or_no
from lib.ledger import journal, rows
from lib.ledger.journal import Change
from lib.store.sql import Sql, placeholders
from lib.translation import tr, translatable
from lib.values.accounts import Account, AccountType, Moment
from lib.values.limits import LONGEST_NAME
from lib.values.transactions import Transaction, cut
from lib.wording.phrases import account_label
from workflows.features.accounts.intents import ChangeAccount, RenameAccount
from workflows.features.accounts.naming import keeping, which_account
from workflows.features.accounts.stating import balances_of
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Changed, Refused, Told
from workflows.state.scene import Scene

_TYPES = {
    AccountType.BANK: translatable("{name} is a bank account."),
    AccountType.CARD: translatable("{name} is a credit card: a balance that you state is a debt."),
    AccountType.CASH: translatable("{name} is cash."),
    AccountType.SAVINGS: translatable("{name} is a savings account."),
    AccountType.INVESTMENT: translatable("{name} is an investment account."),
}


async def change_account(intent: ChangeAccount, scene: Scene) -> Outcome:
    fitting = scene.vocabulary.accounts.fitting(intent.name)
    if len(fitting) != 1:
        return _unclear(intent, "name", fitting, scene)
    (old,) = fitting
    new = replace(old, type=intent.type or old.type, closed=bool(intent.closed))
    if intent.type:
        lines = [tr(_TYPES[intent.type])]
    else:
        lines = [tr("Closed {name}. Its entries stay.") if new.closed else tr("Reopened {name}.")]
    lines[0] = lines[0].format(name=account_label(old.name))
    for left in await (await balances_of(scene)).at(Moment(scene.calendar.today), [old]):
        if new.closed and left.money.minor:
            still = tr("Its {amount} counts in your net worth until you move it, or state it as 0.")
            lines.append(still.format(amount=left.money))
    change = keeping([old], new, scene)
    outcome = Outcome(Told("\n".join(lines)), change=change, understood=tr("changed an account"))
    return outcome.with_undo_button(scene)


async def rename_account(intent: RenameAccount, scene: Scene) -> Outcome:
    """The old name lives on, so that its balances and later statements find the account."""
    known = scene.vocabulary.accounts
    if len(fitting := known.fitting(intent.name)) != 1:
        return _unclear(intent, "name", fitting, scene)
    (old,), name = fitting, cut(intent.new_name, LONGEST_NAME)
    fitting = known.fitting(name) if intent.merges else [known.of(name)]
    others = [each for each in fitting if each != old and each in known.all]
    if intent.merges and fitting == [old]:
        return Outcome(Told(tr("Those are one account already.")))
    if intent.merges and len(others) != 1:
        return _unclear(intent, "new_name", others, scene)
    kept = others[0] if others else replace(old, name=name)
    former = dict.fromkeys(each for e in (old, kept) for each in e.names if each != kept.name)
    new = replace(kept, other_names=tuple(former))

    spellings = known.spellings(old)
    if len(before := await _rows_naming(spellings, scene)) > journal.MAX_ROWS:
        too_many = tr("That account has over {count:,} entries, which is more than I can move.")
        return Outcome(Refused(too_many.format(count=journal.MAX_ROWS)))
    names = {"old": account_label(old.name), "new": account_label(new.name)}
    if others and not intent.confirmed:
        question = tr("Make {old} and {new} one account? The balance stated last holds for both.")
        agreed = yes_or_no(replace(intent, confirmed=True))
        return asking_back(Clarify(question.format(**names), agreed), scene)
    after = tuple(_moved(row, spellings, new.name) for row in before)
    text = tr("Merged {old} into {new}.") if others else tr("Renamed {old} to {new}.")
    return Outcome(
        Changed(text.format(**names), matched=len(after)),
        replace(scene.context.refreshing(after), queries=()),
        Change(tuple(before), after) + keeping([old, *others], new, scene),
        understood=tr("renamed an account"),
    ).with_undo_button(scene)


def _unclear(
    intent: RenameAccount | ChangeAccount, field: str, fitting: list[Account], scene: Scene
) -> Outcome:
    if not fitting:
        unknown = tr("You have no account called {name}. /accounts lists them.")
        return Outcome(Refused(unknown.format(name=account_label(getattr(intent, field)))))
    return which_account(fitting, lambda name: replace(intent, **{field: name}), scene)  # type: ignore[arg-type]


async def _rows_naming(spellings: list[str], scene: Scene) -> list[Transaction]:
    named = f"IN ({placeholders(len(spellings))})"
    either = Sql(f"(account {named} OR other_account {named})", [*spellings, *spellings])
    return [row async for row in rows.everything(scene.database, scene.ledger.id, either)]


def _moved(row: Transaction, spellings: list[str], name: str) -> Transaction:
    own, far = (name if each in spellings else each for each in (row.account, row.other_account))
    return replace(row, account=own, other_account=far)
