"""Adding, renaming and merging a chat's categories."""

from dataclasses import dataclass, replace

from lib.intents.asking import Clarify, yes_or_no
from lib.intents.changing import AddCategory, Alias, ListCategories, MergeCategories
from lib.ledger import journal
from lib.ledger.journal import Change
from lib.replies.changes import before_and_after
from lib.values.query import Selection, Term
from lib.values.words import key_of
from lib.wording.phrases import counted, listed, quoted
from workflows.state.outcome import Outcome, asking_back, undo_button
from workflows.state.results import Changed, Told
from workflows.state.scene import Scene


@dataclass(frozen=True, kw_only=True)
class CategoriesMerged(Changed):
    """Features that file things under categories observe it, and follow."""

    sources: tuple[str, ...]
    target: str


async def list_categories(_: ListCategories, scene: Scene) -> Outcome:
    names = listed(sorted(scene.vocabulary.spending_categories))
    how = "Try “add a category called kids” or “merge coffee into dining”."
    return Outcome(Told(f"Your categories are {names}.\n{how}"))


async def add_category(intent: AddCategory, scene: Scene) -> Outcome:
    name = intent.name
    if name in scene.vocabulary.spending_categories:
        return Outcome(Told(f"You already have {quoted(name)}."))
    text = f"Added the category {quoted(name)}. Try “{name} 20”, or “move it to {name}”."
    result = Told(text, buttons=(undo_button(scene),))
    return Outcome(result, change=_pointing([name], name, scene), understood="added a category")


async def merge_categories(intent: MergeCategories, scene: Scene) -> Outcome:
    """The old names live on as aliases, so that what was filed there is filed under the new one."""
    sources, target = intent.sources, intent.target
    if not sources:
        return Outcome(Told(f"That is {target} already."))
    selection = Selection(tuple(map(Term.of_category, sources)))
    old = await scene.books.matching(selection, None, journal.MAX_ROWS + 1)
    if len(old) > journal.MAX_ROWS:
        return Outcome(Told(f"I move up to {journal.MAX_ROWS:,} entries at a time."))
    names, moved = listed(sources), counted(len(old), "transaction")
    new = tuple(replace(row, category=target) for row in old)
    if len(old) > 1 and not intent.confirmed:
        shown = before_and_after(old, new, scene.calendar.today)
        question = f"Turn {names} into {target}? That moves {moved}:\n{shown}"
        return asking_back(Clarify(question, yes_or_no(replace(intent, confirmed=True))), scene)
    text = f"Turned {names} into {target}, and moved {moved}."
    return Outcome(
        CategoriesMerged(text, matched=len(new), sources=sources, target=target),
        replace(scene.context.refreshing(new), queries=()),
        Change(tuple(old), new) + _pointing([*sources, target], target, scene),
        understood=f"turned {names} into {target}",
    ).with_undo_button(scene)


def _pointing(names: list[str], category: str, scene: Scene) -> Change:
    """Make these names, and the aliases that led to them, mean `category`."""
    taught = scene.vocabulary.aliases
    renamed = [Term.of_category(name) for name in names]
    leading_there = [phrase for phrase, term in taught.items() if term in renamed]
    phrases = list(dict.fromkeys([*map(key_of, names), *leading_there]))
    return Change(
        tuple(Alias(phrase, taught[phrase]) for phrase in phrases if phrase in taught),
        tuple(Alias(phrase, Term.of_category(category)) for phrase in phrases),
    )
