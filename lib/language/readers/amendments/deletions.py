""" "Delete the second one". A word that might spare a row is never passed over."""

from lib.intents.changing import Verb
from lib.language.clauses import pieces_of
from lib.language.parsing import Parsed
from lib.language.readers.amendments.orders import Order, asks_a_question, doubts_about, order_at
from lib.language.readers.amendments.targets import Target, stated_target, target_after
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, says
from lib.reading import Amendment, Reading

_SPARING = ("keep", "except", "the rest", "rest", "other", "others", "other than", "apart from")


def read_deletion(words: list[Span], parsed: Parsed) -> Order | None:
    at = order_at(words, Verb.DELETE)
    if at is None or asks_a_question(pieces_of(words[: at + 1])[-1]):
        return None
    verb, target = words[at], target_after(words, at)
    if not target.points and _revises_a_question(words, at):
        return None
    if target.is_pronoun or not target.spans:
        # "The second one is a duplicate, get rid of it."
        target = stated_target(words[: at + 1], at) or target
    if not target.spans and verb.has(S.REQUEST):
        return None  # "cancel" alone says no
    sure = not _may_leave_out(verb, target)
    if not sure and (any_has(words, S.UNREAL) or verb.has(S.SPEND) or not target.spans):
        return None
    sparing = [span for span in words if span.word in _SPARING or span.word.endswith(" but")]
    only_a_field = having(target.spans, S.ASPECT)  # "remove the tag"
    doubts = doubts_about(target.unexplained + sparing + only_a_field, parsed)
    return Order(Reading(Amendment(Verb.DELETE, target.reference(parsed)), doubts=doubts), sure)


def _revises_a_question(words: list[Span], at: int) -> bool:
    """ "Is rent in that? Take it out."."""
    asks = says(words[:at], "?") or any_has(words, S.HINT, S.OPERATION, S.GROUP)
    return asks and any_has(words[:at], S.TERM)


def _may_leave_out(verb: Span, target: Target) -> bool:
    """After a question, "remove rent" leaves it out of the total."""
    of_a_row = target.points or (target.is_pronoun and verb.word in ("remove", "get rid of"))
    return verb.has(S.EXCLUDE) and not of_a_row
