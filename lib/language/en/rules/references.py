"""Ways of pointing at a row."""

from decimal import Decimal

from lib.intents.changing import Verb
from lib.language.en.rules.dates import is_whole
from lib.language.en.senses import S
from lib.language.rules import Grammar
from lib.language.spans import Senses

REFERENCES = Grammar()
rule = REFERENCES.rule

MOST_ROWS = 999


@rule("on|in|from|off|of the|that|this|my list")
def of_the_list() -> Senses:
    return {S.FILLER: True}


@rule("number|no|item|row|entry|line|num .? #? NUMBER|SPELLED", "# NUMBER")
def by_number(number: Decimal) -> Senses | None:
    return {S.POSITION: int(number), S.ONE: True} if is_whole(number, MOST_ROWS) else None


@rule("the? ORDINAL to|from|-? the? -? last|bottom _ONE|ROWS?")
def from_the_bottom(number: int) -> Senses:
    return {S.POSITION: -number, S.ONE: True}


@rule("~delete|remove|erase|scrap|bin|cancel|get_rid_of that|this ~TERM|WHEN|MONEY|NUMBER|last")
def that_as_an_article() -> Senses:
    return {S.DETERMINER: True}


@rule("take ~the|that|this|number? ~ORDINAL|TERM|POSITION|LAST ~ONE|ROWS? ~off|out|out_of")
def take_off() -> Senses:
    return {S.VERB: Verb.DELETE, S.EXCLUDE: True}


@rule("throw|chuck|toss ~the|that|this|it|them ~ORDINAL|TERM|LAST? ~ONE|ROWS? ~away|out")
def throw_away() -> Senses:
    return {S.VERB: Verb.DELETE, S.EXCLUDE: True}


@rule("transfer ~it|that|this|them ~to|into|under ~the? ~TERM ~category|instead")
def transfer_to_a_category() -> Senses:
    return {S.VERB: Verb.EDIT}


@rule("ORDINAL")
def by_ordinal(number: int) -> Senses:
    return {S.POSITION: number}


@rule("last|bottom|final")
def bottom_row() -> Senses:
    return {S.POSITION: -1}


@rule("top ~ONE|ROWS")
def top_row() -> Senses:
    return {S.POSITION: 1}
