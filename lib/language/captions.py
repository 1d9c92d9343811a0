"""What the words under a receipt, or in answer to "should I log it?", say of its entry."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from lib.intents.changing import Details, Record, Verb
from lib.intents.reading import Amendment, Question, Reading, Response
from lib.language.clauses import is_idle
from lib.language.details import day_in, details_of
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.values.when import NoSuchPeriodError

_VALUES = (S.TERM, S.WHEN, S.ACCOUNT, S.HASHTAG, S.PREPOSITION, S.MY)


@dataclass(frozen=True, slots=True)
class Caption:
    details: Details
    is_an_entry: bool = False  # it would be logged with no receipt at all


def caption_in(reading: Reading, parsed: Parsed, total: Decimal) -> Caption | None:
    """None if it holds several entries, which one total can't stand for."""
    if amount := _new_total(parsed, total):
        return Caption(_with_currency(Details(amount), parsed))
    match reading.meaning:
        case Record([entry]):
            is_an_entry = entry.amount is not None and reading.is_plain
            return Caption(_with_currency(entry, parsed), is_an_entry)
        case Record():
            return None
        case Amendment(Verb.EDIT, details=details):
            return Caption(_with_currency(details, parsed))
        case Response(amount=amount) if amount:
            return Caption(_with_currency(Details(amount), parsed))
    words = [span for span in parsed.spans if not is_idle(span)]
    days = (_day(span, parsed) for span in having(words, S.WHEN))
    details = replace(details_of(words, parsed, terse=False), date=next(filter(None, days), None))
    return Caption(_with_currency(details, parsed))


def correction_in(reading: Reading, parsed: Parsed, total: Decimal) -> Details | None:
    """Words that would otherwise be a question or an entry: "groceries", "Dec 17", "3 tip"."""
    words = [span for span in parsed.spans if not is_idle(span)]
    only_values = all(span.has(*_VALUES) and not span.has(S.ASKS) for span in words)
    only_values &= all(_day(span, parsed) for span in having(words, S.WHEN))
    is_an_amount = isinstance(reading.meaning, Response) and reading.meaning.amount
    is_a_fragment = isinstance(reading.meaning, Question) and only_values
    if "?" in parsed.text or not (is_an_amount or is_a_fragment or _new_total(parsed, total)):
        return None
    caption = caption_in(reading, parsed, total)
    return caption.details if caption and caption.details != Details() else None


def _day(span: Span, parsed: Parsed) -> date | None:
    try:
        return day_in(span, parsed)
    except NoSuchPeriodError:
        return None


def _new_total(parsed: Parsed, total: Decimal) -> Decimal | None:
    """ "The total is 15" and "15 with the tip" give it, and "plus 3 tip" adds to it."""
    words = [span for span in parsed.spans if not is_idle(span)]
    amounts = [span for span in words if is_amount(span)]
    if len(amounts) != 1 or any_has(words, S.TERM, S.WHEN, S.ASKS, S.LOW, S.HIGH, S.NOT):
        return None
    amount, _ = parsed.money(amounts[0])
    found = {name for name, _ in parsed.language.frames("captions").within(words)}
    if "tip" not in found:
        return amount if "total" in found else None
    is_whole = "amount_of_a_tip" not in found and not found.isdisjoint(["inclusive", "total"])
    return amount if is_whole else total + amount


def category_at(parsed: Parsed) -> str:
    """Of a merchant's name, in which a word counts that might otherwise be a common one."""
    terms = [*values(parsed.spans, S.TERM), *values(parsed.spans, S.MAYBE_TERM)]
    return next(filter(None, (term.category for term in terms)), "")


def _with_currency(details: Details, parsed: Parsed) -> Details:
    """A reading leaves out the chat's own currency, which here overrides the receipt's."""
    named = [codes for _, codes in values(parsed.spans, S.MONEY)] + values(parsed.spans, S.CURRENCY)
    codes = next(filter(None, named), None)
    if details.currency or not codes:
        return details
    return replace(details, currency=parsed.currency if parsed.currency in codes else codes[0])
