"""What the readers of amendments share."""

from typing import NamedTuple

from lib.intents.changing import Verb
from lib.language.parsing import Parsed
from lib.language.senses import S
from lib.language.spans import Span, neighbours, values
from lib.reading import Doubt, Reading

_QUESTION_WORDS = frozenset(["how", "what", "which", "when", "where", "who", "whether"])


class Order(NamedTuple):
    reading: Reading
    sure: bool  # if not, it holds only straight after a row: "no, Monday" may be a question


def asks_a_question(spans: list[Span]) -> bool:
    """ "Did you delete it?" does, and "can you delete it?" does not."""
    return not _QUESTION_WORDS.isdisjoint(values(spans, S.ASKS))


def order_at(words: list[Span], verb: Verb) -> int | None:
    """Where the verb gives an order: not in "don't delete it", "the change" or "I make"."""
    if verb not in values(words, S.VERB):
        return None
    for at, (before, span, _) in enumerate(neighbours(words)):
        denied = before.has(S.NOT) and not before.has(S.CORRECTION)
        a_noun = before.has(S.DETERMINER, S.MY) or (before.has(S.TERM) and span.has(S.ASPECT))
        told = before.word in ("i", "we")
        if span.senses.get(S.VERB) is verb and not (span.has(S.TERM) or denied or a_noun or told):
            return at
    return None


def doubts_about(spans: list[Span], parsed: Parsed) -> tuple[Doubt, ...]:
    return (Doubt(parsed.typed(spans[:1])),) if spans else ()
