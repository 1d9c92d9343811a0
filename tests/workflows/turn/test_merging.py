from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.conversation.context import Context
from lib.conversation.merging import LostThreadError, merge
from lib.intents.reading import Cue, Question, Versus
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Bound, Field, Query, Selection, Term
from lib.values.when import Exactly
from tests.workflows.turn.language import CALENDAR

DINING, BILLS, RENT = map(Term.of_category, ["dining", "bills", "rent"])
SAKURA, COSTCO = (Term(Field.MERCHANT, name, (name,)) for name in ["Sakura", "Costco"])

subjects = st.sampled_from([(DINING,), (BILLS,), (SAKURA,), (DINING, BILLS)])
periods = st.builds(
    lambda grain, back: CALENDAR.unit(grain).stepped(-back),
    st.sampled_from(Grain),
    st.integers(0, 5),
)
ASPECTS = {
    "subject": subjects,
    "period": periods,
    "operation": st.sampled_from(
        [Operation.SUM, Operation.COUNT, Operation.LIST, Operation.LARGEST]
    ),
    "low": st.builds(Bound, st.integers(1, 99).map(Decimal), st.booleans()),
    "high": st.builds(Bound, st.integers(100, 999).map(Decimal), st.booleans()),
    "days": st.sampled_from([(5, 6), (0, 1, 2, 3, 4)]),
}
states = st.fixed_dictionaries(ASPECTS | {"excluded": st.sampled_from([(), (RENT,), (COSTCO,)])})
edits = st.fixed_dictionaries({}, optional=ASPECTS)


def query_of(operation, period, **selection):
    return Query(operation, Selection(**selection), period, period_named=True)


def question_of(period=None, **fields):
    return Question(when=period and Exactly(period), **fields)


def after(query, *questions):
    context = Context().asking(query)
    for question in questions:
        context = context.asking(merge(question, context, CALENDAR, follows_up=True))
    return context.query


@given(states, edits)
def test_what_a_follow_up_does_not_name_is_kept(state, edit):
    assert after(query_of(**state), question_of(**edit)) == query_of(**state | edit)


@given(states, st.lists(edits, min_size=2, max_size=8))
def test_the_latest_value_wins(state, follow_ups):
    latest = {name: value for edit in [state, *follow_ups] for name, value in edit.items()}
    questions = (question_of(**edit) for edit in follow_ups)
    assert after(query_of(**state), *questions) == query_of(**latest)


@given(states, subjects)
def test_a_fresh_question_keeps_only_the_period(state, subject):
    context = Context().asking(query_of(**state))
    fresh = merge(Question(Operation.SUM, subject), context, CALENDAR, follows_up=False)
    assert fresh == query_of(Operation.SUM, state["period"], subject=subject)


@given(states, periods)
def test_a_comparison_outlasts_a_new_subject_but_not_a_new_period(state, period):
    base = query_of(**state | {"operation": Operation.SUM})
    compared = after(base, Question(versus=Versus(Exactly(period))))
    assert compared.other_side() == replace(base, period=period)
    assert after(compared, Question(subject=(RENT,))).comparison == compared.comparison
    assert after(compared, question_of(period)) == replace(base, period=period)


@given(states, periods)
def test_going_back_restores_a_question_whole(state, period):
    base = query_of(**state)
    back = Question(subject=state["subject"], cues=frozenset({Cue.BACK}))
    assert after(base, question_of(period, subject=(RENT,)), back) == base


@pytest.mark.parametrize("cue", [Cue.POINTS_BACK, Cue.BOTH, Cue.BACK, Cue.NEXT_PAGE])
def test_a_fragment_needs_a_question_before_it(cue):
    with pytest.raises(LostThreadError):
        merge(Question(cues=frozenset({cue})), Context(), CALENDAR, follows_up=False)
