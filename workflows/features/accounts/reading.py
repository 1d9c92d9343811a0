"""Reading what is said of accounts and balances."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents import Intent
from lib.intents.changing import Details, Record
from lib.intents.reading import Situation
from lib.language.asides import Order, orders_in
from lib.language.candidates import Candidate
from lib.language.details import period_in
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import QUOTES, typed_in
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has
from lib.values.accounts import AccountType
from lib.values.transactions import Kind
from workflows.features.accounts.intents import (
    AskBalances,
    AskSafeToSpend,
    ChangeAccount,
    CountWithdrawals,
    RenameAccount,
    SaidBalance,
    StateBalances,
)

_STATING = ("state", "state_unnamed", "state_another", "state_it")
_FOLLOW_UPS = (
    *("ask_another", "ask_another_day", "ask_for_all", "ask_for_a_chart"),
    *("state_another", "state_it"),
)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    situations: set[Situation | None] = set()
    for order in orders_in(parsed, "accounts"):
        situation = Situation.AFTER_A_BALANCE if order.frame in _FOLLOW_UPS else None
        if situation in situations or _is_part_of_something_else(order):
            continue
        if candidate := _candidate(order, parsed):
            situations.add(situation)
            yield replace(candidate, situation=situation)
        if None in situations:
            return


def _is_part_of_something_else(order: Order) -> bool:
    """A bank's message ends in a balance, and so may an entry."""
    if order.frame in _FOLLOW_UPS:
        return bool(order.asides)
    return any_has(order.asides, *AMOUNTS, S.CODE)


def _candidate(order: Order, parsed: Parsed) -> Candidate | None:
    match = order.match
    if order.frame in _STATING:
        return _stating(order, parsed)
    if order.frame == "transfer":
        return _transfer(order, parsed)
    if order.frame in ("count_cash", "stop_counting_cash"):
        return order.meaning(CountWithdrawals(order.frame == "count_cash"))
    if order.frame == "safe_to_spend":
        return order.showing(AskSafeToSpend())
    names = _names(match)
    is_known = all(map(parsed.dictionary.vocabulary.accounts.fitting, names))
    if change := _change(order, names, parsed):
        return order.meaning(change) if is_known else None
    period = period_in(match.spans("when")[0], parsed) if match.has("when") else None
    if (match.has("guess") and not is_known) or (match.has("when") and not period):
        return None
    asked = AskBalances(names, period, match.has("chart"), order.frame in _FOLLOW_UPS)
    return order.showing(AskBalances() if order.frame == "ask_for_all" else asked)


def _change(order: Order, names: tuple[str, ...], parsed: Parsed) -> Intent | None:
    match = order.match
    match order.frame:
        case "rename":
            return RenameAccount(names[0], typed_in(match, "new", parsed).strip(QUOTES))
        case "merge":
            return RenameAccount(names[0], _words(match.spans("into")), merges=True)
        case "close" | "reopen":
            return ChangeAccount(names[0], closed=order.frame == "close")
        case "retype":
            return ChangeAccount(names[0], type=AccountType(match.value("type")))
    return None


def _stating(order: Order, parsed: Parsed) -> Candidate | None:
    accounts, said = parsed.dictionary.vocabulary.accounts, []
    unsure = any_has(order.match.spans("amount"), S.UNSURE)
    for own in [_within(order.match, e.spans) for e in order.match.each("stating")] or [
        order.match
    ]:
        name = next(iter(_names(own)), "")
        period = period_in(own.spans("when")[0], parsed) if own.has("when") else None
        if own.has("when") and not (period and period.start <= parsed.calendar.today):
            return None
        # "My leave balance is 12" and "the card is 5" may be about anything.
        fitting = accounts.fitting(name)
        unsure |= own.has("guess") and not fitting
        if own.has("loosely") and not (fitting or any_has(parsed.spans, S.MY)):
            return None
        amount, currency = parsed.money(own.spans("amount")[0])
        is_owed = own.has("owes") or _has_a_minus(own, parsed)
        day = min(period.end, parsed.calendar.today) if period else None
        said.append(
            SaidBalance(name, -amount if is_owed else amount, currency, day, own.has("credit"))
        )
    return order.meaning(StateBalances(tuple(said)), unsure=unsure)


def _has_a_minus(match: Match, parsed: Parsed) -> bool:
    """A dash is one only where it touches the amount, and no word before it."""
    start = match.spans("amount")[0].start
    return parsed.text[:start].endswith("-") and not parsed.text[: start - 1][-1:].isalnum()


def _transfer(order: Order, parsed: Parsed) -> Candidate | None:
    """An order is an errand for a bank, unless the chat keeps one of those accounts here."""
    match, dictionary = order.match, parsed.dictionary
    source, target = (dictionary.account(_words(match.spans(e))) for e in ("source", "target"))
    if (source.unseen and target.unseen) or source.name == target.name or order.asides:
        return None
    (price,) = match.spans("amount")
    amount, currency = parsed.money(price)
    entry = Details(
        amount,
        currency,
        kind=Kind.TRANSFER,
        account=source.name,
        other_account=target.name,
        inward=False,
    )
    return order.meaning(Record((entry,)), unsure=price.has(S.UNSURE))


def _names(match: Match) -> tuple[str, ...]:
    return tuple(_words(each.spans) for each in (*match.each("name"), *match.each("guess")))


def _words(spans: list[Span]) -> str:
    return " ".join(span.word for span in spans)


def _within(match: Match, spans: list[Span]) -> Match:
    start, end = spans[0].start, spans[-1].end
    fillings = {
        slot: own
        for slot, each in match.fillings.items()
        if (own := [filling for filling in each if start <= filling.spans[0].start < end])
    }
    return replace(match, fillings=fillings)
