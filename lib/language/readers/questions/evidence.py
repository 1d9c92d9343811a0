"""How far a question's words show that it is about the user's money."""

from lib.intents.reading import Cue, Evidence, Question
from lib.language.clauses import is_idle
from lib.language.parsing import Parsed
from lib.language.readers.questions.marks import Q
from lib.language.senses import S
from lib.language.spans import Span, any_has

_FOLLOWS_ON = (S.LINK, S.NARROW, S.NARROWED, S.EXCLUDED, S.VERSUS, S.NOT)
_OUTRIGHT = "word_of_spending"
# Any other frame is firm evidence, if every word has a place.
_LESS_THAN_FIRM = {
    "errand": Evidence.NONE,
    "other_matter": Evidence.NONE,
    "not_on_record": Evidence.THIN,
    "of_things_or_money": Evidence.THIN,
    "little": Evidence.THIN,
}


def evidence_in(
    spans: list[Span], question: Question, left: list[list[Span]], parsed: Parsed
) -> Evidence:
    """`left` is the runs of words that have no place in the question."""
    words = [span for span in spans if not is_idle(span)]
    frame, _ = next(parsed.language.frames("questions").fitting(words), (None, None))
    if frame == _OUTRIGHT:
        return Evidence.THIN if _tells_of_a_purchase(words, parsed) else Evidence.FIRM
    if frame is None or (left and _is_of_something_else(question, left, words)):
        return Evidence.NONE
    return _LESS_THAN_FIRM.get(frame, Evidence.THIN if left else Evidence.FIRM)


def _is_of_something_else(question: Question, left: list[list[Span]], words: list[Span]) -> bool:
    """With no word of spending, stray words outweigh the few that a ledger knows."""
    if any_has(words[:1], *_FOLLOWS_ON) or Cue.BOTH in question.cues:
        return False
    known = question.when or any(not term.unseen for term in question.terms)
    if any(any_has(run, S.FOREIGN, Q.OUTSIDE_THE_LEDGER) for run in left):
        return not (known and any_has(words, S.HINT, S.OPERATION))
    reckons = any_has(words, S.HINT) or (question.operation and any_has(words, S.ME))
    return len(left) > 1 and not (known or reckons)


def _tells_of_a_purchase(words: list[Span], parsed: Parsed) -> bool:
    """ "Bought bread and milk", in a language that needs no "I", is an entry with no amount."""
    bought = words[0].has(S.PAID) and words[0].has(S.BUYS) and any_has(words, S.TERMS)
    asks = "?" in parsed.text or any_has(
        words, S.ASKS, S.HINT, S.OPERATION, S.VERSUS, S.COMPARATIVE
    )
    return bought and not asks
