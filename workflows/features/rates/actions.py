"""Taking an exchange rate from the user."""

from decimal import Decimal
from fractions import Fraction

from babel.numbers import format_decimal

from lib.ledger.journal import Change
from lib.ledger.valuation import KeptRate
from lib.rates.conversion import LIFE_IN_DAYS, StatedRate
from lib.translation import current_locale, tr, tr_count
from lib.values.numbers import number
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
    one, other = (
        _amount(intent.amount, intent.currency),
        _amount(intent.other_amount, intent.other_currency),
    )
    stated = f"{one} = {other}"
    text = tr_count(
        "{rate}, for entries dated {day} and the {count} day after.",
        "{rate}, for entries dated {day} and the {count} days after.",
        LIFE_IN_DAYS,
    ).format(count=number(LIFE_IN_DAYS), rate=stated, day=day_name(day, today))
    return Outcome(
        Told(text, buttons=(undo_button(scene),)),
        change=Change(after=(KeptRate(scene.ledger.turn, rate),)),
        understood=tr("stated an exchange rate"),
    )


def _fault(intent: StateRate, scene: Scene) -> str:
    if scene.currency not in (intent.currency, intent.other_currency):
        return tr("Give the rate against your own currency, {currency}.").format(
            currency=scene.currency
        )
    if intent.day and intent.day > scene.calendar.today:
        return tr("That day is still to come.")
    if intent.amount <= 0 or intent.other_amount <= 0:
        return tr("A rate must be more than zero.")
    ratio = Fraction(intent.other_amount) / Fraction(intent.amount)
    if max(ratio.as_integer_ratio()) > 10**_MOST_DIGITS:
        return tr_count(
            "A rate can have up to {count} digit.",
            "A rate can have up to {count} digits.",
            _MOST_DIGITS,
        ).format(count=number(_MOST_DIGITS))
    return ""


def _amount(amount: Decimal, currency: str) -> str:
    """With as many decimals as were typed."""
    places = len(f"{amount:f}".partition(".")[2])
    digits = format_decimal(amount, f"#,##0.{'0' * places}".rstrip("."), current_locale())
    return f"{digits} {currency}"
