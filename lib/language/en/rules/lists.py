"""What a question does with its names: lists, and leaving out, narrowing and widening."""

from decimal import Decimal

from lib.language.en.rules.numbers import Amount
from lib.language.en.rules.phrases import AMOUNT, between_amounts
from lib.language.en.senses import S
from lib.language.rules import Grammar
from lib.language.spans import Senses, Span
from lib.operations import Operation
from lib.query import WEEKEND_DAYS, WORKING_DAYS, Bound, Field, Terms
from lib.reading import Cue

LISTS = Grammar()
rule = LISTS.rule

_SECOND_THOUGHTS = "_CORRECTION|MEANT ,? _CORRECTION|MEANT|FILLER? _CORRECTION|MEANT? ,?"
_LEAD_IN = "_the|MY|any|all|all_of?"


@rule(f"from? {AMOUNT} to|- {AMOUNT} range?")
def range_of_amounts(first: Amount | Decimal, second: Amount | Decimal) -> Senses:
    return between_amounts(first, second)


def with_lists(spans: list[Span]) -> list[Span]:
    """Each name starts as a list of one."""
    return LISTS.apply(
        [
            span.meaning({**span.senses, S.TERMS: (span[S.TERM],)}) if span.has(S.TERM) else span
            for span in spans
        ]
    )


@rule("swap|replace|switch|change|trade out? _TERMS|WHEN for|with|to")
def what_is_swapped_out() -> Senses:
    return {S.MEANT: True}


@rule("~BREAK|FILLER last thing ~BREAK")
def last_thing() -> Senses:
    return {S.FILLER: True}


@rule("the|those|these two|three ~BREAK|CUE|HINT|FILLER|of|PLAIN|VERSUS")
def those_two() -> Senses:
    return {S.CUE: Cue.BOTH}


@rule(
    "~ROWS|THINGS|WHEN|TERMS|PLAIN|CUE that ~ME|COPULA|AUXILIARY|NOT|SPEND|PLAIN",
    "~, which ~OPINION|COPULA|PLAIN !COMPARATIVE|OPERATION|MOST|the|TERMS",
    "~ROWS|THINGS which ~ME|COPULA|AUXILIARY|NOT|SPEND",
)
def relative_pronoun() -> Senses:
    return {S.FILLER: True}


@rule(
    "not|instead_of|rather_than _PREPOSITION? the? _WHEN",
    f"_WHEN ,? {_SECOND_THOUGHTS} ~WHEN",
)
def retracted_period() -> Senses:
    """ "Not June, July" names July. So does "June, sorry, July", as people dictate."""
    return {S.RETRACTED: S.WHEN}


@rule(
    "not|no|instead_of|rather_than _PREPOSITION? the|a? _OPERATION|HINT|GROUP|PER",
    f"_TERMS ,? {_SECOND_THOUGHTS} ~TERMS",
)
def retracted() -> Senses:
    return {S.RETRACTED: True}


@rule(
    "drop|remove|lose|forget|ditch|clear the|that _DAYS|WHEN|LOW|HIGH|amount|price"
    " filter|thing|limit|bit"
)
def without_that_filter() -> Senses:
    return {S.CUE: Cue.UNFILTERED}


@rule("~TERMS _THINGS|ROWS|DIMENSION|stuff|related|SPEND ~AND|OR|,|BREAK ~TERMS")
def noun_inside_a_list() -> Senses:
    return {S.FILLER: True}


@rule(f"TERMS _FILLER? ,? _AND|/ on|at|for? {_LEAD_IN} TERMS")
def joined_names(first: Terms, second: Terms) -> Senses:
    return {S.TERMS: first + second}


@rule("!NOT TERMS , TERMS")
def names_with_commas(first: Terms, second: Terms) -> Senses | None:
    return joined_names(first, second) if first[-1].field is second[0].field else None


@rule("TERMS TERMS")
def names_in_a_row(first: Terms, second: Terms) -> Senses | None:
    """No row has two merchants or two categories, so side by side they can only be a list."""
    both_merchants = first[-1].field is second[0].field is Field.MERCHANT
    return joined_names(first, second) if both_merchants else None


_THE_ROWS = f"{_LEAD_IN} _ROWS|stuff|anything|those|whatever? _PREPOSITION? {_LEAD_IN}"


@rule(
    f"_EXCLUDE {_THE_ROWS} TERMS",
    f"less {_LEAD_IN} TERMS",
    f"take|leave|keep|cut|strip|knock {_LEAD_IN} TERMS _ROWS|THINGS|stuff? out|off|aside|away",
    f"take|leave|keep|cut|strip|knock {_LEAD_IN} TERMS _ROWS|THINGS|stuff? _NARROW",
    "TERMS excluded|aside|removed",
    "TERMS not_included|not_counted|left_out|taken_out",
)
def left_out(terms: Terms) -> Senses:
    return {S.EXCLUDED: terms}


@rule("~EDGE|CORRECTION|FILLER no TERMS ~BREAK|FILLER|WHEN|PREPOSITION")
def left_out_or_meant(terms: Terms) -> Senses:
    """ "No rent" leaves rent out of a total; "no coffee", after dining, corrects the subject."""
    return {S.EXCLUDED: terms, S.CUE: Cue.OR_MEANT}


@rule("no ~the|MY")
def no_as_a_correction() -> Senses:
    return {S.CORRECTION: True, S.FILLER: True}


@rule(f"_NOT -? spent? {_THE_ROWS} TERMS")
def negated(terms: Terms) -> Senses:
    return {S.EXCLUDED: terms, S.NOT: True}


@rule(f"EXCLUDED _ROWS|THINGS? _OR|AND _PREPOSITION? {_LEAD_IN} TERMS")
def left_out_as_well(first: Terms, second: Terms) -> Senses:
    return left_out(first + second)


@rule("~TERMS each ~BREAK|WHEN|FILLER|PREPOSITION")
def each_of_them() -> Senses:
    return {S.OPERATION: Operation.BREAKDOWN}


@rule("_EXCLUDE _PREPOSITION? _WHEN")
def period_left_out() -> Senses:
    """A period has no holes, so this can only be asked back."""
    return {S.VAGUE_TIME: True}


@rule("_NOT|EXCLUDE -|on|at|the? the? DAYS")
def other_days(days: tuple[int, ...]) -> Senses:
    return {S.DAYS: tuple(day for day in WORKING_DAYS + WEEKEND_DAYS if day not in days)}


@rule("_NOT|EXCLUDE|nothing _ROWS|anything|the|those? _ROWS? LOW")
def not_above(bound: Bound) -> Senses:
    return {S.HIGH: Bound(bound.amount, not bound.inclusive)}


@rule("_NOT|EXCLUDE|nothing _ROWS|anything|the|those? _ROWS? HIGH")
def not_below(bound: Bound) -> Senses:
    return {S.LOW: Bound(bound.amount, not bound.inclusive)}


@rule(
    f"_WIDEN _PREPOSITION? {_LEAD_IN} TERMS back? _TOO|in? !WHEN",
    f"_WIDEN _PREPOSITION? {_LEAD_IN} TERMS",
    f"put|bring|throw|chuck|count|factor|toss|lump|fold|roll|mix|stick|pop {_LEAD_IN} TERMS"
    " back? in|back",
    f"~EDGE|and|now|but|ok|okay|again|what_about|how_about|FILLER with {_LEAD_IN} TERMS",
)
def added(terms: Terms) -> Senses:
    return {S.ADDED: terms}


@rule(
    f"_NARROW _COPULA|went|SPEND? _SPEND? {_THE_ROWS} TERMS",
    "TERMS _ROWS|THINGS|SPEND|stuff? only|alone|specifically",
    f"~ones|which_ones|those|these|them _COPULA? _PREPOSITION? {_LEAD_IN} TERMS !ROWS|THINGS",
    "the TERMS ~ones",
)
def narrowed(terms: Terms) -> Senses:
    return {S.NARROWED: terms}


@rule("_NARROW ~PREPOSITION? ~the? ~WHEN|LOW|HIGH|DAYS|OPERATION|ROWS|YEAR|SIZE")
def narrowing_something_else() -> Senses:
    """ "Only in March" links a follow-up, but narrows no subject."""
    return {S.WEAK_LINK: True, S.PLAIN: True, S.NARROWED: ()}


@rule(f"~EDGE|FILLER|and|but|to|for|show all|all_of {_LEAD_IN} ~TERMS ~again")
def all_of_it_again() -> Senses:
    return {S.CUE: Cue.UNFILTERED}
