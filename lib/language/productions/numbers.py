"""Numbers and amounts of money, in digits or dictated."""

from decimal import Decimal

from lib.language.productions.registry import production
from lib.language.senses import S
from lib.language.spans import Senses
from lib.language.tokens import MOST_DIGITS

Codes = tuple[str, ...]
Amount = tuple[Decimal, Codes]


_MOST_DAYS = 31
_TOO_LARGE = 10**MOST_DIGITS


def _places(number: Decimal) -> int:
    return len(str(number).partition(".")[2])


def _in_digits(number: Decimal) -> Senses:
    return {S.DIGITS: number} if number < _TOO_LARGE else {S.CODE: True, S.UNKNOWN: True}


def _is_tens(number: Decimal) -> bool:
    return 20 <= number <= 90 and number % 10 == 0


@production
def ordinal_in_digits(number: Decimal) -> Senses | None:
    return {S.ORDINAL: int(number)} if 0 < number < 100 else None


@production
def time_of_day(hour: Decimal | str) -> Senses | None:
    return {S.CLOCK: True} if isinstance(hour, str) or hour < 13 else None


@production
def spaced_number(head: Decimal, rest: Decimal) -> Senses:
    return _in_digits(head * 1000 + rest)


@production
def spaced_number_or_count(head: Decimal, rest: Decimal) -> Senses:
    """ "2 300" may be two things for 300. Nobody gives a count of one."""
    return {**spaced_number(head, rest), **({} if head == 1 else {S.UNSURE: True})}


@production
def product(left: Decimal, right: Decimal) -> Senses:
    return _in_digits(left * right)


@production
def sum_or_difference(left: Decimal, plus: str | None, right: Decimal) -> Senses | None:
    """A hyphen between whole numbers is more often a range, a ratio or a date than a minus."""
    if plus:
        return {S.DIGITS: left + right}
    if left <= right:
        return None
    if _places(left) == 2 or _places(right) == 2:
        return {S.DIGITS: left - right}
    unlike_a_date = left > _MOST_DAYS and not (1900 < left < 2100 and right < 100)
    is_a_ratio = left + right == 100
    return {S.DIGITS: left - right, S.UNSURE: True} if unlike_a_date and not is_a_ratio else None


@production
def sum_of_money(left: Amount, plus: str | None, right: Amount) -> Senses | None:
    result = sum_or_difference(left[0], plus, right[0]) if left[1] == right[1] else None
    is_sure = result and S.UNSURE not in result
    return {S.MONEY: (result[S.DIGITS], left[1])} if result and is_sure else None


@production
def abbreviated_scale(number: Decimal, scale: Decimal) -> Senses | None:
    """Sure only with one decimal, as in 1.2m. No one scales 700.00, or 4500."""
    if number >= 1000 or (_places(number) == 2 and str(number).endswith("0")):
        return None
    return {S.NUMBER: number * scale, **({} if _places(number) == 1 else {S.UNSURE: True})}


@production
def compound_ordinal(tens: Decimal, unit: int) -> Senses | None:
    return {S.ORDINAL: int(tens) + unit} if _is_tens(tens) and unit < 10 else None


@production
def tens_and_units(tens: Decimal, unit: Decimal) -> Senses | None:
    return {S.SPELLED: tens + unit} if _is_tens(tens) and 0 < unit < 10 else None


@production
def spoken_decimal(whole: Decimal, first: Decimal, second: Decimal | None) -> Senses:
    return {S.DIGITS: Decimal(f"{whole}.{first}{'' if second is None else second}")}


@production
def and_a_half(whole: Decimal) -> Senses:
    return {S.DIGITS: whole + Decimal("0.5")}


@production
def scaled(number: Decimal | None, scale: Decimal, further: Decimal | None) -> Senses:
    count = Decimal(1) if number is None else number
    return {S.NUMBER: count * scale * (further or 1)}


@production
def bare_scale(scale: Decimal) -> Senses | None:
    """ "Over hundred": the "a" is often left out."""
    return {S.NUMBER: scale} if scale == 100 else None


@production
def remainder(large: Decimal, small: Decimal, scale: Decimal | None) -> Senses | None:
    """Only scaled numbers are NUMBERs yet: "two thousand and fifteen"."""
    fits = large % 100 == 0 and small < (100 if large % 1000 else 1000)
    return {S.NUMBER: (large + small) * (scale or 1)} if fits else None


@production
def spoken_pair(first: Decimal, second: Decimal) -> Senses:
    """ "Twelve fifty" is a price, and "twenty twenty five" a year as well."""
    return {S.NUMBER: first + second / 100, S.PAIR: True}


@production
def digits(number: Decimal) -> Senses:
    return {S.NUMBER: number, S.DIGITS: number}


@production
def currency_then_amount(codes: Codes, number: Decimal) -> Senses:
    return {S.MONEY: (number, codes)}


@production
def amount_then_currency(number: Decimal | None, codes: Codes) -> Senses:
    return {S.MONEY: (Decimal(1) if number is None else number, codes)}


@production
def currency_spelled_out(money: Amount, codes: Codes) -> Senses:
    """ "$20 CAD"."""
    return {S.MONEY: (money[0], codes)}


@production
def amount_and_cents(money: Amount, cents: Decimal) -> Senses | None:
    amount, codes = money
    return {S.MONEY: (amount + cents / 100, codes)} if 1 < cents < 100 and amount % 1 == 0 else None


@production
def amount_and_two_digits(money: Amount, cents: Decimal) -> Senses | None:
    """ "16 euro 50", as dictation writes it."""
    return amount_and_cents(money, cents) if cents >= 10 and "." not in str(cents) else None


@production
def cents_alone(cents: Decimal) -> Senses:
    return {S.MONEY: (cents / 100, ())}


@production
def money_by_idiom(amount: Decimal) -> Senses:
    return {S.MONEY: (amount, ())}
