"""How a question's terms change which rows count."""

from dataclasses import replace

from lib.intents.reading import Cue, Question
from lib.values.query import Field, Selection, Term, Terms, could_hold
from lib.values.transactions import Kind

_ALL_DAYS_BUT_ONE = 6
_OUTLASTS_A_SUBJECT = (Field.ACCOUNT, Field.PAYER)


def revised_selection(base: Selection, question: Question) -> Selection:
    selection = base
    if Cue.OR_MEANT in question.cues and not could_hold(base.subject, question.excluded[0]):
        question = replace(question, subject=question.excluded, excluded=())
    if Cue.UNFILTERED in question.cues:
        selection = Selection(subject=base.subject, kind=base.kind)
        if selection == base:  # the subject is the only filter
            selection = Selection(kind=base.kind)
    if Cue.EVERYTHING in question.cues and not question.subject:
        selection = _with_subject(selection, ())
    if Cue.OURS in question.cues or (question.grouping and question.grouping.by is Field.PAYER):
        selection = _for_any(Field.PAYER, selection)
    if Cue.ANY_ACCOUNT in question.cues:
        selection = _for_any(Field.ACCOUNT, selection)
    if question.subject:
        selection = _with_subject(selection, question.subject)
    for field in dict.fromkeys(term.field for term in question.narrowed):
        selection = _narrowed(selection, tuple(t for t in question.narrowed if t.field is field))
    if question.added:
        selection = with_terms(selection, question.added)
    if question.excluded:
        selection = _without_terms(selection, question.excluded)
    if question.low or question.high:
        selection = _bounded(selection, question)
    if question.days:
        left_out_more = selection.days and len(question.days) == _ALL_DAYS_BUT_ONE
        days = tuple(day for day in question.days if day in selection.days or not left_out_more)
        selection = replace(selection, days=days or selection.days)
    return _with_kind(selection, base, question)


def _for_any(field: Field, selection: Selection) -> Selection:
    narrowing = tuple(term for term in selection.narrowing if term.field is not field)
    return replace(selection, narrowing=narrowing)


def _minus(terms: Terms, unwanted: Terms) -> Terms:
    return tuple(term for term in terms if not any(term.same_as(other) for other in unwanted))


def _sparing(excluded: Terms, wanted: Terms) -> Terms:
    """Without the exclusions that would leave nothing of what is now asked about."""
    return tuple(
        term
        for term in excluded
        if not any(
            term.field is own.field and set(own.values) <= set(term.values) for own in wanted
        )
    )


def _with_subject(selection: Selection, subject: Terms) -> Selection:
    """Within a tag that was narrowed to a category, another category stays within the tag."""
    kept = tuple(term for term in selection.narrowing if term.field in _OUTLASTS_A_SUBJECT)
    excluded = _sparing(selection.excluded, subject)
    within_tag = any(term.field is Field.TAG for term in selection.subject)
    narrowed_by = {term.field for term in selection.narrowing}
    if within_tag and subject and subject[0].field in narrowed_by:
        return replace(selection, narrowing=kept + subject, excluded=excluded)
    return replace(selection, subject=subject, narrowing=kept, excluded=excluded)


def _narrowed(selection: Selection, terms: Terms) -> Selection:
    """`terms` share a field. A row has one category and one merchant, so those replace."""
    field = terms[0].field
    selection = replace(selection, excluded=_sparing(selection.excluded, terms))
    replaces = all(term.field is field for term in selection.subject)
    if field is Field.WORD and selection.subject:
        replaces = False
    if replaces and field not in _OUTLASTS_A_SUBJECT:
        return replace(selection, subject=terms)
    others = tuple(term for term in selection.narrowing if term.field is not field)
    return replace(selection, narrowing=others + terms)


def with_terms(selection: Selection, terms: Terms) -> Selection:
    """Widen: take back an exclusion, or count these too."""
    new = _minus(terms, selection.excluded)
    selection = replace(selection, excluded=_minus(selection.excluded, terms))
    narrowed_by = {term.field for term in selection.narrowing}
    if new and all(term.field in narrowed_by for term in new):
        return replace(selection, narrowing=_minus(selection.narrowing, new) + new)
    if not selection.subject:
        return replace(selection, included=_minus(selection.included, terms) + terms)
    return replace(selection, subject=_minus(selection.subject, new) + new)


def _without_terms(selection: Selection, terms: Terms) -> Selection:
    """One of several subjects is simply taken off the list."""
    if selection.subject and not _minus(selection.subject, terms):
        # "Starbucks, only lattes", then "not Starbucks": lattes elsewhere.
        selection = replace(
            selection, subject=selection.narrowing[:1], narrowing=selection.narrowing[1:]
        )
    subject = _minus(selection.subject, terms)
    narrowing = _minus(selection.narrowing, terms)
    left = _minus(terms, _minus(selection.subject, subject))
    excluded = _minus(selection.excluded, left) + left
    selection = replace(selection, included=_minus(selection.included, terms))
    return replace(selection, subject=subject, narrowing=narrowing, excluded=excluded)


def _bounded(selection: Selection, question: Question) -> Selection:
    """A new limit keeps the opposite one, unless no amount could meet both."""
    low, high = question.low or selection.low, question.high or selection.high
    if low and high and low.amount >= high.amount:
        low, high = question.low, question.high
    return replace(selection, low=low, high=high)


def _with_kind(selection: Selection, base: Selection, question: Question) -> Selection:
    named = question.subject + question.narrowed
    kind = question.kind or base.kind
    implied = _kind_implied(named)
    if implied and (kind is not Kind.REFUND or implied is Kind.INCOME):  # a tax rebate is income
        kind = implied
    elif question.subject and not question.kind and kind is not Kind.REFUND:
        kind = None
    kind = None if kind is Kind.EXPENSE else kind
    if not named and {kind, base.kind} & {Kind.INCOME, Kind.TRANSFER} and kind is not base.kind:
        selection = _with_subject(selection, ())
    return selection if kind is selection.kind else replace(selection, kind=kind)


def _kind_implied(terms: tuple[Term, ...]) -> Kind | None:
    kinds = {term.kind for term in terms if term.field not in _OUTLASTS_A_SUBJECT}
    return kinds.pop() if len(kinds) == 1 else None
