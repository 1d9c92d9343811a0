"""From an answer in the chat to its rows in the Mini App."""

from dataclasses import replace

from lib.conversation import sent_replies
from lib.conversation.sent_replies import SentReply
from lib.replies.reply import MiniApp
from lib.store.sql import Sql
from lib.translation import tr
from lib.values.codec import decode
from lib.values.operations import INSIGHTS
from workflows.features.screens.intents import ResumeAnswer
from workflows.state.outcome import Outcome
from workflows.state.results import SILENCE, Answered, Missing, Result
from workflows.state.scene import Loaded, Scene

# Telegram opens only HTTPS pages.
ADDRESS = Loaded[str](
    lambda _: Sql("SELECT url FROM panel_address WHERE is_public AND url LIKE 'https://%'"),
    lambda found: found[0][0] if found else "",
)


def has_rows(result: Result) -> bool:
    if not isinstance(result, Answered) or result.asked.query.operation in INSIGHTS:
        return False
    return bool(result.answer.rows) or any(figure.value for figure in result.answer.figures)


async def offering_the_rows(outcome: Outcome, scene: Scene) -> Outcome:
    """Telegram allows such a button only in a private chat."""
    answered, address, message = outcome.result, ADDRESS.of(scene), scene.message
    if message.in_group or not (address and isinstance(answered, Answered) and has_rows(answered)):
        return outcome
    page = f"{address}?chat={message.chat_id}&screen=transactions&answer={scene.ledger.turn}"
    reply = replace(answered.answer, mini_app=MiniApp(tr("Open in the app"), page))
    return replace(outcome, result=replace(answered, answer=reply))


async def resume_answer(intent: ResumeAnswer, scene: Scene) -> Outcome:
    found = await scene.database.execute(sent_replies.by_turn(scene.ledger.id, intent.turn))
    if not (query := decode(SentReply, found[0][0]).query if found else None):
        return Outcome(Missing())
    if query == scene.context.query:
        return Outcome(SILENCE)
    # The rows on show in the chat are another question's, so "delete them" must not run this one.
    return Outcome(SILENCE, replace(scene.context.asking(query), shown_by_query=False))
