"""Phrases that ask about a budget, a cause, the month ahead or payments that repeat."""

from lib.language.en.senses import S
from lib.language.rules import Grammar
from lib.language.spans import Senses
from lib.operations import Operation

INSIGHTS = Grammar()
rule = INSIGHTS.rule


def _asking(operation: Operation) -> Senses:
    return {S.OPERATION: operation, S.ASKS: "how"}


@rule(
    "more|else? can|may|could _ME still|safely|afford_to? _SPEND",
    "more|else? _ME can|may|could still|safely|afford_to? _SPEND",
    "more|else can_i_spend|can_we_spend|can_i_still_spend|can_we_still_spend",
)
def room_to_spend() -> Senses:
    return _asking(Operation.BUDGET)


@rule("what|whats is|has? made|makes|making|pushed|pushing|driving ~REFERS|WHEN|TERM|MY")
def cause() -> Senses:
    return _asking(Operation.EXPLANATION)


@rule(
    "likely|going_to|gonna|set|heading|headed to?"
    " finish|end|stay|land|make_it|go|blow|overshoot|exceed",
    "heading|headed for|to|towards?",
)
def outlook() -> Senses:
    return {S.OPERATION: Operation.PROJECTION}


@rule("~EDGE|FILLER explain ~EDGE|FILLER|BREAK")
def explain_that() -> Senses:
    return _asking(Operation.EXPLANATION)


@rule("~EDGE|FILLER|ASKS project", "will _ME have? _SPEND")
def projection() -> Senses:
    return _asking(Operation.PROJECTION)


@rule("~whens|when|whats|what|COPULA|MY|the next ~TERM|ROWS|THINGS", "still? to be paid")
def next_payment() -> Senses:
    return {S.OPERATION: Operation.DUE}


@rule("left|left_over|leftover|remaining|remains after all|all_of? _MY|the? _SPEND|ROWS|CUE|bills")
def left_of_income() -> Senses:
    return {S.OPERATION: Operation.CASH_FLOW}


@rule("~am_i|are_we over|under on|for|with|in", "leave|leaves|leaves_me|leaves_us _ME? with? ~for")
def against_the_budget() -> Senses:
    return {S.OPERATION: Operation.BUDGET}


@rule(
    "want_to|need_to|wanna|id_like_to|i_would_like_to|we_would_like_to|id_love_to"
    " ~CHART|OPERATION|HINT|VERSUS|NARROW|EXCLUDE|WIDEN"
)
def wish_to_see() -> Senses:
    """ "I want to chart it" is a request, where "I want to spend less" is a wish."""
    return {S.ASKS: "favour"}


@rule(
    "subscription|subscriptions _COPULA|AUXILIARY|that? _COMPARATIVE|stop|stopped|ended|went_up",
    "subscription|subscriptions _COPULA|AUXILIARY? become|became|got|gotten _COMPARATIVE",
    "subscription|subscriptions _ME? _AUXILIARY? forgot|forgotten|forgot_about",
    "subscriptions _SPEND _ME? ~PER",
    "paying|pay for? every_month|each_month|monthly|regularly ~BREAK",
    "_COMPARATIVE|up|rise|increase in price",
    "price|prices _COMPARATIVE|rise|rises|increases|hike|hikes|jump|changes",
    "raised|increased|hiked|put_up its|their|the? price|prices",
    "_COPULA? repeat|repeats|repeating|recur|recurs _EVERY?",
)
def what_repeats() -> Senses:
    """The list of recurring payments tells of their price rises."""
    return {S.OPERATION: Operation.RECURRING}
