"""Whether a question builds on the one before. This only chooses the base; `merging` edits it."""

from dataclasses import dataclass
from enum import StrEnum

from lib.conversation.context import Context
from lib.intents.reading import Cue, Question, Reading


class FollowUpType(StrEnum):
    CATEGORY_CHANGE = "category change"
    TIMEFRAME_CHANGE = "timeframe change"
    COMPARISON = "comparison"
    ELABORATION = "elaboration"


class Confidence(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


@dataclass(frozen=True, slots=True)
class Detection:
    type: FollowUpType | None  # None if the message stands alone
    confidence: Confidence
    reason: str

    @property
    def follows_up(self) -> bool:
        return self.type is not None


_LINKING = {Cue.LINK, Cue.POINTS_BACK, Cue.BOTH, Cue.BACK, Cue.FIRST_QUESTION, Cue.NEXT_PAGE}


def detect(reading: Reading, context: Context) -> Detection:
    question = reading.meaning
    if not isinstance(question, Question):
        return Detection(None, Confidence.HIGH, "not a question")
    confidence, reason = _link(question) if context.query else (None, "no question in force")
    kind = _type_of(question) if confidence else None
    if reading.doubt or any(term.unseen for term in question.terms):
        return Detection(kind, Confidence.LOW, "a word that could change the answer is not known")
    return Detection(kind, confidence or Confidence.HIGH, reason)


def _link(question: Question) -> tuple[Confidence | None, str]:
    """How sure it is that the question follows up, if it does, and why."""
    if question.cues & _LINKING:
        return Confidence.HIGH, "a linking word or a reference"
    if Cue.AFRESH in question.cues:
        return None, "a question about all rows"
    own_operation = question.operation or question.chart or _has_both_sides(question)
    if question.when and (question.names_subject or own_operation):
        return None, "its own period, and its own subject or operation"
    if question.names_subject and own_operation:
        return None, "its own subject and operation"
    if question.versus:
        return Confidence.HIGH, "one side of a comparison"
    if question.when or question.names_subject:
        return Confidence.MEDIUM, "a bare subject or period"
    return Confidence.MEDIUM, "neither subject nor period"


def _has_both_sides(question: Question) -> bool:
    versus = question.versus
    return versus is not None and bool(
        (versus.when and question.when)
        or (versus.subject and question.subject)
        or (versus.days and question.days)
    )


def _type_of(question: Question) -> FollowUpType:
    if question.versus:
        return FollowUpType.COMPARISON
    if question.subject or question.added or Cue.EVERYTHING in question.cues:
        return FollowUpType.CATEGORY_CHANGE
    return FollowUpType.TIMEFRAME_CHANGE if question.when else FollowUpType.ELABORATION
