"""What some spans say of one transaction, apart from its amount."""

from datetime import date
from enum import StrEnum
from functools import cache
from itertools import pairwise
from typing import Any

from lib.intents.changing import Details
from lib.language.language import Language
from lib.language.merchants import merchant_in
from lib.language.parsing import Parsed
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.language.traits import Word, term_of
from lib.language.transfers import Ends, ends_in
from lib.values.periods import Period
from lib.values.query import Field, Term
from lib.values.transactions import Kind
from lib.values.when import NoPeriodInForceError, When
from lib.values.words import fold

_PETS, _HEALTH = "pets", "health"
_SAID_BY_THE_ENDS = (S.KIND, S.ACCOUNT, Word.OWN_MONEY, Word.MOVED)  # of a transfer


class Mark(StrEnum):
    """Of marks/entry_words.toml."""

    IN_PASSING = "IN_PASSING"  # a thing that was not bought: "after school"
    NAMES_NO_CATEGORY = "NAMES_NO_CATEGORY"  # if anything else does: "Uber home"
    FILED = "FILED"  # "under gifts"
    SALARY = "SALARY"
    IN_A_NOTE = "IN_A_NOTE"  # it joins a note's words, whatever stood before it
    LEADS_TO_AN_OBJECT = "LEADS_TO_AN_OBJECT"


def details_of(spans: list[Span], parsed: Parsed, *, terse: bool) -> Details:
    """A terse entry keeps every unknown word, as its note; a chatty one only known things."""
    filed = having(spans, Mark.FILED)
    spans = [span for span in spans if span not in filed] if len(spans) > len(filed) else spans
    merchant, name = merchant_in(spans, parsed, terse=terse)
    rest = [span for span in spans if span not in name]
    things = [
        span
        for span in having(rest, S.TERM)
        if span[S.TERM].field is not Field.TAG and not span.has(Mark.IN_PASSING)
    ]
    ends = ends_in(spans, parsed)
    kind = _kind(spans, things, merchant, ends)
    chosen = next((term.category for term in map(term_of, filed) if term), "")
    if kind in (Kind.INCOME, Kind.TRANSFER):
        category = chosen or _category_of_income(spans, kind, parsed)
    else:
        category = chosen or _category(things, merchant, values(rest, S.MAYBE_TERM), parsed)
    is_transfer = kind is Kind.TRANSFER
    noted = _noted(rest, things, terse=terse) or (
        [] if merchant else things or having(rest, S.KIND, S.THINGS)
    )
    if is_transfer and (ends.source or ends.target):
        noted = [span for span in noted if not span.has(*_SAID_BY_THE_ENDS)]
    named = (term.name for term in values(things, S.TERM) if term.field is Field.CATEGORY)
    return Details(
        kind=kind,
        merchant=merchant.name if merchant else None,
        category=category or None,
        note=_note(noted, rest, parsed) or None,
        account=(ends.source if is_transfer else _account(rest, ends, kind, parsed)) or None,
        other_account=ends.target if is_transfer and ends.target else None,
        inward=False if is_transfer and (ends.source or ends.target) else None,
        tags=tags_in(spans),
        category_is_named=bool(chosen) or category in named,
    )


def _account(spans: list[Span], ends: Ends, kind: Kind | None, parsed: Parsed) -> str:
    comes_in = kind in (Kind.INCOME, Kind.REFUND)
    if end := ends.target if comes_in else ends.source:
        return end
    accounts = having(spans, S.ACCOUNT)
    return parsed.dictionary.account(accounts[0].word).name if accounts else ""


def tags_in(spans: list[Span]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values(spans, S.HASHTAG)))


def day_in(span: Span, parsed: Parsed) -> date | None:
    """None if the span is longer than a day."""
    period = period_in(span, parsed)
    return period.start if period and period.days == 1 else None


def period_in(span: Span, parsed: Parsed) -> Period | None:
    """None if it leans on the conversation, which an entry can't."""
    when: When = span[S.WHEN]
    try:
        return when.resolve(parsed.calendar)
    except NoPeriodInForceError:
        return None


@cache
def _filing(language: Language) -> dict[str, Any]:
    return language.folder.file("lexicon/filing")


def _kind(spans: list[Span], things: list[Span], merchant: Term | None, ends: Ends) -> Kind | None:
    """By the words, or else by what the chat's rows of that name have always been."""
    terms = [*values(things, S.TERM), *filter(None, [merchant])]
    spans = [span for span in spans if not span.has(Mark.IN_PASSING)]
    if any_has(spans, Word.GIVEN_BACK):
        return Kind.REFUND
    if ends.moves and ends.source and ends.target:
        return Kind.TRANSFER
    if any_has(spans, Word.EARNED):
        return Kind.INCOME
    buys = any(term.category and not term.kind for term in terms)
    if buys and ends.source and not (ends.target or any_has(spans, Word.MOVED)):
        return None  # "groceries 80 from savings"
    if any_has(spans, Word.OWN_MONEY) or (any_has(spans, Word.MOVED) and not buys):
        return Kind.TRANSFER
    if any_has(spans[:1], S.TERM) and spans[0][S.TERM].kind is Kind.INCOME:
        return Kind.INCOME  # "Acme paid the invoice"
    implied = {term.kind for term in terms if term.field is not Field.WORD or term.kind}
    spends = any_has(having(spans, S.PAID), S.SPEND)
    return implied.pop() if len(implied) == 1 and not spends else None


def _category_of_income(spans: list[Span], kind: Kind, parsed: Parsed) -> str:
    terms = filter(None, map(term_of, spans))
    own = next((term.category for term in terms if term.kind is kind), "")
    is_pay = kind is Kind.INCOME and any_has(having(spans, Word.EARNED), Mark.SALARY)
    salary = _filing(parsed.language)["salary"]
    return own or (parsed.dictionary.category(salary).name if is_pay else "")


def _category(
    things: list[Span], merchant: Term | None, doubtful: list[Term], parsed: Parsed
) -> str:
    """The message's word first, then the chat's habit with the merchant, then general knowledge."""
    lexicon, usual = parsed.language.lexicon, merchant.category if merchant else ""
    is_for_a_pet = any(span[S.TERM].category == _PETS for span in things)
    things = [span for span in things if span.word not in lexicon.owners] or things
    # Tickets are filed by what they are for.
    things = sorted(things, key=lambda span: span.has(S.THINGS, Mark.NAMES_NO_CATEGORY))
    categories = [span for span in things if span[S.TERM].field is Field.CATEGORY]
    items = [term for term in values(things, S.TERM) if term.field is Field.WORD and term.category]
    for span in categories:
        gives_way = span.has(Mark.NAMES_NO_CATEGORY) and (usual or items)
        if len(span[S.TERM].values) == 1 and not gives_way:
            return str(span[S.TERM].name)
    for item in items:
        if not usual or item.name in lexicon.meals or _outweighs(item.category, usual, parsed):
            return _PETS if is_for_a_pet and item.category == _HEALTH else str(item.category)
    food = _filing(parsed.language)["food"]
    guesses = [term.category or food for term in values(categories, S.TERM)]
    guesses += [term.category for term in doubtful if term.field is not Field.MERCHANT]
    return usual or next(iter(guesses), "")


def _outweighs(of_the_item: str, of_the_shop: str, parsed: Parsed) -> bool:
    """Socks at a supermarket are shopping; pizza there is groceries, and water is no bill."""
    filing = _filing(parsed.language)
    shops, never_sold = filing["shops"], filing["never_sold_in_shops"]
    return of_the_shop in shops and of_the_item not in (*shops[of_the_shop], *never_sold)


def _noted(spans: list[Span], things: list[Span], *, terse: bool) -> list[Span]:
    narrow = [span for span in things if span[S.TERM].field is Field.WORD or span.has(S.PART)]
    spans = [span for span in spans if not span.has(Mark.IN_PASSING)]
    if not terse:
        return narrow + _objects(spans)
    others = having(spans, S.UNKNOWN, S.SOMEONE, S.MAYBE_TERM)
    return things + others if narrow or others else []


def _objects(spans: list[Span]) -> list[Span]:
    """The unknown words of "spent 20 on …" and "bought a …"."""
    found: list[Span] = []
    expecting = False
    for span in spans:
        if span.has(S.UNKNOWN) and expecting:
            found.append(span)
        elif not span.has(S.DETERMINER, S.MY, S.PLAIN, S.TERM) or span.has(S.PAID):
            expecting = span.has(Mark.LEADS_TO_AN_OBJECT)
    return found


def _note(noted: list[Span], spans: list[Span], parsed: Parsed) -> str:
    """These spans in order, with the small words that stood between them."""
    places = sorted({spans.index(span) for span in noted})
    words = [_as_typed(spans[at], parsed) for at in places[:1]]
    if len(places) == 1 and parsed.language.lexicon.morphology.has_cases:
        return _uninflected(words[0], parsed)
    for before, at in pairwise(places):
        between = spans[before + 1 : at]
        between = between[-1:] if any_has(between[-1:], Mark.IN_A_NOTE) else between
        if all(span.has(S.AND, S.PREPOSITION, S.DETERMINER, S.MY, S.PLAIN) for span in between):
            words += [_with_its_accents(span, parsed) for span in between]
        words.append(_as_typed(spans[at], parsed))
    return " ".join(words)


def _with_its_accents(span: Span, parsed: Parsed) -> str:
    """Shorthand stays spelled out."""
    typed = parsed.typed([span]).lower()
    return typed if fold(typed) == span.word else span.word


def _uninflected(word: str, parsed: Parsed) -> str:
    """A note lacks the verb or preposition that gave the word its case. A plural ending stays."""
    lexicon = parsed.language.lexicon

    def listed_bases(form: str) -> list[str]:
        return [
            base for base in lexicon.morphology.bases(form) if fold(base) in lexicon.names.senses
        ]

    alike = (base for base in listed_bases(word) if base[:-1] == word[:-1])
    return next((base for base in alike if not listed_bases(base)), word)


def _as_typed(span: Span, parsed: Parsed) -> str:
    """A typo for one of the chat's own words is kept repaired, so that a search finds it."""
    typed = parsed.typed([span])
    letters = "".join(filter(str.isalnum, fold(typed)))
    repaired = (
        span.has(S.TERM) and not span[S.TERM].unseen and letters != span.word.replace(" ", "")
    )
    return span.word if repaired else typed
