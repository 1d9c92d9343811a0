"""A question becomes a query to answer, or a guess to confirm."""

from collections.abc import Callable
from dataclasses import replace

from lib.conversation.detection import Detection
from lib.conversation.merging import LostThreadError, merge
from lib.conversation.overlaps import never_meet
from lib.conversation.selections import with_terms
from lib.intents import Intent, Option
from lib.intents.asking import Answer, Clarify, Clear, Say, yes_or_no
from lib.intents.changing import Details, Record
from lib.intents.reading import Cue, Doubt, Question
from lib.replies.households import WHO_IS_ASKING
from lib.translation import tr
from lib.values.operations import INSIGHTS, Operation
from lib.values.query import Field, Query, Term, Terms
from lib.values.words import key_of
from lib.wording.phrases import quoted
from lib.wording.topics import names_of, summary
from workflows.state.scene import Scene

_WRONG_GUESS = Clear(after_wrong_guess=True)


def resolve_question(
    question: Question, doubt: Doubt | None, detection: Detection, scene: Scene
) -> Intent:
    if scene.message.sender.is_anonymous and Cue.MINE in question.cues:
        return Clarify(tr(WHO_IS_ASKING))
    if doubt:
        return _confirm_without(doubt, question, detection, scene)
    if question.added and Cue.POINTS_BACK in question.cues and not detection.follows_up:
        return Record((_entry_for(question.added[0]),))  # "add Target", with nothing to add it to
    answer = _answer(question, detection, scene)
    period, looks_ahead = answer.query.period, answer.query.operation is Operation.DUE
    if period and period.start > scene.calendar.today and not looks_ahead:
        return Say(
            tr("That is still to come, and I only know what has been spent."), understood=False
        )
    if never_meet(question.subject, question.narrowed, scene.vocabulary.mentions.usages.values()):
        return _offer_the_subject(question, detection, scene)
    unseen = tuple(term for term in question.terms if term.unseen and _counts(term, scene))
    if not unseen or (scene.vocabulary.is_empty and question.kind):
        return answer
    selection = answer.query.selection
    hopeless = any(term in unseen for term in selection.narrowing) or (
        selection.subject and all(term in unseen for term in selection.subject)
    )
    if not hopeless:
        return replace(
            answer,
            remarks=(
                *answer.remarks,
                tr("nothing mentions {names}").format(names=names_of(unseen)),
            ),
        )
    return _offer_the_category(unseen, question, detection, scene)


def _entry_for(term: Term) -> Details:
    is_merchant = term.field is Field.MERCHANT
    merchant, note = (term.name, None) if is_merchant else (None, term.name)
    return Details(merchant=merchant, category=term.category or None, note=note)


def _counts(term: Term, scene: Scene) -> bool:
    """A chat that records no accounts is answered for everything."""
    return term.field is not Field.ACCOUNT or scene.vocabulary.has_accounts


def _answer(question: Question, detection: Detection, scene: Scene) -> Answer:
    context, remarks = scene.context, []
    if not all(_counts(term, scene) for term in question.terms):
        question = _mapped(question, lambda term: term if _counts(term, scene) else None)
        remarks.append(tr("all accounts, as your entries name none"))
    if scene.message.in_group and Cue.MINE in question.cues and question.operation not in INSIGHTS:
        name = scene.message.sender.name
        question = replace(
            question, narrowed=(*question.narrowed, Term(Field.PAYER, name, (name,)))
        )
    follows_up = detection.follows_up
    query = merge(question, context, scene.calendar, follows_up=follows_up)
    if not follows_up and not question.when and query.period_named:
        remarks.append(tr("same period as before"))
    turns_page = Cue.NEXT_PAGE in question.cues and query == context.query
    if turns_page and query.operation is not Operation.LIST:
        query, turns_page = query.doing(Operation.LIST), False
    offers = _both_together(query, question, scene) if follows_up else ()
    return Answer(query, context.page + 1 if turns_page else 0, follows_up, tuple(remarks), offers)


def _both_together(query: Query, question: Question, scene: Scene) -> tuple[Option, ...]:
    before = scene.context.query
    if not (Cue.ALSO in question.cues and question.subject and before and before.selection.subject):
        return ()
    both = replace(query, selection=with_terms(query.selection, before.selection.subject))
    return (Option(tr("Both together"), Answer(both, follow_up=True)),)


def _offer_the_category(
    unseen: Terms, question: Question, detection: Detection, scene: Scene
) -> Intent:
    def wider(term: Term) -> Term | None:
        if term not in unseen:
            return term
        return Term.of_category(term.category) if term.category and term in alone else None

    alone = () if question.narrowed else question.subject
    problem = tr("Nothing mentions {names}.").format(names=names_of(unseen))
    return _guess(problem, _mapped(question, wider), detection, scene)


def _offer_the_subject(question: Question, detection: Detection, scene: Scene) -> Intent:
    names = names_of(question.subject + question.narrowed)
    problem = tr("No entry matches {names} together.").format(names=names)
    whose = tuple(t for t in question.narrowed if t.field in (Field.ACCOUNT, Field.PAYER))
    return _guess(problem, replace(question, narrowed=whose), detection, scene)


def _confirm_without(
    doubt: Doubt, question: Question, detection: Detection, scene: Scene
) -> Intent:
    problem = (
        tr("I don't know what to make of {words}.").format(words=quoted(doubt.words))
        if doubt.words
        else tr("Noted.")
    )
    if not doubt.guess:
        return _guess(problem, question, detection, scene)
    guessed = replace(question, subject=(*question.subject, doubt.guess))
    return _guess(problem, guessed, detection, scene, (key_of(doubt.words), doubt.guess))


def _guess(
    problem: str,
    question: Question,
    detection: Detection,
    scene: Scene,
    learn: tuple[str, Term] | None = None,
) -> Intent:
    try:
        answer = replace(_answer(question, detection, scene), learn=learn)
    except LostThreadError:
        return Say(
            tr("{problem} Could you put it another way?").format(problem=problem), understood=False
        )
    guess = summary(answer.query, scene.calendar, scene.currency)
    return Clarify(
        tr("{problem} Did you mean {question}?").format(problem=problem, question=guess),
        yes_or_no(answer, _WRONG_GUESS),
    )


def _mapped(question: Question, change: Callable[[Term], Term | None]) -> Question:
    def changed(terms: Terms) -> Terms:
        return tuple(dict.fromkeys(filter(None, map(change, terms))))

    return replace(
        question,
        subject=changed(question.subject),
        narrowed=changed(question.narrowed),
        added=changed(question.added),
        excluded=changed(question.excluded),
    )
