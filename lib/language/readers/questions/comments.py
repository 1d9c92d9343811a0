"""The comments around a question, which often no comma parts from it.

"Just got paid how much on dining last month my wife is asking" has one at each end.
"""

from collections.abc import Iterator
from dataclasses import replace

from lib.language.clauses import Clause, Role, Talk, clauses_of, is_idle, role_of, words_in
from lib.language.senses import NAMES, S
from lib.language.spans import Span, any_has, neighbours, values

_LONGEST_CLAUSE = 60  # in spans
_LONGEST_SUBJECT = 3
_SHORTEST_UNMARKED = 3  # fewer words may be a name

_CALCULATIONS = (S.HINT, S.OPERATION, S.GROUP, S.CHART, S.VERSUS)
_SAYS_WHICH = (*NAMES, S.WHEN, S.YEAR, S.DAYS, S.LOW, S.HIGH, S.KIND)
_CONTENT = (*_SAYS_WHICH, *_CALCULATIONS, S.PER, S.EVERY, S.CUE, S.ACCOUNT)
_NOUNS = (S.TERMS, S.NARROWED, S.ROWS, S.THINGS, S.ONE, S.KIND)
# These lead to more of the same phrase.
_LEADS_ON = (S.PREPOSITION, S.DETERMINER, S.MY, S.AUXILIARY, S.ASKS, S.VERSUS, S.NOT, S.EXCLUDE)
# A question may go on with one of these.
_CONTINUES = (
    *(S.PREPOSITION, S.AND, S.OR, S.NOT, S.NARROW, S.WIDEN, S.AUXILIARY, S.ASKS, S.SPEND, S.ROWS),
    *(S.THINGS, S.COMPARATIVE, S.MOST, S.TOO, S.ONE, S.DIMENSION),
    *(sense for sense in _CONTENT if sense != S.TERMS),
)
_OF_A_CLAUSE = (S.ME, S.COPULA, S.OPINION, S.UNREAL, Talk.FINITE)
_OUTSIDE_THE_LEDGER = (
    S.UNKNOWN,
    S.UNREAL,
    S.OPINION,
    S.FOREIGN,
    S.NOT,
    S.VAGUE_TIME,
    S.SIZE,
    Talk.FINITE,
)
_RESTRICTS = (S.MEANT, S.EXCLUDE, S.EXCLUDED, S.ADDED, S.NARROWED, S.GROUP, S.RETRACTED)


def with_comments(spans: list[Span]) -> list[Clause]:
    """The clauses, with each comment parted from the question as a remark."""
    clauses: list[Clause] = []
    asked: list[Span] = []
    for clause in _with_leading_comments(clauses_of(spans)):
        parts = _with_its_trailing_comment(clause, asked[-_LONGEST_CLAUSE:])
        asked += parts[0].words if parts[0].role is not Role.REMARK else []
        clauses += parts
    return clauses


def _part(clause: Clause, spans: list[Span], role: Role) -> Clause:
    return replace(clause, spans=spans, words=words_in(spans), role=role)


def _with_leading_comments(clauses: list[Clause]) -> Iterator[Clause]:
    """Whatever is only talk, up to the first question."""
    for number, clause in enumerate(clauses):
        at = _start_of_the_question(clause)
        if at is None and not (number and _is_terse(clause)):
            continue
        lead = [*clauses[:number], _part(clause, clause.spans[: at or 0], Role.FRAGMENT)]
        for each in filter(lambda each: each.spans, lead):
            is_a_comment = _is_a_leading_comment(
                each.words, is_a_sentence=each.sentence < clause.sentence
            )
            yield replace(each, role=Role.REMARK) if is_a_comment else each
        yield _part(clause, clause.spans[at:], Role.ASKING) if at else clause
        yield from clauses[number + 1 :]
        return
    yield from clauses


def _is_terse(clause: Clause) -> bool:
    """ "Groceries last month" asks with no word of asking."""
    words = clause.words
    is_whole = any_has(words, S.TERMS, S.HINT) and any_has(words, S.WHEN) and _is_a_question(words)
    return clause.role is Role.FRAGMENT and is_whole and not _mentions_other_matters(words)


def _start_of_the_question(clause: Clause) -> int | None:
    spans = clause.spans
    for at, span in enumerate(spans[:_LONGEST_CLAUSE]):
        if not span.has(Talk.OPENS_A_QUESTION, S.ASKS) or not _is_a_question(words_in(spans[at:])):
            continue
        lead = words_in(spans[:at])
        if lead and span.has(Talk.OPENS_A_QUESTION) and _is_a_leading_comment(lead):
            return at
        if clause.role is not Role.REMARK and not any_has(lead, *_OUTSIDE_THE_LEDGER, S.SOMEONE):
            return 0
    return None


def _is_a_leading_comment(words: list[Span], *, is_a_sentence: bool = False) -> bool:
    """Whether words before a question are a clause of their own, and no part of it."""
    if not words or _restricts(words):
        return False
    is_marked = words[0].has(Talk.OPENS_AN_ASIDE)
    calculates = any_has(words, S.HINT, S.VERSUS) or (any_has(words, S.OPERATION) and not is_marked)
    if calculates and not any_has(words, *_OUTSIDE_THE_LEDGER):
        return False
    if is_marked:
        return True
    has_a_verb = any_has(words, *_OF_A_CLAUSE) or (is_a_sentence and len(words) > 1)
    states = has_a_verb and _mentions_other_matters(words)
    return states and not words[0].has(S.PREPOSITION, S.LINK)


def _with_its_trailing_comment(clause: Clause, asked: list[Span]) -> list[Clause]:
    """`asked` is the words of the question in the clauses before."""
    spans = clause.spans
    is_a_remark = clause.role is Role.REMARK
    if is_a_remark and _is_a_question(asked) and _edits_the_question(clause.words):
        return [replace(clause, role=Role.FRAGMENT)]
    for at, span in enumerate(spans[:_LONGEST_CLAUSE]):
        may_open = span.has(Talk.OPENS_AN_ASIDE) or not is_idle(span)
        if may_open and _is_a_trailing_comment(
            [span, *words_in(spans[at + 1 :])], spans[:at], asked
        ):
            role = role_of(spans[:at]) if is_a_remark else clause.role
            question = [_part(clause, spans[:at], role)] if at else []
            return [*question, _part(clause, spans[at:], Role.REMARK)]
    return [clause]


def _is_a_trailing_comment(words: list[Span], before: list[Span], asked: list[Span]) -> bool:
    """Of the words that end a clause. `before` is the rest of that clause."""
    is_marked = words[0].has(Talk.OPENS_AN_ASIDE)
    if not (is_marked or _opens_a_clause(words)):
        return False
    own = words_in(before)
    own = own[:-1] if any_has(own[-1:], S.AND) else own
    asked = asked + own
    if not _is_a_question(asked) or (own and _is_unfinished(own[-1])) or _restricts(words):
        return False
    if any_has(words, S.HINT, S.OPERATION, S.ASKS) and not _is_whole(asked, words):
        return False  # "groceries in May, I need the total"
    if own and any_has(words, *_SAYS_WHICH) and not any_has(asked, *_SAYS_WHICH, S.SPEND, S.REFERS):
        return False  # "how many times I am ordering pizza"
    if is_marked:
        return True
    if own and not _ends_a_question(before[-1], words[0], asked):
        return False
    pays = any_has(words[:_LONGEST_SUBJECT], S.SPEND, S.KIND)  # "…last month my wife paid"
    return _mentions_other_matters(words) and not (pays and own)


def _mentions_other_matters(words: list[Span]) -> bool:
    """Whether they speak of something that is not in the ledger."""
    unseen = any(terms[0].unseen for terms in values(words, S.TERMS))
    return unseen or any_has(words, *_OUTSIDE_THE_LEDGER, S.SOMEONE)


def _opens_a_clause(words: list[Span]) -> bool:
    """A subject and then its verb: "my bank app is down"."""
    if words[0].has(*_CONTINUES) or len(words) < _SHORTEST_UNMARKED:
        return False
    for before, span, after in neighbours(words[: _LONGEST_SUBJECT + 2]):
        if span.has(*_OF_A_CLAUSE):
            return not (span.has(S.ME) and (after.has(S.PREPOSITION, *NAMES) or before.senses))
        if before.has(S.SOMEONE) and span.has(S.UNKNOWN) and after.senses:
            return True  # most verbs are not listed
        if span.has(S.PREPOSITION, S.WHEN, S.AND):
            break
    return False


def _ends_a_question(last: Span, following: Span, asked: list[Span]) -> bool:
    """Not where a name may come, or a relative clause: "subscriptions I don't use"."""
    if is_idle(last):
        return not last.source  # a rule makes a relative pronoun idle
    if not any_has(asked, *_SAYS_WHICH):
        is_a_pronoun = following.has(S.ME, S.REFERS, S.SOMEONE) and not following.has(S.TERMS)
        if not (is_a_pronoun or (last.has(S.REFERS) and following.has(S.MY))):
            return False
    if last.has(*_NOUNS):
        return not following.has(S.ME, S.TERMS, S.UNKNOWN, S.COPULA) or following.has(S.REFERS)
    if following.has(S.TERMS) and not any_has(asked, *NAMES, S.SPEND):
        return False
    inverted = following.has(S.COPULA) and not following.has(S.REFERS)
    verb_last = last.has(S.SPEND) and any_has(asked, *_SAYS_WHICH) and any_has(asked, S.ME)
    return (last.has(*_CONTENT, S.REFERS) or verb_last) and not inverted


def _is_a_question(words: list[Span]) -> bool:
    """Whether they could be sent alone, as a question or a follow-up."""
    edits = any_has(words[:1], S.LINK, S.WEAK_LINK, S.EXCLUDED, S.ADDED, S.NARROWED, Talk.INVERTS)
    asks = edits or any_has(words, S.ASKS, *_CALCULATIONS)
    if any_has(words, *_SAYS_WHICH):
        # "Dinner tonight" is as likely an invitation.
        is_of_money = any_has(words, S.TERMS, S.SPEND) and not any_has(words, Talk.A_MEAL)
        return asks or (is_of_money and any_has(words, S.WHEN))
    of_rows = any_has(words, S.REFERS, S.ROWS, S.SPEND, S.CUE)
    return any_has(words, S.GROUP, S.OPERATION) or (asks and of_rows)


def _is_whole(asked: list[Span], rest: list[Span]) -> bool:
    """Whether the question needs nothing from a rest that asks too."""
    if not any_has(asked, S.ASKS, *_CALCULATIONS):
        return not any_has(rest, S.HINT) and (
            _mentions_other_matters(rest) or rest[0].has(S.COPULA)
        )
    return any_has(asked, *_SAYS_WHICH, S.LIMIT) or not any_has(rest, *_SAYS_WHICH)


def _is_unfinished(last: Span) -> bool:
    return last.has(*_LEADS_ON, S.ME) and not last.has(*_SAYS_WHICH, S.OPERATION, S.GROUP, S.CUE)


def _restricts(words: list[Span]) -> bool:
    """ "I mean last month" and "I only want the ones over 20" are part of the question."""
    return any_has(words, *_RESTRICTS) or _says_what_is_wanted(words)


def _edits_the_question(remark: list[Span]) -> bool:
    """ "I think we should leave out rent" only sounds like a remark."""
    return any_has(remark, S.EXCLUDED) or _says_what_is_wanted(remark)


def _says_what_is_wanted(words: list[Span]) -> bool:
    if any_has(words, Talk.RESTRICTS):
        return True
    telling = [span for span in words if not span.has(S.DETERMINER, S.MY)]
    return not any_has(words, S.NOT, S.SOMEONE) and any(
        before.has(Talk.WANTS_A_THING) and span.has(*_CONTENT)
        for before, span, _ in neighbours(telling)
    )
