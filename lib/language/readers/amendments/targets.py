"""Which rows a frame's slots point at."""

from lib.intents.reading import Reference
from lib.language.details import period_in
from lib.language.parsing import Parsed, number_of
from lib.language.patterns.matching import Match
from lib.language.productions.dates import is_whole
from lib.language.productions.references import MOST_ROWS
from lib.language.senses import S
from lib.language.spans import first_value
from lib.values.operations import Operation


def reference_in(match: Match, parsed: Parsed) -> Reference:
    numbers = match.spans("number")
    of_rows = [span for span in numbers if is_whole(number_of(span), MOST_ROWS)]
    prices = [*match.spans("price"), *(span for span in numbers if span not in of_rows)]
    positions = [each.value for each in match.each("position")]
    positions += [int(number_of(span)) for span in of_rows]
    positions += _run_in(match)
    extreme = match.value("extreme") and Operation(match.value("extreme"))
    if limit := first_value(match.spans("extreme"), S.LIMIT):
        if extreme in (Operation.LATEST, Operation.SMALLEST):
            positions, extreme = [*range(-limit, 0)], None
        else:
            positions, extreme = [*range(1, limit + 1)], None
    elif positions == [-1] and match.has("mine"):  # "my last entry" is no list's
        positions, extreme = [], Operation.LATEST
    several = match.has("several", "also_named") or _is_a_run_of_days(match, parsed)
    return Reference(
        tuple(positions),
        tuple(each.value for each in match.each("name")),
        next((parsed.money(span)[0] for span in prices), None),
        match.value("when"),
        extreme,
        every=not positions and (several or match.has("every")),
        shown_first=several and not match.has("every"),
        other=match.has("other"),
    )


def _run_in(match: Match) -> range:
    """Row 0 is no row, so a run that makes no sense is refused."""
    if not match.has("first"):
        return range(0)
    first, last = (number_of(span) for span in match.spans("first", "last"))
    is_a_run = is_whole(first, MOST_ROWS) and is_whole(last, MOST_ROWS) and first < last
    return range(int(first), int(last) + 1) if is_a_run else range(1)


def _is_a_run_of_days(match: Match, parsed: Parsed) -> bool:
    periods = (period_in(span, parsed) for span in match.spans("days"))
    return any(period and period.days > 1 for period in periods)
