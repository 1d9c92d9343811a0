"""What the remarks beside a change may do to it."""

from collections.abc import Iterator
from dataclasses import replace

from lib.intents.changing import Verb
from lib.intents.reading import Doubt, Matter
from lib.language.cuts import OF_A_MEASURE, OF_A_SENTENCE
from lib.language.details import day_in
from lib.language.parsing import is_a_sum
from lib.language.pieces import Mark, Pieces, meaningful
from lib.language.readers.amendments.changes import Change
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, values

MAY_NOT_BE_MEANT = Doubt(about=Matter.WHETHER)

_OF_AN_ORDER = (S.VERB, S.LOG, S.REQUEST, S.TERM, S.WHEN, S.SPEND, S.HINT, S.OPERATION, S.ROWS)
_OF_A_QUESTION = (S.HIGH, S.LOW, S.GROUP, S.CHART, S.LIMIT)


def with_reasons_as_remarks(pieces: Pieces) -> Pieces:
    """In "cancel that, the insurance is paying", the insurance is not the row that is meant."""
    if not (pieces.fitted and pieces.fitted[0].match.has("it", "pointed", "noun")):
        return pieces
    first, *later = pieces.fitted
    reasons = [p for p in later if p.match.has("remark") and not p.match.has("pointed")]
    return Pieces(
        [first, *(piece for piece in later if piece not in reasons)],
        [*pieces.remarks, *(meaningful(piece.spans) for piece in reasons)],
        pieces.corrections,
    )


def doubts_of_remarks(change: Change) -> Iterator[Doubt]:
    for piece in change.pieces.fitted:
        if any_has(aside := piece.match.spans("remark"), S.MONEY, S.NUMBER):
            yield Doubt(change.parsed.typed(aside))
    for remark in change.pieces.remarks:
        if remark not in change.asks_for_a_fix:
            yield from _doubts(remark, change)


def _doubts(remark: list[Span], change: Change) -> Iterator[Doubt]:
    """That of a name has it as its guess. Merging drops it, unless it is another row's."""
    typed, is_a_sentence = change.parsed.typed(remark), any_has(remark, *OF_A_SENTENCE)
    if _cannot_be_passed_over(remark, change, is_a_sentence=is_a_sentence):
        yield Doubt(typed)
        return
    names = values(remark, S.TERM)
    qualifies = any_has(remark, Mark.QUALIFIES_AN_ORDER)
    doubt = MAY_NOT_BE_MEANT if is_a_sentence or qualifies else Doubt(typed)
    yield from (replace(doubt, guess=name) for name in names)
    is_a_value = bool(names) and not is_a_sentence
    may_redate = (change.cut or change.verb is Verb.EDIT) and _has_another_day(remark, change)
    if is_a_value or qualifies or may_redate:
        yield MAY_NOT_BE_MEANT


def _cannot_be_passed_over(remark: list[Span], change: Change, *, is_a_sentence: bool) -> bool:
    """It may hold a value, another row or another order, which an offer would not show."""
    reference, amount = change.amendment.reference, change.amendment.details.amount
    sums = filter(is_a_sum, remark)
    is_priced = any(change.parsed.money(span)[0] != amount for span in sums)
    is_of_several = reference.every or reference.positions[1:] or _has_another_day(remark, change)
    spares = bool(is_of_several) and any_has(remark, Mark.QUALIFIES_AN_ORDER)
    picks = not is_a_sentence and any_has(remark, S.WHEN, S.ONE)
    is_an_opening = change.verb is Verb.EDIT and remark[0].start < change.lead.start
    picks |= not (is_a_sentence or is_an_opening) and any_has(remark, S.ALL_ROWS)  # "all good, but"
    measures = bool(amount) and not is_a_sentence and remark[0].has(*OF_A_MEASURE)
    orders = any_has(remark, Mark.ORDERS) and any_has(remark, *_OF_AN_ORDER)
    goes_on = orders or any_has(remark, S.POSITION, *_OF_A_QUESTION)
    return is_priced or spares or picks or measures or goes_on


def _has_another_day(remark: list[Span], change: Change) -> bool:
    days = {day_in(span, change.parsed) for span in having(remark, S.WHEN)}
    return bool(days - {change.amendment.details.date})
