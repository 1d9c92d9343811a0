"""Taking "every other Friday from April" out of a message, which leaves what is to recur."""

import re
from dataclasses import dataclass
from datetime import date

from lib.language.english import lexicon, word_lists
from lib.language.parsing import Parsed
from lib.language.readers.memories.patterns import spans_of
from lib.language.senses import S
from lib.language.spelling import WordList, near
from lib.periods import ONE_DAY, Grain, Period
from lib.query import WORKING_DAYS
from lib.recurrence import LAST_DAY, Recurrence, Rhythm
from lib.when import Frame, NoSuchPeriodError, When

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_FULL_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
WEEKDAY = rf"(?:{_FULL_WEEKDAY}s?|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b"
_MONTH_DAY = r"(?:(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)|first|last|end|start|beginning)\b"
_AND = r"(?:,? and |, | & )"
_UNIT = r"(?P<unit>day|week|wk|fortnight|month|mth|mo|quarter|year|yr)s?\b"
_COUNTS = {"other": 2, "second": 2, "two": 2, "three": 3, "four": 4, "six": 6, "twelve": 12}
_COUNT = rf"(?P<count>[1-9]\d?|{'|'.join(_COUNTS)})"
_RHYTHMS = {
    **dict.fromkeys(("day", "daily"), Rhythm(Grain.DAY)),
    **dict.fromkeys(("week", "wk", "weekly"), Rhythm(Grain.WEEK)),
    **dict.fromkeys(("fortnight", "fortnightly", "biweekly", "bi-weekly"), Rhythm(Grain.WEEK, 2)),
    **dict.fromkeys(("month", "mth", "mo", "monthly"), Rhythm(Grain.MONTH)),
    **dict.fromkeys(("quarter", "quarterly"), Rhythm(Grain.MONTH, 3)),
    **dict.fromkeys(("year", "yr", "yearly", "annually", "annual"), Rhythm(Grain.YEAR)),
}
ADVERB = r"(?P<unit>daily|(?:bi-?)?weekly|fortnightly|monthly|quarterly|yearly|annual(?:ly)?)\b"
_EVERY = rf"\b(?:of )?(?:every|each|once an?|once every) (?:single )?(?:{_COUNT} )?{_UNIT}"
_RATE = rf"(?:\b(?:an?|per) | ?/ ?){_UNIT}"
_LONGEST_DATE = 4  # in words
_KEYWORDS = WordList(word_lists("schedules")["keywords"])
_NUMBERED_DAY = re.compile(
    r"(?i)\b(?:(?:the )?day (?:number )?|(?<=on )the (?=\d+(?: of | every | each |$)))"
    r"([12]\d|3[01]|[1-9])\b(?![.,]\d)"
)
_SPELLED_DAY = re.compile(
    r"(?i)\bthe (?:(twenty|thirty)[- ])?([a-z]+(?:st|nd|rd|th))(?= (?:of|and|every|each)\b|\W*$)"
)


def respelled(parsed: Parsed) -> str:
    """With the typos mended that the patterns here would trip on, and other words as typed."""

    def mended(match: re.Match[str]) -> str:
        word, dictionary = match[0].lower(), parsed.dictionary
        if word in _KEYWORDS.words or dictionary.senses_of(word):
            return match[0]
        meant = near(word, [_KEYWORDS], bool)
        slip = len(meant) == 1 and word != f"{meant[0]}s" and not dictionary.is_common(word)
        return meant[0] if slip else match[0]

    return re.sub(r"\b[A-Za-z]{4,14}\b", mended, parsed.text)


def _with_ordinals(text: str) -> str:
    """ "On day 18" and "on the eighteenth" are both "on the 18th"."""

    def in_digits(match: re.Match[str]) -> str:
        senses = lexicon().grammar.senses
        ones = senses.get(match[2].lower(), {}).get(S.ORDINAL, 0)
        tens = senses[match[1].lower()][S.SPELLED] if match[1] else 0
        return f"the {tens + ones}th" if ones > 0 else match[0]

    def numbered(match: re.Match[str]) -> str:
        # In "every day 5 for coffee" the number is the amount.
        dates = re.search(r"(?i)\b(?:on|month,?) $", text[: match.start()])
        return f"the {match[1]}th" if dates else match[0]

    return _SPELLED_DAY.sub(in_digits, _NUMBERED_DAY.sub(numbered, text))


class Remainder:
    """A message, from which each phrase is cut as it is understood."""

    def __init__(self, parsed: Parsed) -> None:
        self.parsed = parsed
        self.text = _with_ordinals(" ".join(parsed.text.replace("’", "'").split()))

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.text, re.IGNORECASE) is not None

    def cut(self, pattern: str) -> re.Match[str] | None:
        if match := re.search(pattern, self.text, re.IGNORECASE):
            self._drop(*match.span())
        return match

    def cut_period(self, opening: str) -> Period | None:
        """The coming period that follows such an opening."""
        for match in re.finditer(rf"\b(?:{opening}) ", self.text, re.IGNORECASE):
            words = self.text[match.end() :].split(" ")[:_LONGEST_DATE]
            for length in range(len(words), 0, -1):
                phrase = " ".join(words[:length])
                spans = spans_of(phrase, self.parsed)
                if len(spans) == 1 and spans[0].has(S.WHEN):
                    self._drop(match.start(), match.end() + len(phrase))
                    return _coming(spans[0][S.WHEN], self.parsed)
        return None

    def _drop(self, start: int, end: int) -> None:
        self.text = " ".join(f"{self.text[:start]} {self.text[end:]}".split())


@dataclass(frozen=True, slots=True)
class Repetition:
    rhythm: Rhythm
    in_passing: bool = False  # as a price is stated, or a habit: "80 a month", "on Fridays"


def cut_repetition(rest: Remainder, *, adjective: bool) -> Repetition | None:
    """A "monthly pass" is no repetition, unless `adjective` says that it must be."""
    adverb = rf"\b{ADVERB}"
    if not adjective:
        goes_on = r"on|from|starting|until|for|due|at|to|into|every|the|please"
        adverb = rf"(?<!\ba )(?<!\bmy )(?<!\bthe ){adverb}(?= *(?:$|[,.!(]|(?:{goes_on})\b))"
    for pattern, in_passing in ((_EVERY, False), (adverb, False), (_RATE, True)):
        if match := rest.cut(pattern):
            rhythm = _RHYTHMS[match["unit"].lower()]
            return Repetition(Rhythm(rhythm.grain, rhythm.every * _count(match)), in_passing)
    if match := rest.cut(rf"\b(?:every|each) (?:{_COUNT} )?(?={WEEKDAY}|weekday)"):
        return Repetition(Rhythm(Grain.WEEK, _count(match)))
    if rest.cut(rf"\b(?:every|each) (?={_MONTH_DAY})"):
        return Repetition(Rhythm(Grain.MONTH))
    if rest.has(rf"\b{_FULL_WEEKDAY}s\b"):
        return Repetition(Rhythm(Grain.WEEK), in_passing=True)
    return None


def cut_days(rest: Remainder, grain: Grain) -> tuple[int, ...]:
    """Of the week or of the month, whichever the grain has."""
    if grain is Grain.WEEK:
        if rest.cut(r"\b(?:on )?weekdays?\b"):
            return WORKING_DAYS
        match = rest.cut(rf"\b(?:on |every |each )?(?:a )?({WEEKDAY}(?:{_AND}{WEEKDAY})*)")
        named = re.findall(WEEKDAY, match[1].lower()) if match else []
        return tuple(sorted({_WEEKDAYS.index(name[:3]) for name in named}))
    if grain is not Grain.MONTH:
        return ()
    day = rf"(?:the )?{_MONTH_DAY}(?! {WEEKDAY}| (?:work|business|week|month|year))(?: day)?"
    # Without "the", "first" and "last" may be anything: a first aid course.
    opening = r"(?:(?:on|at|by|every) |(?=the |\d))"
    match = rest.cut(rf"\b{opening}({day}(?:{_AND}{day})*)(?: of (?:the|each|every) month)?")
    named = re.findall(_MONTH_DAY, match[1].lower()) if match else []
    return tuple(sorted(set(map(_day_of_month, named))))


def cut_recurrence(rest: Remainder, rhythm: Rhythm) -> tuple[Recurrence, bool]:
    """And whether its day was named. Raises NoSuchPeriodError."""
    today = rest.parsed.calendar.today
    until = rest.cut_period(r"until|till|through|ending(?: on| in)?")
    length = rest.cut(rf"\bfor (?:the next )?(?:{_COUNT}|an?) {_UNIT}")
    start = rest.cut_period(r"(?:starting|starts?|beginning)(?: on| from| in)?|from|as of")
    days = cut_days(rest, rhythm.grain)
    if not (days or start):
        start = rest.cut_period("on|in|due|every")
    first = start.start if start else today
    if days:
        first = next(Recurrence(Rhythm(rhythm.grain), first, days).since(first))
    end: date | None = until.end if until else None
    if length:
        end = _RHYTHMS[length["unit"].lower()].after(first, _count(length)) - ONE_DAY
    return Recurrence(rhythm, first, days, end), bool(days or start or rhythm.grain is Grain.DAY)


def _count(match: re.Match[str]) -> int:
    said = (match.groupdict().get("count") or "1").lower()
    return _COUNTS.get(said) or int(said)


def _day_of_month(word: str) -> int:
    if word[0].isdigit():
        return int(word[:-2])
    return LAST_DAY if word in ("last", "end") else 1


def _coming(when: When, parsed: Parsed) -> Period:
    """A name that recurs means the next one that is not over, where a question means the last."""
    calendar = parsed.calendar
    try:
        period = when.resolve(calendar)
        if when.cycle and period.end < calendar.today:
            horizon = when.cycle.after(calendar.today, 1) - ONE_DAY
            return when.locate(Frame(calendar, horizon, None))
    except LookupError:
        raise NoSuchPeriodError from None
    return period
