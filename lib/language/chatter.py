"""How a message is put, which decides whether words in a group are meant for the bot."""

from lib.intents.reading import Manner
from lib.language.clauses import Talk
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import S
from lib.language.spans import Span, any_has, having
from lib.values.query import Field

_LONGEST_CURT = 2  # in spans
_LARGEST_SMALL_NUMBER = 99


def manner_of(parsed: Parsed) -> frozenset[Manner]:
    found = {
        Manner.ASKS: _asks(parsed),
        Manner.TO_A_PERSON: _is_to_a_person(parsed),
        Manner.OF_MONEY: _speaks_of_money(parsed),
        Manner.PLAIN_ENTRY: _is_plain_entry(parsed),
        Manner.ONLY_A_QUESTION: _is_only_a_question(parsed),
        Manner.CURT: len(parsed.inner) <= _LONGEST_CURT,
    }
    return frozenset(manner for manner, holds in found.items() if holds)


def _speaks_of_money(parsed: Parsed) -> bool:
    return any_has(parsed.spans, Talk.PLAINLY_MONEY) and not _is_to_a_person(parsed)


def _is_to_a_person(parsed: Parsed) -> bool:
    """ "Did you buy milk?", but not "can you show last month?"."""
    return any_has(parsed.spans, Talk.TO_A_PERSON)


def _asks(parsed: Parsed) -> bool:
    return "?" in parsed.text or any_has(parsed.spans[:3], S.ASKS)


def _is_plain_entry(parsed: Parsed) -> bool:
    """ "Gate 14", "pizza for 4" and "coffee 3?" are not, whatever they mean in private."""
    spans = parsed.spans
    if "?" in parsed.text:
        return False
    paid = any_has(spans, S.PAID, S.LOG, S.KIND)
    amounts = [span for span in spans if is_amount(span)]
    priced = any(span.has(S.MONEY) or not span.word.isalnum() for span in amounts)
    only_an_hour = all(_is_small(span) and span.has(Talk.TIME_OR_HEAD_COUNT) for span in amounts)
    return paid or priced or (any_has(spans, S.TERM) and not only_an_hour)


def _is_small(span: Span) -> bool:
    return span.has(S.NUMBER) and span[S.NUMBER] <= _LARGEST_SMALL_NUMBER


def _is_only_a_question(parsed: Parsed) -> bool:
    """With no word that is about something else, and not a statement: "we need groceries"."""
    spans = parsed.spans
    foreign = [span for span in spans if not span.has(S.TERM, S.WHEN, S.FILLER)]
    follows = _asks(parsed) or any_has(spans, S.MEANT, S.NARROW)
    states = any_has(spans, S.ME, S.COPULA) and not follows
    elsewhere = any_has(foreign, S.UNKNOWN, S.SOMEONE, S.CLOCK, S.VAGUE_TIME, S.UNIT)
    elsewhere = elsewhere or any(map(_is_small, having(spans, Talk.AT_AN_HOUR)))
    return not (states or elsewhere or _is_to_a_person(parsed) or _is_an_invitation(parsed))


def _is_an_invitation(parsed: Parsed) -> bool:
    """ "Pizza?" and "dinner?" name a thing or a meal, where a follow-up names a category."""
    named = having(parsed.spans, S.TERM)
    things = all(
        span[S.TERM].field is Field.WORD
        or (span[S.TERM].field is Field.CATEGORY and span.has(Talk.A_MEAL))
        for span in named
    )
    follows = any_has(parsed.spans, S.LINK, S.NARROW, S.EXCLUDE, S.WIDEN, S.AND)
    return bool(named) and things and not follows
