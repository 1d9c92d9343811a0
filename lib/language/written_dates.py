"""Dates written with their year, such as 21-04-2016 or 2019-aug-1."""

from dataclasses import dataclass
from datetime import datetime, time

from lib.periods import Grain, Period
from lib.when import Frame, NoSuchPeriodError, When


@dataclass(frozen=True)
class Written(When):
    text: str

    @property
    def size(self) -> Grain:
        return Grain.DAY

    def locate(self, frame: Frame) -> Period:
        import dateparser  # slow to import

        habit = "DMY" if frame.calendar.day_first or "." in self.text else "MDY"
        parsed = dateparser.parse(
            self.text,
            languages=["en"],
            settings={
                "DATE_ORDER": "YMD" if self.text[:4].isdigit() else habit,
                "RELATIVE_BASE": datetime.combine(frame.calendar.today, time()),
                "STRICT_PARSING": True,
            },
        )
        if parsed is None:
            raise NoSuchPeriodError
        return Period.of_day(parsed.date())
