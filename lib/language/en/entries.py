"""Reading what was spent or received. A plan or a remark that holds a number logs nothing."""

from dataclasses import replace
from decimal import Decimal

from lib.intents.asking import Say
from lib.intents.changing import Details, Record
from lib.language.en.clauses import is_idle, pieces_of
from lib.language.en.details import day_in, details_of
from lib.language.en.parsing import Parsed, is_amount, number_of
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.query import Field
from lib.reading import Reading

MOST_ENTRIES = 50
_NOT_SPENT = Say("That doesn't sound like money already spent, so I logged nothing.")
_WHICH_AMOUNT = Say(
    "I see more than one amount there, so I logged nothing. Put each on a line of its own.",
    understood=False,
)
_TOO_MANY = Say(f"I log up to {MOST_ENTRIES} entries from one message.", understood=False)
_CONTENT = (S.TERM, S.UNKNOWN, S.THINGS, S.MAYBE_TERM, S.KIND)
_MOST_OF_A_THING = 12


def read_entries(parsed: Parsed) -> Reading | None:
    """None if the message is not about an entry at all."""
    spans = parsed.spans
    if _asks(spans):
        return None
    parts = _parts(spans)
    if not parts:
        return _without_an_amount(parsed)
    if len(parts) > MOST_ENTRIES:
        return Reading(_TOO_MANY)
    if any(_denies(piece) for piece in pieces_of(spans)):
        return Reading(_NOT_SPENT)
    entries, doubtful = [], False
    for part in parts:
        if _is_unreal(part, parsed):
            return Reading(_NOT_SPENT)
        if len(amounts := _amounts(part)) > 1:
            return Reading(_WHICH_AMOUNT)
        sureness = _sureness(part, amounts[0])
        if sureness is None and len(parts) == 1:
            return None
        entry, date_in_doubt = _entry(part, amounts[0], parsed)
        entries.append(entry)
        doubtful |= not sureness or date_in_doubt
    return Reading(Record(tuple(_sharing_dates(entries, parts)), doubtful))


def _asks(spans: list[Span]) -> bool:
    """Whether it is a question. "Can you add 18 for parking?" is none."""
    for piece in pieces_of(spans):
        words = [span for span in piece if not is_idle(span)]
        polite = any_has(words, S.LOG) and words[0].word.startswith(
            ("can ", "could ", "would ", "will ")
        )
        if any(span.has(S.ASKS) and not span.has(S.TERM) for span in words[:4]) and not polite:
            return True
    ranks = any(span.has(S.LIMIT) for span in spans)
    return (
        ranks or any_has(spans, S.LOW, S.HIGH, S.GROUP) or any(s.word == "how much" for s in spans)
    )


def _amounts(spans: list[Span]) -> list[Span]:
    """The numbers that are money, and not a count, a year or a time."""
    words = [span for span in spans if not span.has(S.FILLER) or span.has(S.TERM)]
    numbers = [i for i, span in enumerate(words) if is_amount(span) and not _is_no_money(i, words)]
    for index in list(numbers):
        if _is_a_count(index, words, numbers):
            numbers.remove(index)
    return [words[index] for index in numbers]


def _is_bare(span: Span) -> bool:
    return not span.has(S.MONEY, S.PAIR) and "." not in str(number_of(span))


def _is_no_money(index: int, words: list[Span]) -> bool:
    span = words[index]
    if not _is_bare(span):
        return index + 1 < len(words) and words[index + 1].has(S.UNIT) and not span.has(S.MONEY)
    before, after = words[max(0, index - 1)], words[min(index + 1, len(words) - 1)]
    priced = after.has(S.EACH)
    a_time = (
        before.word in ("at", "by", "in", "around", "until", "till", "#", "number") and not priced
    )
    a_year = span.has(S.YEAR) and not any(each.has(S.PAID, S.LOG, S.KIND) for each in words)
    counts = after.has(S.UNIT, S.GRAIN) and not after.has(S.TERM) and after.word != "x"
    small = number_of(span) <= 24
    return (a_time and small and before is not span) or a_year or counts or span.has(S.ONE)


def _is_a_count(index: int, words: list[Span], numbers: list[int]) -> bool:
    span, last = words[index], numbers[-1]
    if not _is_bare(span):
        return False
    before = words[index - 1] if index else None
    following = words[index + 1 : index + 4]
    noun = next((each for each in following if not each.has(S.PLAIN) or each.has(*_CONTENT)), None)
    counts_a_noun = noun is not None and (noun.has(*_CONTENT, S.ROWS) or noun.word == "x")
    plural = counts_a_noun and any(
        each.word.endswith("s")
        and each.has(S.TERM, S.THINGS, S.ROWS, S.UNKNOWN)
        and not _is_a_name(each)
        for each in following[:2]
    )
    if len(numbers) == 1:
        return (
            plural
            and number_of(span) <= _MOST_OF_A_THING
            and not (before and before.has(*_CONTENT))
        )
    if before and before.word in ("for", "x", "×") and number_of(span) <= _MOST_OF_A_THING:
        return index != last or not _is_bare(words[numbers[0]]) or number_of(words[numbers[0]]) > 12
    named_last = any_has(words[last + 1 : last + 2], *_CONTENT) and _is_bare(words[last])
    after_a_name = before is not None and before.has(*_CONTENT) and not before.has(S.PAID, S.KIND)
    return index != last and counts_a_noun and (plural or not (after_a_name or named_last))


def _is_a_name(span: Span) -> bool:
    term = span.senses.get(S.TERM)
    return term is not None and (
        term.field is Field.MERCHANT
        or span.word in term.values[:1]
        and term.field is Field.CATEGORY
    )


def _parts(spans: list[Span]) -> list[list[Span]]:
    """The spans of each entry. Words with no amount go with the next one, or else the last."""
    parts: list[list[Span]] = []
    waiting: list[Span] = []
    piece: list[Span] = []
    for span in spans:
        if not span.has(S.BREAK, S.AND) and span.word not in ("then", "also"):
            piece.append(span)
            continue
        if parts and any_has(piece, S.EACH) and len(waiting) == 1 and not any_has(piece, S.TERM):
            parts[-1] += waiting + piece
            waiting = [span]
        elif _amounts(piece):
            first, *others = _run_together(piece)
            parts += [waiting + first, *others]
            waiting = [span]
        elif parts and piece and len(waiting) == 1 and _goes_on(piece, waiting[0]):
            parts[-1] += waiting + piece
            waiting = [span]
        else:
            waiting += [*piece, span]
        piece = []
    if parts:
        parts[-1] += waiting
    return parts


def _goes_on(piece: list[Span], mark: Span) -> bool:
    """ "20 on bread and milk, 5 on coffee": the milk goes with the 20."""
    same_line = mark.word != "\n"
    return same_line and (
        piece[0].has(S.PREPOSITION, S.HASHTAG)
        or (mark.has(S.AND) and not any_has(piece, S.PAID, S.ME, S.WHEN))
    )


def _run_together(piece: list[Span]) -> list[list[Span]]:
    """ "Coffee 4 lunch 12", as dictated, if each amount has a name of its own."""
    amounts = _amounts(piece)
    names_first = any_has(piece[: piece.index(amounts[0])], S.TERM, S.UNKNOWN)
    cuts = [piece.index(span) + names_first for span in amounts]
    cuts = [0, *(cuts[:-1] if names_first else cuts[1:]), len(piece)]
    parts = [piece[start:end] for start, end in zip(cuts, cuts[1:], strict=False)]
    return parts if all(any_has(part, S.TERM) for part in parts) else [piece]


def _denies(piece: list[Span]) -> bool:
    return any(
        span.has(S.UNREAL) and span.word.startswith(("dont", "do not", "no need")) for span in piece
    )


def _clause_of(amount: Span, part: list[Span]) -> list[Span]:
    """The amount's own clause, and the one before if that is where the verb is."""
    pieces = pieces_of(part)
    at = next(index for index, piece in enumerate(pieces) if amount in piece)
    own = pieces[at]
    has_verb = any_has(own, S.PAID, S.LOG, S.KIND) and not any_has(own[:2], S.REFERS)
    return own if has_verb or not at else pieces[at - 1] + own


def _is_unreal(part: list[Span], parsed: Parsed) -> bool:
    amount = _amounts(part)[0]
    clause = [span for span in _clause_of(amount, part) if not span.has(S.LOG, S.TERM)]
    verbs = having(clause, S.PAID, S.SPEND, S.COPULA, S.KIND, S.AUXILIARY)
    before_verb = clause[: clause.index(verbs[0])] if verbs else []
    anothers = any_has(before_verb[-2:], S.SOMEONE) and not any_has(
        before_verb, S.ME, S.PREPOSITION
    )
    to_me = any_has(verbs[:1], S.KIND) or any_has(having(verbs[:1], S.COPULA), S.COPULA)
    negated = any(
        not span.has(S.CORRECTION) or span is not clause[0] for span in having(clause, S.NOT)
    )
    planned = any(
        not (span.word in ("had to", "worth") or span.has(S.FILLER))
        for span in having(clause, S.UNREAL)
    )
    future = any(
        when.resolve(parsed.calendar).start > parsed.calendar.today
        for when in values(clause, S.WHEN)
    )
    recurring = any(span[S.PER] for span in having(clause, S.PER))
    return negated or planned or future or recurring or (anothers and not to_me)


def _sureness(part: list[Span], amount: Span) -> bool | None:
    """True to log at once, False to ask first, None if this is no entry."""
    clause = [span for span in _clause_of(amount, part) if not is_idle(span)]
    words = [span for span in part if not is_idle(span)]
    marked = not _is_bare(amount)
    named = any_has(words, S.TERM, S.KIND) or any_has(
        having(words, S.UNKNOWN, S.THINGS), S.MAYBE_TERM
    )
    foreign = any(not span.has(S.TERM, S.THINGS) for span in having(clause, S.FOREIGN))
    present = "present" in values(clause, S.COPULA) or any_has(clause, S.HABIT, S.OPINION)
    spends = any(span.has(S.SPEND, S.LOG) for span in having(clause, S.PAID, S.LOG, S.SPEND))
    if foreign or (present and not any_has(clause, S.LOG)):
        return False if named and (spends or not foreign) and len(clause) < 6 else None
    if spends or any_has(clause, S.KIND):
        sure = named or marked or any_has(clause, S.PREPOSITION) or len(clause) <= 3
        asks_to = all(span.has(S.LOG) for span in having(clause, S.SPEND, S.LOG, S.KIND))
        return sure if named or marked or not asks_to else None
    if any_has(clause, S.PAID, S.COPULA, S.MAYBE_KIND) or any_has(words, S.PAID):
        return True if named or marked else None
    unknown = len(having(clause, S.UNKNOWN))
    sentence = any_has(clause, S.ME, S.AUXILIARY, S.REFERS, S.VERB, S.SWITCH) and not (
        named and marked
    )
    if sentence or any_has(clause, S.OPERATION, S.VERSUS, S.CLOCK) and not marked:
        return False if named and marked else None
    if named:
        return (unknown <= 5 if marked else unknown <= 3 and len(clause) <= 7) or None
    return (
        0 < unknown <= (4 if marked else 2) or any_has(clause, S.SOMEONE, S.THINGS) and marked
    ) or None


def _entry(part: list[Span], amount: Span, parsed: Parsed) -> tuple[Details, bool]:
    """The entry, and whether its date is only a guess."""
    spans = _telling(part, amount)
    terse = not any_has(spans, S.ME, S.COPULA, S.REFERS) and len(spans) <= 10
    value, currency = parsed.money(amount)
    entry = replace(
        details_of(spans, parsed, terse=terse),
        amount=value * _times(spans, amount),
        currency=currency,
    )
    for span in having(spans, S.WHEN):
        if day := day_in(span, parsed):
            return replace(entry, date=day), False
    for span in having(spans, S.WHEN):
        period, at = span[S.WHEN].resolve(parsed.calendar), spans.index(span)
        labels = (at and spans[at - 1].word == "for") or any_has(
            spans[at + 1 : at + 2], S.TERM, S.KIND
        )
        if parsed.calendar.today not in period and not labels:
            return replace(entry, date=period.end), True
    return entry, False


def _telling(part: list[Span], amount: Span) -> list[Span]:
    """Without the remarks that come after: "94.17, I swear prices went up"."""
    spans: list[Span] = []
    for piece in pieces_of(part):
        words = [span for span in piece if not is_idle(span)]
        remark = any_has(words[:2], S.OPINION, S.UNREAL, S.NOT) or (
            amount in spans
            and any_has(words, S.ME, S.COPULA, S.REFERS, S.SOMEONE)
            and any_has(spans, S.TERM)
        )
        dated = any_has(words, S.WHEN) and "past" in values(words, S.COPULA) and len(words) <= 4
        if amount in piece or dated or not remark:
            spans += piece
    return spans


def _times(spans: list[Span], amount: Span) -> Decimal:
    """The 3 of "3 tacos at 4 each" and of "3 x 4.50"."""
    at = spans.index(amount)
    multiplied = any_has(spans[at + 1 : at + 2], S.EACH) or (
        at and spans[at - 1].word in ("x", "×", "@")
    )
    counts = [span for span in spans if is_amount(span) and span is not amount and _is_bare(span)]
    return number_of(counts[0]) if multiplied and counts else Decimal(1)


def _sharing_dates(entries: list[Details], parts: list[list[Span]]) -> list[Details]:
    """A date that leads holds for those after it; one that ends a sentence, for all of it."""
    shared = None
    for index, (entry, part) in enumerate(zip(entries, parts, strict=True)):
        if entry.date:
            named = having(part, S.WHEN, S.TERM, S.UNKNOWN, S.MONEY, S.NUMBER, S.SPELLED)
            shared = entry.date if named[0].has(S.WHEN) else None
        elif shared:
            entries[index] = replace(entry, date=shared)
    *earlier, last = entries
    one_sentence = not any(span.word == "\n" for part in parts for span in part)
    says_both = any(span.word in ("both", "all") for span in parts[-1])
    joined = any_has(parts[-1][:1], S.AND) and not shared
    if last.date and one_sentence and (joined or says_both) and not any(e.date for e in earlier):
        return [replace(entry, date=last.date) for entry in entries]
    return entries


def _without_an_amount(parsed: Parsed) -> Reading | None:
    """ "Bought groceries at Safeway" gets "how much?"."""
    words = [span for span in parsed.spans if not is_idle(span)]
    opening = words if any_has(words[:1], S.ME) else words[:4]
    verbs = [span for span in opening if span.has(S.PAID, S.LOG) or span.word == "got paid"]
    if not verbs or any_has(words, S.NOT, S.UNREAL, S.HINT, S.OPERATION, S.FOREIGN, S.OPINION):
        return None
    if any_has(words, S.WIDEN, S.TOO, S.COMPARATIVE, S.CUE, S.SOMEONE) or verbs[0].word in (
        "spend",
        "pay",
    ):
        return None
    if not (any_has(words, S.TERM, S.KIND) or verbs[0].word == "bought") or "?" in parsed.text:
        return None
    whens = having(words, S.WHEN)
    day = day_in(whens[0], parsed) if whens else None
    if (whens and not day) or (whens and verbs[0].word == "spent" and not any_has(words, S.ME)):
        return None
    return Reading(Record((replace(details_of(words, parsed, terse=False), date=day),)))
