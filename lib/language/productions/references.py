"""Ways of pointing at a row."""

from decimal import Decimal

from lib.language.productions.dates import is_whole, weekday
from lib.language.productions.registry import production
from lib.language.senses import S
from lib.language.spans import Senses

MOST_ROWS = 999


@production
def by_number(number: Decimal) -> Senses | None:
    return {S.POSITION: int(number), S.ONE: True} if is_whole(number, MOST_ROWS) else None


@production
def from_the_bottom(number: int) -> Senses:
    return {S.POSITION: -number, S.ONE: True}


@production
def of_a_weekday(days: tuple[int, ...]) -> Senses | None:
    return None if days[1:] else weekday(days[0])


@production
def by_ordinal(number: int) -> Senses:
    return {S.POSITION: number}
