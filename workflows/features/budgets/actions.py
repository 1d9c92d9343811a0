"""Setting, removing and showing budgets."""

from collections.abc import Sequence
from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.asking import Answer, Clarify, Say, yes_or_no
from lib.ledger.journal import Change
from lib.replies.framing import no_rate
from lib.translation import tr, tr_count
from lib.values.money import AmountError, Money
from lib.values.numbers import number
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Query, Selection, Term, Terms
from lib.wording.phrases import capitalised, listed
from lib.wording.topics import names_of
from workflows.features.budgets import wording
from workflows.features.budgets.answering import measurable, measured, with_what_is_due
from workflows.features.budgets.budget import MAX_BUDGETS, Budget, categories_of, own_budget
from workflows.features.budgets.intents import (
    AskForLimit,
    Limit,
    RemoveBudgets,
    SetBudgets,
    ShowBudgets,
)
from workflows.features.budgets.storage import BUDGETS
from workflows.features.entries import positive
from workflows.state.outcome import Outcome, asking_back, undo_button
from workflows.state.results import AskedBack, Refused, Told
from workflows.state.scene import Scene

_MOST_OFFERED = 8


async def show_budgets(_: ShowBudgets, scene: Scene) -> Outcome:
    if not BUDGETS.of(scene):
        return Outcome(Told(tr("You have no budgets.") + " " + tr(wording.HOW_TO_SET)))
    live = measurable(scene)
    several, totals = await measured(live, scene)
    several = await with_what_is_due(several, scene)
    stale = [budget for budget in BUDGETS.of(scene) if budget not in live]
    lines = [wording.standing(progress, scene.calendar) for progress in several]
    lines += [wording.in_another_currency(budget, scene.currency) for budget in stale]
    on_track = Answer(replace(_about((), scene), operation=Operation.PROJECTION))
    charts = (
        Option(
            tr("Chart {name}").format(name=wording.name_of(b)),
            Answer(replace(_about(b.subject, scene), chart=True)),
        )
        for b in live[:_MOST_OFFERED]
    )
    apart = sorted({total.currency for each in totals for total in each} - {scene.currency})
    buttons = (Option(tr("Am I on track?"), on_track), *charts)
    notes = [no_rate(apart, scene.currency) if apart else "", _whose(scene)]
    note = " · ".join(filter(None, notes))
    result = Told("\n\n".join(lines), note, buttons)
    context = scene.context.asking(_about((), scene))
    return Outcome(result, context, understood=tr("showed the budgets"))


async def set_budgets(intent: SetBudgets, scene: Scene) -> Outcome:
    if question := _objection(intent, scene):
        return await scene.perform(question)
    new = list({b.key: b for b in (_budget(limit, scene) for limit in intent.limits)}.values())
    old = {b.key: b for b in BUDGETS.of(scene) if b.key in {each.key for each in new}}
    if len(BUDGETS.of(scene)) + len(new) - len(old) > MAX_BUDGETS:
        return Outcome(
            Refused(
                tr_count(
                    "I keep up to {count} budget.", "I keep up to {count} budgets.", MAX_BUDGETS
                ).format(count=number(MAX_BUDGETS))
            )
        )

    several = await with_what_is_due((await measured(new, scene))[0], scene)
    lines = [
        f"{wording.confirmation(each.budget, old.get(each.budget.key))}\n"
        + wording.standing(each, scene.calendar)
        for each in several
    ]
    change = Change(tuple(old.values()), tuple(new))
    return _changed("\n\n".join(lines), change, new[-1].subject, scene)


async def ask_for_limit(intent: AskForLimit, scene: Scene) -> Outcome:
    result = AskedBack(
        Clarify(
            tr("How much for the {name} budget?").format(name=wording.subject_name(intent.subject))
        )
    )
    return Outcome(result, scene.context.asking(_about(intent.subject, scene)).showing([]))


async def remove_budgets(intent: RemoveBudgets, scene: Scene) -> Outcome:
    budgets = BUDGETS.of(scene)
    if not budgets:
        return Outcome(Told(tr("You have no budgets.") + " " + tr(wording.HOW_TO_SET)))
    subjects = [budget.subject for budget in budgets] if intent.every else list(intent.subjects)
    if not subjects and len(likely := _likely_subjects(scene)) > 1:
        options = (Option(_label(each), RemoveBudgets((each,))) for each in likely)
        return asking_back(Clarify(tr("Which budget should go?"), tuple(options)), scene)
    old = []
    for subject in subjects or _likely_subjects(scene):
        if (budget := own_budget(budgets, subject)) is None:
            missing = tr("You have no {name} budget, so I changed nothing.").format(
                name=wording.subject_name(subject)
            )
            return Outcome(Told(missing))
        old.append(budget)
    text = tr("Removed: {budgets}.").format(budgets=listed(map(wording.terms_of, old)))
    return _changed(text, Change(before=tuple(old)), old[-1].subject, scene)


def _changed(text: str, change: Change, subject: Terms, scene: Scene) -> Outcome:
    """From here on "it" is the budget, and no longer an entry."""
    context = scene.context.asking(_about(subject, scene)).showing([])
    result = Told(text, _whose(scene) if change.after else "", (undo_button(scene),))
    return Outcome(result, context, change, understood=tr("changed a budget"))


def _whose(scene: Scene) -> str:
    in_group = scene.message.in_group
    return tr("the whole group's spending counts, not only your share") if in_group else ""


def _objection(intent: SetBudgets, scene: Scene) -> Intent | None:
    def instead(limit: Limit, subject: Terms) -> SetBudgets:
        limits = (replace(e, subject=subject) if e is limit else e for e in intent.limits)
        return SetBudgets(tuple(limits))

    for limit in intent.limits:
        if limit.currency not in (None, scene.currency):
            return Say(
                tr("Budgets are in {currency}, as your totals are.").format(
                    currency=scene.currency
                ),
                understood=False,
            )
        if limit.subject is None and len(likely := _likely_subjects(scene)) > 1:
            options = (Option(_label(each), instead(limit, each)) for each in likely)
            return Clarify(tr("Which budget?"), tuple(options))
        if limit.subject and categories_of(limit.subject) is None:
            problem = tr("A budget is for categories, and {names} isn't one.").format(
                names=names_of(limit.subject)
            )
            wider = tuple(Term.of_category(term.category) for term in limit.subject)
            if not all(term.name in scene.vocabulary.spending_categories for term in wider):
                return Say(problem + " " + tr("/categories lists them."), understood=False)
            offer = instead(limit, wider)
            return Clarify(
                problem + " " + tr("Should I set it for {names}?").format(names=names_of(wider)),
                yes_or_no(offer),
            )
    return None


def _budget(limit: Limit, scene: Scene) -> Budget:
    subject = _subject(limit, scene)
    old, amount = own_budget(measurable(scene), subject), Money.of(limit.amount, scene.currency)
    if limit.relative:
        if not old or limit.per not in (None, old.per):
            raise AmountError(tr("Tell me the whole amount of that budget."))
        amount += old.limit
    per = limit.per or (old.per if old else Grain.MONTH)
    name = "".join(term.name for term in subject) if len(subject) < 2 else names_of(subject)
    return Budget(name, categories_of(subject) or (), positive(amount), per)


def _subject(limit: Limit, scene: Scene) -> Terms:
    return _likely_subjects(scene)[0] if limit.subject is None else limit.subject


def _likely_subjects(scene: Scene) -> Sequence[Terms]:
    """What "the budget" may be: the one just spoken of, or the overall one, or else any."""
    budgets, query = BUDGETS.of(scene), scene.context.query
    spoken = query.selection.subject if query else ()
    if spoken and query and query.operation in (Operation.BUDGET, Operation.PROJECTION):
        return [spoken]
    likely = [budget.subject for budget in budgets]
    if not likely or () in likely:
        likely = [()]
    if categories_of(spoken) and not any(categories_of(spoken) == categories_of(s) for s in likely):
        likely.insert(0, spoken)
    return likely[:_MOST_OFFERED]


def _label(subject: Terms) -> str:
    return capitalised(wording.subject_name(subject))


def _about(subject: Terms, scene: Scene) -> Query:
    return Query(Operation.BUDGET, Selection(subject), scene.calendar.unit(Grain.MONTH))
