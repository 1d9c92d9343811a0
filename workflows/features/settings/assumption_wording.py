"""An assumed currency or time zone, and its correction, in words."""

from collections.abc import Sequence

from lib.translation import tr, tr_count, translatable
from lib.values.numbers import number
from lib.values.settings import ChatSettings
from workflows.features.settings.intents import Setting

CHOOSE = {
    Setting.CURRENCY: translatable("Choose currency"),
    Setting.TIMEZONE: translatable("Choose time zone"),
}
CONVERTED = translatable(
    "Your entries keep their own currency, and totals convert them at each day's rate."
)


def notice(assumed: Sequence[Setting]) -> str:
    if len(assumed) > 1:
        return tr(
            "I assumed US dollars and UTC time. Choose yours with /currency and /timezone,"
            " and I'll correct this."
        )
    if Setting.CURRENCY in assumed:
        return tr("I assumed US dollars. Choose yours with /currency, and I'll correct this.")
    return tr("I assumed UTC time. Choose yours with /timezone, and I'll correct this.")


def question(setting: Setting, old: ChatSettings, new: ChatSettings, lines: Sequence[str]) -> str:
    if setting is Setting.CURRENCY:
        start = tr("Until now I assumed {old_currency}. In {new_currency}, these would be:").format(
            old_currency=old.currency, new_currency=new.currency
        )
        end = tr(
            "Were they in {new_currency} all along? With No, they stay in {old_currency}."
        ).format(new_currency=new.currency, old_currency=old.currency)
    else:
        start = tr("Until now I assumed {old_zone}. In {new_zone}, these would be:").format(
            old_zone=old.timezone, new_zone=new.timezone
        )
        end = tr("Should I correct their dates? With No, only the time zone changes.")
    return "\n".join([start, *lines, end])


def corrected(setting: Setting, lines: Sequence[str]) -> str:
    heading = (
        tr("I had assumed US dollars, so I corrected these:")
        if setting is Setting.CURRENCY
        else tr("I had assumed UTC time, so I corrected these:")
    )
    return "\n".join([heading, *lines])


def inexact(count: int, old: str, new: str) -> str:
    return tr_count(
        "Left in {old_currency}, as {new_currency} has fewer decimals: {count} amount.",
        "Left in {old_currency}, as {new_currency} has fewer decimals: {count} amounts.",
        count,
    ).format(count=number(count), old_currency=old, new_currency=new)


def untimed(count: int) -> str:
    return tr_count(
        "I don't know the time of day of {count} older entry, so its date stays.",
        "I don't know the time of day of {count} older entries, so their dates stay.",
        count,
    ).format(count=number(count))
