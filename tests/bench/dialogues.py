"""Generated conversations about a ledger, with each answer worked out in plain Python."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal

from tests.bench.ledgers import CATEGORIES
from tests.support import NOW

TODAY = NOW.date()
_OPENERS = {  # by what they ask for
    "total": [
        "how much did I spend {subject} {period}?",
        "What did I spend {subject} {period}",
        "how much spent {subject} {period}",
        "total spent {subject} {period}",
        "{period}, how much did we spend {subject}?",
        "can you tell me what I spent {subject} {period} please",
    ],
    "count": ["how many purchases {subject} {period}?"],
    "list": ["list my purchases {subject} {period}"],
    "largest": ["what was my biggest purchase {subject} {period}?"],
    "top merchant": ["spending {subject} {period} by merchant"],
}
_LINKS = ["what about {}?", "and {}?", "how about {}", "{}?", "ok and {}"]
_OTHER_MEASURES = {
    "count": "how many purchases was that?",
    "list": "list them",
    "largest": "what was the biggest one?",
    "top merchant": "break that down by merchant",
}


@dataclass(frozen=True)
class Asked:
    measure: str
    subject: str  # a category or a merchant; empty for all spending
    first: date
    last: date


class Dialogues:
    """Each turn is a text and the figure that its reply must give."""

    def __init__(self, rows, draw):
        self._rows, self._draw = rows, draw
        self._days = [row.day for row in rows]

    def about_a_week_or_month(self):
        """A question, and up to three follow-ups."""
        draw = self._draw
        words, first, last = self._period()
        text, asked = self._opener(words, first, last)
        yield text, self._figure(asked)
        for _ in range(draw.randrange(4)):
            change = draw.choices(["subject", "period", "measure"], [2, 2, 1])[0]
            if change == "measure" and asked.measure == "total":
                measure, text = draw.choice([*_OTHER_MEASURES.items()])
                asked = replace(asked, measure=measure)
            elif change == "subject" and asked.measure != "top merchant":
                asked = replace(asked, subject=self._subject())
                text = draw.choice(_LINKS).format(asked.subject)
            else:
                words, first, last = self._period()
                asked = replace(asked, first=first, last=last)
                text = draw.choice(_LINKS).format(words)
            yield text, self._figure(asked)

    def _opener(self, period, first, last):
        draw = self._draw
        measure = draw.choices([*_OPENERS], [6, 1, 1, 1, 1])[0]
        subject = "" if draw.random() < 0.2 else self._subject()
        if measure == "top merchant" and subject not in CATEGORIES:
            subject = ""
        named = subject and f"{'on' if subject in CATEGORIES else 'at'} {subject}"
        text = draw.choice(_OPENERS[measure]).format(subject=named, period=period)
        return " ".join(text.split()), Asked(measure, subject, first, last)

    def _subject(self):
        """Categories and merchants come up as often as they are spent on."""
        row = self._draw.choice(self._rows)
        return (
            row.category if self._draw.random() < 0.6 and row.category != "other" else row.merchant
        )

    def _period(self):
        draw, monday = self._draw, TODAY - timedelta(TODAY.weekday())
        if draw.random() < 0.4:
            weeks = draw.choice([0, 1, 1, draw.randrange(2, 9)])
            words = ["this week", "last week", f"{weeks} weeks ago"][min(weeks, 2)]
            first = monday - timedelta(weeks=weeks)
            return words, first, first + timedelta(6)
        months = draw.choice([0, 1, draw.randrange(2, 120), draw.randrange(2, 120)])
        first = _first_of_month(-months)
        words = ["this month", "last month", f"in {first:%B %Y}"][min(months, 2)]
        return words, first, _first_of_month(1 - months) - timedelta(1)

    def _figure(self, asked):
        days = slice(bisect_left(self._days, asked.first), bisect_right(self._days, asked.last))
        rows = [
            row for row in self._rows[days] if asked.subject in ("", row.category, row.merchant)
        ]
        purchases = [row.cents for row in rows if row.kind == "expense"]
        by_merchant = Counter()
        for row in rows:
            by_merchant[row.merchant] += row.cents if row.kind == "expense" else -row.cents
        return {
            "total": Decimal(by_merchant.total()) / 100,
            "count": len(purchases),
            "list": len(rows),
            "largest": Decimal(max(purchases, default=0)) / 100,
            "top merchant": Decimal(max(by_merchant.values(), default=0)) / 100,
        }[asked.measure]


def _first_of_month(months_from_now):
    year, month = divmod(TODAY.year * 12 + TODAY.month - 1 + months_from_now, 12)
    return date(year, month + 1, 1)
