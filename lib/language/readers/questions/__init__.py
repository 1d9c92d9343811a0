"""Reading a question, or a follow-up to one. Each file here reads one aspect of it."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents.reading import Doubt, Evidence, Matter, Question, Reading, Versus
from lib.language.candidates import Candidate
from lib.language.clauses import Clause, is_idle
from lib.language.parsing import Parsed
from lib.language.readers.questions.accounting import leftovers, second_question
from lib.language.readers.questions.comments import with_comments
from lib.language.readers.questions.comparisons import sides_of
from lib.language.readers.questions.cues import cues_of
from lib.language.readers.questions.evidence import evidence_in
from lib.language.readers.questions.filters import as_cash_flow, kind_of, with_bounds
from lib.language.readers.questions.focus import what_matters
from lib.language.readers.questions.marks import Q
from lib.language.readers.questions.operations import wanted_by
from lib.language.readers.questions.side_talk import with_side_talk
from lib.language.readers.questions.subjects import settled_names, subjects_of
from lib.language.readers.questions.times import time_of
from lib.language.repairs import near_miss
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, first_value, having, values
from lib.values.operations import Operation
from lib.values.transactions import Kind


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    clauses = with_comments(parsed.with_lists)
    spans, leans_on_a_remark = what_matters(clauses)
    if not spans:
        if offer := _offer_for_a_remark(clauses, parsed):
            yield Candidate(offer, _amounts_passed_over(clauses, spans))
        return
    question, left = _question_in(spans, parsed, leans_on_a_remark=leans_on_a_remark)
    doubts = tuple(_doubt(run, question, parsed) for run in left[:1])
    if question.is_empty and not (doubts and (question.cues or _is_a_lone_slip(doubts[0], parsed))):
        return
    if evidence := evidence_in(spans, question, left, parsed):
        question, side_talk = with_side_talk(question, clauses, spans)
        if side_talk:
            doubts = (Doubt(parsed.typed(side_talk)), *doubts)
        if evidence is Evidence.THIN and not doubts:
            doubts = (Doubt(about=Matter.WHETHER),)
        unexplained = sum(map(len, left)) + _amounts_passed_over(clauses, spans)
        named = sum(len(span.word.split()) for span in having(spans, Q.NAMED_WHOLE))
        yield Candidate(Reading(question, evidence, doubts), unexplained, named)


def read_question(parsed: Parsed) -> Reading | None:
    """None if nothing in the message asks anything of the ledger."""
    return next((candidate.reading for candidate in candidates(parsed)), None)


def _question_in(
    spans: list[Span], parsed: Parsed, *, leans_on_a_remark: bool
) -> tuple[Question, list[list[Span]]]:
    """The question, and the runs of words that have no place in it."""
    own, other = sides_of(as_cash_flow(settled_names(spans, parsed)))
    wanted, time = wanted_by(own), time_of(own, parsed.calendar)
    question = Question(
        wanted.operation,
        *subjects_of(own, wanted.operation, parsed),
        when=time.when,
        days=time.days,
        kind=kind_of(own),
        grouping=wanted.grouping,
        per=wanted.per,
        limit=wanted.limit,
        chart=any_has(own, S.CHART),
    )
    question, amounts = with_bounds(question, own, parsed)
    if other is not None:
        question = replace(question, versus=_versus(other, question, parsed))
    question = replace(question, cues=cues_of(own, question, leans_on_a_remark=leans_on_a_remark))

    used = {*wanted.used, *amounts, *having(own, S.YEAR)}
    runs = [time.unplaced, *leftovers(own, used, question), second_question(own, question)]
    return question, [run for run in runs if run]


def _amounts_passed_over(clauses: list[Clause], asking: list[Span]) -> int:
    """Another reader may have a place for them."""
    amounts = having((span for clause in clauses for span in clause.spans), *AMOUNTS)
    return sum(not span.has(S.ONE) for span in set(amounts) - set(asking))


def _versus(spans: list[Span], own: Question, parsed: Parsed) -> Versus:
    time = time_of(spans, parsed.calendar)
    subject = tuple(term for terms in values(spans, S.TERMS) for term in terms)
    return Versus(time.when, () if subject == own.subject else subject, time.days)


def _offer_for_a_remark(clauses: list[Clause], parsed: Parsed) -> Reading | None:
    """ "I overspend on food" asks nothing, but the figure is worth offering."""
    spans = [span for clause in clauses for span in clause.spans]
    subject = first_value(spans, S.TERMS)
    if not (subject and any_has(spans, S.SPEND)) or any_has(spans, S.UNREAL, S.SOMEONE):
        return None
    when = time_of(spans, parsed.calendar).when
    question = Question(Operation.SUM, subject, when=when)
    if any_has(spans, Q.INVITES_A_FIGURE):
        return Reading(replace(question, kind=Kind.EXPENSE))
    return Reading(question, Evidence.THIN, (Doubt(about=Matter.WHETHER),))


def _doubt(left: list[Span], question: Question, parsed: Parsed) -> Doubt:
    lone = len(left) == 1 and left[0].has(S.UNKNOWN) and not question.subject
    return Doubt(parsed.typed(left), near_miss(left[0].word, parsed.dictionary) if lone else None)


def _is_a_lone_slip(doubt: Doubt, parsed: Parsed) -> bool:
    return bool(doubt.guess) and sum(not is_idle(span) for span in parsed.spans) == 1
