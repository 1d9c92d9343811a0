"""Dates written with their year, such as 21-04-2016 or 2019-aug-1."""

import re
from dataclasses import dataclass
from datetime import datetime, time

from lib.values.periods import Grain, Period
from lib.values.when import Frame, NoSuchPeriodError, When

_PACKED = re.compile(r"20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")


def packed_date(digits: str, language: str) -> When | None:
    """The day that 20260316 stands for."""
    text = f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"
    return Written(text, language) if _PACKED.fullmatch(digits) else None


@dataclass(frozen=True)
class Written(When):
    text: str
    language: str

    @property
    def size(self) -> Grain:
        return Grain.DAY

    def locate(self, frame: Frame) -> Period:
        import dateparser  # slow to import

        habit = "DMY" if frame.calendar.day_first or "." in self.text else "MDY"
        parsed = dateparser.parse(
            self.text,
            languages=[self.language],
            settings={
                "DATE_ORDER": "YMD" if self.text[:4].isdigit() else habit,
                "RELATIVE_BASE": datetime.combine(frame.calendar.today, time()),
                "STRICT_PARSING": True,
            },
        )
        if parsed is None:
            raise NoSuchPeriodError
        return Period.of_day(parsed.date())
