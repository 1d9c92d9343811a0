"""Keeping, proposing and ending memories."""

from dataclasses import replace

from lib.conversation.selections import with_terms
from lib.intents import Option
from lib.intents.asking import Answer, Clarify, Say, no, yes_or_no
from lib.intents.effects import Draft, Filing, LeaveOut, Payday, Project, WorkingCurrency
from lib.ledger.journal import Change
from lib.memory.memories import MEMORIES, Memory
from lib.memory.search import described
from lib.values.limits import LAST_MONTH_START
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Field, Grouping, Query, Selection, Term, Terms
from lib.wording.phrases import names_of, quoted
from workflows.features.memory.in_questions import NO_USUAL_CATEGORIES, usual_categories
from workflows.features.memory.intents import (
    CountAgain,
    DeleteMemories,
    EndProject,
    EndTrip,
    Keep,
    Remember,
    ShowUsualCategories,
    SuggestMemories,
)
from workflows.features.memory.keeping import CONFIRMED_GUESS, keeping, memory_of
from workflows.features.memory.narrowing import narrowed
from workflows.features.memory.refiling import refiling
from workflows.features.memory.wording import meaning, ordinal
from workflows.features.settings import Configure, Setting
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import AskedBack, Refused, Suggested, Told
from workflows.state.scene import Scene

_HOW = "Say what to keep, such as “/remember Costco is always groceries”."


async def remember(intent: Remember, scene: Scene) -> Outcome:
    draft = intent.draft or Draft(intent.text)
    memory = memory_of(draft, scene, of_type=intent.type, category=intent.category)
    return await _keep(
        replace(memory, id=intent.id or memory.id, confidence=intent.confidence), scene
    )


async def keep(intent: Keep, scene: Scene) -> Outcome:
    memory = replace(memory_of(intent.draft, scene), confidence=intent.confidence)
    outcome = await _keep(memory, scene)
    if intent.refiles and isinstance(memory.effect, Filing):
        return await refiling(memory.effect, outcome, scene)
    return outcome


async def _keep(memory: Memory, scene: Scene) -> Outcome:
    said = meaning(memory, scene.ledger.settings, scene.message.sent_at)
    text = f"Got it: {said}." if memory.effect else f"Noted: {said}."
    outcome = Outcome(Told(text, _hint(memory, scene)), understood="kept a memory")
    outcome = await keeping(memory, outcome, scene)
    if offer := _month_start_offer(memory, text, scene):
        outcome = replace(
            outcome, result=AskedBack(offer), context=asking_back(offer, scene).context
        )
    return outcome.with_undo_button(scene)


def _month_start_offer(memory: Memory, text: str, scene: Scene) -> Clarify | None:
    day = memory.effect.day if isinstance(memory.effect, Payday) else None
    if not day or day > LAST_MONTH_START or day == scene.ledger.settings.month_start:
        return None
    question = f"{text} Should your month start on the {ordinal(day)}?"
    start_there = Configure(Setting.MONTH_START, str(day), choice=day)
    return Clarify(question, yes_or_no(start_there, Say("Okay, your month starts as before.")))


def _hint(memory: Memory, scene: Scene) -> str:
    match memory.effect:
        case WorkingCurrency(currency) if currency != scene.currency:
            return "“I'm back” ends it sooner"
        case Payday(day) if day > LAST_MONTH_START:
            return f"a month can't start after the {ordinal(LAST_MONTH_START)}, so yours stays"
        case LeaveOut(terms):
            return f"{quoted(f'including {names_of(terms)}')} overrides it for a question"
        case Project(tag):
            return f"until you say {quoted(f'end the {tag} project')}"
    return "/memories shows all that I remember"


async def suggest_memories(_: SuggestMemories, scene: Scene) -> Outcome:
    if not scene.model:
        return Outcome(Told(f"Suggesting memories needs a model. {_HOW}"))
    said = [*(turn.said for turn in scene.context.turns), *scene.context.unread]
    known = {memory.text.casefold() for memory in scene.recollection.memories}
    suggested = (each.sentence for each in await scene.model.suggest(said, "memories"))
    if not (sentences := [each for each in suggested if each.casefold() not in known]):
        return Outcome(Told(f"I found nothing to suggest. {_HOW}"))
    choices = [Remember(sentence, confidence=CONFIRMED_GUESS) for sentence in sentences]
    return Outcome(
        Suggested("Which should I remember?", tuple(zip(sentences, choices, strict=True)))
    )


async def end_trip(_: EndTrip, scene: Scene) -> Outcome:
    trips = [
        memory for memory, _ in scene.recollection.effects(WorkingCurrency, scene.message.sent_at)
    ]
    result = Told(f"Welcome back. New spending is in {scene.currency}.")
    if not trips:
        return Outcome(result)
    outcome = await scene.perform(DeleteMemories(tuple(memory.id for memory in trips)))
    return replace(outcome, result=result)


async def end_project(intent: EndProject, scene: Scene) -> Outcome:
    projects = scene.recollection.effects(Project, scene.message.sent_at)
    running = {project.tag: memory for memory, project in projects if not project.ended}
    tags = [intent.tag] if intent.tag in running else described(intent.tag, running, str)
    if not tags:
        return Outcome(Refused("No such project is running."))
    if len(tags) > 1:
        options = (*(Option(tag, EndProject(tag)) for tag in tags), no())
        return asking_back(Clarify("Which project has ended?", options), scene)
    tag = tags[0]
    cost = Answer(Query(selection=Selection((Term(Field.TAG, tag, (tag,)),))))
    old = await _as_stored(running[tag], scene)
    text = f"Ended the project: new spending is no longer tagged #{tag}."
    outcome = Outcome(
        Told(text, buttons=(Option("What did it cost?", cost),)),
        change=Change((old,), (replace(old, effect=Project(tag, ended=True)),)),
        understood="ended a project",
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
    return Outcome(Told(f"I already count {names_of(intent.terms)}."))


async def _no_longer_leaving_out(
    terms: Terms, preferences: list[tuple[Memory, LeaveOut]], scene: Scene
) -> Outcome:
    """Several may name the same thing. Each keeps whatever else it leaves out."""
    names, old, shorter = {term.name for term in terms}, [], []
    for memory, preference in preferences:
        old.append(await _as_stored(memory, scene))
        if rest := tuple(term for term in preference.terms if term.name not in names):
            text = f"always leave out {names_of(rest)}"
            shorter.append(replace(old[-1], text=text, effect=LeaveOut(rest)))
    result = Told(f"Got it: answers count {names_of(terms)} again.")
    return Outcome(result, change=Change(tuple(old), tuple(shorter))).with_undo_button(scene)


async def show_usual_categories(_: ShowUsualCategories, scene: Scene) -> Outcome:
    if not (usual := await usual_categories(scene)):
        return await scene.perform(NO_USUAL_CATEGORIES)
    month = scene.calendar.unit(Grain.MONTH)
    query = Query(Operation.BREAKDOWN, Selection(usual), month, grouping=Grouping(Field.CATEGORY))
    text = f"You ask most about {names_of(usual)}."
    return Outcome(Told(text, buttons=(Option("This month", Answer(query)),)))
