"""What the words under a receipt say of its entry."""

from dataclasses import dataclass, replace

from lib.intents.changing import Details, Record, Verb
from lib.language.en.clauses import is_idle
from lib.language.en.details import day_in, details_of
from lib.language.en.parsing import Parsed
from lib.language.en.senses import S
from lib.language.spans import having, values
from lib.reading import Amendment, Reading, Response


@dataclass(frozen=True, slots=True)
class Caption:
    details: Details
    is_an_entry: bool = False  # it would be logged with no receipt at all


def caption_in(reading: Reading, parsed: Parsed) -> Caption | None:
    """None if it holds several entries, which one total can't stand for."""
    match reading.meaning:
        case Record([entry], doubtful):
            is_an_entry = entry.amount is not None and not doubtful
            return Caption(_with_currency(entry, parsed), is_an_entry)
        case Record():
            return None
        case Amendment(Verb.EDIT, details=details):
            return Caption(_with_currency(details, parsed))
        case Response(amount=amount) if amount:
            return Caption(_with_currency(Details(amount), parsed))
    words = [span for span in parsed.spans if not is_idle(span)]
    days = (day_in(span, parsed) for span in having(words, S.WHEN))
    details = replace(details_of(words, parsed, terse=False), date=next(filter(None, days), None))
    return Caption(_with_currency(details, parsed))


def category_at(parsed: Parsed) -> str:
    """Of "at Costco": where an entry that names only its merchant is filed."""
    return details_of(parsed.spans[1:-1], parsed, terse=False).category or ""


def _with_currency(details: Details, parsed: Parsed) -> Details:
    """A reading leaves out the chat's own currency, which here overrides the receipt's."""
    named = [codes for _, codes in values(parsed.spans, S.MONEY)] + values(parsed.spans, S.CURRENCY)
    codes = next(filter(None, named), None)
    if details.currency or not codes:
        return details
    return replace(details, currency=parsed.currency if parsed.currency in codes else codes[0])
