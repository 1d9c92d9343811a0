"""Reading a wish to see, change or delete a row."""

from typing import NamedTuple

from lib.intents.changing import Details, Verb
from lib.language.en.amendments.targets import Target, target_after, target_of_an_edit
from lib.language.en.amendments.values import VALUES, new_details, unplaced, without_retracted
from lib.language.en.clauses import is_idle, pieces_of
from lib.language.en.parsing import Parsed, is_amount
from lib.language.en.rules.references import REFERENCES
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, first_value, having, neighbours, says, values
from lib.query import Operation
from lib.reading import Amendment, Doubt, Reading, Reference

_ONLY_IN_QUESTIONS = (S.LOW, S.HIGH, S.GROUP, S.PER, S.EVERY, S.VERSUS, S.COMPARATIVE)
_SPARING = ("keep", "except", "the rest", "rest", "other", "others", "other than", "apart from")
_ASKS_FOR_A_FIGURE = ("how", "what", "which", "when", "where", "who", "whether")


class Candidate(NamedTuple):
    reading: Reading
    sure: bool  # if not, it holds only straight after a row: "no, Monday" may be a question


def read_amendment(parsed: Parsed) -> Candidate | None:
    words = [
        span
        for span in REFERENCES.apply(parsed.spans)
        if not is_idle(span) or span.has(S.BREAK, S.CORRECTION, S.MEANT)
    ]
    every_weekend = any(not span.has(S.WHEN) for span in having(words, S.DAYS))
    if any_has(words, *_ONLY_IN_QUESTIONS) or every_weekend:
        return None
    return (
        _split(words, parsed)
        or _deletion(words, parsed)
        or _edit(words, parsed)
        or _look(words, parsed)
    )


def _verb_at(words: list[Span], verb: Verb) -> int | None:
    """Where it is used as an order: not in "don't delete it", nor in "the change"."""
    for at, (before, span, _) in enumerate(neighbours(words)):
        denied = before.has(S.NOT) and not before.has(S.CORRECTION)
        a_noun = before.has(S.DETERMINER, S.MY) or (before.has(S.TERM) and span.has(S.ASPECT))
        told = before.word in ("i", "we")  # "I make payment", "should I cancel"
        if span.senses.get(S.VERB) is verb and not (span.has(S.TERM) or denied or a_noun or told):
            return at
    return None


def _doubt(spans: list[Span], parsed: Parsed) -> Doubt | None:
    return Doubt(parsed.typed(spans[:1])) if spans else None


def _split(words: list[Span], parsed: Parsed) -> Candidate | None:
    """ "30 of that was home", "split 30 off the Costco one into home"."""
    amounts = [span for span in words if is_amount(span) and not span.has(S.ONE)]
    if len(amounts) != 1 or set(values(words, S.ASKS)) & set(_ASKS_FOR_A_FIGURE):
        return None
    at = words.index(amounts[0])
    of_a_row = words[at + 1].word.split(" ")[0] in ("of", "out") or says(
        words[:at], "of that", "of it"
    )
    ordered = any(span.word.split(" ")[0] in ("split", "carve") for span in words[:at])
    if not (
        ordered
        or (
            of_a_row
            and (any_has(words, S.COPULA, S.BECOMES) or _verb_at(words, Verb.EDIT) is not None)
        )
    ):
        return None
    named = says(words[at + 1 : at + 2], "of", "off", "from")
    target = (
        target_after(words, at + 1)
        if named
        else target_of_an_edit(words[:at], 1 if ordered else None)
    )
    said = [span for span in words[at:] if not target or span not in target.spans]
    details = new_details(said, [], parsed)
    if not (details.amount and details.category):
        return None
    reference = target.reference(parsed) if target else Reference()
    return Candidate(Reading(Amendment(Verb.SPLIT, reference, details)), True)


def _deletion(words: list[Span], parsed: Parsed) -> Candidate | None:
    at = _verb_at(words, Verb.DELETE)
    if at is None or first_value(pieces_of(words[: at + 1])[-1], S.ASKS) in _ASKS_FOR_A_FIGURE:
        return None
    target = target_after(words, at)
    asks_too = says(words[:at], "?") or any_has(words, S.HINT, S.OPERATION, S.GROUP)
    if not target.points and any_has(words[:at], S.TERM) and asks_too:
        return None  # "Is rent in that? Take it out."
    if target.is_pronoun or not target.spans:
        # "The second one is a duplicate, get rid of it."
        target = target_of_an_edit(words[: at + 1], at) or target
    if not target.spans and words[at].has(S.REQUEST):
        return None  # "cancel" alone says no
    # "All but the first", "keep that one, delete the rest", "remove the tag"
    spares = [span for span in words if span.word in _SPARING or span.word.endswith(" but")]
    doubt = _doubt(target.unexplained + spares + having(target.spans, S.ASPECT), parsed)
    reading = Reading(Amendment(Verb.DELETE, target.reference(parsed)), doubt=doubt)
    # After a question, "remove rent" leaves it out.
    plainly = target.points or (target.is_pronoun and words[at].word in ("remove", "get rid of"))
    leaves_out = words[at].has(S.EXCLUDE) and not plainly
    if leaves_out and (any_has(words, S.UNREAL) or words[at].has(S.SPEND) or not target.spans):
        return None
    return Candidate(reading, not leaves_out)


def _look(words: list[Span], parsed: Parsed) -> Candidate | None:
    """ "Tell me more about the second one", or just "the second one?"."""
    explicit = _verb_at(words, Verb.SHOW) is not None or says(words, "details")
    pointers = (S.POSITION, S.ONE, S.TERM, S.REFERS, *([S.NUMBER] if explicit else []))
    starts = (at for at, span in enumerate(words) if span.has(*pointers))
    start = next(starts, None)
    if start is None or any_has(words, S.CUE, S.NOT, S.MEANT, S.EXCLUDE, S.NARROW, S.LIMIT):
        return None
    while words[start - 1].has(S.DETERMINER, S.WHEN, S.OPERATION) or is_amount(words[start - 1]):
        start -= 1
    target = target_after(words, start - 1)
    reference = target.reference(parsed)
    asks_a_figure = any_has(words, S.OPERATION, S.SPEND) or Operation.LATEST in values(
        words, S.HINT
    )
    a_date = any(
        span.has(S.WHEN) and not span.word.replace(" ", "").isalpha() for span in target.spans
    )
    if reference.every or not (explicit or (target.points and not asks_a_figure and not a_date)):
        return None
    reading = Reading(Amendment(Verb.SHOW, reference), doubt=_doubt(target.unexplained, parsed))
    # With no list on show, "the last one" is the latest, and "the Costco one" a question.
    by_number = bool(reference.positions) and reference.positions not in ((1,), (-1,))
    sure = explicit and target.points or (by_number and not any_has(target.spans, S.WHEN))
    return Candidate(reading, sure)


def _edit(words: list[Span], parsed: Parsed) -> Candidate | None:
    if set(values(words, S.ASKS)) & set(_ASKS_FOR_A_FIGURE) or any_has(words, S.LIMIT):
        return None
    verb_at = _verb_at(words, Verb.EDIT)
    if any_has(words, S.UNREAL) and not any_has(words, S.BECOMES) and verb_at is None:
        return None
    target = target_of_an_edit(words, verb_at) or Target([])
    said, retracted = without_retracted([span for span in words if span not in target.spans])
    corrects = any_has(words, S.CORRECTION, S.MEANT) or (
        bool(retracted) and not any_has(retracted, S.SPEND)
    )
    ordered = (
        any_has(words, S.BECOMES)
        or any_has(target.spans, S.ASPECT)
        and corrects
        or (verb_at is not None and _orders(words, verb_at, target))
    )
    if not (ordered or target.spans):
        return _bare_correction(said, retracted, parsed) if corrects or _tags(said) else None
    restates = ordered or _is_a_restatement(words, target, corrects=corrects)
    # "Coffee was 5" corrects a coffee that was only just logged, and else logs one.
    if not restates and (target.is_pronoun or "past" not in values(words, S.COPULA)):
        return None

    details, reference = new_details(said, words, parsed), target.reference(parsed)
    if details == Details() and not (verb_at is not None and target.points and not unplaced(said)):
        return None
    doubt = (
        None if details.merchant or details.note or details.tags else _doubt(unplaced(said), parsed)
    )
    if doubt and not (ordered and target.spans):
        return None
    reading = Reading(
        Amendment(Verb.EDIT, reference, details), doubt=doubt or _doubt(target.unexplained, parsed)
    )
    if not restates:
        amendment = Amendment(Verb.EDIT, reference, details, only_after_logging=True)
        return Candidate(Reading(amendment), False) if details == Details(details.amount) else None
    if verb_at is not None and words[verb_at].has(S.SWITCH) and not target.points:
        # After a question, "make it February" changes the question.
        return Candidate(reading, bool(details.amount) or any_has(words, S.ASPECT))
    # "The Uber was 24" logs one, unless an Uber is on show.
    return Candidate(reading, ordered or target.points or target.is_pronoun or not details.amount)


def _orders(words: list[Span], verb_at: int, target: Target) -> bool:
    """Not the "put" of "put 40 on gas", nor the "move" of "move 300 to savings"."""
    verb, rest = words[verb_at], words[verb_at + 1 :]
    if (
        any(map(is_amount, words[:verb_at]))
        and not any_has(rest, *VALUES)
        and not any_has(words, S.CORRECTION)
    ):
        return False  # "18 at the cinema, pop that in"
    if verb.has(S.PAID, S.LOG, S.MAYBE_KIND) and not verb.has(S.SWITCH):
        if (
            any_has(words, S.KIND, S.LOG)
            and any(map(is_amount, words))
            and not says(rest, "as", "under")
        ):
            return False
        described = any_has(target.spans, S.TERM) or says(rest[:1], "to", "under")
        described = described and not any(map(is_amount, rest))
        return target.points or target.is_pronoun or described
    return (
        bool(target.spans)
        or any_has(rest[:2], S.ASPECT)
        or says(rest[:1], "to")
        or verb.has(S.ASPECT)
    )


def _is_a_restatement(words: list[Span], target: Target, *, corrects: bool) -> bool:
    """ "That was yesterday" is; "got a haircut, it was 35" and "coffee is 8 now" are not."""
    before = words[: words.index(target.spans[0])]
    if not (corrects or any_has(words, S.COPULA) or says(words, "cost")):
        return False
    if target.is_pronoun and not _goes_straight_to_a_value(words[words.index(target.spans[0]) :]):
        return corrects and any_has(words, S.MEANT, S.ASPECT)
    if (
        target.is_pronoun
        and any(map(is_amount, words))
        and says(words, "for", "on")
        and not corrects
    ):
        return not any_has(words, S.TERM)  # "it's 6 for parking" is another entry
    if target.is_pronoun:
        introduces = any(not span.has(S.PREPOSITION) for span in having(before, S.TERM, S.PAID))
        return corrects or not introduces
    definite = target.points or any_has(target.spans, S.WHEN) or says(target.spans, "the", "that")
    in_the_past = "past" in values(words, S.COPULA) or not any(map(is_amount, words))
    return corrects or target.points or (definite and in_the_past)


def _goes_straight_to_a_value(words: list[Span]) -> bool:
    """ "It was on Monday", but not "that's because of the laptop"."""
    small = (
        S.REFERS,
        S.ONE,
        S.COPULA,
        S.CORRECTION,
        S.NOT,
        S.PREPOSITION,
        S.DETERMINER,
        S.MY,
        S.NARROW,
    )
    first = next(
        (span for span in words if not span.has(*small) and span.word not in (",", "cost")), None
    )
    return first is not None and first.has(*VALUES, S.UNKNOWN, S.MAYBE_TERM, S.ROWS)


def _tags(said: list[Span]) -> bool:
    return any_has(said, S.HASHTAG) and all(span.has(S.HASHTAG, S.BREAK, S.LOG) for span in said)


def _bare_correction(said: list[Span], retracted: list[Span], parsed: Parsed) -> Candidate | None:
    """ "Oops 86", "not Friday, Thursday", "actually lunch 14"."""
    if (
        (any_has(said, S.PAID) and any_has(said, S.TERM, S.UNKNOWN))
        or any_has(said, S.OPERATION, S.HINT, S.ASKS)
        or (any_has(said, S.LOG) and not _tags(said))
    ):
        return None
    amounts, reference = [span for span in said if is_amount(span)], Reference()
    if amounts and any_has(said, S.TERM):
        reference, said = Reference(terms=(first_value(said, S.TERM),)), amounts
    elif retracted and is_amount(retracted[0]):
        reference = Reference(amount=parsed.money(retracted[0])[0])
    details = new_details(said, said, parsed)
    if details == Details() or (unplaced(said) and not details.merchant):
        return None
    only_an_amount = details == Details(details.amount, details.currency) and not reference.terms
    return Candidate(Reading(Amendment(Verb.EDIT, reference, details)), only_an_amount)
