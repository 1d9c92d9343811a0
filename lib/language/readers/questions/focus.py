"""Which clauses of a chatty message make up its question."""

from typing import NamedTuple

from lib.intents.reading import Cue
from lib.language.clauses import Clause, Role, Talk, is_idle
from lib.language.readers.questions.cues import is_full_sentence, points_into_the_last_answer
from lib.language.readers.questions.marks import Asks, Q
from lib.language.senses import AMOUNTS, NAMES, S
from lib.language.spans import Span, any_has, having, neighbours, values
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Field

_EDITS = (S.EXCLUDED, S.ADDED, S.NARROWED, S.LOW, S.HIGH, S.DAYS, S.GROUP, S.PER, S.EVERY)
_CONTENT = (*_EDITS, S.TERMS, S.WHEN, S.YEAR, S.OPERATION, S.HINT, S.KIND, S.CHART)
_OF_MONEY = (
    *(*_CONTENT, S.SPEND, S.ROWS, S.VERSUS, S.COMPARATIVE),
    *(S.CUE, S.MOST, S.DIMENSION, S.ACCOUNT, S.MEANT, S.RETRACTED),
)
_OF_ANOTHER_MATTER = (
    *(S.UNKNOWN, S.UNREAL, S.FOREIGN, S.SOMEONE, S.NOT, S.ASKS, S.VERSUS, S.COMPARATIVE),
    *(*AMOUNTS, S.LOW, S.HIGH, S.TERMS, S.NEXT, Q.LOOKS_AHEAD, Talk.WANTS_A_THING),
)


class _Whole(NamedTuple):
    """What holds of all the clauses, worked out once."""

    last: Clause | None  # if it has content
    asks: bool
    compares: bool
    remarking: set[int]  # the sentences that hold a remark


def _whole_of(clauses: list[Clause]) -> _Whole:
    words = [span for clause in clauses for span in clause.words]
    return _Whole(
        next((clause for clause in clauses[-1:] if any_has(clause.words, *_CONTENT)), None),
        any_has(words, *_CONTENT, S.VERSUS, S.CUE),
        any_has(words, S.VERSUS, S.OR, S.COMPARATIVE),
        {clause.sentence for clause in clauses if clause.role is Role.REMARK},
    )


def what_matters(clauses: list[Clause]) -> tuple[list[Span], bool]:
    """The spans that ask, and whether they lean on a remark: "I overdid coffee. How much?"."""
    asking = [clause for clause in clauses if clause.role is Role.ASKING]
    asking = asking or [clause for clause in clauses if _is_a_terse_question(clause)]
    main = asking[0] if len(asking) == 1 else max(reversed(asking), key=_weight, default=None)
    whole = _whole_of(clauses)
    meant = [c for c in clauses if c.role is not Role.REMARK and not _is_aside(c, main, whole)]
    spans = [span for clause in meant for span in clause.spans]
    words = [span for span in spans if not is_idle(span)]
    if not words:
        return [], False
    if left_out := _left_out_by_pronoun(spans, clauses):
        return left_out, False
    if not main or not any_has(words, *_CONTENT, S.SPEND, S.ROWS, S.REFERS):
        return spans, False
    if any_has(main.words[:1], S.LINK) and not any_has(words, S.REFERS):
        return spans, False  # a follow-up takes what it lacks from the question in force
    kept = set(meant)
    remarks = [c for c in clauses if c not in kept and not _comments_on_the_answer(c)]
    remarked = [span for clause in remarks for span in _on_offer(clause, main, words)]
    if len(having(remarked, S.WHEN)) == 1:
        # "October was mad. Why did we spend so much that month?"
        spans = [span for span in spans if not span.has(Q.PERIOD_JUST_NAMED)]
    lent = _lent(remarked, spans)
    return lent + spans, any_has(lent, S.TERMS)


def _is_a_terse_question(clause: Clause) -> bool:
    """ "Total on groceries since May"."""
    words = clause.words
    reckons = any_has(words, S.HINT, S.OPERATION, S.GROUP) and any_has(words, S.TERMS, S.WHEN)
    compares = any_has(words, S.VERSUS) and any_has(words, S.TERMS)
    reckons = reckons or (compares and not _comments_on_the_answer(clause))
    return clause.role is Role.FRAGMENT and reckons and not any_has(words, S.UNKNOWN, S.FOREIGN)


def _on_offer(remark: Clause, main: Clause, question: list[Span]) -> list[Span]:
    """The spans of a remark that the question may take its subject or period from."""
    words, names = remark.words, any_has(question, *NAMES)
    refers = any_has(question, S.REFERS) and not names
    of_spending = any_has(words, S.SPEND, S.OPINION, Q.OF_EXCESS)
    follows = remark.spans[0].start > main.spans[0].start
    is_bare = not any_has(question, *NAMES, S.WHEN, S.YEAR, S.KIND)
    if is_bare and not (follows and any_has(question, S.GROUP, S.OPERATION)):
        gives_a_subject = refers or any_has(words[:1], S.TERMS) or not any_has(words, S.UNREAL)
        gives_a_period = of_spending or not any_has(words, S.UNREAL, S.NEXT)
    elif follows:
        # "How much was the laptop? I bought it in May", but not "I may go this year".
        dates_it = any_has(words, S.SPEND, S.OPINION) or "past" in values(words, S.COPULA)
        gives_a_subject = refers and not is_bare
        gives_a_period = names and dates_it and not any_has(words, *_OF_ANOTHER_MATTER)
    else:
        looks_ahead = any_has(words, S.UNREAL, S.NEXT, Q.LOOKS_AHEAD)
        # "Uber is out of hand" is what the question is about, and "rent is due" is not.
        may_be_its_topic = any_has(words[:2], S.TERMS) or not is_full_sentence(question)
        gives_a_subject = refers or of_spending or (may_be_its_topic and not looks_ahead)
        is_past = of_spending or "present" not in values(words, S.COPULA)
        gives_a_period = is_past and not looks_ahead
    gives_a_subject = gives_a_subject and (refers or not any_has(words, Q.DONE_WITH))
    return [
        span
        for span in words
        if (gives_a_subject and span.has(S.TERMS)) or (gives_a_period and span.has(S.WHEN))
    ]


def _left_out_by_pronoun(spans: list[Span], clauses: list[Clause]) -> list[Span]:
    """ "Rent is what it is, so take that out": the spans, with rent left out."""
    names = having((span for clause in clauses for span in clause.spans), S.TERMS)
    for _, order, following in neighbours(spans):
        by_pronoun = _leaves_it_out(order) or (order.has(S.EXCLUDE) and following.has(S.REFERS))
        if by_pronoun and names and names[0].start < order.start:
            name = [each for each in names if each.start < order.start][-1]
            excluded = order.meaning({S.EXCLUDED: name[S.TERMS], S.CUE: Cue.LINK})
            return [excluded if span is order else span for span in spans if span is not name]
    return []


def _leaves_it_out(span: Span) -> bool:
    """A phrase with the pronoun inside it: "take those out"."""
    return span.has(S.EXCLUDE) and any_has(span.parts, S.REFERS)


def _weight(clause: Clause) -> tuple[bool, int]:
    """The main question is the one put directly, and then the fullest."""
    direct = any_has(clause.words[:2], S.ASKS) and not any_has(clause.words, S.UNKNOWN)
    content = len(having(clause.words, *_CONTENT, S.SPEND))
    return direct and content > 0, content


def _is_aside(clause: Clause, main: Clause | None, whole: _Whole) -> bool:
    words = clause.words
    a_name = len(words) == 1 and any(not term.unseen for term in values(words, S.MAYBE_TERM))
    if not words or clause is main or a_name or _leaves_it_out(words[0]):
        return False
    if any_has(words, Talk.RESTRICTS):
        return False
    if all(span.has(S.LINK) and not span.has(S.AND, S.OR) for span in words):
        return False  # "same thing, but for coffee"
    if _is_a_comment(clause, whole):
        return True
    if not main and any_has(words, S.FOREIGN):
        return False  # it is what the message is about: "new reminder, pay the rent"
    if not any_has(words, *_OF_MONEY):
        return _is_chatter(clause, main, whole)
    if not main or any_has(words, *_EDITS):
        return False
    if _gives_examples(clause, main):
        return True
    if clause.role is Role.ASKING:
        # "I keep wondering what the trip cost."
        musing = clause.sentence in whole.remarking and _repeats(clause, main, whole)
        return (musing or _rambles(words)) and _weight(main)[0]
    if words[0].has(S.PREPOSITION, S.AND, S.OR, S.NOT, S.MEANT, S.VERSUS):
        return False
    wordy = any_has(words, S.UNKNOWN, S.UNREAL) and len(words) > 2
    return wordy or _repeats(clause, main, whole)


def _gives_examples(clause: Clause, main: Clause) -> bool:
    """ "Pets, vet and food and all of it" asks for the whole category."""
    is_open = any_has(clause.spans, Q.AND_THE_LIKE) or Cue.EVERYTHING in values(clause.words, S.CUE)
    if not is_open or clause.spans[0].start < main.spans[0].start:
        return False
    asked = [term for terms in values(main.words, S.TERMS) for term in terms]
    categories = {name for term in asked if term.field is Field.CATEGORY for name in term.values}
    named = [term for terms in values(clause.words, S.TERMS) for term in terms]
    only_names = all(span.has(S.TERMS, S.AND, S.CUE, Q.AND_THE_LIKE) for span in clause.words)
    return bool(named) and only_names and all(term.category in categories for term in named)


def _is_a_comment(clause: Clause, whole: _Whole) -> bool:
    """ "That's more than my rent. And coffee?" compares nothing."""
    states = clause.role is Role.FRAGMENT and any_has(clause.words[:2], S.COPULA)
    if not (states and _comments_on_the_answer(clause)) or any_has(clause.words, *_EDITS):
        return False
    return whole.last not in (None, clause)


def _is_chatter(clause: Clause, main: Clause | None, whole: _Whole) -> bool:
    """ "Moment of truth" is. "With Sarah" and "zorbo only" qualify the question."""
    words = clause.words
    if not whole.asks or points_into_the_last_answer(words):
        return False
    opens = words[0].has(Q.QUALIFIES)
    qualifies = (opens and len(words) <= 4) or words[-1].has(S.NARROW)
    leads = not main or clause.spans[0].start < main.spans[0].start
    return not qualifies or (leads and not words[0].has(S.PREPOSITION))


def _rambles(words: list[Span]) -> bool:
    """ "I want to check it against the bank"."""
    if words[0].has(Q.PURPOSE):  # "trying to see if I'm on track"
        return True
    wishes = words[0].has(S.ME, Q.WISH)
    strays = any_has(words, S.UNKNOWN, S.FOREIGN, S.NOT, S.VAGUE_TIME)
    return (wishes or strays) and not any_has(words, S.OPERATION, S.GROUP)


def _repeats(clause: Clause, main: Clause, whole: _Whole) -> bool:
    """ "The shoe shop, I mean" and "new year, new me" name what the question has named already."""
    named = [sense for sense in (S.TERMS, S.WHEN) if any_has(clause.words, sense)]
    leads = clause.spans[0].start < main.spans[0].start
    is_apart = clause.sentence != main.sentence or (leads and any_has(clause.words, S.ME))
    if not (named and is_apart):
        return False
    corrects = any_has(clause.spans[:2], S.CORRECTION, S.MEANT)
    if any_has(clause.words[-1:], S.TOO) and all(s.has(S.TERMS, S.TOO) for s in clause.words):
        return False  # "groceries too"
    return all(any_has(main.words, sense) for sense in named) and not (whole.compares or corrects)


def _comments_on_the_answer(clause: Clause) -> bool:
    """ "That's more than my rent!" is not about rent."""
    return any_has(clause.words[:1], Q.ABOUT_THE_ANSWER)


def _lent(remarks: list[Span], question: list[Span]) -> list[Span]:
    """What the question lacks and the remarks supply."""
    of_everything = (
        Cue.EVERYTHING in values(question, S.CUE)
        or Field.CATEGORY in values(question, S.GROUP)
        or any_has(question, Q.OF_EVERYTHING)
    ) and not any_has(question, S.REFERS)
    lent: list[Span] = []
    if not (any_has(question, *NAMES, S.KIND, S.DIMENSION) or of_everything):
        names = having(remarks, S.TERMS)
        sure = [span for span in names if not span.has(S.PART) and not span[S.TERMS][0].unseen]
        lent += sure[-1:]
    whens = [span for span in having(remarks, S.WHEN) if not span.has(Q.TIME_OF_ASKING)]
    if len(whens) == 1 and not _has_its_own_time(question):
        lent += whens
    return lent


def _has_its_own_time(question: list[Span]) -> bool:
    a_trend = any(isinstance(by, Grain) for by in values(question, S.GROUP))
    timed = any_has(question, S.WHEN, S.YEAR, S.LAST, S.PER, S.EVERY)
    timed = timed or Operation.LATEST in values(question, S.OPERATION)
    return a_trend or timed or Asks.WHEN in values(question, S.ASKS)
