"""Taking the user's word for a balance."""

from dataclasses import replace

from lib.conversation.context import BalancesAsked
from lib.ledger import rows
from lib.ledger.balances import Balances
from lib.ledger.journal import Change
from lib.translation import tr
from lib.values.accounts import Account, AccountType, Moment, StatedBalance
from lib.values.limits import LONGEST_NAME
from lib.values.money import Money
from lib.values.transactions import ANY_CURRENCY, cut
from workflows.features.accounts import wording
from workflows.features.accounts.intents import SaidBalance, StateBalances
from workflows.features.accounts.naming import keeping, which_account
from workflows.state.outcome import Outcome
from workflows.state.results import Refused, Told
from workflows.state.scene import Scene


async def balances_of(scene: Scene) -> Balances:
    return await Balances.of(scene.database, scene.ledger.id, scene.vocabulary.accounts)


async def state_balances(intent: StateBalances, scene: Scene) -> Outcome:
    known, named = scene.vocabulary.accounts, dict[Account, SaidBalance]()
    for said in intent.balances:
        fitting = known.fitting(said.account) if said.account else known.followed
        if fitting[1:]:
            return _asking_which(fitting, said, intent, scene)
        if not (fitting or said.account):
            return Outcome(Refused(tr(wording.NAME_AN_ACCOUNT)))
        named[fitting[0] if fitting else known.of(cut(said.account, LONGEST_NAME))] = said

    balances, change, lines = await balances_of(scene), Change(), []
    for account, said in named.items():
        stated = _stated(said, account, balances, scene)
        change += keeping([account], replace(account, closed=False), scene) + Change(
            after=(stated,)
        )
        lines.append(wording.noted(account, stated, scene.calendar.today))
        for expected in await balances.at(stated.moment, [account]):
            if expected.money.currency == stated.money.currency and expected.money != stated.money:
                gap, since = stated.money - expected.money, expected.stated.moment.day
                lines.append(wording.gap_since(gap, expected.money, since, scene.calendar.today))
    asked = BalancesAsked(tuple(each.name for each in named))
    context = replace(scene.context, balances=asked, about_rows=False)
    outcome = Outcome(Told("\n".join(lines)), context, change, understood=tr("stated a balance"))
    return outcome.with_undo_button(scene)


def _asking_which(
    fitting: list[Account], unclear: SaidBalance, intent: StateBalances, scene: Scene
) -> Outcome:
    def naming(name: str) -> StateBalances:
        each = (replace(e, account=name) if e is unclear else e for e in intent.balances)
        return StateBalances(tuple(each))

    return which_account(fitting, naming, scene)


def _stated(said: SaidBalance, account: Account, balances: Balances, scene: Scene) -> StatedBalance:
    """An amount that names no currency is in the account's."""
    earlier = balances.stated(account)
    usual = earlier[-1].money.currency if earlier else scene.currency
    is_debt = account.type is AccountType.CARD and not said.in_credit
    money = Money.of(-abs(said.amount) if is_debt else said.amount, said.currency or usual)
    moment = Moment(said.day or scene.calendar.today, rows.last_id(scene.ledger))
    could_be = () if said.currency else earlier[-1].could_be if earlier else ANY_CURRENCY
    return StatedBalance(account.name, moment, money, could_be=could_be)
