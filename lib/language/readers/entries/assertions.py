"""Whether some words ask something. Only the reader of schedules still uses it."""

from lib.language.clauses import is_idle, is_inverted, pieces_of
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, says


def is_a_question(spans: list[Span]) -> bool:
    if any_has(spans, S.LIMIT, S.LOW, S.HIGH, S.GROUP) or says(spans, "how much"):
        return True
    pieces = ([span for span in piece if not is_idle(span)] for piece in pieces_of(spans))
    asks = says(spans, "?")
    return any(_opens_a_question(words) or (asks and is_inverted(words)) for words in pieces)


def _opens_a_question(words: list[Span]) -> bool:
    asks = [span[S.ASKS] for span in having(words[:4], S.ASKS) if not span.has(S.TERM)]
    if asks == ["favour"]:  # "can you add 18 for parking?", "can you jot that down?"
        about_it = any_has(words, S.REFERS) and not any_has(words, S.HINT, S.OPERATION, S.VERSUS)
        return not (about_it or any_has(words, S.LOG, S.PAID))
    if asks == ["request"]:  # "Big W give me refund 35"
        return not (any_has(words[:1], S.TERM) and any_has(words, S.KIND))
    return bool(asks)
