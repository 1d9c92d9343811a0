"""Keeping and finding highlights, and browsing earlier conversations."""

from dataclasses import replace
from datetime import UTC

from lib.intents import Option
from lib.intents.asking import Answer
from lib.ledger.journal import Change
from lib.memory.conversations import CONVERSATIONS
from lib.memory.highlights import HIGHLIGHTS, MOST_HIGHLIGHTS, Highlight, Recall, relevant
from lib.memory.memories import LONGEST_TEXT
from lib.memory.search import described
from lib.memory.shelf import RefusedError, tidy
from lib.replies.paging import page_of
from lib.values.keepsakes import HighlightType, new_id
from lib.values.words import key_of
from lib.wording.phrases import listed, quoted, shortened
from workflows.features.highlights.intents import (
    AddHighlight,
    DeleteHighlight,
    FindHighlights,
    ListConversations,
    SaveAnswer,
    ShowConversation,
    SuggestHighlights,
    SwitchRecall,
    topics_of,
)
from workflows.features.highlights.wording import conversation_line, highlight_line, turn_lines
from workflows.state.outcome import Outcome
from workflows.state.results import Page, Suggested, Told
from workflows.state.scene import Scene

_MOST_TOPICS, _LONGEST_TOPIC = 10, 60
_HOW = "Say “save that” after an answer, or “I've decided to…”."


async def add_highlight(intent: AddHighlight, scene: Scene) -> Outcome:
    return await _keep(intent, "", scene)


async def save_answer(_: SaveAnswer, scene: Scene) -> Outcome:
    context = scene.context
    if context.about_rows:
        return Outcome(Told("Entries are saved as you log them."))
    if not (query := context.query):
        return Outcome(Told("There is no answer to save. Ask me something first."))
    answered = await scene.perform(scene.features.completed(Answer(query, context.page), scene))
    reply = answered.reply(scene)
    words = shortened(reply.text.replace("\n", " / "), LONGEST_TEXT)
    named = query.selection.subject + query.selection.narrowing
    topics = tuple(shortened(term.name, _LONGEST_TOPIC) for term in named[:_MOST_TOPICS])
    just_seen = new_id()
    question = shortened(answered.understood, LONGEST_TEXT)
    wish = AddHighlight(question, topics=topics, id=just_seen, named=topics_of(named))
    scene = replace(scene, context=replace(context, recalled=(*context.recalled, just_seen)))
    return await _keep(wish, f"{words} ({reply.note})", scene)


async def _keep(wish: AddHighlight, answer: str, scene: Scene) -> Outcome:
    text = tidy(wish.text, "A highlight", LONGEST_TEXT, required=True)
    topics = _topics(wish)
    if wish.conversation_id is None:
        conversation_id = scene.context.conversation_id or new_id()
        scene = replace(scene, context=replace(scene.context, conversation_id=conversation_id))
    else:
        conversation_id = (
            await CONVERSATIONS.get(scene.database, scene.ledger.chat_id, wish.conversation_id)
        ).id
    kept = scene.recollection.highlights
    repeated = [each for each in kept if (each.text, each.answer) == (text, answer)]
    if len(kept) - len(repeated) >= MOST_HIGHLIGHTS:
        raise RefusedError(f"I keep up to {MOST_HIGHLIGHTS} highlights. Delete one in /highlights.")
    now = scene.message.sent_at.astimezone(UTC)
    highlight = Highlight(
        wish.id or new_id(), conversation_id, wish.type, text, now, topics, answer
    )
    note = "/highlights finds it"
    if topics and scene.recollection.recall:
        note = f"I'll recall it when you ask about {listed(topics, 'or')}"
    outcome = Outcome(
        Told(f"Saved this {'answer' if answer else wish.type}: “{text}”", note),
        scene.context,
        Change(tuple(repeated), (highlight,)),
        understood="saved an answer" if answer else f"{wish.type}: {text}",
    )
    return outcome.with_undo_button(scene)


def _topics(wish: AddHighlight) -> tuple[str, ...]:
    """Those given, and the names that answers have for them: "eating out" is dining too."""
    if len(wish.topics) > _MOST_TOPICS:
        raise RefusedError(f"A highlight can have up to {_MOST_TOPICS} topics.")
    given = [key_of(tidy(topic, "A topic", _LONGEST_TOPIC)) for topic in wish.topics]
    return tuple(dict.fromkeys(filter(None, [*given, *(wish.named or ())])))[:_MOST_TOPICS]


async def suggest_highlights(intent: SuggestHighlights, scene: Scene) -> Outcome:
    past = await CONVERSATIONS.get(scene.database, scene.ledger.chat_id, intent.conversation_id)
    if not scene.model:
        return Outcome(Told(f"Suggesting highlights needs a model. {_HOW}"))
    said = [*(turn.said for turn in past.turns), *past.unread]
    choices = [
        AddHighlight(each.sentence, HighlightType(each.type), conversation_id=past.id)
        for each in await scene.model.suggest(said, "highlights")
        if each.type
    ]
    if not choices:
        return Outcome(Told("I found nothing to suggest."))
    return Outcome(Suggested("Which should I keep?", tuple((each.text, each) for each in choices)))


async def find_highlights(intent: FindHighlights, scene: Scene) -> Outcome:
    found = [each for each in scene.recollection.highlights if intent.type in (None, each.type)]
    if intent.words:
        about = " ".join([intent.words, *(intent.named or ())])
        by_words = described(intent.words, found, lambda highlight: highlight.text)
        found = list(dict.fromkeys([*relevant(found, about), *by_words]))
    page = page_of(found, intent.page, lambda number: replace(intent, page=number))
    text = page.lines(lambda highlight: _line(highlight, scene))
    if not found:
        topic = f" about {quoted(intent.words)}" if intent.words else " yet"
        text = f"I have no {intent.type or 'highlight'}s{topic}. {_HOW}"
    recall = scene.recollection.recall
    buttons = (
        *page.buttons(lambda highlight: DeleteHighlight(highlight.id), "✕ "),
        Option("Conversations", ListConversations()),
        Option(f"Turn recall {'off' if recall else 'on'}", SwitchRecall(not recall)),
    )
    return Outcome(Page(text, buttons))


async def delete_highlight(intent: DeleteHighlight, scene: Scene) -> Outcome:
    highlight = await HIGHLIGHTS.get(scene.database, scene.ledger.chat_id, intent.id)
    result = Page(f"Deleted {quoted(highlight.text)}.", (Option("Highlights", FindHighlights()),))
    return Outcome(result, change=Change(before=(highlight,))).with_undo_button(scene)


async def set_recall(intent: SwitchRecall, scene: Scene) -> Outcome:
    text = "Recall is on: an answer mentions a highlight on its topic."
    if not intent.on:
        text = "Recall is off: answers won't mention highlights. They stay in /highlights."
    change = Change((Recall(scene.recollection.recall),), (Recall(intent.on),))
    return Outcome(Told(text), change=change).with_undo_button(scene)


async def list_conversations(intent: ListConversations, scene: Scene) -> Outcome:
    stored = await CONVERSATIONS.all(scene.database, scene.ledger.chat_id)
    if not (earlier := [each for each in stored if each.id != scene.context.conversation_id]):
        return Outcome(Page("There are no earlier conversations."))
    page, settings = page_of(earlier, intent.page, ListConversations), scene.ledger.settings
    lines = page.lines(lambda each: conversation_line(each, settings, scene.message.sent_at))
    buttons = page.buttons(lambda each: ShowConversation(each.id))
    return Outcome(Page(f"Earlier conversations:\n{lines}", buttons))


async def show_conversation(intent: ShowConversation, scene: Scene) -> Outcome:
    past = await CONVERSATIONS.get(scene.database, scene.ledger.chat_id, intent.id)
    own = [each for each in scene.recollection.highlights if each.conversation_id == past.id]
    lines = [
        conversation_line(past, scene.ledger.settings, scene.message.sent_at),
        turn_lines(past.turns),
        *(f"💡 {_line(highlight, scene)}" for highlight in own),
    ]
    suggest = [Option("Suggest highlights", SuggestHighlights(past.id))] if scene.model else []
    buttons = (*suggest, Option("All conversations", ListConversations()))
    return Outcome(Page("\n".join(lines), buttons))


def _line(highlight: Highlight, scene: Scene) -> str:
    return highlight_line(highlight, scene.ledger.settings, scene.message.sent_at)
