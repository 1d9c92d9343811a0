"""Whose spending a question is about, in a chat that shares costs."""

from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Answer
from lib.intents.reading import Cue, Evidence, Manner, Question, Reading
from lib.ledger import debts
from lib.translation import tr
from lib.values.operations import Operation
from lib.values.query import Counting, Field, Grouping, Term
from lib.values.transactions import Kind
from workflows.features.sharing.balances import latest_trip
from workflows.features.sharing.intents import AboutPeople
from workflows.features.sharing.people import People
from workflows.features.sharing.reading import signs_in
from workflows.state.scene import Scene

_POINTING = {Cue.NAMES_ROWS, Cue.POINTS_BACK, Cue.THOSE_ROWS}


async def with_whose(reading: Reading, scene: Scene) -> Reading:
    question = reading.meaning
    if not (scene.ledger.shared_rows and isinstance(question, Question)):
        return reading
    signs = signs_in(scene.parsed(scene.message.text))
    if "the_trip" in signs:
        question = await _of_the_trip(question, scene)
        reading = replace(reading, manner=reading.manner | {Manner.OF_MONEY})
    if "by_everyone" in signs and len(reading.doubts) <= 1:  # "everyone" is the word in doubt
        question = replace(question, operation=Operation.BREAKDOWN, grouping=Grouping(Field.PAYER))
        question = replace(question, cues=question.cues - {Cue.OURS})
        reading = replace(reading, doubts=(), manner=reading.manner | {Manner.OF_MONEY})
    if "own_cost" in signs:
        question = replace(question, cues=question.cues | {Cue.MINE})
    if "who_paid" in signs and question.grouping:
        question = replace(question, grouping=replace(question.grouping, by=Field.PAYER))
        reading = replace(reading, manner=reading.manner | {Manner.OF_MONEY})
    if "paying" in signs:
        question = replace(question, cues=question.cues | {Cue.PAID})
    if "own_share" in signs and question.operation is Operation.SHARE:
        question = replace(question, operation=Operation.SUM)
        reading = replace(reading, manner=reading.manner | {Manner.OF_MONEY})
    reading = replace(reading, meaning=question)
    if not (doubt := reading.doubt) or reading.doubts[1:]:
        return reading
    # Someone who has shares but has never paid is in no row's words.
    people = People(scene, AboutPeople(), await debts.shared_rows(scene.database, scene.ledger))
    if not (person := people.find(doubt.words)):
        return reading
    narrowed = (*question.narrowed, Term(Field.PAYER, person, (person,)))
    question = replace(question, narrowed=narrowed, cues=question.cues - {Cue.MINE})
    return replace(reading, meaning=question, doubts=(), evidence=Evidence.FIRM)


async def _of_the_trip(question: Question, scene: Scene) -> Question:
    """ "The trip" is a tag if the chat has an obvious one."""
    people = People(scene, AboutPeople(), await debts.shared_rows(scene.database, scene.ledger))
    if not (tag := latest_trip(people)) or any(t.field is Field.TAG for t in question.terms):
        return question
    trip, cues = Term(Field.TAG, tag, (tag,)), question.cues - _POINTING
    if subject := tuple(term for term in question.subject if term.name != "travel"):
        return replace(question, subject=subject, narrowed=(*question.narrowed, trip), cues=cues)
    return replace(question, subject=(trip,), cues=cues)


def _of_the_groups_budget(intent: Answer) -> Answer:
    if any(term.field is Field.PAYER for term in intent.query.selection.terms):
        return intent
    remark = tr("the whole group's spending counts, not only your share")
    return replace(intent, remarks=tuple(dict.fromkeys((*intent.remarks, remark))))


def _speaks_of_spending(scene: Scene) -> bool:
    is_typed = isinstance(scene.reading.meaning, Question)
    return is_typed and "spending" in signs_in(scene.parsed(scene.message.text))


def counting_shares(intent: Intent, scene: Scene) -> Intent:
    """A follow-up that doesn't say whose keeps what was counted before."""
    if not isinstance(intent, Answer):
        return intent
    if intent.query.operation is Operation.BUDGET and scene.message.in_group:
        return _of_the_groups_budget(intent)
    if not scene.ledger.shared_rows:
        return intent
    question, selection = scene.reading.meaning, intent.query.selection
    cues = question.cues if isinstance(question, Question) else frozenset()
    counting = selection.counting
    if Cue.OURS in cues:
        counting = Counting.WHOLE
    elif Cue.PAID in cues and selection.kind is None:
        counting = Counting.PAID
    elif Cue.MINE in cues or (counting is Counting.PAID and _speaks_of_spending(scene)):
        counting = Counting.SHARE
    if isinstance(question, Question) and Cue.MINE in cues and not scene.message.in_group:
        kept = (t for t in selection.narrowing if t.field is not Field.PAYER or t in question.terms)
        selection = replace(selection, narrowing=tuple(kept))
    query = replace(intent.query, selection=replace(selection, counting=counting))
    by_person = query.grouping is not None and query.grouping.by is Field.PAYER
    by_person = by_person or any(term.field is Field.PAYER for term in selection.terms)
    is_whole = not by_person and (scene.message.in_group or counting is Counting.WHOLE)
    remark = tr("shared costs count by share")
    if counting is Counting.PAID:
        remark = tr("what was paid, whoever's cost it was")
    is_silent = (
        is_whole or selection.kind in (Kind.TRANSFER, Kind.INCOME) or remark in intent.remarks
    )
    return replace(intent, query=query, remarks=intent.remarks + (() if is_silent else (remark,)))
