"""What can be spent in the rest of the month, once the payments that fall due are made."""

import asyncio
from typing import NamedTuple

from lib.replies.reply import Figure, Reply, ReplyKind
from lib.translation import tr, tr_count
from lib.values.accounts import AccountType, Moment
from lib.values.money import Money
from lib.values.periods import Grain, Period
from lib.wording.dates import dates_of
from workflows.features.accounts import wording
from workflows.features.accounts.answering import Reckoned
from workflows.features.accounts.intents import AskSafeToSpend
from workflows.features.accounts.stating import balances_of
from workflows.features.accounts.worth import worth_of
from workflows.features.budgets import overall_progress
from workflows.features.recurring import total_due
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene

_AT_HAND = (AccountType.BANK, AccountType.CASH)


class Spendable(NamedTuple):
    left: Money  # before the payments that fall due
    rest: Period  # the days that it must last
    lines: list[str]  # what it rests on


async def left_to_spend(scene: Scene) -> Spendable | None:
    today = scene.calendar.today
    if progress := await overall_progress(scene):
        line = tr("{amount} is left of your overall budget.").format(amount=progress.left)
        return Spendable(progress.left, Period(today, progress.period.end), [line])
    if at_hand := await _at_hand(scene):
        left, lines = at_hand
        return Spendable(left, Period(today, scene.calendar.unit(Grain.MONTH).end), lines)
    return None


async def safe_to_spend(_: AskSafeToSpend, scene: Scene) -> Outcome:
    if not (spendable := await left_to_spend(scene)):
        advice = tr(
            "For that I need a budget or a balance. Say “budget 2500 overall”,"
            " or “my checking balance is 5200”."
        )
        return Outcome(Told(advice))
    left, rest, lines = spendable
    (due,) = await total_due(scene, [((), rest)])
    if due.minor:
        lines.insert(1, tr("{amount} of payments is still due.").format(amount=due))
    safe = left - due
    figures = (Figure("safe to spend", safe.amount), Figure("due", due.amount))
    text = "\n".join([_heading(safe, rest), *lines])
    note = tr("until {day}").format(day=dates_of(Period.of_day(rest.end), rest.end))
    reply = Reply(ReplyKind.ANSWER, text, note, figures=figures)
    return Outcome(Reckoned(reply), understood=tr("asked what is safe to spend"))


def _heading(safe: Money, rest: Period) -> str:
    if safe.minor < 0:
        return tr("Nothing is safe to spend: you are {amount} short.").format(amount=-safe)
    return tr_count(
        "{amount} is safe to spend today.",
        "{amount} is safe to spend: {daily} a day for {days} days.",
        rest.days,
    ).format(amount=safe, daily=Money(safe.minor // rest.days, safe.currency), days=rest.days)


async def _at_hand(scene: Scene) -> tuple[Money, list[str]] | None:
    """Bank and cash balances less card debts, and that in words. None if only debts are known."""
    balances, today = await balances_of(scene), scene.calendar.today
    types = (*_AT_HAND, AccountType.CARD)
    wanted = [e for e in balances.accounts.all if e.type in types and not (e.closed or e.is_spent)]
    found = await balances.at(Moment(today), wanted)
    if not any(each.account.type in _AT_HAND for each in found):
        return None
    counted = [each for each in found if each.account.type in _AT_HAND or each.money.minor < 0]
    worth = await asyncio.to_thread(worth_of, counted, balances.rates_into(scene.currency), today)
    unknown = [each for each in wanted if not balances.stated(each)]
    heading = tr("You have {amount} in the bank and in cash, less card debts.")
    lines = [heading.format(amount=worth.money), *wording.left_out(unknown, worth)]
    return worth.money, [*lines, *wording.caveats(found)]
