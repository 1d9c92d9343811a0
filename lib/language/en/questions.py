"""Reading a question, or a follow-up to one."""

from dataclasses import replace
from functools import reduce

from lib.language.en.accounting import leftovers
from lib.language.en.clauses import Clause, clauses_of, is_idle
from lib.language.en.comparisons import sides_of
from lib.language.en.focus import what_matters
from lib.language.en.lexicon import lexicon
from lib.language.en.operations import wanted_by
from lib.language.en.parsing import Parsed, is_amount
from lib.language.en.rules.lists import with_lists
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, first_value, having, values
from lib.periods import ONE_DAY, Calendar, Period
from lib.query import Bound, Field, Operation, Term, Terms, could_hold
from lib.reading import Cue, Doubt, Question, Reading, Versus
from lib.transactions import Kind
from lib.when import Exactly, NoPeriodInForceError, When, Within, whole_year

_NAMED = (S.TERMS, S.EXCLUDED, S.ADDED, S.NARROWED)
_BROADEST_FIRST = (Field.TAG, Field.CATEGORY, Field.MERCHANT, Field.WORD)


def read_question(parsed: Parsed) -> Reading | None:
    """None if nothing in the message asks anything."""
    clauses = clauses_of(with_lists(parsed.spans))
    spans, borrowed = what_matters(clauses)
    spans = _without_owners(_with_doubtful_names(_without_retractions(spans), parsed), parsed)
    if not spans:
        return _offer_for_a_remark(clauses, parsed)
    own, other = sides_of(spans)
    wanted = wanted_by(own)
    question = Question(
        wanted.operation, grouping=wanted.grouping, per=wanted.per, limit=wanted.limit
    )
    question = _with_terms(question, own, parsed)
    question, amounts = _with_bounds(question, own, parsed)
    when, days, unplaced = _time_of(own, parsed.calendar)
    question = replace(question, when=when, days=days, kind=_kind_of(own))
    if other is not None:
        other_when, other_days, _ = _time_of(other, parsed.calendar)
        subject = tuple(term for terms in values(other, S.TERMS) for term in terms)
        subject = () if subject == question.subject else subject
        question = replace(question, versus=Versus(other_when, subject, other_days))
    cues = _cues(own, question, borrowed=borrowed)
    question = replace(question, cues=cues)

    grouped = having(own, S.GROUP) if wanted.grouping else []
    used = {*wanted.used, *amounts, *grouped, *having(own, S.YEAR)}
    used.update(having(own, S.MOST) if wanted.operation else ())
    left = unplaced or leftovers(own, used) or _second_kind(own)
    if question in (Question(), Question(cues=frozenset([Cue.LINK]))) and not (left and cues):
        return _unknown_alone(left, parsed)
    return Reading(question, doubt=_doubt(left, question, parsed) if left else None)


def _offer_for_a_remark(clauses: list[Clause], parsed: Parsed) -> Reading | None:
    """ "I've spent a lot on food lately" asks nothing, but the figure is worth offering."""
    spans = [span for clause in clauses for span in clause.spans]
    subject = first_value(spans, S.TERMS)
    if not (subject and any_has(spans, S.SPEND)) or any_has(spans, S.UNREAL, S.SOMEONE):
        return None
    when, _, _ = _time_of(spans, parsed.calendar)
    return Reading(Question(Operation.SUM, subject, when=when), doubt=Doubt())


def _without_retractions(spans: list[Span]) -> list[Span]:
    """ "Not June, July" names July. So does "June, sorry, July", as people dictate."""
    words = [span for span in spans if not span.has(S.PREPOSITION, S.DETERMINER)]
    dropped: set[Span] = set()
    for sense in (S.WHEN, S.TERMS, S.OPERATION, S.HINT, S.GROUP, S.PER):
        named = having(words, sense)
        for span in named if len(named) > 1 or sense in (S.OPERATION, S.HINT) else ():
            at = words.index(span)
            after = words[at + 1 : at + 4]
            if at and words[at - 1].has(S.NOT) and not words[at - 1].has(S.EXCLUDED):
                corrects = words[at - 1].has(S.CORRECTION)
                dropped |= set() if corrects else {span, words[at - 1]}
            elif after and after[0].has(S.CORRECTION, S.MEANT) and any_has(after[1:], sense):
                dropped |= {span, *having(after, S.CORRECTION, S.MEANT)}
    return [span for span in spans if span not in dropped]


def _with_doubtful_names(spans: list[Span], parsed: Parsed) -> list[Span]:
    """With no sure name in the question, "meals" is dining and "boots" is Boots."""
    if any_has(spans, *_NAMED):
        return spans
    for index, span in enumerate(spans):
        if not span.has(S.MAYBE_TERM):
            continue
        before = [s.word for s in spans[max(0, index - 2) : index]]
        in_place = bool({"on", "for", "about"} & set(before)) or span.has(S.UNKNOWN)
        stands_alone = any_has(spans, S.WHEN) and not any_has(spans, S.REFERS, S.LINK)
        bare = (S.LINK, S.WHEN, S.YEAR, S.HINT) if span[S.MAYBE_TERM].field is Field.MERCHANT else (S.LINK,)
        alone = all(other is span or is_idle(other) or other.has(*bare) for other in spans)
        if in_place or alone or (span.has(S.THINGS) and stands_alone):
            named = replace(span, senses={S.TERMS: (span[S.MAYBE_TERM],)})
            return [*spans[:index], named, *spans[index + 1 :]]
    return spans


def _without_owners(spans: list[Span], parsed: Parsed) -> list[Span]:
    """ "Food for the dog" is dog food, and in "took the dog to the vet" only the vet counts."""
    names = having(spans, S.TERMS)
    owners = [span for span in names if span.word in lexicon().owners]
    others = [span for span in names if span not in owners]
    if not owners or not others or owners[0][S.TERMS][0].field is not Field.WORD:
        return spans
    compound = parsed.dictionary.senses_of(f"{owners[0].word} {others[0].word}").get(S.TERM)
    whole = others[0]
    if compound and (not compound.unseen or len(whole[S.TERMS][0].values) > 1):
        whole = replace(whole, senses={S.TERMS: (compound,)})
    return [whole if span is others[0] else span for span in spans if span not in owners]


def _with_terms(question: Question, spans: list[Span], parsed: Parsed) -> Question:
    def terms(sense: S) -> Terms:
        return tuple(dict.fromkeys(term for own in values(spans, sense) for term in own))

    lists: list[Terms] = list(dict.fromkeys(values(spans, S.TERMS)))
    narrowed, added, excluded = terms(S.NARROWED), terms(S.ADDED), terms(S.EXCLUDED)
    complete = any_has(spans, S.ASKS) and any_has(spans, S.SPEND) and any_has(spans, S.WHEN)
    if complete and not lists and not any_has(spans, S.REFERS, S.LINK) and not _points_back(spans):
        lists, narrowed = ([narrowed] if narrowed else []), ()
    lists.sort(key=lambda own: _rank(own[0]))
    subject = lists[0] if lists else ()
    for own in lists[1:]:
        if own[0].field is subject[0].field is not Field.WORD:
            subject = _joined(subject, own)
        else:
            narrowed += own
    if subject and subject[0].field is Field.PAYER:
        subject, narrowed = (), subject + narrowed
    if len(subject) == 1 and not complete and not narrowed:
        if _widens(spans):
            subject, added = (), added + subject
        elif any_has(spans, S.NARROW):
            subject, narrowed = (), subject
    if subject and added:
        subject, added = subject + added, ()
    if subject and any(span.has(S.NOT) for span in having(spans, S.EXCLUDED)):
        excluded = tuple(term for term in excluded if could_hold(subject, term))
    accounts = [span for span in having(spans, S.ACCOUNT) if _names_an_account(span, spans)]
    narrowed += tuple(parsed.dictionary.account(span.word) for span in accounts)
    return replace(question, subject=subject, narrowed=narrowed, added=added, excluded=excluded)


def _widens(spans: list[Span]) -> bool:
    """ "Put the coffee together with this": the widening word is not beside its name."""
    together = Cue.BOTH in values(spans, S.CUE) and any_has(spans, S.REFERS)
    return together or any_has(spans, S.WIDEN, S.TOO)


def _points_back(spans: list[Span]) -> bool:
    return any(" of " in f" {span.word}" for span in having(spans, S.NARROWED))


def _rank(term: Term) -> int:
    return _BROADEST_FIRST.index(term.field) if term.field in _BROADEST_FIRST else 9


def _joined(first: Terms, second: Terms) -> Terms:
    """ "Food at restaurants" is dining, and "gift shopping" gifts; otherwise, both."""
    wide, narrow = sorted((first, second), key=lambda terms: -len(terms[0].values))
    if len(wide) == 1 and all(set(term.values) <= set(wide[0].values) for term in narrow):
        return narrow
    return first if second[0].name == "shopping" else first + second


def _names_an_account(span: Span, spans: list[Span]) -> bool:
    if span.has(S.GROUP, *_NAMED):
        return False
    at = spans.index(span)
    return not span.has(S.PLAIN, S.ROWS) or any_has(
        spans[max(0, at - 2) : at], S.PREPOSITION, S.NARROW
    )


def _with_bounds(
    question: Question, spans: list[Span], parsed: Parsed
) -> tuple[Question, list[Span]]:
    """ "Did I spend more than 500?" wants the total. "The 45.60 at Costco" is that very amount."""
    opener = next((span for span in spans if not is_idle(span) and not span.has(S.LINK)), spans[0])
    yes_or_no = opener.has(S.AUXILIARY, S.COPULA) or opener.word.endswith((" i", " we"))
    of_rows = any_has(spans, S.ROWS, S.THINGS, S.LOG) or any(
        span.word in ("any", "anything", "something") for span in spans
    )
    amounts = [span for span in spans if is_amount(span) and not span.has(S.YEAR, S.ONE)]
    if yes_or_no and not opener.word.startswith(("can", "could", "may")) and not of_rows:
        bounded = any_has(spans, S.LOW, S.HIGH) or amounts
        operation = question.operation or (Operation.SUM if bounded else None)
        return replace(question, operation=operation), amounts
    low, high = first_value(spans, S.LOW), first_value(spans, S.HIGH)
    exact = [span for span in amounts if span.has(S.MONEY) or "." in span.word]
    exact = exact if of_rows or any_has(spans, S.SPEND, S.TERMS, S.ONE) else []
    if len(exact) == 1 and not (low or high):
        low = high = Bound(parsed.money(exact[0])[0], inclusive=True)
        operation = question.operation if question.operation is not Operation.SUM else None
        return replace(question, low=low, high=high, operation=operation or Operation.LIST), exact
    return replace(question, low=low, high=high), []


def _time_of(
    spans: list[Span], calendar: Calendar
) -> tuple[When | None, tuple[int, ...], list[Span]]:
    """The period, the days of the week, and the spans that make no one period."""
    named = having(spans, S.WHEN, S.YEAR)
    if len(named) > 1:
        named = [span for span in named if not span.has(S.DAYS)]
    days = {day for span in having(spans, S.DAYS) if span not in named for day in span[S.DAYS]}
    whens = [span[S.WHEN] if span.has(S.WHEN) else whole_year(span[S.YEAR]) for span in named]
    try:
        listed = any_has(spans, S.AND) or len(whens) > 2
        when = reduce(lambda a, b: _together(a, b, calendar, listed=listed), whens) if whens else None
    except (ValueError, NoPeriodInForceError):
        return whens[0], tuple(sorted(days)), named[1:2]
    return when, tuple(sorted(days)), []


def _together(first: When, second: When, calendar: Calendar, *, listed: bool) -> When:
    """One inside the other, their overlap, or one straight after the other."""
    for inner, outer in ((first, second), (second, first)):
        if inner.cycle and inner.cycle is outer.size:
            return Within(inner, outer)
    early, late = sorted((first.resolve(calendar), second.resolve(calendar)), key=lambda p: p.start)
    if late.start <= early.end:
        return Exactly(late if late.end <= early.end else Period(late.start, early.end))
    if listed and late.start == early.end + ONE_DAY:
        return Exactly(Period(early.start, late.end))
    raise ValueError("two periods with a gap between them")


def _kind_of(spans: list[Span]) -> Kind | None:
    kinds: list[Kind] = values(spans, S.KIND)
    if Kind.REFUND in kinds:
        return Kind.REFUND
    spends = any(not span.has(S.KIND, S.ROWS) for span in having(spans, S.SPEND))
    if kinds:
        return kinds[-1]
    maybe = first_value(spans, S.MAYBE_KIND)
    mine = any_has(spans, S.ME) or any(span.word.endswith((" i", " we")) for span in spans)
    only_money = not any_has(spans, S.ROWS, S.THINGS, S.SPEND, S.REFERS, S.ONE)
    if maybe and mine and only_money and Operation.COUNT not in values(spans, S.OPERATION):
        return Kind(maybe)
    return Kind.EXPENSE if spends or any(span.word.startswith("expens") for span in spans) else None


def _second_kind(spans: list[Span]) -> list[Span]:
    """ "Income vs spending" would need two answers."""
    kinds = [span for span in having(spans, S.KIND) if span[S.KIND] is not Kind.REFUND]
    joined = any_has(spans[1:], S.VERSUS, S.AND, S.OR, S.COMPARATIVE)
    spends = any(span.word.startswith(("spen", "expen")) for span in spans)
    return kinds[:1] if joined and spends else []


def _cues(spans: list[Span], question: Question, *, borrowed: bool) -> frozenset[Cue]:
    cues: set[Cue] = set(values(spans, S.CUE))
    words = [span for span in spans if not is_idle(span) or span.has(S.LINK, S.CORRECTION)]
    complete = question.when and question.names_subject and question.operation
    opening = [span for span in words if not span.has(S.CORRECTION, S.FILLER, S.CUE)][:1]
    linked = any_has(opening, S.LINK, S.NARROW, S.NARROWED, S.ADDED) or any(
        span.has(S.LINK) and not span.has(S.AND, S.OR) for span in words
    )
    linked = linked or any_has(spans, S.MEANT) or _points_back(spans)
    if linked or (question.added and not question.subject):
        cues.add(Cue.LINK)
    if not complete and (Cue.ALSO in cues or any_has(words[:1], S.CORRECTION)):
        cues.add(Cue.LINK)
    if not borrowed and _refers_back(words, question):
        cues.add(Cue.LINK if question.when else Cue.POINTS_BACK)
    if any_has(spans, S.THINGS) and not question.terms and not question.names_subject:
        cues.add(Cue.POINTS_BACK)
    if question.operation not in (None, Operation.SUM) and not question.when and all(
        span.has(S.OPERATION, S.DETERMINER, S.PER, S.LINK) and not span.has(S.LIMIT) for span in words
    ):
        cues.add(Cue.LINK if question.operation is Operation.BREAKDOWN else Cue.POINTS_BACK)
    if question.subject:
        cues -= {Cue.BOTH, Cue.POINTS_BACK} - ({Cue.POINTS_BACK} if not question.when else set())
    if question.when and not cues & {Cue.LINK} and Cue.BOTH in cues:
        cues.discard(Cue.BOTH)
    if [span.word for span in words] in (["more"], ["next"]):
        cues.add(Cue.NEXT_PAGE)
    if _means_everything(words, question):
        cues.add(Cue.EVERYTHING)
    return frozenset(cues)


def _refers_back(words: list[Span], question: Question) -> bool:
    """Not the "that" of "purchases that were…", nor the "it" of "pets, how much was it?"."""
    for index, span in enumerate(words):
        if not span.has(S.REFERS, S.ONE) and not _holds_a_pronoun(span):
            continue
        before = words[index - 1] if index else None
        relative = (
            span.word == "that"
            and before is not None
            and before.has(S.ROWS, S.THINGS, S.WHEN, S.TERMS, S.PLAIN, S.CUE)
            and any_has(
                words[index + 1 : index + 2], S.ME, S.COPULA, S.AUXILIARY, S.NOT, S.SPEND, S.PLAIN
            )
        )
        own_subject = question.names_subject and (
            question.when or not any_has(words[index:], *_NAMED)
        )
        if not relative and not own_subject and not span.has(S.SPELLED):
            return True
    return False


def _holds_a_pronoun(span: Span) -> bool:
    inside = not {"it", "that", "them", "those", "these"}.isdisjoint(span.word.split())
    return inside and span.has(S.OPERATION, S.HINT, S.NARROW, S.COMPARATIVE)


def _means_everything(words: list[Span], question: Question) -> bool:
    """ "What about all?" and "and in total?", but not "total?", which adds up a list."""
    said = [span.word for span in words if not span.has(S.LINK, S.FILLER, S.PREPOSITION)]
    total_spending = any(
        first.word in ("total", "in total") and second.has(S.SPEND)
        for first, second in zip(words, words[1:], strict=False)
    )
    return not question.terms and (said == ["all"] or total_spending)


def _doubt(left: list[Span], question: Question, parsed: Parsed) -> Doubt:
    lone = len(left) == 1 and left[0].has(S.UNKNOWN) and not question.subject
    return Doubt(parsed.typed(left), parsed.dictionary.near_miss(left[0].word) if lone else None)


def _unknown_alone(left: list[Span], parsed: Parsed) -> Reading | None:
    """A lone word may be a slip for a subject."""
    doubt = _doubt(left, Question(), parsed) if left else None
    words = [span for span in parsed.spans if not is_idle(span)]
    return Reading(Question(), doubt=doubt) if doubt and doubt.guess and len(words) == 1 else None
