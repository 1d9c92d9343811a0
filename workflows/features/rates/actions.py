"""Taking an exchange rate from the user."""

from fractions import Fraction

from lib.ledger.journal import Change
from lib.ledger.valuation import KeptRate
from lib.rates.conversion import LIFE_IN_DAYS, StatedRate
from lib.wording.dates import day_name
from workflows.features.rates.intents import StateRate
from workflows.state.outcome import Outcome, undo_button
from workflows.state.results import Refused, Told
from workflows.state.scene import Scene

_MOST_DIGITS = 9  # so that SQL converts any ordinary amount within its integers


async def state_rate(intent: StateRate, scene: Scene) -> Outcome:
    today = scene.calendar.today
    day = intent.day or today
    if fault := _fault(intent, scene):
        return Outcome(Refused(fault))
    ratio = Fraction(intent.other_amount) / Fraction(intent.amount)
    rate = StatedRate(day, intent.currency, intent.other_currency, ratio)
    text = (
        f"{intent.amount:,f} {intent.currency} = {intent.other_amount:,f} {intent.other_currency},"
        f" for entries dated {day_name(day, today)} and the {LIFE_IN_DAYS} days after."
    )
    return Outcome(
        Told(text, buttons=(undo_button(scene),)),
        change=Change(after=(KeptRate(scene.ledger.turn, rate),)),
        understood="stated an exchange rate",
    )


def _fault(intent: StateRate, scene: Scene) -> str:
    if scene.currency not in (intent.currency, intent.other_currency):
        return f"Give the rate against your own currency, {scene.currency}."
    if intent.day and intent.day > scene.calendar.today:
        return "That day is still to come."
    if intent.amount <= 0 or intent.other_amount <= 0:
        return "A rate must be more than zero."
    ratio = Fraction(intent.other_amount) / Fraction(intent.amount)
    if max(ratio.as_integer_ratio()) > 10**_MOST_DIGITS:
        return f"A rate can have up to {_MOST_DIGITS} digits."
    return ""
