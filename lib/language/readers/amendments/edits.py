"""An edit is ordered ("make it 15"), restated ("that was Monday") or bare ("oops 86")."""

from lib.intents.changing import Details, Verb
from lib.language.english import occurs
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.amendments.orders import Order, asks_a_question, doubts_about, order_at
from lib.language.readers.amendments.targets import Target, stated_target, target_after
from lib.language.readers.amendments.values import VALUES, new_details, unplaced, without_retracted
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, first_value, having, says, values
from lib.reading import Amendment, Reading, Reference

_MOVING_ALL = "EDGE ALL_ROWS TERM AND? TERM? ROWS|ONE? to|into|under TERM EDGE"
_SIGNS_OF_AN_EDIT = (
    *(S.VERB, S.BECOMES, S.ALL_ROWS),  # ordered
    S.COPULA,  # restated
    *(S.CORRECTION, S.MEANT, S.NOT, S.HASHTAG),  # bare
)
_BEFORE_A_VALUE = (
    *(S.REFERS, S.ONE, S.COPULA, S.CORRECTION, S.NOT),
    *(S.PREPOSITION, S.DETERMINER, S.MY, S.NARROW),
)


def read_edit(words: list[Span], parsed: Parsed) -> Order | None:
    if not (any_has(words, *_SIGNS_OF_AN_EDIT) or says(words, "cost", "from")):
        return None
    if asks_a_question(words) or any_has(words, S.LIMIT):
        return None
    verb_at = order_at(words, Verb.EDIT)
    if any_has(words, S.UNREAL) and not any_has(words, S.BECOMES) and verb_at is None:
        return None  # only a plan
    moves_all = any_has(words, S.ALL_ROWS) and occurs(_MOVING_ALL, words)
    target = target_after(words, 0) if moves_all else stated_target(words, verb_at) or Target([])
    said, retracted = without_retracted([span for span in words if span not in target.spans])
    swaps = bool(retracted) and not any_has(retracted, S.SPEND)  # "not Friday, Thursday"
    corrects = swaps or any_has(words, S.CORRECTION, S.MEANT)
    verb = None if verb_at is None else words[verb_at]

    should_be = any_has(words, S.BECOMES) or (corrects and any_has(target.spans, S.ASPECT))
    if should_be or moves_all or (verb_at is not None and _is_an_order(words, verb_at, target)):
        return _ordered(verb, target, said, words, parsed)
    if not target.spans:
        return _bare(said, retracted, parsed) if corrects or _is_only_tags(said) else None
    details, reference = new_details(said, words, parsed), target.reference(parsed)
    if details == Details() or _unplaced(said, details):
        return None
    if _is_a_restatement(words, target, corrects=corrects):
        doubts = doubts_about(target.unexplained, parsed)
        # "The Uber was 24" logs one, unless an Uber is on show.
        sure = target.points or target.is_pronoun or not details.amount
        return Order(Reading(Amendment(Verb.EDIT, reference, details), doubts=doubts), sure)
    # "Coffee was 5" corrects a coffee that was only just logged, and else logs one.
    reprices = "past" in values(words, S.COPULA) and details == Details(
        details.amount, details.currency and parsed.currency
    )
    amendment = Amendment(Verb.EDIT, reference, details, only_after_logging=True)
    return Order(Reading(amendment), sure=False) if reprices and not target.is_pronoun else None


def _unplaced(said: list[Span], details: Details) -> list[Span]:
    """A name, a note or a tag may be any word; another value must be understood."""
    return [] if details.merchant or details.note or details.tags else unplaced(said)


def _ordered(
    verb: Span | None, target: Target, said: list[Span], words: list[Span], parsed: Parsed
) -> Order | None:
    details = new_details(said, words, parsed)
    unknown = _unplaced(said, details)
    asks_how = verb and target.points and not unknown  # "change the second one"
    if (details == Details() and not asks_how) or (unknown and not target.spans):
        return None
    amendment = Amendment(Verb.EDIT, target.reference(parsed), details)
    reading = Reading(amendment, doubts=doubts_about(unknown + target.unexplained, parsed))
    # After a question, "make it February" changes the question.
    may_follow_up = verb and verb.has(S.SWITCH) and not target.points
    return Order(reading, not may_follow_up or bool(details.amount) or any_has(words, S.ASPECT))


def _is_an_order(words: list[Span], verb_at: int, target: Target) -> bool:
    before, verb, rest = words[:verb_at], words[verb_at], words[verb_at + 1 :]
    sets_nothing = not any_has(rest, *VALUES) and not any_has(words, S.CORRECTION)
    if sets_nothing and any_has(before, *AMOUNTS):
        return False  # "18 at the cinema, pop that in"
    if verb.has(S.PAID, S.LOG, S.MAYBE_KIND) and not verb.has(S.SWITCH):
        return _moves_a_row(words, rest, target)
    names_a_field = verb.has(S.ASPECT) or any_has(rest[:2], S.ASPECT)
    return bool(target.spans) or names_a_field or says(rest[:1], "to")


def _moves_a_row(words: list[Span], rest: list[Span], target: Target) -> bool:
    """Rather than money: "put 40 on gas", "move 300 to savings"."""
    logs = any_has(words, S.KIND, S.LOG) and any_has(words, *AMOUNTS)
    if logs and not says(rest, "as", "under"):
        return False
    described = any_has(target.spans, S.TERM) or says(rest[:1], "to", "under")
    return target.points or target.is_pronoun or (described and not any_has(rest, *AMOUNTS))


def _is_a_restatement(words: list[Span], target: Target, *, corrects: bool) -> bool:
    if not (corrects or any_has(words, S.COPULA) or says(words, "cost")):
        return False
    if target.is_pronoun:
        return _restates_it(words, words.index(target.spans[0]), corrects=corrects)
    # Not "coffee is 8 now".
    definite = any_has(target.spans, S.WHEN) or says(target.spans, "the", "that")
    in_the_past = "past" in values(words, S.COPULA) or not any_has(words, *AMOUNTS)
    return corrects or target.points or (definite and in_the_past)


def _restates_it(words: list[Span], pronoun_at: int, *, corrects: bool) -> bool:
    after = (
        s for s in words[pronoun_at:] if not s.has(*_BEFORE_A_VALUE) and s.word not in (",", "cost")
    )
    first = next(after, None)
    if first is None or not first.has(*VALUES, S.UNKNOWN, S.MAYBE_TERM, S.ROWS):
        return corrects and any_has(words, S.MEANT, S.ASPECT)  # not "that's because of the laptop"
    if corrects:
        return True
    if any_has(words, *AMOUNTS) and says(words, "for", "on"):
        return not any_has(words, S.TERM)  # not "it's 6 for parking"
    # Not "got a haircut, it was 35".
    return all(span.has(S.PREPOSITION) for span in having(words[:pronoun_at], S.TERM, S.PAID))


def _is_only_tags(said: list[Span]) -> bool:
    return any_has(said, S.HASHTAG) and all(span.has(S.HASHTAG, S.BREAK, S.LOG) for span in said)


def _bare(said: list[Span], retracted: list[Span], parsed: Parsed) -> Order | None:
    """ "Oops 86", "not Friday, Thursday", "actually lunch 14"."""
    buys = any_has(said, S.PAID) and any_has(said, S.TERM, S.UNKNOWN)
    logs = any_has(said, S.LOG) and not _is_only_tags(said)
    if buys or logs or any_has(said, S.OPERATION, S.HINT, S.ASKS):
        return None
    amounts, reference = having(said, *AMOUNTS), Reference()
    if amounts and any_has(said, S.TERM):
        reference, said = Reference(terms=(first_value(said, S.TERM),)), amounts
    elif retracted and is_amount(retracted[0]):
        reference = Reference(amount=parsed.money(retracted[0])[0])
    details = new_details(said, said, parsed)
    if details == Details() or (unplaced(said) and not details.merchant):
        return None
    only_an_amount = details == Details(details.amount, details.currency) and not reference.terms
    return Order(Reading(Amendment(Verb.EDIT, reference, details)), sure=only_an_amount)
