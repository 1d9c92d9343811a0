"""Keeping and finding highlights."""

from dataclasses import replace
from datetime import UTC

from lib.intents import Option
from lib.intents.asking import Answer
from lib.ledger.journal import Change
from lib.memory.conversations import CONVERSATIONS
from lib.memory.highlights import HIGHLIGHTS, Highlight, Recall, relevant
from lib.memory.memories import LONGEST_TEXT
from lib.memory.search import described
from lib.memory.shelf import RefusedError, tidy
from lib.replies.paging import page_of
from lib.translation import tr, tr_count, translatable
from lib.values.keepsakes import HighlightType, new_id
from lib.values.numbers import number
from lib.values.words import key_of
from lib.wording.names import category_name
from lib.wording.phrases import listed, quoted, shortened
from workflows.features.highlights.intents import (
    AddHighlight,
    DeleteHighlight,
    FindHighlights,
    ListConversations,
    SaveAnswer,
    SuggestHighlights,
    SwitchRecall,
    topics_of,
)
from workflows.features.highlights.wording import WORDING, highlight_line, none_found
from workflows.state.outcome import Outcome
from workflows.state.results import Answered, Page, Suggested, Told
from workflows.state.scene import Scene

_MOST_TOPICS, _LONGEST_TOPIC = 10, 60
_HOW = translatable("Say “save that” after an answer, or “I've decided to…”.")
MOST_HIGHLIGHTS = 200


async def add_highlight(intent: AddHighlight, scene: Scene) -> Outcome:
    return await _keep(intent, "", scene)


async def save_answer(_: SaveAnswer, scene: Scene) -> Outcome:
    context = scene.context
    if context.about_rows:
        return Outcome(Told(tr("Entries are saved as you log them.")))
    if not (query := context.query):
        return Outcome(Told(tr("There is no answer to save. Ask me something first.")))
    answered = await scene.perform(scene.features.completed(Answer(query, context.page), scene))
    if not isinstance(answered.result, Answered):
        return answered
    reply = answered.result.answer
    words = shortened(reply.text.replace("\n", " / "), LONGEST_TEXT)
    named = query.selection.subject + query.selection.narrowing
    topics = tuple(shortened(term.name, _LONGEST_TOPIC) for term in named[:_MOST_TOPICS])
    just_seen = new_id()
    question = shortened(answered.understood, LONGEST_TEXT)
    wish = AddHighlight(question, topics=topics, id=just_seen, named=topics_of(named))
    scene = replace(scene, context=replace(context, recalled=(*context.recalled, just_seen)))
    return await _keep(wish, f"{words} ({reply.note})", scene)


async def _keep(wish: AddHighlight, answer: str, scene: Scene) -> Outcome:
    text = tidy(wish.text, translatable("A highlight"), LONGEST_TEXT, required=True)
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
        raise RefusedError(
            tr_count(
                "I keep up to {count} highlight. Delete one in /highlights.",
                "I keep up to {count} highlights. Delete one in /highlights.",
                MOST_HIGHLIGHTS,
            ).format(count=number(MOST_HIGHLIGHTS))
        )
    now = scene.message.sent_at.astimezone(UTC)
    highlight = Highlight(
        wish.id or new_id(), conversation_id, wish.type, text, now, topics, answer
    )
    note = tr("/highlights finds it")
    if topics and scene.recollection.recall:
        names = listed(map(category_name, topics), "or")
        note = tr("I'll recall it when you ask about {topics}").format(topics=names)
    said = (
        tr("Saved this answer: “{text}”").format(text=text)
        if answer
        else tr(WORDING[wish.type].saved).format(text=text)
    )
    outcome = Outcome(
        Told(said, note),
        scene.context,
        Change(tuple(repeated), (highlight,)),
        understood=tr("saved an answer")
        if answer
        else tr(WORDING[wish.type].recap).format(text=text),
    )
    return outcome.with_undo_button(scene)


def _topics(wish: AddHighlight) -> tuple[str, ...]:
    """Those given, and their canonical names: "eating out" adds dining."""
    if len(wish.topics) > _MOST_TOPICS:
        raise RefusedError(
            tr_count(
                "A highlight can have up to {count} topic.",
                "A highlight can have up to {count} topics.",
                _MOST_TOPICS,
            ).format(count=number(_MOST_TOPICS))
        )
    given = [key_of(tidy(topic, translatable("A topic"), _LONGEST_TOPIC)) for topic in wish.topics]
    return tuple(dict.fromkeys(filter(None, [*given, *(wish.named or ())])))[:_MOST_TOPICS]


async def suggest_highlights(intent: SuggestHighlights, scene: Scene) -> Outcome:
    past = await CONVERSATIONS.get(scene.database, scene.ledger.chat_id, intent.conversation_id)
    if not scene.model:
        return Outcome(Told(tr("Suggesting highlights needs a model.") + " " + tr(_HOW)))
    said = [*(turn.said for turn in past.turns), *past.unread]
    choices = [
        AddHighlight(each.sentence, HighlightType(each.type), conversation_id=past.id)
        for each in await scene.model.suggest(said, "highlights")
        if each.type
    ]
    if not choices:
        return Outcome(Told(tr("I found nothing to suggest.")))
    return Outcome(
        Suggested(tr("Which should I keep?"), tuple((each.text, each) for each in choices))
    )


async def find_highlights(intent: FindHighlights, scene: Scene) -> Outcome:
    found = [each for each in scene.recollection.highlights if intent.type in (None, each.type)]
    if intent.words:
        about = " ".join([intent.words, *(intent.named or ())])
        by_words = described(intent.words, found, lambda highlight: highlight.text)
        found = list(dict.fromkeys([*relevant(found, about), *by_words]))
    page = page_of(found, intent.page, lambda number: replace(intent, page=number))
    text = page.lines(lambda highlight: highlight_line(highlight, scene))
    if not found:
        text = none_found(intent.type, intent.words) + " " + tr(_HOW)
    recall = scene.recollection.recall
    buttons = (
        *page.buttons(lambda highlight: DeleteHighlight(highlight.id), "✕ "),
        Option(tr("Conversations"), ListConversations()),
        Option(tr("Turn recall off") if recall else tr("Turn recall on"), SwitchRecall(not recall)),
    )
    return Outcome(Page(text, buttons))


async def delete_highlight(intent: DeleteHighlight, scene: Scene) -> Outcome:
    highlight = await HIGHLIGHTS.get(scene.database, scene.ledger.chat_id, intent.id)
    result = Page(
        tr("Deleted {text}.").format(text=quoted(highlight.text)),
        (Option(tr("Highlights"), FindHighlights()),),
    )
    return Outcome(result, change=Change(before=(highlight,))).with_undo_button(scene)


async def set_recall(intent: SwitchRecall, scene: Scene) -> Outcome:
    text = tr("Recall is on: an answer mentions a highlight on its topic.")
    if not intent.on:
        text = tr("Recall is off: answers won't mention highlights. They stay in /highlights.")
    change = Change((Recall(scene.recollection.recall),), (Recall(intent.on),))
    return Outcome(Told(text), change=change).with_undo_button(scene)
