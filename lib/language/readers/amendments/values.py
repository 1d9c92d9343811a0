"""What an edit sets."""

import re
from dataclasses import replace
from datetime import date

from lib.intents.changing import Details
from lib.language.clauses import pieces_of
from lib.language.details import day_in, tags_in
from lib.language.merchants import merchant_in
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, first_value, having, says, values
from lib.query import Field
from lib.transactions import Kind
from lib.when import Between

VALUES = (*AMOUNTS, S.TERM, S.WHEN, S.KIND, S.CURRENCY, S.ACCOUNT)
_LEADS_TO_A_NOTE = re.compile(r"(?i)^that (?:it|this) (?:was|is) (?=\S)")
_FRAME = (
    *(S.BREAK, S.VERB, S.LOG, S.ASPECT, S.PREPOSITION, S.DETERMINER),
    *(S.ASKS, S.COPULA, S.BECOMES, S.CORRECTION),
)


def without_retracted(said: list[Span]) -> tuple[list[Span], list[Span]]:
    """ "Lyft not Uber", "from 45 to 54": what stands, and what doesn't."""
    kept: list[Span] = []
    retracted: list[Span] = []
    dropping = False
    for index, span in enumerate(said):
        replaced = span.word == "from" and says(said[index : index + 5], "to")
        if (span.has(S.NOT) and not span.has(S.CORRECTION)) or replaced:
            dropping = True
        elif dropping and span.has(*VALUES, S.UNKNOWN, S.ROWS, S.SPEND):
            retracted.append(span)
            dropping = False
        else:
            dropping = dropping and not span.has(S.BREAK)
            kept.append(span)
    return kept, retracted


def new_details(said: list[Span], words: list[Span], parsed: Parsed) -> Details:
    said = _deciding(said)
    if named := _named_outright(said, words, parsed):
        return named
    amounts = [span for span in said if is_amount(span) and not span.has(S.ONE)]
    amount, currency = parsed.money(amounts[0]) if len(amounts) == 1 else (None, None)
    if codes := first_value(said, S.CURRENCY):
        currency = parsed.currency if parsed.currency in codes else codes[0]
    merchant, name = merchant_in(said, parsed, terse=not amounts)
    things = [span for span in having(said, S.TERM, S.MAYBE_TERM) if span not in name]
    terms = [span.senses.get(S.TERM) or span[S.MAYBE_TERM] for span in things]
    categories = [t.name for t in terms if t.field is Field.CATEGORY and len(t.values) == 1]
    items = [span for span in having(things, S.TERM) if span[S.TERM].field is Field.WORD]
    item = items[0] if items and not categories and not amounts else None
    accounts = [span for span in having(said, S.ACCOUNT) if not span.has(S.KIND)]
    spending = Kind.EXPENSE if says(said, "expense", "purchase") else None
    return Details(
        amount,
        currency,
        _new_day(said, parsed),
        first_value(said, S.KIND) or spending,
        merchant.name if merchant else None,
        next(iter(categories), item[S.TERM].category if item and not merchant else "") or None,
        parsed.typed([item]) if item else None,
        parsed.dictionary.account(accounts[0].word).name if accounts else None,
        tags_in(said),
    )


def unplaced(said: list[Span]) -> list[Span]:
    """What is unknown in the clause that gives the new value. Of one amount, only its unit."""
    clause = next((piece for piece in pieces_of(_deciding(said)) if any_has(piece, *VALUES)), said)
    amounts = [span for span in clause if is_amount(span) and not span.has(S.ONE)]
    if len(amounts) != 1:
        unknown = having(clause, S.UNKNOWN)
        return [span for span in unknown if not _may_be_a_category(span)] or amounts
    return having(clause[clause.index(amounts[0]) + 1 :][:1], S.UNKNOWN, S.UNIT, S.GRAIN)


def _may_be_a_category(span: Span) -> bool:
    return span.has(S.MAYBE_TERM) and span[S.MAYBE_TERM].field is Field.CATEGORY


def _deciding(said: list[Span]) -> list[Span]:
    """Without the reasons given: "it was for the little one, so move it to kids"."""
    order = next((at for at, span in enumerate(said) if span.has(S.VERB, S.BECOMES)), None)
    if order is None or not any_has(said[order:], *VALUES):
        return said
    return [*having(said[:order], S.WHEN, *AMOUNTS), *said[order:]]


def _named_outright(said: list[Span], words: list[Span], parsed: Parsed) -> Details | None:
    """ "Change the note to…", "tag it birthday": whatever follows is the value, known or not."""
    aspect = first_value(words, S.ASPECT)
    # The value follows its name, whatever comes first: "we went skiing! tag them as snow".
    named_at = next((at for at, span in enumerate(said) if span.has(S.ASPECT)), 0)
    said = said[named_at:] if _start_of_value(said[named_at:]) is not None else said
    start = _start_of_value(said)
    value = pieces_of(said[start:])[0] if start is not None else []
    if not value:
        return None
    typed = parsed.typed(value)
    if aspect == "note":
        return Details(note=_LEADS_TO_A_NOTE.sub("", typed))
    if aspect == "tag":
        return Details(tags=tags_in(said) or ("-".join(typed.casefold().split()),))
    if any_has(value, S.TERM):
        return None
    named = {"category": Details(category=typed.casefold()), "merchant": Details(merchant=typed)}
    return named.get(aspect) if all(span.has(S.UNKNOWN, S.PLAIN) for span in value) else None


def _start_of_value(said: list[Span]) -> int | None:
    """After a colon, even "with" is part of it."""
    start = next((at for at, span in enumerate(said) if not span.has(*_FRAME)), None)
    colon = next((at for at, span in enumerate(said[:start]) if span.word == ":"), None)
    return start if colon is None else colon + 1 if said[colon + 1 :] else None


def _new_day(said: list[Span], parsed: Parsed) -> date | None:
    """ "From Monday to Tuesday" sets Tuesday."""
    ends = (when.last if isinstance(when, Between) else when for when in values(said, S.WHEN))
    days = (day_in(replace(said[0], senses={S.WHEN: when}), parsed) for when in ends)
    return next(filter(None, days), None)
