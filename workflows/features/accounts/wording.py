"""Balances in words."""

from collections.abc import Sequence
from datetime import date

from lib.ledger.balances import Balance
from lib.translation import tr, tr_count, translatable
from lib.values.accounts import Account, AccountType, StatedBalance
from lib.values.money import Money
from lib.values.periods import Period
from lib.wording.dates import dates_of
from lib.wording.phrases import account_label, listed
from workflows.features.accounts.worth import Worth

HOW_TO_STATE = translatable("Say “my checking balance is 5200”, or “I owe 430 on my Visa”.")
NO_BALANCES = translatable(
    "I can't see your bank, and know no balance yet. To keep one here, say “my checking balance"
    " is 5200”, or send a statement."
)
NAME_AN_ACCOUNT = translatable("Say which account, as in “my checking balance is 5200”.")


def _day(day: date, today: date) -> str:
    return dates_of(Period.of_day(day), today)


def _names(accounts: Sequence[Account]) -> str:
    return listed(account_label(each.name) for each in accounts)


def holds(account: Account, money: Money) -> str:
    name = account_label(account.name)
    if account.type is AccountType.CARD and money.minor <= 0:
        return tr("You owe {amount} on {name}.").format(amount=-money, name=name)
    if account.type is AccountType.CARD:
        return tr("{name} is {amount} in credit.").format(amount=money, name=name)
    return tr("The balance of {name} is {amount}.").format(amount=money, name=name)


def noted(account: Account, stated: StatedBalance, today: date) -> str:
    is_owed = account.type is AccountType.CARD and stated.money.minor <= 0
    text = (
        tr("Noted: {amount} owed on {name}, as of {day}.")
        if is_owed
        else tr("Noted: {amount} in {name}, as of {day}.")
    )
    amount = -stated.money if is_owed else stated.money
    return text.format(
        amount=amount, name=account_label(account.name), day=_day(stated.moment.day, today)
    )


def gap_since(gap: Money, expected: Money, since: date, today: date) -> str:
    text = (
        tr("The entries since {day} gave {expected}, so {gap} more came in than they show.")
        if gap.minor > 0
        else tr("The entries since {day} gave {expected}, so {gap} more went out than they show.")
    )
    return _with_what_a_gap_is(text.format(day=_day(since, today), expected=expected, gap=abs(gap)))


def gap_between(gap: Money, period: Period, today: date) -> str:
    text = (
        tr(
            "The bank has {gap} more than the entries explain."
            " That arose between {start} and {end}."
        )
        if gap.minor > 0
        else tr(
            "The bank has {gap} less than the entries explain."
            " That arose between {start} and {end}."
        )
    )
    start, end = _day(period.start, today), _day(period.end, today)
    return _with_what_a_gap_is(text.format(gap=abs(gap), start=start, end=end))


def _with_what_a_gap_is(text: str) -> str:
    return " ".join([text, tr("It counts as neither spending nor income.")])


def as_of(day: date, today: date) -> list[str]:
    return [tr("at the end of {day}").format(day=_day(day, today))] * (day != today)


def basis(balance: Balance, today: date) -> str:
    stated, moved = balance.stated, balance.since.money
    text = (
        tr("{amount} on the statement of {day}")
        if stated.import_id
        else tr("{amount} as you said on {day}")
    )
    parts = [text.format(amount=stated.money, day=_day(stated.moment.day, today))]
    if moved.minor:
        since = tr("{amount} in since") if moved.minor > 0 else tr("{amount} out since")
        parts.append(since.format(amount=abs(moved)))
    return " · ".join(parts)


def listing(balances: Sequence[Balance], worth: Worth) -> list[str]:
    return [
        f"{account_label(each.account.name)}: {each.money}"
        + (f" ≈ {home}" if (home := worth.converted.get(each.account)) else "")
        for each in sorted(balances, key=lambda e: -worth.converted.get(e.account, e.money).minor)
    ]


def left_out(unknown: Sequence[Account], worth: Worth) -> list[str]:
    reasons = (
        (tr("Left out, with no balance stated: {names}."), unknown),
        (tr("Left out, with no exchange rate: {names}."), worth.without_a_rate),
    )
    return [text.format(names=_names(accounts)) for text, accounts in reasons if accounts]


def caveats(balances: Sequence[Balance]) -> list[str]:
    """The rows that may belong in these balances, and are not in them."""
    lines = []
    if count := max(each.since.unplaced for each in balances):
        lines.append(
            tr_count(
                "Not counted: {count} entry that names no account.",
                "Not counted: {count} entries that name no account.",
                count,
            ).format(count=count)
        )
    if count := sum(each.since.undirected for each in balances):
        lines.append(
            tr_count(
                "Not counted: {count} transfer that doesn't say which way it went.",
                "Not counted: {count} transfers that don't say which way they went.",
                count,
            ).format(count=count)
        )
    if count := sum(each.since.unconverted for each in balances):
        lines.append(
            tr_count(
                "Not counted: {count} entry with no exchange rate.",
                "Not counted: {count} entries with no exchange rate.",
                count,
            ).format(count=count)
        )
    return lines


def unknown(accounts: Sequence[Account]) -> str:
    return tr("I know no balance for {names}.").format(names=_names(accounts))


def what_is_it(account: Account) -> str:
    text = (
        tr("I don't know what you owe on {name}. How much is it?")
        if account.type is AccountType.CARD
        else tr("I don't know the balance of {name}. What is it?")
    )
    return text.format(name=account_label(account.name))


def not_known_before(day: date, today: date) -> str:
    return tr("I know no balance from before {day}.").format(day=_day(day, today))


def between_people(owed: Money, at_home: Money | None) -> str:
    form = tr("Others owe you {amount}") if owed.minor > 0 else tr("You owe others {amount}")
    line = form.format(amount=abs(owed))
    return line if at_home else tr("{debt} (left out: no rate)").format(debt=line)
