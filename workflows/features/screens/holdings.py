"""Balances, their sum over time, and who owes whom."""

from dataclasses import dataclass
from datetime import date

from lib.ledger import debts
from lib.ledger.balances import Balance
from lib.ledger.debts import Debt
from lib.values.accounts import Account, Moment
from lib.values.money import Money
from workflows.features.accounts import AskBalances, balances_of, worth_over_time
from workflows.features.sharing import Owing
from workflows.state.scene import Scene


@dataclass(frozen=True, slots=True)
class Holdings:
    balances: list[Balance]
    unknown: list[Account]  # with no stated balance
    net_worth: Money | None
    history: list[tuple[date, Money]]
    remarks: list[str]
    debts: list[Debt]


async def holdings_of(scene: Scene) -> Holdings:
    balances, today = await balances_of(scene), scene.calendar.today
    owed = Owing(await debts.shared_rows(scene.database, scene.ledger), scene).debts
    found = await balances.at(Moment(today), balances.accounts.all)
    known = {each.account for each in found}
    unknown = [each for each in balances.accounts.all if each not in known and not each.closed]
    if not found:
        return Holdings([], unknown, None, [], [], owed)
    shown = [each for each in found if each.money.minor or not each.account.closed]
    history = await worth_over_time(found, balances, AskBalances(), scene)
    return Holdings(shown, unknown, history[-1][1], history, await _remarks(scene), owed)


async def _remarks(scene: Scene) -> list[str]:
    """What the chat says of the net worth, after its line for each figure."""
    answer = (await scene.perform(AskBalances())).result.reply(scene)
    return answer.text.splitlines()[len(answer.figures) :]
