"""Wanting a digest, or wanting it no more. The frames are among those of schedules."""

import re
from datetime import time

from lib.intents.asking import Say
from lib.language.asides import Order
from lib.language.candidates import Candidate
from lib.language.patterns.matching import Match
from lib.translation import translatable
from lib.values.periods import Grain
from workflows.features.recurring.intents import (
    MORNING,
    DigestNow,
    ShowDigests,
    StartDigest,
    StopDigests,
)
from workflows.features.recurring.reading.recurrences import UnclearDaysError, days_in, rhythm_in
from workflows.features.recurring.recurrence import Rhythm

WHICH_DIGEST = translatable(
    "A digest is weekly or monthly, and covers all spending. Say, for one, “send me a"
    " weekly digest on Sunday at 7pm”."
)

_NOON = 12


def digest_request(order: Order) -> Candidate | None:
    try:
        return _request(order)
    except UnclearDaysError:
        return order.showing(Say(WHICH_DIGEST, understood=False))


def _request(order: Order) -> Candidate | None:
    match = order.match
    rhythm = rhythm_in(match)
    if order.frame == "digest_off":
        return order.meaning(StopDigests(rhythm.grain if rhythm else None))
    if order.frame == "digest_shown" or (order.frame == "digest" and not rhythm):
        return order.showing(ShowDigests())
    rhythm = rhythm or Rhythm(Grain.WEEK)
    days = days_in(match, rhythm.grain)
    several = days[1:] or match.each("hour")[1:]
    if rhythm not in (Rhythm(Grain.WEEK), Rhythm(Grain.MONTH)) or several or match.has("stray"):
        raise UnclearDaysError
    if order.frame == "digest_now":
        return order.showing(DigestNow(rhythm.grain))
    return order.meaning(StartDigest(rhythm.grain, next(iter(days), None), _time_in(match)))


def _time_in(match: Match) -> time:
    usual = time(int(match.value("about"))) if match.has("about") else MORNING
    if not match.has("hour"):
        return usual
    try:
        hour, minute, *_ = [*map(int, re.split("[:.]", str(match.value("hour")))), 0]
        if match.has("early", "late", "about") and hour <= _NOON:
            is_late = match.has("late") or (usual.hour >= _NOON and not match.has("early"))
            hour = hour % _NOON + _NOON * is_late
        return time(hour, minute)
    except (ValueError, OverflowError) as error:
        raise UnclearDaysError from error
