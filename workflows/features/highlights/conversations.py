"""Browsing earlier conversations."""

from lib.intents import Option
from lib.memory.conversations import CONVERSATIONS
from lib.replies.paging import page_of
from lib.translation import tr
from workflows.features.highlights.intents import (
    ListConversations,
    ShowConversation,
    SuggestHighlights,
)
from workflows.features.highlights.wording import conversation_line, highlight_line, turn_lines
from workflows.state.outcome import Outcome
from workflows.state.results import Page
from workflows.state.scene import Scene


async def list_conversations(intent: ListConversations, scene: Scene) -> Outcome:
    return Outcome(await earlier_conversations(scene, intent.page))


async def show_conversation(intent: ShowConversation, scene: Scene) -> Outcome:
    past = await CONVERSATIONS.get(scene.database, scene.ledger.chat_id, intent.id)
    own = [each for each in scene.recollection.highlights if each.conversation_id == past.id]
    lines = [
        conversation_line(past, scene),
        turn_lines(past.turns),
        *(f"💡 {highlight_line(highlight, scene)}" for highlight in own),
    ]
    suggest = [Option(tr("Suggest highlights"), SuggestHighlights(past.id))] if scene.model else []
    buttons = (*suggest, Option(tr("All conversations"), ListConversations()))
    return Outcome(Page("\n".join(lines), buttons))


async def earlier_conversations(scene: Scene, page_number: int = 0) -> Page:
    stored = await CONVERSATIONS.all(scene.database, scene.ledger.chat_id)
    if not (earlier := [each for each in stored if each.id != scene.context.conversation_id]):
        return Page(tr("There are no earlier conversations."))
    page = page_of(earlier, page_number, ListConversations)
    lines = page.lines(lambda each: conversation_line(each, scene))
    buttons = page.buttons(lambda each: ShowConversation(each.id))
    return Page(tr("Earlier conversations:\n{lines}").format(lines=lines), buttons)
