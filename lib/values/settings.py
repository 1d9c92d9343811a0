"""What a chat has chosen."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from lib.values.locales import DEFAULT_LANGUAGE, has_day_first, locale_for
from lib.values.periods import Calendar


@dataclass(frozen=True, slots=True)
class ChatSettings:
    currency: str = "USD"
    timezone: str = "UTC"
    week_start: int = 0
    month_start: int = 1
    day_first: bool | None = None  # None follows the language and the currency
    language: str = DEFAULT_LANGUAGE
    # A value other than the default was chosen, whatever these say.
    chose_currency: bool = False
    chose_timezone: bool = False
    told_of_assumptions: bool = False

    @property
    def assumes_currency(self) -> bool:
        return self.currency == "USD" and not self.chose_currency

    @property
    def assumes_timezone(self) -> bool:
        return self.timezone == "UTC" and not self.chose_timezone

    @property
    def locale(self) -> str:
        return locale_for(self.language, self.currency)

    def calendar(self, moment: datetime) -> Calendar:
        today = moment.astimezone(ZoneInfo(self.timezone)).date()
        usual = has_day_first(self.language, self.currency)
        day_first = usual if self.day_first is None else self.day_first
        return Calendar(today, self.week_start, self.month_start, day_first)
