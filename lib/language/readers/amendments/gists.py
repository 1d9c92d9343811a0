"""A change that fits no frame: a sign of one, and a single new value. It is only offered."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from lib.intents.changing import Details, Verb
from lib.intents.reading import Amendment, Reference
from lib.language.clauses import Talk, pieces_of
from lib.language.cuts import may_be_a_count
from lib.language.details import day_in
from lib.language.parsing import Parsed, is_a_sum
from lib.language.pieces import Mark
from lib.language.readers.amendments.evidence import ChangeMark
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, first_value, having, neighbours, values
from lib.language.traits import Word
from lib.values.query import Field, Terms

_LONGEST_MESSAGE = 60  # spans
_MOST_AFTER_A_COPULA = 3  # spans before its value
_OF_ANOTHER_REQUEST = (
    *(S.OPERATION, S.GROUP, S.CHART, S.VERSUS, S.LOW, S.HIGH, S.FORBIDS, S.EVERY, S.PER, S.EACH),
    *(Mark.QUESTION_MARK, Mark.ELSEWHERE),
)
_OF_NO_DELETION = (S.NOT, S.UNREAL, S.MY, S.FOREIGN, S.THINGS, S.ALL_ROWS, S.AND, S.WHEN)


def gist_of(parsed: Parsed) -> Amendment | None:
    spans = parsed.with_references[1:-1]
    if len(spans) > _LONGEST_MESSAGE or any_has(spans, *_OF_ANOTHER_REQUEST):
        return None
    asking = (clause for clause in pieces_of(spans) if any_has(clause, S.ASKS, S.HINT))
    if any(any_has(clause, *AMOUNTS, S.WHEN, S.TERM, S.SPEND, S.VERB) for clause in asking):
        return None
    places = [span for span in having(spans, S.POSITION) if not span.has(S.WHEN)]
    gist = None if places[1:] else _gist(spans, parsed)
    positions = tuple(values(places, S.POSITION))
    return gist and replace(gist, reference=replace(gist.reference, positions=positions))


def _gist(spans: list[Span], parsed: Parsed) -> Amendment | None:
    if Verb.DELETE in values(spans, S.VERB):
        return _of_a_deletion(spans)
    denied = [*_denied(spans)]
    said = [span for span in spans if span not in denied]
    corrects = any_has(spans, Mark.CORRECTS, ChangeMark.OWNS_AN_ERROR) or _orders_an_edit(spans)
    if _sums(said):
        return _of_an_amount(said, parsed, corrects=corrects or bool(_sums(denied)))
    if any_has(said, S.WHEN):
        return _of_a_day(said, parsed, corrects=corrects or any_has(denied, S.WHEN))
    return _of_a_name(said, denied) if corrects or any_has(said, S.COPULA) else None


def _denied(spans: list[Span]) -> Iterator[Span]:
    """The 12 of "not 12", and the Aldi of "not at Aldi"."""
    words = [span for span in spans if not span.has(S.PREPOSITION, S.DETERMINER)]
    for before, span, _ in neighbours(words):
        if before.has(S.NOT) and not before.has(Mark.CORRECTS):
            yield span


def _orders_an_edit(spans: list[Span]) -> bool:
    """By a verb that no entry uses, as "log" and "put" are."""
    orders = (span for span in having(spans, Mark.ORDERS) if not span.has(S.LOG, S.PLAIN, S.SPEND))
    return Verb.EDIT in values(orders, S.VERB)


def _of_a_deletion(spans: list[Span]) -> Amendment | None:
    verb = next(span for span in spans if span.senses.get(S.VERB) == Verb.DELETE)
    clause = next((each for each in pieces_of(spans) if verb in each), [verb])
    is_told = any_has(clause[: clause.index(verb)], S.ME, S.SOMEONE, S.AUXILIARY, S.COPULA)
    may_be_another = _sums(spans) or any_has(spans, Mark.QUALIFIES_AN_ORDER)
    if is_told or may_be_another or any_has(clause, *_OF_NO_DELETION) or _names(clause)[1:]:
        return None
    is_of_a_row = _names(clause) or any_has(clause, S.REFERS)
    return Amendment(Verb.DELETE, Reference(terms=_names(clause))) if is_of_a_row else None


def _of_an_amount(said: list[Span], parsed: Parsed, *, corrects: bool) -> Amendment | None:
    price, *others = _sums(said)
    at, clause = said.index(price), next((each for each in pieces_of(said) if price in each), [])
    counted = (S.UNIT, S.GRAIN, S.TERM, S.THINGS) if may_be_a_count(price) else (S.UNIT,)
    if others or price.has(Talk.AT_AN_HOUR) or any_has(said[at + 1 : at + 2], *counted):
        return None
    if any_has(said[:at], ChangeMark.ONE_MORE) and not any_has(said, ChangeMark.OWNS_AN_ERROR):
        return None
    is_meant = corrects or _looks_back(said[:at], S.TERM, S.REFERS, S.KIND)
    if not (is_meant or "amount" in values(said[:at], S.ASPECT)) or _is_of_a_tip(clause):
        return None
    names = _names(said[:at]) or _names(clause)
    is_told = any_has(clause, S.KIND) and not any_has(clause, S.COPULA)
    is_new = is_told or any_has(clause, S.UNREAL)
    is_new |= any_has(said, S.PAID) and (not corrects or any_has(said[at:], S.UNKNOWN))
    if is_new and not names:
        return None
    reference = Reference(terms=names, when=first_value(said, S.WHEN))
    return Amendment(Verb.EDIT, reference, Details(*parsed.money(price)))


def _of_a_day(said: list[Span], parsed: Parsed, *, corrects: bool) -> Amendment | None:
    when, *others = having(said, S.WHEN)
    before, day = said[: said.index(when)], day_in(when, parsed)
    is_meant = corrects or _looks_back(before, S.TERM, S.REFERS)
    if others or not (is_meant or "date" in values(before, S.ASPECT)) or any_has(said, S.UNREAL):
        return None
    is_of_the_speaker = any(a.has(S.ME) and b.has(S.COPULA) for a, b in pairwise(before[-4:]))
    if not day or day > parsed.calendar.today or is_of_the_speaker:
        return None
    return Amendment(Verb.EDIT, Reference(terms=_names(before)), Details(date=day))


def _of_a_name(said: list[Span], denied: list[Span]) -> Amendment | None:
    """Only in the place of one of its kind: "sorry, was Lidl and not Aldi"."""
    match _names(said), _names(denied):
        case [new], [old] if new.field is old.field is Field.MERCHANT:
            return Amendment(Verb.EDIT, Reference(terms=(old,)), Details(merchant=new.name))
        case [new], [old] if new.field is old.field is Field.CATEGORY and not new.values[1:]:
            return Amendment(Verb.EDIT, Reference(terms=(old,)), Details(category=new.name))
    return None


def _looks_back(before: list[Span], *subjects: str) -> bool:
    """Whether a value follows such a subject and its past copula: "the taxi home was just"."""
    ends = range(max(0, len(before) - _MOST_AFTER_A_COPULA - 1), len(before))
    copulas = (at for at in ends if before[at].senses.get(S.COPULA) == "past")
    return any(any_has(before[:at], *subjects) for at in copulas)


def _is_of_a_tip(clause: list[Span]) -> bool:
    """ "The tip was 3" is no total, as "33 with the tip" is."""
    return any_has(clause, Word.GRATUITY) and not any_has(clause, S.PREPOSITION)


def _sums(spans: list[Span]) -> list[Span]:
    return [span for span in spans if is_a_sum(span)]


def _names(spans: list[Span]) -> Terms:
    named = (span for span in spans if not span.has(Word.GRATUITY))
    return tuple(dict.fromkeys(values(named, S.TERM)))
