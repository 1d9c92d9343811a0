"""An answer mentions a highlight on its topic: one line, and each once in a conversation."""

from dataclasses import replace

from lib.memory.highlights import relevant
from workflows.features.highlights.wording import highlight_line
from workflows.state.outcome import Outcome
from workflows.state.results import Answered
from workflows.state.scene import Scene


async def recalling(outcome: Outcome, scene: Scene) -> Outcome:
    recollection, context = scene.recollection, outcome.context or scene.context
    if not (isinstance(outcome.result, Answered) and recollection.recall):
        return outcome
    selection = outcome.result.asked.query.selection
    terms = selection.subject + selection.narrowing
    about = " ".join(name for term in terms for name in (term.name, term.category, *term.values))
    found = relevant(recollection.highlights, about)[:1]
    if not found or found[0].id in context.recalled:
        return outcome
    line = highlight_line(found[0], scene)
    context = replace(context, recalled=(*context.recalled, found[0].id))
    return replace(outcome, context=context).adding(f"💡 {line}")
