"""What a question's words say of its place in the conversation."""

from lib.intents.reading import Cue, Question
from lib.language.clauses import is_idle
from lib.language.readers.questions.marks import Asks, Q
from lib.language.senses import NAMES, S
from lib.language.spans import Span, any_has, having, values
from lib.values.operations import Operation, Trait, operations_with

_OF_THE_WHOLE_LEDGER = operations_with(Trait.FRESH)
_NEED_ROWS = operations_with(Trait.VAGUE)


def cues_of(spans: list[Span], question: Question, *, leans_on_a_remark: bool) -> frozenset[Cue]:
    words = [span for span in spans if not is_idle(span)]
    said = _that_hold({*values(spans, S.CUE), *_of_a_lone_word(words)}, spans, question)
    refers = not leans_on_a_remark and _refers_back(words, question)
    says_more = bool(question.when or question.terms)
    leans = ((refers or points_into_the_last_answer(words)) and not says_more) or _needs_its_rows(
        words, question
    )
    points_back = leans or not said.isdisjoint([Cue.POINTS_BACK, Cue.OR_MEANT])
    found = {
        Cue.LINK: Cue.LINK in said or (refers and says_more) or _is_linked(spans, question),
        Cue.POINTS_BACK: points_back and not (question.subject and question.when),
        Cue.THAT_UNIT: any_has(words, Q.THAT_UNIT),
        Cue.ALL_THREE: any_has(words, Q.ALL_THREE),
        Cue.ADDS_UP: points_back and any_has(words, Q.ADDS_THEM_UP),
        Cue.LIKEWISE: any_has(words, Q.LIKEWISE) and not (question.when or question.operation),
        Cue.AFRESH: _is_of_the_whole_ledger(words, question),
        Cue.JUST_SHOW: _just_shows(words, question),
        Cue.NAMES_ROWS: any_has(words, S.ROWS, S.THINGS) and not any_has(words, S.ONE),
        Cue.THOSE_ROWS: points_back and _adds_up_those_rows(words, question),
    }
    held = {cue for cue, holds in found.items() if holds}
    return frozenset(said - found.keys() | held | _whose(spans))


def _of_a_lone_word(words: list[Span]) -> list[Cue]:
    """ "More", "what about all?"."""
    said = [span for span in words if not span.has(S.LINK, S.PREPOSITION)]
    return [] if said[1:] else [Cue(cue) for cue in values(said, Q.ALONE_MEANS)]


def _that_hold(cues: set[Cue], spans: list[Span], question: Question) -> set[Cue]:
    """Without those that the rest of the question gives another meaning."""
    says_which = question.terms or Cue.EVERYTHING in cues  # "Uber and Lyft together"
    several = question.versus or having(spans, S.WHEN)[1:]
    joins_periods = question.when and (several or not any_has(spans, Q.BOTH_ANSWERS))
    if says_which or joins_periods:
        cues = cues - {Cue.BOTH}
    if question.operation is Operation.SHARE:
        cues = cues - {Cue.EVERYTHING}  # which is what a share is of
    return cues


def _is_of_the_whole_ledger(words: list[Span], question: Question) -> bool:
    latest_few = question.operation is Operation.LATEST and (question.limit or 0) > 1
    of_any_rows = any_has(words, S.ROWS, S.MY) and not any_has(words, S.ONE)
    whole = is_full_sentence(words) or (any_has(words, S.ASKS) and any_has(words, S.MY))
    of_everything = whole and Cue.EVERYTHING in values(words, S.CUE) and not question.versus
    of_everything = of_everything and question.operation is Operation.SUM
    return (
        question.operation in _OF_THE_WHOLE_LEDGER or (latest_few and of_any_rows) or of_everything
    )


def _just_shows(words: list[Span], question: Question) -> bool:
    if question.operation is not Operation.LIST or question.subject or not question.when:
        return False
    weak = all(span.has(Q.MERELY_SHOWS) for span in having(words, S.HINT))
    return weak and not any_has(words, S.ROWS, S.REFERS, S.BUYS)


def _adds_up_those_rows(words: list[Span], question: Question) -> bool:
    """ "How much was it?" and "total of those", but not "what's that in total?"."""
    of_all = any_has(words, Q.IN_TOTAL) and not any_has(words, Q.THOSE_SHOWN)
    return question.operation is Operation.SUM and not of_all


def _whose(spans: list[Span]) -> set[Cue]:
    """ "Did I" and "did we" differ in a group. The "I" of "can I see" is nobody's money."""
    owners = [span for span in spans if span.has(S.MY) or speaks_of_the_user([span])]
    said = [part for span in owners for part in span.parts or [span]]
    if any_has(said + spans, Q.SEVERAL_SPEAKERS):
        return {Cue.OURS}
    spends = any_has(spans, S.SPEND, S.KIND, S.MY) and any_has(said, Q.ONE_SPEAKER)
    return {Cue.MINE} if spends or any_has(spans, Q.ONLY_THE_SPEAKER) else set()


def speaks_of_the_user(spans: list[Span]) -> bool:
    return any_has(spans, S.ME, Q.IMPLIES_THE_SPEAKER) or Asks.WHETHER in values(spans, S.ASKS)


def is_full_sentence(spans: list[Span]) -> bool:
    """ "How much did I spend…", rather than a fragment."""
    return any_has(spans, S.ASKS) and any_has(spans, S.SPEND, S.KIND) and speaks_of_the_user(spans)


def points_into_the_last_answer(spans: list[Span]) -> bool:
    """ "Of that, pizza"."""
    return any_has(spans, Q.OF_THE_ANSWER)


def _is_linked(spans: list[Span], question: Question) -> bool:
    opening = [span for span in spans if not span.has(S.BREAK, S.FILLER, S.CORRECTION, S.CUE)][:1]
    if any_has(opening, S.LINK, S.NARROW, S.NARROWED, S.ADDED) or any_has(spans, S.MEANT):
        return True
    if any(not span.has(S.AND, S.OR) for span in having(spans, S.LINK)):
        return True
    reshapes = question.added or any(values(spans, S.NARROWED))
    if points_into_the_last_answer(spans) or (reshapes and not question.subject):
        return True
    whole = question.names_subject or is_full_sentence(spans)
    whole = whole or (any_has(spans, S.ASKS) and any_has(spans, S.ROWS) and any_has(spans, S.MY))
    complete = whole and question.operation and (question.when or is_full_sentence(spans))
    weak = any_has(spans, S.WEAK_LINK, S.RETRACTED) or any_has(spans[:2], S.CORRECTION)
    return weak and not complete


def _refers_back(words: list[Span], question: Question) -> bool:
    """Not the "it" of "pets, how much was it?"."""
    last_name = max((index for index, span in enumerate(words) if span.has(*NAMES)), default=-1)
    for index, span in enumerate(words):
        own_subject = question.when or index > last_name
        if _is_a_pronoun(span) and not (question.names_subject and own_subject):
            return True
    return False


def _is_a_pronoun(span: Span) -> bool:
    """Or a phrase that holds one, such as "break it down"."""
    if span.has(S.OPERATION, S.HINT, S.COMPARATIVE):
        return any(part.has(S.REFERS) and not part.has(S.THIS) for part in span.parts)
    return span.has(S.REFERS, Q.STANDS_FOR_ROWS)


def _needs_its_rows(words: list[Span], question: Question) -> bool:
    """ "How many rides?" and "on average?" don't say of what, nor "add Target" to what."""
    if question.terms or question.names_subject:
        return bool(question.added) and words[0].has(Q.MAY_BE_AN_ENTRY)
    bare = all(span.has(S.OPERATION, S.DETERMINER, S.LINK, S.ONE) for span in words)
    vague = question.operation in _NEED_ROWS and not question.limit
    return (any_has(words, S.THINGS) and not question.grouping) or (bare and vague)
