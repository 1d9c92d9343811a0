"""Reading how long something holds, and the currency that holds so long."""

import re
from datetime import date

from lib.intents.effects import Draft, WorkingCurrency
from lib.language.parsing import Parsed, is_amount, number_of
from lib.language.readers.memories.patterns import I_AM, spans_of
from lib.language.senses import S
from lib.language.spans import Span, any_has, first_value, having
from lib.periods import ONE_DAY, Grain
from lib.when import Frame, When

_UNTIL = re.compile(
    r"(?i)\b(?:(?:until|till?|through|thru|back(?: home)?(?: on)?) "
    r"(?:(?:the )?end of |next (?=\w+day))?(?P<end>[^,.;!]+)"
    r"|for (?:the next |another )?(?P<length>(?:[\w-]+ )?(?:more )?(?:day|night|week|month)s?)\b"
    r"|(?:for (?:the rest of )?)?(?P<unit>today|tonight|(?:this|the) (?:weekend|week|month))\b)"
)
_AWAY = re.compile(
    rf"(?i)\b(?:{I_AM} (?:\w+ )?(?:in|on|away|abroad|visiting|travell?ing|off to)"
    r"|(?:landed|arrived|staying|travell?ing) in|on (?:holiday|vacation|a trip))\b|^in \w+"
)
_ENTRIES = r"(?:everything|it all|all|amounts|prices|(?:my |new )*(?:entries|expenses|things))"
_INSTRUCTION = re.compile(
    rf"(?i)\b(?:use|assume|default to|(?:log|record|enter)(?: {_ENTRIES})? (?:in|as)"
    rf"|{I_AM} (?:using|paying in)|{_ENTRIES}(?: is| are|'s| will be)(?: in)?)(?: the)? $"
)
_HINT = re.compile(
    r"(?i)\b(?:using|switch to|paying in|currency is|so(?: it'?s| in)?)(?: the)? $|[,:-] ?(?:in )?$"
)
_ENDS_THERE = re.compile(
    r"(?i)\W*$|\s*[,.;!]| (?:please|pls|for|from|until|till?|th\w+|today|now|while)\b"
)
_LONGEST_STAY = 366


def read_trip(parsed: Parsed) -> Draft | None:
    """An instruction, "use euros", or a mere mention of the currency by someone who is away."""
    currencies = having(parsed.spans, S.CURRENCY)
    if not currencies or any_has(parsed.spans, S.MONEY, S.ASKS, S.PAID, S.NOT, S.HINT):
        return None
    text, named = parsed.text.replace("’", "'"), currencies[-1]
    before = text[: named.start]
    if not _ENDS_THERE.match(text, named.end):
        return None
    last_day, away = last_day_in(parsed), _AWAY.search(text)
    switches = before.casefold().endswith("switch to ") and last_day
    if not (_INSTRUCTION.search(before) or switches or (away and _HINT.search(before))):
        return None
    rest = spans_of(_UNTIL.sub(",", text), parsed)
    if any(map(is_amount, rest)) or (not away and any_has(rest, S.TERM, S.REFERS, S.WHEN)):
        return None
    codes = named[S.CURRENCY]
    currency = parsed.currency if parsed.currency in codes else codes[0]
    return Draft(parsed.text, WorkingCurrency(currency), last_day)


def last_day_in(parsed: Parsed) -> date | None:
    """Of "until Sunday", "for ten days" or "this week"."""
    today = parsed.calendar.today
    for match in _UNTIL.finditer(parsed.text):
        if match["length"]:
            day = _after(match["length"], parsed)
        else:
            words = re.sub("(?i)^the (?=week\\b|month)", "this ", match["end"] or match["unit"])
            when = first_value(spans_of(words, parsed)[:2], S.WHEN)
            day = when and _next_end(when, parsed)
        if day and 0 <= (day - today).days <= _LONGEST_STAY:
            return day
    return None


def _after(length: str, parsed: Parsed) -> date | None:
    *counting, unit = length.casefold().removesuffix("s").split()
    if counting[:1] == ["the"]:
        return parsed.calendar.unit(Grain(unit.replace("night", "day"))).end
    numbers: list[Span] = list(filter(is_amount, spans_of(" ".join(counting[:1]), parsed)))
    if not numbers and counting not in ([], ["a"]):
        return None
    count = min(int(number_of(numbers[0])), _LONGEST_STAY + 2) if numbers else 1
    if unit == "night":
        return Grain.DAY.after(parsed.calendar.today, count)
    return Grain(unit).after(parsed.calendar.today, count) - ONE_DAY


def _next_end(when: When, parsed: Parsed) -> date | None:
    """Elsewhere "Sunday" is the latest one; here it is the one to come."""
    calendar = parsed.calendar
    try:
        end = when.resolve(calendar).end
        if end >= calendar.today:
            return end
        horizon = (when.cycle or Grain.WEEK).after(calendar.today, 1) - ONE_DAY
        return when.locate(Frame(calendar, horizon, None)).end
    except (ValueError, LookupError):
        return None
