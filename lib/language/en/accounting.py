"""The account of every word in a question: which leftovers could change the answer."""

from collections.abc import Collection

from lib.language.en.clauses import is_idle
from lib.language.en.parsing import is_amount
from lib.language.en.senses import S
from lib.language.spans import Span, any_has

_NAMED = (S.TERMS, S.EXCLUDED, S.ADDED, S.NARROWED)
_NEVER_IGNORED = (
    *(S.FOREIGN, S.CLOCK, S.VAGUE_TIME, S.HOLIDAY, S.SLASHED, S.GRAIN, S.ORDINAL, S.NEXT),
    *(S.EXCLUDE, S.GROUP, S.ABOVE, S.BELOW, S.SUFFIX, S.SINCE, S.MOST, S.VERB),
)
# A span with one of these has a harmless use, whatever else it may mean.
_HARMLESS = (
    *(S.PLAIN, S.FILLER, S.PREPOSITION, S.SPEND, S.THINGS, S.ROWS, S.ONE, S.ASKS, S.LINK),
    *(S.OPERATION, S.HINT, S.AUXILIARY, S.CUE, S.DETERMINER, S.KIND, S.CORRECTION, *_NAMED),
    *(S.VERSUS, S.COMPARATIVE, S.SWITCH, S.WIDEN, S.NARROW, S.DIMENSION, S.MEANT, S.LOG, S.MAYBE_KIND),
)


def leftovers(spans: list[Span], used: Collection[Span]) -> list[Span]:
    """The first run of spans that blocks the answer; empty if none does."""
    words = [span for span in spans if not is_idle(span) or span.has(S.FOREIGN)]
    has_subject = any_has(words, *_NAMED)
    for index, span in enumerate(words):
        if span not in used and _blocks(index, words, has_subject=has_subject):
            run = [span]
            for following in words[index + 1 :]:
                if not following.has(S.UNKNOWN) or following in used:
                    break
                run.append(following)
            return run
    return []


def _blocks(index: int, words: list[Span], *, has_subject: bool) -> bool:
    span = words[index]
    before = words[index - 1] if index else None
    if span.has(S.UNKNOWN):
        in_a_verbs_place = before is not None and (
            before.has(S.ME) or before.word.endswith((" i", " we"))
        )
        following = words[index + 1] if index + 1 < len(words) else None
        beside_a_name = following is not None and following.has(*_NAMED)
        return not (in_a_verbs_place and has_subject and not beside_a_name)
    if span.has(S.NOT):
        return not span.has(S.EXCLUDED) and not (span.has(S.CORRECTION) and _opens(index, words))
    if span.word == "why" or (span.has(S.FOREIGN) and not span.has(S.THINGS, S.PLAIN)):
        return not (span.word.startswith("price") and has_subject)
    if span.word == "list" and before is not None and before.has(S.MY):
        return True
    if span.has(*_HARMLESS):
        return False
    return span.has(*_NEVER_IGNORED, S.SOMEONE, S.UNREAL) or is_amount(span)


def _opens(index: int, words: list[Span]) -> bool:
    return all(span.has(S.CORRECTION, S.LINK) for span in words[:index])
