""" "Remove #work" and "untag the second one" take a tag off a row, and leave the row."""

from lib.intents.changing import Details, Verb
from lib.language.parsing import Parsed
from lib.language.readers.amendments.orders import Order, asks_a_question, doubts_about, order_at
from lib.language.readers.amendments.targets import Target, target_after
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.query import Field
from lib.reading import Amendment, Reading


def read_untagging(words: list[Span], parsed: Parsed) -> Order | None:
    untag_at = next((at for at, span in enumerate(words) if span.word == "untag"), None)
    at = order_at(words, Verb.DELETE) if untag_at is None else untag_at
    if at is None or asks_a_question(words):
        return None
    ends = (index for index in range(at, len(words)) if words[index].word in ("from", "off"))
    end = next(ends, len(words))
    removed = words[at + 1 : end]
    by_name = "tag" in values(words[at:end], S.ASPECT)
    if untag_at is not None and not any_has(removed[:1], S.HASHTAG):
        removed, end = having(words, S.HASHTAG), at
    elif not (by_name or any_has(removed, S.HASHTAG)) or any_has(removed, S.ONE, S.ROWS):
        return None  # "delete the #work one"
    elif not by_name and any_has(removed, S.ALL_ROWS, S.POSITION, S.REFERS):
        return None
    target = target_after(words, end) if end < len(words) else Target([])
    names = having(removed, S.TERM, S.UNKNOWN, S.MAYBE_TERM)
    details = Details(untags=tuple(_tag_of(span) for span in names))
    amendment = Amendment(Verb.EDIT, target.reference(parsed), details)
    reading = Reading(amendment, doubts=doubts_about(target.unexplained, parsed))
    # After a question, "remove #work" leaves it out of the total.
    return Order(reading, sure=by_name or target.points)


def _tag_of(span: Span) -> str:
    term = span.senses.get(S.TERM)
    return str(term.name) if term and term.field is Field.TAG else span.word
