"""Whether words that nobody addressed to the bot are plainly about money."""

import re

from lib.language.parsing import Parsed, is_amount
from lib.language.senses import S
from lib.language.spans import any_has, values
from lib.query import Field

_MONEY_WORDS = re.compile(
    r"\b(?:spen[dt]\w*|costs?|expenses?|purchases?|transactions|budgets?|income|earn\w*|salary"
    r"|refunds?|subscriptions?|recurring|cash ?flow|savings|money|payments?|bills|total"
    r"|breakdown|on track|by (?:person|payer|category|merchant)|who paid)\b"
    r"|\bwhat(?:'?s| is) due\b|\b(?:did|have|do) (?:i|we) (?:pay|paid|buy|bought)\b",
    re.IGNORECASE,
)
_MEALS = ("breakfast", "brunch", "lunch", "dinner", "takeout", "takeaway")
_HOW_MUCH = re.compile(
    r"\bhow much (?:did|have|on|at|for|was|is left|in|this|last)\b", re.IGNORECASE
)
_TO_A_PERSON = re.compile(r"\b(?:you|u|your|anyone|anybody|someone|guys)\b", re.IGNORECASE)
_AN_HOUR = re.compile(r"\b(?:at|by) \d\d?(?:[.:]\d\d)?\b", re.IGNORECASE)
_A_TIME_OR_A_PARTY = re.compile(
    r"\b(?:at|by|around|about|till|until|before|after|in|for|of) \d\d?\b(?![.,]\d)", re.IGNORECASE
)


def speaks_of_money(parsed: Parsed) -> bool:
    text = parsed.text.replace("’", "'")
    return bool(_MONEY_WORDS.search(text) or _HOW_MUCH.search(text)) and not is_to_a_person(parsed)


def is_to_a_person(parsed: Parsed) -> bool:
    """ "Did you buy milk?", but not "can you show last month?"."""
    text = re.sub(r"(?i)\b(?:can|could) you (?=show|tell|list|add|log|chart)", "", parsed.text)
    return _TO_A_PERSON.search(text) is not None


def asks(parsed: Parsed) -> bool:
    return "?" in parsed.text or any_has(parsed.spans[:3], S.ASKS)


def is_plain_entry(parsed: Parsed) -> bool:
    """ "Gate 14", "pizza for 4" and "coffee 3?" are not, whatever they mean in private."""
    spans = parsed.spans
    if "?" in parsed.text:
        return False
    paid = any_has(spans, S.PAID, S.LOG, S.KIND)
    priced = any(span.has(S.MONEY) or not span.word.isalnum() for span in spans if is_amount(span))
    amounts = sum(map(is_amount, spans))
    only_an_hour = amounts <= len(_A_TIME_OR_A_PARTY.findall(parsed.text))
    return paid or priced or (any_has(spans, S.TERM) and not only_an_hour)


def is_only_a_question(parsed: Parsed) -> bool:
    """With no word that is about something else, and not a statement: "we need groceries"."""
    spans = parsed.spans
    foreign = [span for span in spans if not span.has(S.TERM, S.WHEN, S.FILLER)]
    follows = asks(parsed) or any_has(spans, S.MEANT, S.NARROW)
    states = any_has(spans, S.ME, S.COPULA) and not follows
    elsewhere = any_has(foreign, S.UNKNOWN, S.SOMEONE, S.CLOCK, S.VAGUE_TIME, S.UNIT)
    elsewhere = elsewhere or bool(_AN_HOUR.search(parsed.text))
    return not (states or elsewhere or is_to_a_person(parsed) or _is_an_invitation(parsed))


def _is_an_invitation(parsed: Parsed) -> bool:
    """ "Pizza?" and "dinner?" name a thing or a meal, where a follow-up names a category."""
    named = [span for span in parsed.spans if span.has(S.TERM)]
    things = all(
        term.field is Field.WORD or (term.field is Field.CATEGORY and span.word in _MEALS)
        for span, term in zip(named, values(named, S.TERM), strict=True)
    )
    follows = any_has(parsed.spans, S.LINK, S.NARROW, S.EXCLUDE, S.WIDEN, S.AND)
    return bool(named) and things and not follows
