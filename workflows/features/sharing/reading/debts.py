"""Reading loans, repayments and questions about debts."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents import Intent
from lib.intents.changing import Details
from lib.language.details import day_in, details_of, tags_in
from lib.language.parsing import Parsed, number_of
from lib.language.patterns.matching import Match
from lib.language.readers.slots import currency_among
from lib.language.senses import S
from lib.language.spans import Span
from lib.values.money import AmountError, Money
from lib.values.when import Ago
from workflows.features.sharing.intents import (
    SPEAKER,
    THE_OTHER,
    AskDebts,
    Handed,
    Handing,
    Leave,
    Link,
    ShowStandingSplit,
    Unclear,
)


def debts_in(spans: list[Span], parsed: Parsed) -> Iterator[Intent]:
    """`spans` have their people marked."""
    for frame, match in parsed.language.frames("debts").fitting(spans[1:-1]):
        may = match.has("may")
        if frame in tuple(Handing):
            if "?" not in parsed.text and (said := _handed(Handing(frame), match, parsed)):
                yield said
        elif frame == "link":
            yield Link(match.value("name"), match.value("member") or SPEAKER, is_tentative=may)
        elif frame == "left":
            yield Leave(match.value("name"), is_tentative=may)
        elif frame == "standing":
            yield ShowStandingSplit()
        else:
            debtor, creditor = match.value("debtor"), match.value("creditor")
            if frame == "debt" and debtor is None:
                creditor = creditor or SPEAKER
            tag = next((span[S.TERM].name for span in match.spans("tag")), "")
            yield AskDebts(
                debtor, creditor, tag, frame == "why", match.has("trip"), is_tentative=may
            )


def _handed(how: Handing, match: Match, parsed: Parsed) -> Handed | Unclear | None:
    giver, receiver = (
        match.value("giver"),
        SPEAKER if match.has("to_me") else match.value("receiver"),
    )
    if how is Handing.FORGIVEN and not match.has("giver", "receiver"):
        giver = THE_OTHER  # "call it even"
    names_nobody = {giver, receiver} <= {None, SPEAKER} and how is not Handing.REIMBURSED
    if names_nobody and (how is not Handing.REPAID or match.has("sum") or receiver):
        return None
    receiver = THE_OTHER if names_nobody else receiver  # "paid my share"
    may_be_a_refund = how is Handing.REPAID and receiver == SPEAKER and match.has("sum")
    is_tentative = match.has("may") or how is Handing.REIMBURSED or may_be_a_refund or names_nobody
    days = [day_in(span, parsed) for span in match.spans("when")]
    sums = match.spans("sum")
    if sums and match.has("fraction"):
        return None  # "half of the 60" is no payment of 60
    if sums[1:] or days[1:] or any(not day or day > parsed.calendar.today for day in days):
        return None
    what = match.spans("what")
    told = details_of([*what, *match.spans("account")], parsed, terse=True)
    amount, currency = parsed.money(sums[0]) if sums else (None, None)
    details = Details(
        amount,
        currency,
        next(iter(days), None),
        category=told.category,
        note=parsed.typed(what) if what else None,
        account=told.account,
        tags=tags_in(match.spans("tag")),
        date_is_relative=isinstance(match.value("when"), Ago),
    )
    said = Handed(how, giver, receiver, details, match.has("either"), is_tentative=is_tentative)
    if fraction := match.value("fraction"):
        over, under = fraction.split("-")
        said = replace(said, fraction=(int(over), int(under)))
    try:
        return _in_another_currency(said, match, parsed)
    except AmountError:
        return Unclear()


def _in_another_currency(said: Handed, match: Match, parsed: Parsed) -> Handed:
    debts = (parsed.money(span) for span in match.spans("debt"))
    return replace(
        said,
        settles=next((Money.of(amount, code or parsed.currency) for amount, code in debts), None),
        paid_in=currency_among(match.value("paid_in"), parsed) if match.has("paid_in") else None,
        rate=next(map(number_of, match.spans("rate")), None),
    )
