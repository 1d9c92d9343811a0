"""What a question is about: its subject, and what narrows it, widens it or is left out."""

from typing import NamedTuple

from lib.intents.reading import Cue
from lib.language.clauses import is_idle
from lib.language.parsing import Parsed
from lib.language.readers.questions.cues import is_full_sentence, points_into_the_last_answer
from lib.language.readers.questions.marks import Q
from lib.language.senses import NAMES, S
from lib.language.spans import Span, any_has, having, values
from lib.values.operations import Operation, Trait, operations_with
from lib.values.query import Field, Term, Terms, could_hold

_OF_ANY_BILL = operations_with(Trait.OF_BILLS)
_BROADEST_FIRST = (Field.TAG, Field.CATEGORY, Field.MERCHANT, Field.WORD, Field.PAYER)


class Named(NamedTuple):
    subject: Terms
    narrowed: Terms
    added: Terms
    excluded: Terms


def settled_names(spans: list[Span], parsed: Parsed) -> list[Span]:
    """The spans, once it is decided which of them are names."""
    spans = [
        span.meaning({S.UNKNOWN: True}) if span.has(Q.DESCRIBES_A_THING) else span for span in spans
    ]
    return _without_owners(_with_doubtful_name(spans), parsed)


def subjects_of(spans: list[Span], operation: Operation | None, parsed: Parsed) -> Named:
    subject, narrowed = _subject_and_narrowing(spans)
    added, excluded = _terms(spans, S.ADDED), _terms(spans, S.EXCLUDED)
    narrowed += _terms(spans, S.NARROWED)
    if _stands_alone(spans):
        # "How much did I spend on just coffee in May?" narrows nothing.
        subject, narrowed = (subject, narrowed) if subject else (narrowed, ())
    elif subject and not narrowed and _widens(spans, subject):
        subject, added = (), added + subject
    elif subject and not narrowed and any_has(spans, S.NARROW) and not any_has(spans, S.LINK):
        subject, narrowed = (), subject
    if operation in _OF_ANY_BILL and any_has(spans, Q.ANY_BILL) and not subject[1:]:
        subject = ()  # "what bills are due?" means Netflix too
    if subject and added:
        subject, added = subject + added, ()
    if subject:
        # "Lyft, not Uber" only corrects; "food, not coffee" leaves out.
        excluded = tuple(term for term in excluded if could_hold(subject, term))
    narrowed += tuple(parsed.dictionary.account(span.word) for span in _accounts(spans))
    return Named(subject, narrowed, added, excluded)


def _terms(spans: list[Span], sense: str) -> Terms:
    return tuple(dict.fromkeys(term for terms in values(spans, sense) for term in terms))


def _subject_and_narrowing(spans: list[Span]) -> tuple[Terms, Terms]:
    """In "pizza at Luigi's" the broader name is the subject, and the other narrows it."""
    lists: list[Terms] = sorted(
        dict.fromkeys(values(spans, S.TERMS)),
        key=lambda terms: _BROADEST_FIRST.index(terms[0].field),
    )
    subject, narrowing = (lists[0] if lists else ()), Terms()
    for terms in lists[1:]:
        if terms[0].field is subject[0].field is not Field.WORD:
            subject = _joined(subject, terms)
        else:
            narrowing += terms
    if subject and subject[0].field is Field.PAYER:
        return (), subject + narrowing
    return subject, narrowing


def _joined(first: Terms, second: Terms) -> Terms:
    """ "Food at restaurants" is dining, and "gift shopping" gifts; otherwise, both."""
    wide, narrow = sorted((first, second), key=lambda terms: -len(terms[0].values))
    if len(wide) == 1 and all(set(term.values) <= set(wide[0].values) for term in narrow):
        return narrow
    return first if second[0].name == "shopping" else first + second


def _stands_alone(spans: list[Span]) -> bool:
    linked = any_has(spans, S.REFERS, S.LINK) or points_into_the_last_answer(spans)
    return is_full_sentence(spans) and any_has(spans, S.WHEN) and not linked


def _widens(spans: list[Span], subject: Terms) -> bool:
    """ "Groceries too", "put the coffee together with this"."""
    together = Cue.BOTH in values(spans, S.CUE) and any_has(spans, S.REFERS) and not subject[1:]
    first, *others = having(spans, S.TERMS)
    if others and any_has(spans[: spans.index(first)], S.HINT):
        return False  # "how much on coffee in May, and groceries too" names both
    after_the_name = spans[spans.index(first) :]
    return together or any_has(spans, S.WIDEN) or any_has(after_the_name, S.TOO)


def _accounts(spans: list[Span]) -> list[Span]:
    return [span for span in having(spans, Q.WAY_OF_PAYING) if not span.has(S.GROUP, *NAMES)]


def _with_doubtful_name(spans: list[Span]) -> list[Span]:
    """With no sure name in the question, "meals" is dining and "next" is the shop."""
    if any(values(spans, sense) not in ([], [()]) for sense in NAMES):
        return spans
    for index, span in enumerate(spans):
        if span.has(S.DIMENSION) and span.has(Q.MANY) and any_has(spans, S.GROUP, S.LIMIT):
            continue  # "top 3 shops"
        if span.has(S.MAYBE_TERM) and _is_where_a_name_would_be(span, spans):
            named = span.meaning({S.TERMS: (span[S.MAYBE_TERM],)})
            return [*spans[:index], named, *spans[index + 1 :]]
    return spans


def _is_where_a_name_would_be(span: Span, spans: list[Span]) -> bool:
    is_merchant = span[S.MAYBE_TERM].field is Field.MERCHANT
    if (span.has(S.UNKNOWN) and is_merchant) or span.has(Q.IN_A_NAMES_PLACE):
        return True
    if span.has(Q.IN_A_NOUNS_PLACE) and not span[S.MAYBE_TERM].unseen:  # "how many Grab rides"
        return True
    if span.has(S.THINGS) and any_has(spans, S.WHEN) and not any_has(spans, S.REFERS, S.LINK):
        return True
    free = is_merchant or span.has(S.UNKNOWN)
    company = (S.LINK, S.TOO, S.WHEN, S.YEAR, S.HINT) if free else (S.LINK,)
    return all(other is span or is_idle(other) or other.has(*company) for other in spans)


def _without_owners(spans: list[Span], parsed: Parsed) -> list[Span]:
    """ "Food for the dog" is dog food, and in "took the dog to the vet" only the vet counts."""
    names = having(spans, S.TERMS)
    owners = [span for span in names if span.word in parsed.language.lexicon.owners]
    others = [span for span in names if span not in owners]
    if not owners or not others or owners[0][S.TERMS][0].field is not Field.WORD:
        return spans
    thing = others[0]
    name = parsed.language.lexicon.owned_thing.format(owner=owners[0].word, thing=thing.word)
    compound: Term | None = parsed.dictionary.senses_of(name).get(S.TERM)
    if compound and (not compound.unseen or len(thing[S.TERMS][0].values) > 1):
        thing = thing.meaning({S.TERMS: (compound,)})
    return [thing if span is others[0] else span for span in spans if span not in owners]
