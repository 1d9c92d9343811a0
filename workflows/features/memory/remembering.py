"""Keeping and proposing memories."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Answer, Clarify, Say, yes_or_no
from lib.intents.effects import Draft, Filing, LeaveOut, Payday, Project, WorkingCurrency
from lib.memory.memories import Memory
from lib.translation import tr, translatable
from lib.values.limits import LAST_MONTH_START
from lib.values.numbers import ordinal
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Field, Grouping, Query, Selection
from lib.wording.topics import names_of
from workflows.features.memory.in_questions import NO_USUAL_CATEGORIES, usual_categories
from workflows.features.memory.intents import Keep, Remember, ShowUsualCategories, SuggestMemories
from workflows.features.memory.keeping import CONFIRMED_GUESS, keeping, memory_of
from workflows.features.memory.refiling import offering_to_refile, refiling
from workflows.features.memory.wording import meaning
from workflows.features.settings import Configure, Setting
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import AskedBack, Suggested, Told
from workflows.state.scene import Scene

_HOW = translatable("Say what to keep, such as “/remember Costco is always groceries”.")


async def remember(intent: Remember, scene: Scene) -> Outcome:
    draft = intent.draft or Draft(intent.text)
    memory = memory_of(draft, scene, of_type=intent.type, category=intent.category)
    memory = replace(memory, id=intent.id or memory.id, confidence=intent.confidence)
    return await _keep(memory, scene)


async def keep(intent: Keep, scene: Scene) -> Outcome:
    memory = replace(memory_of(intent.draft, scene), confidence=intent.confidence)
    return await _keep(memory, scene, refiles=intent.refiles)


async def _keep(memory: Memory, scene: Scene, *, refiles: bool = False) -> Outcome:
    said = meaning(memory, scene.ledger.settings, scene.message.sent_at)
    text = (
        tr("Got it: {memory}.").format(memory=said)
        if memory.effect
        else tr("Noted: {memory}.").format(memory=said)
    )
    outcome = Outcome(Told(text, _hint(memory, scene)), understood=tr("kept a memory"))
    outcome = await keeping(memory, outcome, scene)
    if offer := _month_start_offer(memory, text, scene):
        outcome = replace(
            outcome, result=AskedBack(offer), context=asking_back(offer, scene).context
        )
    outcome = outcome.with_undo_button(scene)
    match memory.effect:
        case Filing() as rule if refiles:
            return await refiling(rule, outcome, scene)
        case Filing(as_transfer=True) as rule:
            return await offering_to_refile(rule, outcome, scene)
    return outcome


def _month_start_offer(memory: Memory, text: str, scene: Scene) -> Clarify | None:
    day = memory.effect.day if isinstance(memory.effect, Payday) else None
    if not day or day > LAST_MONTH_START or day == scene.ledger.settings.month_start:
        return None
    question = text + " " + tr("Should your month start on the {day}?").format(day=ordinal(day))
    start_there = Configure(Setting.MONTH_START, str(day), choice=day)
    return Clarify(question, yes_or_no(start_there, Say(tr("Okay, your month starts as before."))))


def _hint(memory: Memory, scene: Scene) -> str:
    match memory.effect:
        case WorkingCurrency(currency) if currency != scene.currency:
            return tr("“I'm back” ends it sooner")
        case Payday(day) if day > LAST_MONTH_START:
            return tr("a month can't start after the {day}, so yours stays").format(
                day=ordinal(LAST_MONTH_START)
            )
        case LeaveOut(terms):
            return tr("“including {names}” overrides it for a question").format(
                names=names_of(terms)
            )
        case Project(tag) if not memory.expires_at:
            return tr("until you say “end the {tag} project”").format(tag=tag)
    return tr("/memories shows all that I remember")


async def suggest_memories(_: SuggestMemories, scene: Scene) -> Outcome:
    if not scene.model:
        return Outcome(Told(tr("Suggesting memories needs a model.") + " " + tr(_HOW)))
    said = [*(turn.said for turn in scene.context.turns), *scene.context.unread]
    known = {memory.text.casefold() for memory in scene.recollection.memories}
    suggested = (each.sentence for each in await scene.model.suggest(said, "memories"))
    if not (sentences := [each for each in suggested if each.casefold() not in known]):
        return Outcome(Told(tr("I found nothing to suggest.") + " " + tr(_HOW)))
    choices = [Remember(sentence, confidence=CONFIRMED_GUESS) for sentence in sentences]
    return Outcome(
        Suggested(tr("Which should I remember?"), tuple(zip(sentences, choices, strict=True)))
    )


async def show_usual_categories(_: ShowUsualCategories, scene: Scene) -> Outcome:
    if not (usual := await usual_categories(scene)):
        return Outcome(Told(tr(NO_USUAL_CATEGORIES)))
    month = scene.calendar.unit(Grain.MONTH)
    query = Query(Operation.BREAKDOWN, Selection(usual), month, grouping=Grouping(Field.CATEGORY))
    text = tr("You ask most about {names}.").format(names=names_of(usual))
    return Outcome(Told(text, buttons=(Option(tr("This month"), Answer(query)),)))
