"""What is said straight after a balance: "and savings?", "last month", or the figure asked for."""

from dataclasses import replace

from lib.intents.reading import Reading, Response, Situation
from workflows.features.accounts.intents import AskBalances, SaidBalance, StateBalances
from workflows.state.scene import Scene


def after_a_balance(usual: Reading, scene: Scene) -> Reading | None:
    """None if the words keep their usual meaning."""
    context, follow_up = scene.context, usual.instead.get(Situation.AFTER_A_BALANCE)
    if (last := context.balances) is None:
        return None
    awaited = context.pending.awaiting_balance if context.pending else ""
    match follow_up.meaning if follow_up else usual.meaning:
        case Response(amount=amount, currency=currency) if awaited and amount is not None:
            return Reading(StateBalances((SaidBalance(awaited, amount, currency),)))
        case StateBalances([said]) if follow_up and not said.account:
            answer = StateBalances((replace(said, account=awaited),))
            return replace(follow_up, meaning=answer) if awaited else None
        case StateBalances() if follow_up and not context.about_rows:
            return follow_up
        case AskBalances() as asked if follow_up and (asked.names or not context.about_rows):
            names = asked.names or (last.names if asked.follow_up else ())
            period = asked.period or last.period
            return Reading(AskBalances(names, period, asked.chart, follow_up=True))
    return None
