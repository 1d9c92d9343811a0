"""The transaction's amount, among a message's balances, limits, fees and other figures."""

import re
from dataclasses import dataclass
from decimal import Decimal

from lib.language.readers.notifications.marks import VERBS, Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.senses import S
from lib.language.spans import Span
from lib.values.locales import has_decimal_comma
from lib.values.money import decimals

_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_LONGEST_BARE_AMOUNT = 7


@dataclass(frozen=True, slots=True)
class Amount:
    span: Span
    value: Decimal
    currency: str | None
    is_sure: bool

    @property
    def other_currencies(self) -> tuple[str, ...]:
        _, codes = self.span.senses.get(S.MONEY, (None, ()))
        return tuple(code for code in codes if code != self.currency)


@dataclass(frozen=True, slots=True)
class Amounts:
    main: Amount
    home: Decimal | None  # what a foreign amount came to
    others: tuple[Decimal, ...]  # figures that have no role


def amounts_in(notice: Notice) -> Amounts | None:
    found = [amount for span in _figures(notice) if (amount := _amount(span, notice)).value]
    if not found:
        return None
    told, own = notice.filling("amount", "told_amount"), notice.parsed.currency
    main = next((amount for amount in found if amount.span in told), found[0])
    rest = [each for each in found if (each.value, each.currency) != (main.value, main.currency)]
    rest = [each for each in rest if each.currency or each.value != main.value]
    if len(rest) == 1 and main.currency and rest[0].currency not in (None, main.currency):
        if rest[0].currency == own:
            return Amounts(main, rest[0].value, ())
        if main.currency == own:
            return Amounts(main, None, ())
    if main.span in told and main.is_sure:
        end = notice.end_of_sentence(main.span)
        rest = [each for each in rest if each.span.start < end or each.span in told]
    return Amounts(main, None, tuple(dict.fromkeys(each.value for each in rest)))


def _figures(notice: Notice) -> list[Span]:
    """Those that no label explains. A total or a fee is the amount only if nothing else is."""
    told = notice.filling("amount", "told_amount")
    aside = notice.filling("amount", "balance") | _in_adverts_and_reminders(notice)
    figures = [
        span
        for span in notice.having(S.MONEY, S.DIGITS)
        if span not in aside and (span.has(S.MONEY) or _may_be_money(span, told=span in told))
    ]
    totals, fees = notice.filling("amount", "total"), notice.filling("amount", "fee")
    plain = [span for span in figures if span not in totals and span not in fees]
    stated = [span for span in plain if span.has(S.MONEY)]
    charged = figures if notice.having(*VERBS, Mark.DEBIT, Mark.DONE) else []
    return (
        [span for span in plain if span.has(S.MONEY) or (span in told and span.has(Mark.DECIMAL))]
        if stated
        else plain or [span for span in figures if span in totals] or charged
    )


def _may_be_money(span: Span, *, told: bool) -> bool:
    is_a_code = span.word.startswith("0") or len(span.word) > _LONGEST_BARE_AMOUNT
    return span.has(Mark.DECIMAL) or (told and not is_a_code)


def _in_adverts_and_reminders(notice: Notice) -> set[Span]:
    """What follows a word of one in its sentence, once the message has told of an amount."""
    found, has_told, is_inside = set(), False, False
    for span in notice.spans:
        if span.has(Mark.STOP, Mark.LURE, Mark.NOT_YET):
            is_inside = has_told and not span.has(Mark.STOP)
        elif is_inside:
            found.add(span)
        has_told |= span.has(S.MONEY, Mark.DECIMAL)
    return found


def _amount(span: Span, notice: Notice) -> Amount:
    parsed = notice.parsed
    value, currency = parsed.money(span) if span.has(S.MONEY) else (span[S.DIGITS], None)
    in_use = currency or parsed.currency
    if decimals(in_use) < 3 and any(map(_POINT_OR_THOUSANDS.fullmatch, span.word.split())):
        locale = parsed.language.lexicon.locale
        groups = not decimals(in_use) or has_decimal_comma(locale, in_use, as_locals_do=True)
        return Amount(span, value * 1000 // 1 if groups else value, currency, groups)
    is_money = bool(currency) or span in notice.filling("amount", "told_amount")
    is_unsure = span in notice.filling("amount", "unsure_amount")
    return Amount(span, value, currency, is_money and not is_unsure)
