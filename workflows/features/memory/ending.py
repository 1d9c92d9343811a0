"""Ending a trip, a project or a preference."""

from dataclasses import replace

from lib.conversation.selections import with_terms
from lib.intents import Option
from lib.intents.asking import Answer, Clarify, no, yes_or_no
from lib.intents.effects import LeaveOut, Project, WorkingCurrency
from lib.ledger.journal import Change
from lib.memory.memories import MEMORIES, Memory
from lib.memory.search import described
from lib.translation import tr
from lib.values.query import Field, Query, Selection, Term, Terms
from lib.wording.topics import names_of
from workflows.features.memory.intents import CountAgain, DeleteMemories, EndProject, EndTrip
from workflows.features.memory.narrowing import narrowed
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Refused, Told
from workflows.state.scene import Scene


async def end_trip(_: EndTrip, scene: Scene) -> Outcome:
    trips = [
        memory for memory, _ in scene.recollection.effects(WorkingCurrency, scene.message.sent_at)
    ]
    result = Told(
        tr("Welcome back. New spending is in {currency}.").format(currency=scene.currency)
    )
    if not trips:
        return Outcome(result)
    ending = DeleteMemories(tuple(memory.id for memory in trips))
    if not scene.message.addressed:  # one of a group may only be back from the shop
        return asking_back(Clarify(tr("Is the trip over?"), yes_or_no(ending)), scene)
    outcome = await scene.perform(ending)
    return replace(outcome, result=result)


async def end_project(intent: EndProject, scene: Scene) -> Outcome:
    projects = scene.recollection.effects(Project, scene.message.sent_at)
    running = {project.tag: memory for memory, project in projects if not project.ended}
    tags = [intent.tag] if intent.tag in running else described(intent.tag, running, str)
    if not tags:
        return Outcome(Refused(tr("No such project is running.")))
    if len(tags) > 1:
        options = (*(Option(tag, EndProject(tag)) for tag in tags), no())
        return asking_back(Clarify(tr("Which project has ended?"), options), scene)
    tag = tags[0]
    cost = Answer(Query(selection=Selection((Term(Field.TAG, tag, (tag,)),))))
    old = await _as_stored(running[tag], scene)
    text = tr("Ended the project: new spending is no longer tagged #{tag}.").format(tag=tag)
    outcome = Outcome(
        Told(text, buttons=(Option(tr("What did it cost?"), cost),)),
        change=Change((old,), (replace(old, effect=Project(tag, ended=True)),)),
        understood=tr("ended a project"),
    )
    return outcome.with_undo_button(scene)


async def _as_stored(memory: Memory, scene: Scene) -> Memory:
    """The recollection has it in today's names, and with a stale count of uses."""
    return await MEMORIES.get(scene.database, scene.ledger.chat_id, memory.id)


async def count_again(intent: CountAgain, scene: Scene) -> Outcome:
    names = {term.name for term in intent.terms}
    preferences = scene.recollection.effects(LeaveOut, scene.message.sent_at)
    naming = [(m, each) for m, each in preferences if names & {term.name for term in each.terms}]
    if naming:
        return await _no_longer_leaving_out(intent.terms, naming, scene)
    query = scene.context.query
    if query and names & {term.name for term in query.selection.excluded}:
        widened = replace(query, selection=with_terms(query.selection, intent.terms))
        return await scene.perform(narrowed(Answer(widened, follow_up=True), scene))
    return Outcome(Told(tr("I already count {names}.").format(names=names_of(intent.terms))))


async def _no_longer_leaving_out(
    terms: Terms, preferences: list[tuple[Memory, LeaveOut]], scene: Scene
) -> Outcome:
    """Several may name the same thing. Each keeps whatever else it leaves out."""
    names, old, shorter = {term.name for term in terms}, [], []
    for memory, preference in preferences:
        old.append(await _as_stored(memory, scene))
        if rest := tuple(term for term in preference.terms if term.name not in names):
            text = tr("always leave out {names}").format(names=names_of(rest))
            shorter.append(replace(old[-1], text=text, effect=LeaveOut(rest)))
    result = Told(tr("Got it: answers count {names} again.").format(names=names_of(terms)))
    return Outcome(result, change=Change(tuple(old), tuple(shorter))).with_undo_button(scene)
