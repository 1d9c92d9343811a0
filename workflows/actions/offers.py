"""Showing what a wish would write, in place of writing it.

An action only describes its writes, so it is run, and its outcome is put as a question.
"""

from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.asking import NO, YES, Clarify, yes_or_no
from lib.intents.changing import Record
from lib.intents.confirming import Accept, Confirmed, Offer
from lib.intents.memory import LogUsual
from lib.replies.confirming import before_doing
from lib.replies.reply import ReplyKind
from lib.values.transactions import Transaction
from workflows.actions.dispatch import perform
from workflows.actions.proposals import proposing
from workflows.state import Outcome, Proceed, Scene

_MOST_ALTERNATIVES = 3


@perform.register
async def offer(intent: Offer, scene: Scene) -> Outcome:
    return await offering(intent, scene, perform)


async def offering(intent: Offer, scene: Scene, proceed: Proceed) -> Outcome:
    """A wish that writes nothing is simply carried out."""
    asked = await _held_back(intent.wish, scene, proceed)
    if asked.reply.kind is not ReplyKind.CLARIFY or not asked.reply.buttons:
        return asked
    alternatives: list[Option] = []
    for option in intent.alternatives:
        if len(alternatives) < _MOST_ALTERNATIVES:
            other = await _held_back(option.intent, scene, proceed)
            if answer := _agreeing_to(other, option.intent, asked, scene):
                alternatives.append(Option(option.label, answer))
    return _with_alternatives(alternatives, asked, scene)


async def _held_back(wish: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    outcome = await proceed(wish, scene)
    reply, change = outcome.reply, outcome.change
    # A question may store itself, and a link to the panel its token.
    keeps_books = outcome.writes and reply.kind is not ReplyKind.CLARIFY and not reply.secret
    if not (change or keeps_books):
        return outcome
    if change and isinstance(wish, Record | LogUsual):
        scene = replace(scene, context=outcome.context or scene.context)
        return await proposing(change.of(Transaction).after, scene, waits=bool(scene.heard))
    question = before_doing(wish, change, reply.text, scene.calendar.today)
    confirmed = Confirmed(wish, scene.message.text)
    return await perform(Clarify(question, yes_or_no(confirmed)), scene)


def _agreeing_to(other: Outcome, wish: Intent, asked: Outcome, scene: Scene) -> Intent | None:
    """None unless `other` is a question like the one asked, about something else."""
    reply = other.reply
    is_alike = reply.kind is ReplyKind.CLARIFY and _proposes(other) == _proposes(asked)
    if not is_alike or reply == asked.reply:
        return None
    if _proposes(other):
        return Accept(scene.ledger.turn, reply.rows)
    yes = (button.intent for button in reply.buttons if button.label == YES)
    return next(yes, Confirmed(wish, scene.message.text))  # with no Yes, it is asked again


def _proposes(outcome: Outcome) -> bool:
    return any(isinstance(button.intent, Accept) for button in outcome.reply.buttons)


def _with_alternatives(alternatives: list[Option], asked: Outcome, scene: Scene) -> Outcome:
    """After the question's own choices, whose numbers stay, and before its No."""
    own = asked.reply.buttons
    at = len(own) - (own[-1].label == NO)
    buttons = (*own[:at], *alternatives, *own[at:])
    context = asked.context or scene.context
    pending = context.pending and replace(context.pending, options=buttons)
    reply = replace(asked.reply, buttons=buttons)
    return replace(asked, reply=reply, context=replace(context, pending=pending))
