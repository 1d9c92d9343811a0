"""Adding, renaming and merging a chat's categories."""

from dataclasses import dataclass, replace

from lib.intents.asking import Clarify, yes_or_no
from lib.intents.changing import Alias, ListCategories
from lib.ledger import journal
from lib.ledger.journal import Change
from lib.replies.changes import before_and_after
from lib.translation import tr, tr_count
from lib.values.numbers import number
from lib.values.query import Selection, Term
from lib.values.words import key_of
from lib.wording.names import category_name
from lib.wording.phrases import listed, quoted
from workflows.features.categories.intents import AddCategory, MergeCategories
from workflows.state.outcome import Outcome, asking_back, undo_button
from workflows.state.results import Changed, Told
from workflows.state.scene import Scene


@dataclass(frozen=True, kw_only=True)
class CategoriesMerged(Changed):
    """Features that file things under categories observe it, and follow."""

    sources: tuple[str, ...]
    target: str


async def list_categories(_: ListCategories, scene: Scene) -> Outcome:
    names = listed(sorted(map(category_name, scene.vocabulary.spending_categories)))
    how = tr("Try “add a category called kids” or “merge coffee into dining”.")
    return Outcome(Told(tr("Your categories are {names}.").format(names=names) + "\n" + how))


async def add_category(intent: AddCategory, scene: Scene) -> Outcome:
    name = intent.name
    if name in scene.vocabulary.spending_categories:
        return Outcome(
            Told(tr("You already have {category}.").format(category=quoted(category_name(name))))
        )
    text = tr("Added the category {quoted_name}. Try “{name} 20”, or “move it to {name}”.").format(
        quoted_name=quoted(name), name=name
    )
    result = Told(text, buttons=(undo_button(scene),))
    return Outcome(result, change=_pointing([name], name, scene), understood=tr("added a category"))


async def merge_categories(intent: MergeCategories, scene: Scene) -> Outcome:
    """The old names live on as aliases, so that what was filed there is filed under the new one."""
    sources, target = intent.sources, intent.target
    if not sources:
        return Outcome(
            Told(tr("That is {category} already.").format(category=category_name(target)))
        )
    selection = Selection(tuple(map(Term.of_category, sources)))
    old = await scene.books.matching(selection, None, journal.MAX_ROWS + 1)
    if len(old) > journal.MAX_ROWS:
        return Outcome(
            Told(
                tr_count(
                    "I move up to {count} entry at a time.",
                    "I move up to {count} entries at a time.",
                    journal.MAX_ROWS,
                ).format(count=number(journal.MAX_ROWS))
            )
        )
    names, category = listed(map(category_name, sources)), category_name(target)
    new = tuple(replace(row, category=target) for row in old)
    if len(old) > 1 and not intent.confirmed:
        shown = before_and_after(old, new, scene.calendar.today)
        question = (
            tr_count(
                "Turn {names} into {category}? That moves {count} transaction:",
                "Turn {names} into {category}? That moves {count} transactions:",
                len(old),
            ).format(count=number(len(old)), names=names, category=category)
            + f"\n{shown}"
        )
        return asking_back(Clarify(question, yes_or_no(replace(intent, confirmed=True))), scene)
    text = tr_count(
        "Turned {names} into {category}, and moved {count} transaction.",
        "Turned {names} into {category}, and moved {count} transactions.",
        len(old),
    ).format(count=number(len(old)), names=names, category=category)
    return Outcome(
        CategoriesMerged(text, matched=len(new), sources=sources, target=target),
        replace(scene.context.refreshing(new), queries=()),
        Change(tuple(old), new) + _pointing([*sources, target], target, scene),
        understood=tr("turned {names} into {category}").format(names=names, category=category),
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
