"""Whether a question asks for a breakdown, and by what."""

from lib.language.parsing import number_of
from lib.language.readers.questions.marks import Asks, Q
from lib.language.senses import S
from lib.language.spans import Span, any_has, first_value, having, neighbours, values
from lib.values.operations import RANKINGS, Operation
from lib.values.periods import Grain
from lib.values.query import Field, Grouping

_EXTREMES = (Operation.LARGEST, Operation.SMALLEST)


def grouping_of(spans: list[Span]) -> tuple[Grouping, list[Span]] | None:
    """The grouping, and the spans that said so."""
    named = values(spans, S.OPERATION)
    extreme = next((operation for operation in named if operation in _EXTREMES), None)
    ranked_by = (
        Operation.COUNT if Operation.COUNT in named else first_value(spans, S.MOST) or extreme
    )
    used = having(spans, S.GROUP, S.MOST)
    if not ranked_by and (two_ways := _by_time_and_a_field(spans)):
        return two_ways, used
    by = first_value(spans, S.GROUP)
    if by is None and (noun := _ranked_noun(spans, ranked=bool(extreme or used))):
        by, used = noun.senses.get(S.DIMENSION) or noun[S.GRAIN], [noun, *used]
    if by is None and (used or not extreme):
        by = _implied_by_the_question_word(spans) or _unit_of_a_series(spans)
    return (Grouping(by, ranked_by), used) if by else None


def _by_time_and_a_field(spans: list[Span]) -> Grouping | None:
    named = values(spans, S.GROUP) + values(having(spans, Q.EACH_IN_TURN), S.EVERY)
    grain = next((each for each in named if isinstance(each, Grain)), None)
    field = next((each for each in named if isinstance(each, Field)), None)
    return Grouping(grain, within=field) if grain and field and not limit_of(spans) else None


def limit_of(spans: list[Span]) -> int | None:
    counts = [int(number_of(span)) for span in having(spans, Q.HOW_MANY_SHOWN)]
    return next(iter([*values(spans, S.LIMIT), *counts]), None)


def _ranked_noun(spans: list[Span], *, ranked: bool) -> Span | None:
    """The noun of "top 3 shops", "which month was worst" and "category breakdown"."""
    named = values(spans, S.OPERATION)
    for before, noun, after in neighbours(spans):
        if not noun.has(S.DIMENSION, S.GRAIN):
            continue
        # "Restaurant" may be the subject, and "shop" a visit: "my biggest Tesco shop".
        has_other_use, plural = noun.has(S.TERMS, S.THINGS, S.ACCOUNT), noun.has(Q.MANY)
        in_a_compound = before.has(S.TERMS) or after.has(S.ROWS, S.THINGS, S.SPEND)
        if has_other_use and (in_a_compound or not (plural or any_has(spans, S.MOST))):
            continue
        listed = noun.has(S.DIMENSION) and plural and not any_has(spans, S.EXCLUDED)
        asked_for = Operation.BREAKDOWN in named or (listed and Operation.COUNT not in named)
        if ranked or (asked_for and not noun.has(S.TERMS) and not before.has(S.TERMS)):
            return noun
    return None


def _implied_by_the_question_word(spans: list[Span]) -> Field | Grain | None:
    asks, most = set(values(spans, S.ASKS)), any_has(spans, S.MOST)
    named = set(values(spans, S.OPERATION))
    if asks & {Asks.WHERE, Asks.WHO} and not named & {*RANKINGS, Operation.BREAKDOWN}:
        # "Where does that put us?" asks where nothing went.
        of_money = most or any_has(spans, S.SPEND, Q.MONEY_GOES)
        alone = all(span.has(S.ASKS, S.LINK, S.FILLER, S.PREPOSITION) for span in spans)
        if any_has(spans, S.ROWS, S.LAST, Q.STANDING) or not (of_money or alone):
            return None
        of_a_subject = most or Asks.WHO in asks or any_has(spans, S.TERMS, S.REFERS, S.ACCOUNT)
        return (
            Field.MERCHANT if of_a_subject and not any_has(spans, Q.ALL_MONEY) else Field.CATEGORY
        )
    if most and Asks.WHEN in asks:
        return Grain.MONTH
    # "What do I spend the most on?", but not "what's the most I've spent on one meal?"
    one_row = any_has(spans, S.ONE, S.ROWS, S.THINGS, S.TERMS, Q.ONE_ROW)
    return Field.CATEGORY if most and Asks.WHAT in asks and not one_row else None


def _unit_of_a_series(spans: list[Span]) -> Grain | None:
    """ "Monthly totals" are a breakdown; "monthly spend" is an average."""
    unit: Grain | None = first_value(spans, S.EVERY) or first_value(spans, S.PER)
    named = values(spans, S.OPERATION) + values(spans, S.HINT)
    if {Operation.BREAKDOWN, Operation.COUNT, Operation.LIST} & set(named):
        return unit
    each = any_has(spans, Q.EACH_IN_TURN)
    bare = all(span.has(S.EVERY, S.TERMS, S.WHEN, S.FILLER, S.LINK) for span in spans)
    series = (each or bare) and not any_has(spans, S.HABIT, S.USUALLY)
    return unit if series or any_has(spans, Q.SERIES) else None
