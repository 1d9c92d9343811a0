"""Names, limits and groupings: the phrases that keep a number or a word from being misread."""

from decimal import Decimal

from lib.language.en.rules.dates import is_whole
from lib.language.en.rules.numbers import Amount
from lib.language.en.senses import S
from lib.language.rules import Grammar
from lib.language.spans import Senses
from lib.operations import RANKINGS, Operation
from lib.periods import Grain
from lib.query import Bound, Field, Term
from lib.reading import Cue

PHRASES = Grammar()
rule = PHRASES.rule

AMOUNT = "MONEY|NUMBER|SPELLED"
_MOST_ROWS = 100


def amount_of(said: Amount | Decimal) -> Decimal:
    return said[0] if isinstance(said, tuple) else said


@rule("which|what NUMBER|SPELLED? DIMENSION")
def which_dimension(count: Decimal | None, field: Field) -> Senses:
    return {S.GROUP: field, S.ASKS: "which", **({S.LIMIT: int(count)} if count else {})}


@rule("by|per|each|every|across|into the|each? DIMENSION", "DIMENSION -? wise")
def by_dimension(field: Field) -> Senses:
    return {S.GROUP: field}


_WHERE_DID = "where|wheres _AUXILIARY|COPULA? all|all_of?"
_GO = "all? been? go|going|gone|goes|went"


@rule(f"{_WHERE_DID} _MY|the money|cash|pay|salary {_GO}", f"{_WHERE_DID} my_pay|our_pay {_GO}")
def where_the_money_went() -> Senses:
    return {S.ASKS: "where", S.OPERATION: Operation.BREAKDOWN, S.CUE: Cue.EVERYTHING}


@rule(f"{_WHERE_DID} it|that money? {_GO}")
def where_it_went() -> Senses:
    return {S.ASKS: "where", S.OPERATION: Operation.BREAKDOWN}


@rule("by GRAIN", "GRAIN -? wise", "for|in each|every GRAIN", "into GRAIN")
def by_grain(grain: Grain) -> Senses:
    return {S.GROUP: grain}


@rule("per|/ GRAIN", "a|an GRAIN !pass|ticket|trip|out")
def per_grain(grain: Grain) -> Senses:
    return {S.PER: grain}


@rule("each|every GRAIN", "on a EVERY basis")
def every_grain(grain: Grain) -> Senses:
    return {S.EVERY: grain}


@rule("per _ROWS|THINGS|time|go", "each|every time", "~SPEND|TERM|WHEN a time|go|visit|pop")
def per_purchase() -> Senses:
    return {S.PER: None}


@rule(f"~{AMOUNT} a|an|per|/ _UNIT")
def price_of_a_unit() -> Senses:
    return {S.EACH: True, S.RATE: True}


@rule("per ~TERM")
def per_thing() -> Senses:
    return {S.PER: None}


@rule(
    "~on|at|for|from|to|about|with|LINK|NARROW|EXCLUDE|VERSUS|WIDEN ~the|MY? MAYBE_TERM"
    " !UNIT|GRAIN|of|OPERATION|ROWS|CUE|ONE|DIMENSION|LAST",
)
def name_in_a_names_place(term: Term) -> Senses | None:
    """A doubtful category waits longer: in "my trip to Lisbon" it is not the subject."""
    return None if term.field is Field.CATEGORY else {S.TERM: term}


@rule("~in MAYBE_TERM !UNIT|GRAIN|ROWS|TERM", "MAYBE_TERM ~tag|category")
def name_of_the_chats_own(term: Term) -> Senses | None:
    return None if term.unseen or term.field is Field.WORD else {S.TERM: term}


@rule(
    "~MY|on|with|using|for|from|the UNKNOWN|ORDINAL? UNKNOWN|ORDINAL _ACCOUNT",
    "~MY _TERM credit_card|card|visa|mastercard",
    "_ACCOUNT _ACCOUNT",
    "_ACCOUNT of UNKNOWN",
    "_ACCOUNT ending in|with? NUMBER",
)
def named_account(*_: object) -> Senses:
    return {S.ACCOUNT: True}


@rule(f"ABOVE about|around|like? {AMOUNT} !UNIT|GRAIN")
def above(inclusive: bool, amount: Amount | Decimal) -> Senses:
    return {S.LOW: Bound(amount_of(amount), inclusive)}


@rule(f"BELOW about|around|like? {AMOUNT} !UNIT|GRAIN")
def below(inclusive: bool, amount: Amount | Decimal) -> Senses:
    return {S.HIGH: Bound(amount_of(amount), inclusive)}


@rule(f"{AMOUNT} _OR_ABOVE", f"{AMOUNT} +|plus ~BREAK|ROWS|WHEN")
def or_more(amount: Amount | Decimal) -> Senses:
    return above(True, amount)


@rule(f"{AMOUNT} _OR_BELOW")
def or_less(amount: Amount | Decimal) -> Senses:
    return below(True, amount)


@rule(f"between {AMOUNT} and|to|- {AMOUNT}")
def between_amounts(first: Amount | Decimal, second: Amount | Decimal) -> Senses:
    low, high = sorted(map(amount_of, (first, second)))
    return {S.LOW: Bound(low, inclusive=True), S.HIGH: Bound(high, inclusive=True)}


@rule("OPERATION NUMBER|SPELLED !UNIT|DAYS")
def ranking_then_count(operation: Operation, count: Decimal) -> Senses | None:
    if operation not in RANKINGS or count == 1 or not is_whole(count, _MOST_ROWS):
        return None
    return {S.OPERATION: operation, S.LIMIT: int(count)}


@rule("!# NUMBER|SPELLED OPERATION")
def count_then_ranking(count: Decimal, operation: Operation) -> Senses | None:
    return ranking_then_count(operation, count)


@rule("~EDGE # ~TERM|ROWS")
def count_in_shorthand() -> Senses:
    return {S.OPERATION: Operation.COUNT}


@rule("ORDINAL OPERATION")
def runner_up(place: int, operation: Operation) -> Senses | None:
    """ "The second biggest" is shown under the biggest."""
    return ranking_then_count(operation, Decimal(place))


@rule("_LAST|PAST|PREVIOUS NUMBER|SPELLED|few !UNIT|DAYS", "NUMBER|SPELLED _LAST|recent")
def last_few(count: Decimal | str) -> Senses | None:
    return ranking_then_count(Operation.LATEST, Decimal(5) if isinstance(count, str) else count)


@rule("first NUMBER|SPELLED !UNIT")
def first_few(count: Decimal) -> Senses | None:
    return ranking_then_count(Operation.EARLIEST, count)


@rule("bottom NUMBER|SPELLED")
def bottom_few(count: Decimal) -> Senses | None:
    return ranking_then_count(Operation.SMALLEST, count)


@rule("~everything|overall ~,? not just|only _TERM")
def not_just() -> Senses:
    return {S.FILLER: True}


@rule("~did_i|did_we|do_i|do_we|have_i|have_we|i|we drop|lose")
def spend_by_another_name() -> Senses:
    """And not an order to leave something out."""
    return {S.SPEND: True}
