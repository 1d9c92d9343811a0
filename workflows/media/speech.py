"""One rule for speech: nothing that was heard is written until it is confirmed.

An action only describes its writes, so it is run, and its outcome shown as a question instead.
A likely mishearing is tried in the same way, by reading the transcript with another amount in it.
"""

from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.asking import NO, YES, Clarify, yes_or_no
from lib.intents.changing import Record
from lib.intents.confirming import Accept, Confirmed
from lib.language.speech import other_hearings
from lib.replies.confirming import before_doing
from lib.replies.reply import Reply, ReplyKind
from lib.wording.phrases import shortened
from workflows.actions import perform
from workflows.actions.proposals import proposing
from workflows.state import Outcome, Proceed, Scene
from workflows.steps.follow_up_detection import detect_follow_up
from workflows.steps.intent_merging import merge_intent

_MOST_ALTERNATIVES = 3
_LONGEST_QUOTE = 1500


async def confirming_speech(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    if not scene.heard:
        return await _doing(intent, scene, proceed)
    outcome = await _held_back(intent, scene, proceed)
    if outcome.reply.kind is ReplyKind.CLARIFY and outcome.reply.buttons:
        outcome = _offering(await _alternatives(outcome, scene, proceed), outcome, scene)
    text = f"I heard “{shortened(scene.heard, _LONGEST_QUOTE)}”\n{outcome.reply.text}"
    return replace(outcome, reply=replace(outcome.reply, text=text))


async def _doing(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    while isinstance(intent, Confirmed):
        scene, intent = _saying(intent.words, scene), intent.wish
    return await proceed(intent, scene)


def _saying(words: str, scene: Scene) -> Scene:
    return replace(scene, message=replace(scene.message, text=words, press=None))


async def _held_back(intent: Intent, scene: Scene, proceed: Proceed) -> Outcome:
    if isinstance(intent, Record):
        intent = replace(intent, doubtful=False)  # one question is enough
    outcome = await _doing(intent, scene, proceed)
    reply = outcome.reply
    # A question may store itself, and a link to the panel its token.
    writes = outcome.writes and reply.kind is not ReplyKind.CLARIFY and not reply.secret
    if not (writes or outcome.change):
        return outcome
    if _is_yes_or_no(intent, scene) and not reply.erased:
        return outcome
    if reply.kind is ReplyKind.LOGGED and not isinstance(intent, Accept):
        return await proposing(reply.rows, replace(scene, context=outcome.context or scene.context))
    question = before_doing(outcome.change, reply.text, scene.calendar.today)
    question = "That can't be undone, so tap Yes or type it." if reply.erased else question
    confirmed = Confirmed(intent, scene.message.text)
    return await perform(Clarify(question, yes_or_no(confirmed)), scene)


def _is_yes_or_no(intent: Intent, scene: Scene) -> bool:
    """To a question that has shown what it would write."""
    options = scene.context.pending.options if scene.context.pending else ()
    return Option(YES, intent) in options or Option(NO, intent) in options


async def _alternatives(asked: Outcome, scene: Scene, proceed: Proceed) -> list[Option]:
    found: list[Option] = []
    for label, words in other_hearings(scene.parsed(scene.message.text)):
        retold = _saying(words, scene)
        reading = scene.read(words)
        intent = merge_intent(reading, detect_follow_up(reading, retold), retold)
        reply = (await _held_back(intent, retold, proceed)).reply
        is_alike = reply.kind is ReplyKind.CLARIFY and _proposes(reply) == _proposes(asked.reply)
        if not is_alike or reply == asked.reply:
            continue
        if _proposes(reply):
            found.append(Option(label, Accept(scene.ledger.turn, reply.rows)))
        else:  # a question with no Yes is asked again, about the other amount
            yes = (button.intent for button in reply.buttons if button.label == YES)
            found.append(Option(label, next(yes, Confirmed(intent, words))))
        if len(found) == _MOST_ALTERNATIVES:
            break
    return found


def _proposes(reply: Reply) -> bool:
    return any(isinstance(button.intent, Accept) for button in reply.buttons)


def _offering(alternatives: list[Option], outcome: Outcome, scene: Scene) -> Outcome:
    """After the question's own choices, whose numbers stay, and before its No."""
    own = outcome.reply.buttons
    at = len(own) - (own[-1].label == NO)
    buttons = (*own[:at], *alternatives, *own[at:])
    context = outcome.context or scene.context
    pending = context.pending and replace(context.pending, options=buttons)
    reply = replace(outcome.reply, buttons=buttons)
    return replace(outcome, reply=reply, context=replace(context, pending=pending))
