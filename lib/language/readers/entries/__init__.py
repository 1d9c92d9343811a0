"""Reading what was spent or received. A plan or a remark that holds a number logs nothing."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.changing import Details, Record
from lib.language.candidates import Candidate
from lib.language.clauses import is_idle, pieces_of
from lib.language.details import day_in, details_of
from lib.language.english import lexicon, occurs
from lib.language.parsing import Parsed
from lib.language.readers.entries.afterthoughts import without_afterthoughts
from lib.language.readers.entries.amounts import amounts_in, parts_of, times_bought
from lib.language.readers.entries.assertions import Claim, claim_of, is_a_question, wants_an_amount
from lib.language.readers.entries.dates import date_of, with_shared_dates
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, having, neighbours, says, values
from lib.reading import Doubt, Reading
from lib.when import Ago

MOST_ENTRIES = 50
_NUMBERS_AN_ENTRY = 2
_SMALL_CHANGE, _VAST = 10, 250_000
_SELDOM_SMALL_CHANGE = ("bills", "rent", "fuel", "travel", "pets", "education")
_LONGEST_TERSE_ENTRY = 10
_NOT_SPENT = Say("That doesn't sound like money already spent, so I logged nothing.")
_TOO_MANY = Say(f"I log up to {MOST_ENTRIES} entries from one message.", understood=False)
_WHICH_AMOUNT = Say(
    "I see more than one amount there, so I logged nothing. Put each on a line of its own.",
    understood=False,
)


def read_entries(parsed: Parsed) -> Reading | None:
    """None if the message is not about an entry at all."""
    amounts = len(having(parsed.spans, *AMOUNTS))
    if ("?" in parsed.text and not amounts) or is_a_question(parsed.spans):
        return None
    if amounts > _NUMBERS_AN_ENTRY * MOST_ENTRIES:
        return Reading(_TOO_MANY)
    parts = parts_of(parsed.spans)
    if not parts:
        return _without_an_amount(parsed)
    if len(parts) > MOST_ENTRIES:
        return Reading(_TOO_MANY)
    claims = [claim_of(part, parsed) for part in parts]
    foreign = _foreign_words(parsed)
    if set(claims) == {Claim.NONE}:
        return None
    if set(claims) <= {Claim.UNREAL, Claim.NONE} or any_has(parsed.spans, S.FORBIDS):
        return None if foreign else Reading(_NOT_SPENT)
    real = [part for part, claim in zip(parts, claims, strict=True) if claim is not Claim.UNREAL]
    if not (record := _record(real, parsed)):
        return Reading(_WHICH_AMOUNT)
    doubtful = record.doubtful or Claim.UNREAL in claims or bool(foreign)
    doubt = Doubt(parsed.typed(foreign[:1])) if foreign else None
    return Reading(replace(record, doubtful=doubtful), doubts=(doubt,) if doubt else ())


def _record(parts: list[list[Span]], parsed: Parsed) -> Record | None:
    """None if a part's amount is not plain."""
    read = [entry for part in parts if (entry := _entry(part, parsed))]
    if len(read) < len(parts):
        return None
    told = without_afterthoughts(list(zip((entry for entry, _ in read), parts, strict=True)))
    entries, parts = [entry for entry, _ in told], [part for _, part in told]
    guessed = any(guess for _, guess in read)
    unsure = any(claim_of(part, parsed) is not Claim.SURE for part in parts)
    return Record(
        _with_shared_merchant(with_shared_dates(entries, parts), parts), guessed or unsure
    )


def _foreign_words(parsed: Parsed) -> list[Span]:
    """One odd word is a name. Several, apart, may be another language, and "ayer" a date."""
    for piece in pieces_of(parsed.spans):
        starts = [
            span
            for before, span, _ in neighbours(piece)
            if span.has(S.UNKNOWN)
            and not before.has(S.UNKNOWN)
            and before.word not in ("at", "from")
        ]
        odd = [
            span for span in starts[:3] if starts[1:] and not parsed.dictionary.is_common(span.word)
        ]
        accented = [span for span in starts if not parsed.typed([span]).isascii()]
        if len(odd) > 1 or (accented and len(having(piece, S.UNKNOWN)) > 2):
            return odd or accented
    return []


def _with_shared_merchant(
    entries: tuple[Details, ...], parts: list[list[Span]]
) -> tuple[Details, ...]:
    """ "At Target, 20 on socks and 15 on snacks"; "bagel 3, coffee 4, both at Starbucks"."""
    named = [at for at, entry in enumerate(entries) if entry.merchant]
    if len(named) != 1:
        return entries
    opening = [span for span in parts[0] if not is_idle(span)][:1]
    for_all = says(parts[named[0]], "both", "all") or (named == [0] and says(opening, "at"))
    merchant = entries[named[0]].merchant
    return tuple(replace(entry, merchant=merchant) for entry in entries) if for_all else entries


def _entry(part: list[Span], parsed: Parsed) -> tuple[Details, bool] | None:
    """The entry, and whether part of it is only a guess. None if its amount is not plain."""
    paid, *others = amounts_in(part)
    amount, currency = parsed.money(paid)
    _, codes = paid.senses.get(S.MONEY, (amount, ()))
    home = [parsed.money(span) for span in others if span.has(S.MONEY)]
    # As in "dinner 40 euros (44 dollars)".
    is_foreign = currency not in (None, parsed.currency)
    converted = is_foreign and len(others) == len(home) == 1 and home[0][1] == parsed.currency
    if others and not converted:
        return None
    spans = _without_remarks(part, paid)
    terse = not any_has(spans, S.ME, S.COPULA, S.REFERS) and len(spans) <= _LONGEST_TERSE_ENTRY
    day, guessed = date_of(spans, parsed)
    entry = replace(
        details_of(spans, parsed, terse=terse),
        amount=amount * times_bought(part, paid),
        currency=currency,
        other_currencies=tuple(code for code in codes if code != currency),
        date=day,
        date_is_relative=any(isinstance(when, Ago) for when in values(spans, S.WHEN)),
        home=home[0][0] if converted else None,
    )
    # "Two fifty" for a coffee is 2.50; for the vet it may be 250.
    unsure = paid.has(S.PAIR) and amount < _SMALL_CHANGE and entry.category in _SELDOM_SMALL_CHANGE
    vast = amount >= _VAST and (currency or parsed.currency) not in lexicon().without_small_change
    return entry, guessed or unsure or vast


def _without_remarks(part: list[Span], amount: Span) -> list[Span]:
    """ "94.17, I swear prices went up"."""
    spans: list[Span] = []
    for piece in pieces_of(part):
        words = [span for span in piece if not is_idle(span)]
        complete = amount in spans and any_has(spans, S.TERM)
        remark = any_has(words[:2], S.OPINION, S.UNREAL, S.NOT) or (
            complete and any_has(words, S.ME, S.COPULA, S.REFERS, S.SOMEONE)
        )
        of_it = "past" in values(words, S.COPULA) or occurs("PAID REFERS", words)
        dates_it = of_it and any_has(words, S.WHEN) and len(words) <= 5
        if amount in piece or dates_it or not remark:
            spans += piece
    return spans


def _without_an_amount(parsed: Parsed) -> Reading | None:
    """ "Bought groceries at Safeway" gets "how much?"."""
    words = [span for span in parsed.spans if not is_idle(span)]
    days = [day_in(span, parsed) for span in having(words, S.WHEN)]
    if not wants_an_amount(words) or "?" in parsed.text or None in days:
        return None
    entry = replace(details_of(words, parsed, terse=False), date=next(iter(days), None))
    return Reading(Record((entry,)))


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_entries(parsed):
        yield Candidate(reading, named=1 if isinstance(reading.meaning, Record) else 2)
