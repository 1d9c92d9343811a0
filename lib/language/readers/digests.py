"""Reading a wish to get a digest, or to get it no more."""

import re
from datetime import time

from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.schedules import MORNING, DigestNow, ShowDigests, StartDigest, StopDigests
from lib.language.readers.memories.patterns import spans_of
from lib.language.readers.recurrences import Remainder, cut_days, cut_repetition
from lib.language.senses import AMOUNTS, S
from lib.language.spans import any_has
from lib.periods import Grain
from lib.recurrence import Rhythm

STOP = (
    r"\b(?:stop|cancel|(?:turn|switch) off|off$|disable|unsubscribe|no more(?! than)"
    r"|no longer|remove|delete|drop|pause|quit|opt out|(?:don'?t|do not) (?:want|send|need|log))\b"
)
_DIGEST = r"\bdigests?\b"
_SUMMARY = r"\b(?:summary|summaries|reports?|recaps?|round-?ups?|overview|update)\b"
# "Show me a monthly summary" asks for a breakdown, and asks for it now.
_SUBSCRIBES = (
    r"\b(?:send|sending|subscribe|sign (?:me|us) up|turn on|enable|set up|every|each"
    r"|(?:change|move|switch|reschedule) (?:my|our|the))\b"
)
_WISHES = r"\b(?:want|like|love|get|have)\b.* (?:a|the) (?:weekly|monthly)\b"
_CLOCK = r"(?:\bat )?\b(?P<hour>[01]?\d|2[0-3])(?:[:.](?P<minute>[0-5]\d))? ?(?P<half>[ap]\.?m\b)?"
_HOURS = {"morning": 9, "noon": 12, "midday": 12, "afternoon": 15, "evening": 19, "night": 21}
_ONLY_THESE = Say(
    "A digest is weekly or monthly, and covers all spending."
    " Say, for one, “send me a weekly digest on Sunday at 7pm”.",
    understood=False,
)


def read_digest(rest: Remainder) -> Intent | None:
    named = rest.cut(_DIGEST) is not None
    stops, subscribes = rest.has(STOP), rest.has(_SUBSCRIBES) or rest.has(_WISHES)
    if not named and not ((stops or subscribes) and rest.cut(_SUMMARY)):
        return None
    if rest.has(r"\b(?:hard|easy|lot|much) to\b|^(?:show|list|give)\b" if not named else r"\bto$"):
        return None
    grain = Grain.MONTH if rest.has(r"\bmonth") else Grain.WEEK
    if rest.has(r"\b(?:now|show|see|preview|(?:last|this) (?:week|month)'?s)\b") and not stops:
        return DigestNow(grain) if named else None
    repetition = cut_repetition(rest, adjective=True)
    rhythm = repetition.rhythm if repetition else Rhythm(grain)
    days, at = cut_days(rest, rhythm.grain), _cut_time(rest)
    if any_has(spans_of(rest.text, rest.parsed), S.TERM, S.WHEN, S.GROUP, *AMOUNTS):
        return _ONLY_THESE if named and repetition else None
    if stops:
        return StopDigests(rhythm.grain if repetition else None) if named or repetition else None
    if not (repetition or days) or rest.has(r"^(?:what|when|how|is|am|do|does)\b"):
        return ShowDigests() if named else None
    if rhythm not in (Rhythm(Grain.WEEK), Rhythm(Grain.MONTH)) or len(days) > 1:
        return _ONLY_THESE
    return StartDigest(rhythm.grain, days[0] if days else None, at)


def _cut_time(rest: Remainder) -> time:
    part = rest.cut(rf"\b(?:in the |at )?({'|'.join(_HOURS)})s?\b")
    usual = time(_HOURS[part[1].lower()]) if part else MORNING
    if not (clock := rest.cut(rf"(?=at |\d+(?:[:.]\d| ?[ap]\.?m\b)){_CLOCK}(?!\d)")):
        return usual
    hour = int(clock["hour"])
    if clock["half"] or part:
        late = re.match("(?i)p", clock["half"]) if clock["half"] else usual.hour >= 12
        hour = hour % 12 + (12 if late else 0)
    return time(hour, int(clock["minute"] or 0))
