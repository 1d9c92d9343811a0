"""Talk beside a question that names a subject, and may or may not be meant to change it."""

from dataclasses import replace

from lib.intents.reading import Question
from lib.language.clauses import Clause, Role
from lib.language.readers.questions.cues import is_full_sentence
from lib.language.readers.questions.marks import Q
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours
from lib.values.query import could_hold

_JOINS = (S.PREPOSITION, S.AND, S.OR, S.LINK, S.NOT, S.MEANT, S.VERSUS, S.WIDEN, S.TOO, S.NARROW)
_VERBS = (S.COPULA, S.AUXILIARY, S.COMPARATIVE, S.PAID)
_JUDGES = (
    *(S.UNKNOWN, S.SIZE, S.OPINION, S.EXCLAIMS, S.COMPARATIVE, S.OPERATION, S.SPEND),
    *(S.ME, S.MY, Q.OF_EXCESS),
)


def with_side_talk(
    question: Question, clauses: list[Clause], asking: list[Span]
) -> tuple[Question, list[Span]]:
    """The question to offer, and the words to ask about. With no such words it is unchanged."""
    is_whole = is_full_sentence(asking) and not any_has(asking, S.REFERS)
    asked_about = having(asking, S.TERMS)
    for clause in clauses:
        names = having(clause.words, S.TERMS)
        if not names:
            continue
        terms = names[0][S.TERMS]
        if names[0] not in asked_about:
            is_counted = not terms[0].unseen and could_hold(question.subject, terms[0])
            is_news = not any(terms[0].same_as(term) for term in question.terms)
            if is_counted and is_news and _may_rule_it_out(clause):
                return replace(question, excluded=question.excluded + terms), clause.words
        elif is_whole and _states_a_bare_fact(clause):
            return question, clause.words
        elif not question.versus and _remarks_on_a_second_name(clause, asked_about[0]):
            subject = tuple(term for term in question.subject if term not in terms)
            narrowed = tuple(term for term in question.narrowed if term not in terms)
            return replace(question, subject=subject, narrowed=narrowed), clause.words
    return question, []


def _may_rule_it_out(comment: Clause) -> bool:
    """ "Don't bother me with rent" may, where "I haven't paid the rent" tells of something else."""
    words = comment.words
    if any_has(words, S.EXCLUDE):
        return True
    tells = any_has(words, S.ME, S.SOMEONE, S.COPULA, S.AUXILIARY, S.PAID, S.UNREAL)
    return any_has(words[:2], S.NOT) and not (tells and not words[0].has(S.NOT))


def _states_a_bare_fact(clause: Clause) -> bool:
    """After "rent is in", a whole question may be about rent or about everything."""
    is_plain = any_has(clause.words, S.COPULA) and not any_has(clause.words, *_JUDGES)
    return clause.role is Role.REMARK and is_plain and not any_has(clause.words, S.WHEN)


def _remarks_on_a_second_name(clause: Clause, first: Span) -> bool:
    """ "Fuel in May, commute got longer" doesn't ask for commuting too."""
    follows = clause.role is Role.FRAGMENT and first.start < clause.spans[0].start
    if not follows or any_has(clause.words, *_JOINS, S.HINT, S.OPERATION):
        return False
    return any(
        name.has(S.TERMS) and name[S.TERMS] != first[S.TERMS] and verb.has(*_VERBS)
        for _, name, verb in neighbours(clause.words)
    )
