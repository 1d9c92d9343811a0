"""Adding, renaming and merging a chat's categories."""

from dataclasses import replace

from lib.intents.asking import Clarify, Say, yes_or_no
from lib.intents.changing import AddCategory, Alias, ListCategories, MergeCategories
from lib.ledger import journal, schedules
from lib.ledger.budgets import after_merging
from lib.ledger.journal import Change
from lib.replies.budgets import terms_of
from lib.replies.changes import before_and_after
from lib.replies.reply import Reply, ReplyKind
from lib.values.query import Selection, Term
from lib.values.words import key_of
from lib.wording.phrases import counted, listed, quoted
from workflows.actions.dispatch import perform
from workflows.actions.record import undo_button
from workflows.state import Outcome, Scene


@perform.register
async def list_categories(_: ListCategories, scene: Scene) -> Outcome:
    names = listed(sorted(scene.vocabulary.spending_categories))
    how = "Try “add a category called kids” or “merge coffee into dining”."
    return Outcome(Reply(ReplyKind.INFO, f"Your categories are {names}.\n{how}"))


@perform.register
async def add_category(intent: AddCategory, scene: Scene) -> Outcome:
    name = intent.name
    if name in scene.vocabulary.spending_categories:
        return await perform(Say(f"You already have {quoted(name)}."), scene)
    text = f"Added the category {quoted(name)}. Try “{name} 20”, or “move it to {name}”."
    reply = Reply(ReplyKind.INFO, text, buttons=(undo_button(scene),))
    return Outcome(reply, change=_pointing([name], name, scene), understood="added a category")


@perform.register
async def merge_categories(intent: MergeCategories, scene: Scene) -> Outcome:
    """The old names live on as aliases, so that what was filed there is filed under the new one."""
    sources, target = intent.sources, intent.target
    if not sources:
        return await perform(Say(f"That is {target} already."), scene)
    selection = Selection(tuple(map(Term.of_category, sources)))
    old = await scene.books.matching(selection, None, journal.MAX_ROWS + 1)
    if len(old) > journal.MAX_ROWS:
        return await perform(Say(f"I move up to {journal.MAX_ROWS:,} entries at a time."), scene)
    names, moved = listed(sources), counted(len(old), "transaction")
    new = tuple(replace(row, category=target) for row in old)
    if len(old) > 1 and not intent.confirmed:
        shown = before_and_after(old, new, scene.calendar.today)
        question = f"Turn {names} into {target}? That moves {moved}:\n{shown}"
        return await perform(Clarify(question, yes_or_no(replace(intent, confirmed=True))), scene)
    text = f"Turned {names} into {target}, and moved {moved}."
    had = scene.ledger.budgets
    has = after_merging(had, sources, target)
    gone = tuple(budget for budget in had if budget not in has)
    change = (
        Change(tuple(old), new)
        + await _refiling_schedules(sources, target, scene)
        + _pointing([*sources, target], target, scene)
        + Change(gone, tuple(budget for budget in has if budget not in had))
    )
    if gone:
        kept = (terms_of(budget) for budget in has if target in budget.categories)
        text += f" You now budget {listed(kept)}, in place of {listed(map(terms_of, gone))}."
    return Outcome(
        Reply(ReplyKind.EDITED, text, buttons=(undo_button(scene),), matched=len(new)),
        replace(scene.context.refreshing(new), queries=()),
        change,
        understood=f"turned {names} into {target}",
    )


async def _refiling_schedules(sources: tuple[str, ...], target: str, scene: Scene) -> Change:
    change = Change()
    for old in await schedules.of_ledger(scene.database, scene.ledger.id):
        if old.entry and old.entry.category in sources:
            change += Change((old,), (replace(old, entry=replace(old.entry, category=target)),))
    return change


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
