"""Dates as banks write them. A time and its zone are cut off, so the day stays the bank's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache, lru_cache

from lib.statements.vocabulary import fold, locales
from lib.translation import translatable

ORDERS = translatable("day first"), translatable("month first"), translatable("year first")
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ORDERS
Readings = dict[str, date]  # by order; empty for a cell that is no date

_LONGEST = 60
_BEFORE_TIME = r"(?:T|,?\s+(?:- |(?:at|alle|à|às|um|om|kl\.?|в) |(?:오전|오후|上午|下午) ?)?)"
_STAMP = re.compile(rf"(.{{6,}}?){_BEFORE_TIME}\d\d?[:.]\d\d[\d:.,\s]*[A-Za-z.\s]*[-+\d:]*")
_COMPACT_STAMP = re.compile(r"(\d{8})(?=[\d\[])(?:\d{4}|\d{6})?(?:[.:]\d+)? ?(?:\[.*]|Z)?")
_NUMERIC = re.compile(r"(\d{1,4})[-/. ] ?(\d\d?)[-/.' ] ?(\d{1,4})\.?", re.ASCII)
_ASIDE = re.compile(r"(?<=\d) as of [\d/]+$| ?[(（][^\W\d]{1,3}[)）]")  # or a weekday
_ERA_YEAR = re.compile(r"(R|H|令和|平成|民國|(?=1[01]\d[-/.])) ?(\d{1,3}) ?(?=[-/.])")
# The year before each era's first. A bare year of three digits is Taiwan's.
_ERAS = {"R": 2018, "令和": 2018, "H": 1988, "平成": 1988, "民國": 1911, "": 1911}
_BUDDHIST_YEARS, _BUDDHIST_LEAD = range(2520, 2620), 543
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_SPREADSHEET_DAYS = range(29_000, 66_000)  # from 1979 to 2080
_FILLERS = {"st", "nd", "rd", "th", "of", "de", "er", "г", "r"}


def read_date(cell: str) -> Readings:
    """The date that the cell gives in each order in which it gives one."""
    if len(cell) > _LONGEST:
        return {}
    cell = _ASIDE.sub("", cell)
    stamp = _STAMP.fullmatch(cell) or _COMPACT_STAMP.fullmatch(cell)
    return _read_day(stamp[1] if stamp else cell)


def read_dates(cells: Iterable[str]) -> dict[str, Readings]:
    """Each distinct cell that is a date."""
    return {cell: readings for cell in set(cells) if (readings := read_date(cell))}


@lru_cache(maxsize=8192)
def _read_day(text: str) -> Readings:
    text = " ".join(text.split()).lstrip("'")
    text = re.sub("[年月년월]", "-", text).rstrip("日일")
    if era := _ERA_YEAR.match(text):
        text = f"{_ERAS[era[1]] + int(era[2])}{text[era.end() :]}"
    if text.isascii() and text.isdigit():
        return _read_digits(text)
    if numeric := _NUMERIC.fullmatch(text):
        return _read_numbers(*numeric.groups())
    numbers = re.findall("[0-9]+", text)
    if len(numbers) != 2 or not (month := _month_in(text)):
        return {}
    year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
    return _in_any_order(_date(year, str(month), day))


def _read_digits(text: str) -> Readings:
    if len(text) == 5 and int(text) in _SPREADSHEET_DAYS:
        return _in_any_order(_SPREADSHEET_EPOCH + timedelta(int(text)))
    if len(text) == 6:
        return _read_numbers(text[:2], text[2:4], text[4:])
    centuries = ("19", "20")
    year_first = len(text) == 8 and text.startswith(centuries)
    if year_first and (readings := _read_numbers(text[:4], text[4:6], text[6:8])):
        return readings
    if len(text) == 8 and text[4:].startswith(centuries):
        return _read_numbers(text[:2], text[2:4], text[4:])
    return {}


def _read_numbers(first: str, second: str, third: str) -> Readings:
    if len(first) == 4:
        return _in_any_order(_date(first, second, third))
    dates = _date(third, second, first), _date(third, first, second), _date(first, second, third)
    return {order: day for order, day in zip(ORDERS, dates, strict=True) if day}


def _in_any_order(day: date | None) -> Readings:
    return dict.fromkeys(ORDERS, day) if day else {}


def _date(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4) or len(day) > 2:
        return None
    century = 0 if len(year) == 4 else 2000 if year < "70" else 1900
    lead = _BUDDHIST_LEAD if int(year) in _BUDDHIST_YEARS else 0
    try:
        return date(century + int(year) - lead, int(month), int(day))
    except ValueError:
        return None


def _month_in(text: str) -> int | None:
    """The month named, in a text that has nothing else but a weekday before it."""
    names = [word for word in fold(text).split() if word not in _FILLERS]
    if not names or len(names) > (1 if text[0].isdigit() else 2):
        return None
    return _months(("en",)).get(names[-1]) or _months(tuple(locales("months"))).get(names[-1])


@cache
def _months(languages: tuple[str, ...]) -> dict[str, int]:
    """Months by name, and by any start of a name that fits no other month."""
    from babel import Locale

    starts: dict[str, set[int]] = defaultdict(set, mrz={3})
    whole = {}
    for language in languages:
        for widths in Locale.parse(language).months.values():
            for month, name in (*widths["wide"].items(), *widths["abbreviated"].items()):
                word = fold(name)
                whole[word] = month
                for end in range(3, len(word)):
                    starts[word[:end]].add(month)
    return {start: months.pop() for start, months in starts.items() if len(months) == 1} | whole
