"""Setting, changing, removing and listing budgets. What is left of one is a question."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from lib.intents.asking import Say
from lib.intents.reading import Situation
from lib.language.asides import Order, orders_in
from lib.language.candidates import Candidate
from lib.language.clauses import is_idle
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.entries.numbers import is_small
from lib.language.senses import S
from lib.language.spans import any_has, values
from lib.translation import tr, translatable
from lib.values.periods import Grain
from lib.values.query import Field, Terms
from workflows.features.budgets.intents import (
    AskForLimit,
    Limit,
    RemoveBudgets,
    SetBudgets,
    ShowBudgets,
)

_FOLLOW_UPS = ("change_it", "remove_it", "set_another", "another", "amount_alone")
_ONLY_OFFERED = ("wish", "another", "amount_alone")

HOW_TO_BUDGET = translatable("Tell me the amount with it: “budget 400 a month for dining”.")
_NO_BUDGET_SET = translatable(
    "I didn't understand “{words}”, so I set no budget. One is for all spending or "
    "for categories, which /categories lists."
)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    situations: set[Situation | None] = set()
    for order in orders_in(parsed, "budgets"):
        situation = Situation.AFTER_A_BUDGET if order.frame in _FOLLOW_UPS else None
        if situation and _is_about_something_else(order):
            continue
        if situation not in situations and (candidate := _candidate(order, parsed)):
            situations.add(situation)
            yield replace(candidate, situation=situation)
        if None in situations:
            return


def _is_about_something_else(order: Order) -> bool:
    """The 12 of "lunch, 12" is no follow-up."""
    if order.frame == "amount_alone":
        return not all(map(is_idle, order.asides))
    return any_has(order.asides, S.TERM, S.PAID, S.ASKS, S.ROWS)


def _candidate(order: Order, parsed: Parsed) -> Candidate | None:
    match = order.match
    subject = _subject(match)
    match order.frame:
        case "show":
            return order.showing(ShowBudgets())
        case "remove" | "remove_it":
            each = tuple((term,) for term in subject or ())
            named = each if match.has("several") and each else () if subject is None else (subject,)
            return order.meaning(RemoveBudgets(named, every=match.has("several") and not named))
        case "no_amount":
            advice = Say(HOW_TO_BUDGET)
            return order.showing(advice if subject is None else AskForLimit(subject))
        case "not_understood":
            words = parsed.typed(match.spans("stray"))
            return order.showing(Say(tr(_NO_BUDGET_SET).format(words=words), understood=False))
    return _setting(order, parsed)


def _setting(order: Order, parsed: Parsed) -> Candidate | None:
    match = order.match
    limits = list(_limits(match, parsed))
    unsure = order.frame in _ONLY_OFFERED or match.has("dated") or _is_negative(match, parsed)
    amounts = match.spans("amount")
    # "Limit coffee to 2 a day" counts cups, and a "coffee 4" after a budget may be an entry.
    unsure |= any(map(is_small, amounts if order.frame == "cap" else amounts[1:]))
    if limits[0].subject is None:
        topics = (term for term in values(order.before, S.TERM) if term.field is Field.CATEGORY)
        topic = tuple(dict.fromkeys(topics))
        if order.frame in ("cap", "wish") and not match.has("spending"):
            if not (topic or match.has("per")):
                return None
            unsure = True
        points = match.has("it") or any_has(parsed.spans, S.CORRECTION)
        is_the_one_spoken_of = order.frame in _FOLLOW_UPS or (points and not topic)
        if not is_the_one_spoken_of:
            limits[0] = replace(limits[0], subject=topic)
            unsure |= any_has(order.asides, S.TERM, S.UNKNOWN, S.THINGS, S.SOMEONE)
        unsure |= any_has(amounts, S.YEAR) and not match.has("per", "it")
    unsure |= any_has(amounts, S.UNSURE) or any(limit.subject is None for limit in limits[1:])
    return order.meaning(SetBudgets(tuple(limits)), unsure=unsure)


def _limits(match: Match, parsed: Parsed) -> Iterator[Limit]:
    """A period holds for the limits after it too."""
    starts = [filling.spans[0].start for filling in match.each("further")]
    sign = -1 if match.has("lowers") or _is_negative(match, parsed) else 1
    per = None
    for start, end in pairwise([0, *starts, len(parsed.text)]):
        own = _between(match, start, end)
        amount, currency = parsed.money(own.spans("amount")[0])
        per = Grain(own.value("per")) if own.has("per") else per
        relative = own.has("by") or _is_negative(own, parsed)
        limit = Limit(_subject(own), amount * sign if relative else amount, currency, per, relative)
        if own.has("each") and limit.subject:
            yield from (replace(limit, subject=(term,)) for term in limit.subject)
        else:
            yield limit


def _between(match: Match, start: int, end: int) -> Match:
    fillings = {
        slot: own
        for slot, each in match.fillings.items()
        if (own := [filling for filling in each if start <= filling.spans[0].start < end])
    }
    return replace(match, fillings=fillings)


def _subject(match: Match) -> Terms | None:
    names = tuple(dict.fromkeys(filling.value for filling in match.each("name")))
    return names or (() if match.has("overall") else None)


def _is_negative(match: Match, parsed: Parsed) -> bool:
    """A dash is a minus only where it touches the amount and nothing before it."""
    amounts = {span.start for span in match.spans("amount")}
    dashes = (dash for dash in match.spans("dash") if dash.end in amounts)
    return any(parsed.text[: dash.start][-1:].isspace() for dash in dashes)
