"""Showing what a wish would write, in place of writing it.

An action only describes its writes, so it is run, and its outcome is put as a question.
"""

from contextlib import suppress
from dataclasses import replace

from lib.intents import Intent, Option, Role
from lib.intents.asking import Clarify, yes_or_no
from lib.intents.confirming import Accept, Confirmed, Offer
from lib.ledger.journal import Change
from lib.memory.shelf import RefusedError
from lib.translation import tr
from lib.values.money import AmountError
from workflows.state import changes
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import AskedBack, Erased
from workflows.state.scene import Scene

_MOST_ALTERNATIVES = 3


async def carry_out(intent: Confirmed, scene: Scene) -> Outcome:
    as_if_typed = replace(scene.message, text=intent.words, press=None)
    return await replace(scene, message=as_if_typed).perform(intent.wish)


async def offer(intent: Offer, scene: Scene) -> Outcome:
    """A wish that writes nothing is simply carried out."""
    outcome = await _held_back(intent.wish, scene)
    if not (isinstance(asked := outcome.result, AskedBack) and asked.question.options):
        return outcome
    alternatives: list[Option] = []
    for option in intent.alternatives:
        with suppress(AmountError, RefusedError):
            if len(alternatives) < _MOST_ALTERNATIVES and (
                answer := await _agreeing_to(option.intent, asked.question, scene)
            ):
                alternatives.append(Option(option.label, answer))
    question = _with_alternatives(asked.question, alternatives)
    context = replace(outcome.context or scene.context, pending=question)
    return replace(outcome, result=replace(asked, question=question), context=context)


async def _held_back(wish: Intent, scene: Scene) -> Outcome:
    if own_way := scene.features.offers.get(type(wish)):
        return await own_way(wish, scene)
    outcome = await scene.perform(wish)
    if not (outcome.change or isinstance(outcome.result, Erased)):
        return outcome
    confirmed = Confirmed(wish, scene.message.text)
    return asking_back(Clarify(_before_doing(wish, outcome, scene), yes_or_no(confirmed)), scene)


def _before_doing(wish: Intent, outcome: Outcome, scene: Scene) -> str:
    if wish.is_irreversible:
        return tr("That can't be undone, so tap Yes or type it.")
    match [*changes.edits(outcome.change or Change(), scene)]:
        case [(record_type, edit)] if question := record_type.proposal(edit, scene):
            return question
    question = tr("Should I go ahead? I would then say:\n“{report}”")
    return question.format(report=outcome.reply(scene).text)


async def _agreeing_to(wish: Intent, asked: Clarify, scene: Scene) -> Intent | None:
    """The intent that says yes to an alternative, if that leads to the same kind of question."""
    result = (await _held_back(wish, scene)).result
    if not isinstance(result, AskedBack) or (other := result.question) == asked:
        return None
    if _proposes(other) != _proposes(asked):
        return None
    return other.answer(Role.YES) or Confirmed(wish, scene.message.text)  # which asks again


def _proposes(question: Clarify) -> bool:
    return any(isinstance(option.intent, Accept) for option in question.options)


def _with_alternatives(question: Clarify, alternatives: list[Option]) -> Clarify:
    """After the question's own choices, whose numbers stay, and before its No."""
    own = question.options
    at = len(own) - (own[-1].role is Role.NO)
    return replace(question, options=(*own[:at], *alternatives, *own[at:]))
