"""What is in some accounts, or in all of them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from lib.conversation.context import BalancesAsked
from lib.intents import Option
from lib.intents.asking import Clarify
from lib.ledger.balances import Balance, Balances
from lib.replies.reply import Figure, Reply, ReplyKind
from lib.translation import tr
from lib.values.accounts import Account, Moment
from lib.wording.phrases import account_label
from workflows.features.accounts import wording
from workflows.features.accounts.history import chart_of
from workflows.features.accounts.intents import AskBalances
from workflows.features.accounts.naming import which_account
from workflows.features.accounts.stating import balances_of
from workflows.features.accounts.withdrawals import offer_to_refile
from workflows.features.accounts.worth import owed_by_others, worth_of
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Refused, Result, Told
from workflows.state.scene import Scene


@dataclass(frozen=True)
class Reckoned(Result):
    """An answer that no query gave."""

    answer: Reply

    def reply(self, _: Scene, /) -> Reply:
        return self.answer


async def ask_balances(intent: AskBalances, scene: Scene) -> Outcome:
    known, today, wanted = scene.vocabulary.accounts, scene.calendar.today, list[Account]()
    if intent.period and intent.period.start > today:
        return Outcome(Refused(tr("That day is still to come.")))
    for name in intent.names:
        if (fitting := known.fitting(name))[1:]:
            return _asking_which(fitting, name, intent, scene)
        wanted.append(fitting[0] if fitting else known.of(name))
    if not (wanted := list(dict.fromkeys(wanted or known.all))):
        return Outcome(Refused(tr(wording.NO_BALANCES)))

    balances, day = (
        await balances_of(scene),
        min(intent.period.end, today) if intent.period else today,
    )
    asked = BalancesAsked(intent.names, intent.period)
    scene = replace(scene, context=replace(scene.context, balances=asked, about_rows=False))
    if not (found := await balances.at(Moment(day), wanted)):
        return _not_known(wanted, balances, scene)
    reply = await _reply(intent, wanted, found, balances, day, scene)
    if intent.chart:
        reply = await chart_of(reply, found, balances, intent, scene)
    elif not intent.names:
        reply = replace(reply, buttons=(Option(tr("Chart"), AskBalances(chart=True)),))
    outcome = Outcome(Reckoned(reply), scene.context, understood=tr("asked for a balance"))
    return outcome if intent.names or intent.chart else await offer_to_refile(outcome, scene)


def _asking_which(
    fitting: list[Account], unclear: str, intent: AskBalances, scene: Scene
) -> Outcome:
    def naming(name: str) -> AskBalances:
        return replace(intent, names=tuple(name if e == unclear else e for e in intent.names))

    return which_account(fitting, naming, scene)


def _not_known(wanted: Sequence[Account], balances: Balances, scene: Scene) -> Outcome:
    if later := [stated.moment.day for each in wanted for stated in balances.stated(each)]:
        return Outcome(
            Told(wording.not_known_before(min(later), scene.calendar.today)), scene.context
        )
    if wanted[1:]:
        return Outcome(
            Told(f"{wording.unknown(wanted)}\n{tr(wording.HOW_TO_STATE)}"), scene.context
        )
    question = Clarify(wording.what_is_it(wanted[0]), awaiting_balance=wanted[0].name)
    return asking_back(question, scene)


async def _reply(
    intent: AskBalances,
    wanted: Sequence[Account],
    found: Sequence[Balance],
    balances: Balances,
    day: date,
    scene: Scene,
) -> Reply:
    today, with_one = scene.calendar.today, {each.account for each in found}
    unknown = [each for each in wanted if each not in with_one and not each.closed]
    shown = [e for e in found if intent.names or e.money.minor or not e.account.closed]
    figures = [Figure(account_label(each.account.name), each.money.amount) for each in shown]
    notes = [tr("following up")] * intent.follow_up + wording.as_of(day, today)
    if intent.names and not wanted[1:]:
        lines = [wording.holds(found[0].account, found[0].money)]
        notes.append(wording.basis(found[0], today))
    else:
        worth = await asyncio.to_thread(worth_of, found, balances.rates_into(scene.currency), day)
        owed = [] if intent.names else await owed_by_others(balances, day, scene)
        worth = replace(worth, money=sum((money for _, money in owed if money), worth.money))
        figures.insert(0, Figure("total" if intent.names else "net worth", worth.money.amount))
        heading = tr("Together: {amount}.") if intent.names else tr("Your net worth is {amount}.")
        lines = [heading.format(amount=worth.money), *wording.listing(shown, worth)]
        lines += [wording.between_people(*each) for each in owed]
        lines += wording.left_out(unknown, worth)
    return Reply(
        ReplyKind.ANSWER,
        "\n".join([*lines, *wording.caveats(found)]),
        " · ".join(notes),
        figures=tuple(figures),
        follow_up=intent.follow_up,
    )
