"""What a question's words say of its place in the conversation."""

from lib.language.en.clauses import is_idle
from lib.language.en.senses import NAMES, S
from lib.language.spans import Span, any_has, having, says, values
from lib.query import RANKINGS, Operation
from lib.reading import Cue, Question

_OF_THE_WHOLE_LEDGER = (Operation.CASH_FLOW, Operation.RECURRING, Operation.DUE)
_NEED_ROWS = (Operation.COUNT, Operation.AVERAGE, Operation.SHARE, Operation.EXPLANATION, *RANKINGS)
_PRONOUNS = frozenset(["it", "that", "them", "those", "these"])


def cues_of(spans: list[Span], question: Question, *, leans_on_a_remark: bool) -> frozenset[Cue]:
    cues: set[Cue] = set(values(spans, S.CUE))
    words = [span for span in spans if not is_idle(span)]
    if _is_linked(spans, question):
        cues.add(Cue.LINK)
    if not leans_on_a_remark and _refers_back(words, question):
        cues.add(Cue.LINK if question.when or question.terms else Cue.POINTS_BACK)
    if _needs_its_rows(words, question):
        cues.add(Cue.POINTS_BACK)
    if _means_everything(words, question):
        cues.add(Cue.EVERYTHING)
    if (
        question.terms
        or Cue.EVERYTHING in cues
        or (question.when and (question.versus or not says(spans, "both")))
    ):
        cues.discard(Cue.BOTH)  # "Uber and Lyft together" says which two
    if question.operation is Operation.SHARE:
        cues.discard(Cue.EVERYTHING)  # which is what a share is of
    if Cue.OR_MEANT in cues:
        cues.add(Cue.POINTS_BACK)
    if question.subject and question.when:
        cues.discard(Cue.POINTS_BACK)
    if len(words) == 1 and says(words, "more", "next"):
        cues.add(Cue.NEXT_PAGE)
    latest_few = question.operation is Operation.LATEST and (question.limit or 0) > 1
    if latest_few and any_has(words, S.ROWS) and not any_has(words, S.ONE):
        cues.add(Cue.AFRESH)
    shows = question.operation is Operation.LIST and all(
        span.word in ("show", "see", "let me see") for span in having(words, S.HINT)
    )
    if (
        shows
        and question.when
        and not question.subject
        and not any_has(words, S.ROWS, S.REFERS, S.BUYS)
    ):
        cues.add(Cue.JUST_SHOW)
    if any_has(words, S.ROWS, S.THINGS) and not any_has(words, S.ONE):
        cues.add(Cue.NAMES_ROWS)
    sums_it = question.operation is Operation.SUM and Cue.POINTS_BACK in cues
    if sums_it and (
        says(words, "those", "them", "these", "of those")
        or not says(words, "total", "in total", "altogether")
    ):
        cues.add(Cue.THOSE_ROWS)
    if question.operation in _OF_THE_WHOLE_LEDGER:
        cues.add(Cue.AFRESH)
    return frozenset(cues | _whose(spans))


def _whose(spans: list[Span]) -> set[Cue]:
    """ "Did I" and "did we" differ in a group. The "I" of "can I see" is nobody's money."""
    owners = [
        span for span in spans if span.has(S.ME, S.MY) or span.senses.get(S.ASKS) == "whether"
    ]
    said = {word for span in owners for word in span.word.split()}
    if said & {"we", "weve", "our", "ours"} or says(spans, "everyone", "all of us"):
        return {Cue.OURS}
    spends = any_has(spans, S.SPEND, S.KIND, S.MY)
    alone = says(spans, "me") and any_has(spans, S.NARROW, S.LINK) and len(spans) <= 3
    return {Cue.MINE} if alone or (spends and said & {"i", "ive", "my", "mine"}) else set()


def speaks_of_the_user(spans: list[Span]) -> bool:
    return any_has(spans, S.ME) or "whether" in values(spans, S.ASKS)


def is_full_sentence(spans: list[Span]) -> bool:
    """ "How much did I spend…", rather than a fragment."""
    return any_has(spans, S.ASKS) and any_has(spans, S.SPEND, S.KIND) and speaks_of_the_user(spans)


def points_into_the_last_answer(spans: list[Span]) -> bool:
    """ "Of that, pizza"."""
    return any("of" in span.word.split()[:2] for span in having(spans, S.NARROW, S.NARROWED))


def _is_linked(spans: list[Span], question: Question) -> bool:
    opening = [span for span in spans if not span.has(S.BREAK, S.FILLER, S.CORRECTION, S.CUE)][:1]
    if any_has(opening, S.LINK, S.NARROW, S.NARROWED, S.ADDED) or any_has(spans, S.MEANT):
        return True
    if any(not span.has(S.AND, S.OR) for span in having(spans, S.LINK)):
        return True
    reshapes = question.added or any(values(spans, S.NARROWED)) and question.narrowed
    if points_into_the_last_answer(spans) or (reshapes and not question.subject):
        return True
    whole = question.names_subject or is_full_sentence(spans)
    whole = whole or (any_has(spans, S.ASKS) and any_has(spans, S.ROWS) and any_has(spans, S.MY))
    complete = whole and question.operation and (question.when or is_full_sentence(spans))
    weak = any_has(spans, S.WEAK_LINK, S.RETRACTED) or any_has(spans[:2], S.CORRECTION)
    return weak and not complete


def _refers_back(words: list[Span], question: Question) -> bool:
    """Not the "it" of "pets, how much was it?"."""
    for index, span in enumerate(words):
        own_subject = question.when or not any_has(words[index:], *NAMES)
        if _is_a_pronoun(span) and not (question.names_subject and own_subject):
            return True
    return False


def _is_a_pronoun(span: Span) -> bool:
    """Or a phrase that holds one, such as "break it down"."""
    if span.has(S.OPERATION, S.HINT, S.COMPARATIVE):
        return not _PRONOUNS.isdisjoint(span.word.split())
    return span.has(S.REFERS) or span.word == "ones"


def _needs_its_rows(words: list[Span], question: Question) -> bool:
    """ "How many rides?" and "on average?" don't say of what, nor "add Target" to what."""
    if question.terms or question.names_subject:
        return bool(question.added) and words[0].word.startswith("add ")
    bare = all(span.has(S.OPERATION, S.DETERMINER, S.LINK, S.ONE) for span in words)
    vague = question.operation in _NEED_ROWS and not question.limit
    return (any_has(words, S.THINGS) and not question.grouping) or (bare and vague)


def _means_everything(words: list[Span], question: Question) -> bool:
    """ "What about all?"."""
    said = [span.word for span in words if not span.has(S.LINK, S.PREPOSITION)]
    return not question.terms and said == ["all"]
