""" "Tell me more about the second one", or just "the second one?"."""

from lib.intents.changing import Verb
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.amendments.orders import Order, doubts_about, order_at
from lib.language.readers.amendments.targets import POINTING, Target, target_after
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, says, values
from lib.operations import Operation
from lib.reading import Amendment, Reading

_POINTERS = (S.POSITION, S.ONE, S.TERM, S.REFERS)
_OF_A_FOLLOW_UP = (S.CUE, S.NOT, S.MEANT, S.EXCLUDE, S.NARROW, S.LIMIT)


def read_look(words: list[Span], parsed: Parsed) -> Order | None:
    ordered = order_at(words, Verb.SHOW) is not None or says(words, "details")
    if not (ordered or any_has(words, *POINTING)):
        return None
    pointers = having(words, *_POINTERS, *([S.NUMBER] if ordered else []))
    if not pointers or any_has(words, *_OF_A_FOLLOW_UP):
        return None
    target = _target_around(words, words.index(pointers[0]))
    if any_has(words, S.EXCLAIMS) or not (ordered or _only_points(words, target)):
        return None
    reference = target.reference(parsed)
    if reference.every:
        return None
    # With no list on show, "the last one" is the latest, and "the Costco one" a question.
    numbered = reference.positions not in ((), (1,), (-1,)) and not any_has(target.spans, S.WHEN)
    doubts = doubts_about(target.unexplained, parsed)
    reading = Reading(Amendment(Verb.SHOW, reference), doubts=doubts)
    return Order(reading, sure=numbered or (ordered and target.points))


def _target_around(words: list[Span], at: int) -> Target:
    while words[at - 1].has(S.DETERMINER, S.WHEN, S.OPERATION) or is_amount(words[at - 1]):
        at -= 1
    return target_after(words, at - 1)


def _only_points(words: list[Span], target: Target) -> bool:
    """Not "when was the last one?", nor "the 7th", which is a date."""
    if not target.points:
        return False
    asks = any_has(words, S.OPERATION, S.SPEND) or Operation.LATEST in values(words, S.HINT)
    a_date = any(char.isdigit() for span in having(target.spans, S.WHEN) for char in span.word)
    gives_a_value = any(span not in target.spans for span in having(words, S.WHEN, S.MONEY))
    return not (asks or a_date or gives_a_value)
