"""Taking a change back, and making it again."""

from dataclasses import dataclass, replace
from datetime import timedelta

from lib.intents.asking import Clarify, yes_or_no
from lib.intents.changing import Redo, Undo
from lib.ledger import journal
from lib.ledger.journal import Change, Entry
from lib.replies.reply import Reply, ReplyKind
from lib.translation import speaking, tr, translatable
from lib.values.settings import ChatSettings
from lib.wording.dates import day_of
from lib.wording.phrases import capitalised
from workflows.state import changes
from workflows.state.outcome import Outcome, asking_back
from workflows.state.record_type import ChangedSinceError
from workflows.state.results import Result, Told
from workflows.state.scene import Scene

_RECENT = timedelta(days=1)
_CHANGED_NOTHING = translatable(
    "That changed nothing. Say “undo” again to take back the change before it."
)


@dataclass(frozen=True)
class Reversed(Result):
    text: str

    def reply(self, _: Scene, /) -> Reply:
        return Reply(ReplyKind.UNDONE, self.text)


async def undo(intent: Undo, scene: Scene) -> Outcome:
    turn = intent.turn or _turn_replied_to(scene)
    if turn is None:
        return await _undo_the_latest(scene)
    entry = await journal.of_turn(scene.database, scene.ledger.id, turn)
    if not entry or entry.undone:
        refusal = tr("That is undone already.") if entry else tr("That can't be undone now.")
        return Outcome(Told(refusal))
    question = changes.question(changes.of(entry, scene), scene)
    if question and not intent.confirmed:
        return asking_back(Clarify(question, yes_or_no(Undo(turn, confirmed=True))), scene)
    return await reversing_if_it_stands(entry, scene)


def _turn_replied_to(scene: Scene) -> int | None:
    """In reply to a message with an Undo button, the word presses that button."""
    buttons = scene.replied_to.buttons if scene.replied_to else ()
    return next((each.intent.turn for each in buttons if isinstance(each.intent, Undo)), None)


async def _undo_the_latest(scene: Scene) -> Outcome:
    if not (entry := await _latest(scene, undone=False)):
        return Outcome(Told(tr("There is nothing to undo.")))
    if not (change := changes.of(entry, scene)):
        return _passing_over(entry, tr(_CHANGED_NOTHING), scene)
    try:
        reverse = await changes.reversal(change, scene)
    except ChangedSinceError as error:
        return _passing_over(entry, str(error), scene)
    if question := changes.question(change, scene) or _question_if_old(entry, reverse, scene):
        return asking_back(Clarify(question, yes_or_no(Undo(entry.turn, confirmed=True))), scene)
    return _reversing(entry, reverse, scene)


def _question_if_old(entry: Entry, reverse: Change, scene: Scene) -> str:
    then, now = entry.applied_at, scene.message.sent_at
    if then and now - then <= _RECENT:
        return ""
    question = tr("Your latest change is from some time ago. Undo it? The result would be:")
    if then:
        question = tr("Your latest change is from {day}. Undo it? The result would be:").format(
            day=day_of(then, scene.ledger.settings, now)
        )
    return "\n".join([question, *map(capitalised, changes.described(reverse, scene))])


async def redo(_: Redo, scene: Scene) -> Outcome:
    if not (entry := await _latest(scene, undone=True)):
        return Outcome(Told(tr("There is nothing to redo.")))
    try:
        return _reversing(entry, await changes.reversal(changes.of(entry, scene), scene), scene)
    except ChangedSinceError as error:
        return _passing_over(entry, str(error), scene)


async def _latest(scene: Scene, *, undone: bool) -> Entry | None:
    sender_id = scene.message.sender.id
    return await journal.latest(scene.database, scene.ledger.id, sender_id, undone=undone)


def _passing_over(entry: Entry, reason: str, scene: Scene) -> Outcome:
    """So that the same word, typed again, goes on to the next change."""
    return Outcome(Told(reason), writes=journal.forget(scene.ledger.id, entry))


async def reversing_if_it_stands(entry: Entry, scene: Scene) -> Outcome:
    """Otherwise the entry is kept, so that its button works once the later change is undone."""
    try:
        return _reversing(entry, await changes.reversal(changes.of(entry, scene), scene), scene)
    except ChangedSinceError as error:
        return Outcome(Told(str(error)))


def _reversing(entry: Entry, reverse: Change, scene: Scene) -> Outcome:
    """In the language that it restores, and with "today" that of the zone."""
    (settings,) = reverse.of(ChatSettings).after or [scene.ledger.settings]
    scene = replace(scene, calendar=settings.calendar(scene.message.sent_at))
    with speaking(settings.language, settings.locale):
        first, *rest = changes.described(reverse, scene) or [tr("all is as it was.")]
        heading = tr("Redone: {result}") if entry.undone else tr("Undone: {result}")
    text = "\n".join([heading.format(result=first), *map(capitalised, rest)])
    return Outcome(
        Reversed(text),
        changes.followed(reverse, replace(scene.context, about_rows=False), scene),
        reverse,
        reverses=entry,
        understood=tr("redid a change") if entry.undone else tr("undid a change"),
    )
