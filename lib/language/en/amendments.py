"""Reading a wish to see, change or delete a row."""

from dataclasses import replace
from datetime import date

from lib.intents.changing import Details, Verb
from lib.language.en.clauses import is_idle, pieces_of
from lib.language.en.details import day_in, merchant_in, tags_in
from lib.language.en.parsing import Parsed, is_amount, number_of
from lib.language.en.rules.dates import is_whole
from lib.language.en.rules.references import REFERENCES
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, first_value, having, values
from lib.query import RANKINGS, Field, Operation
from lib.reading import Amendment, Doubt, Reading, Reference
from lib.transactions import Kind
from lib.when import Between

_VALUES = (S.TERM, S.WHEN, S.MONEY, S.NUMBER, S.SPELLED, S.KIND, S.CURRENCY, S.ACCOUNT)
_POINTERS = (S.REFERS, S.POSITION, S.ONE, S.ALL_ROWS)
_OF_A_QUESTION = (S.LOW, S.HIGH, S.GROUP, S.PER, S.EVERY, S.VERSUS, S.DAYS, S.COMPARATIVE)
_PIVOTS = ("to", "as", "under", "into", "in", "at", "with")
_MOST_ROWS = 999


def read_amendment(parsed: Parsed) -> tuple[Reading, bool] | None:
    """The reading, and whether it is sure: if not, it holds only straight after a row."""
    spans = REFERENCES.apply(parsed.spans)
    words = [
        span
        for span in spans
        if not is_idle(span) or span.has(S.CORRECTION, S.MEANT, S.BECOMES) or span.word in ",."
    ]
    words = [span for span in words if not span.has(S.EDGE) and not _is_polite(span)]
    if any(not span.has(S.WHEN) for span in having(words, *_OF_A_QUESTION)) or not words:
        return None
    return _deletion(words, parsed) or _look(words, parsed) or _edit(words, parsed)


def _is_polite(span: Span) -> bool:
    """ "Can you", "I'd like": before a verb, these ask for a deed and not for a figure."""
    wishes = span.word.startswith(("can ", "could ", "would ", "will ", "want to", "need to"))
    return (wishes or span.word.endswith((" like", "like to"))) and not span.has(S.LOG, S.HINT)


def _verb_at(words: list[Span], verb: Verb) -> int | None:
    found = (i for i, span in enumerate(words) if span.senses.get(S.VERB) is verb)
    return next((index for index in found if not words[index].has(S.TERM)), None)


def _clause_after(words: list[Span], index: int) -> list[Span]:
    rest = words[index + 1 :]
    ends = (i for i, span in enumerate(rest) if span.word in ",." and not _lists_numbers(rest, i))
    return rest[: next(ends, len(rest))]


def _lists_numbers(words: list[Span], comma: int) -> bool:
    following = words[comma + 1 : comma + 2]
    return any_has(following, S.NUMBER, S.POSITION)


def _deletion(words: list[Span], parsed: Parsed) -> tuple[Reading, bool] | None:
    at = _verb_at(words, Verb.DELETE)
    if at is None or any_has(words[max(0, at - 2) : at], S.ASKS, S.UNREAL, S.DETERMINER):
        return None
    if at and words[at - 1].has(S.NOT) and not words[at - 1].has(S.CORRECTION):
        return None
    target = _clause_after(words, at)
    reason = next((i for i, s in enumerate(target) if i and s.has(S.ME, S.COPULA, S.OPINION)), None)
    if reason is not None and not any_has(target[:reason][-1:], S.ONE):
        target = target[:reason]
    earlier = [span for span in words[:at] if span.word not in ",."]
    if not any_has(target, S.POSITION, *_VALUES) and any_has(earlier, S.POSITION, S.ONE, S.TERM):
        pivot = next(
            (i for i, s in enumerate(earlier) if s.has(S.COPULA, S.NOT) and i), len(earlier)
        )
        target = [span for span in earlier[:pivot] if not span.has(S.UNKNOWN)] or target
    reference = _reference(target, parsed)
    doubt = _doubt(
        [s for s in target if s.has(S.UNKNOWN, S.FOREIGN, S.EXCLUDE) and s.word not in _DOUBLES],
        parsed,
    )
    if any_has(target, S.ONE, S.POSITION) and not any_has(target, S.ALL_ROWS, S.TERM):
        doubt = doubt if reference == Reference() else None
    leaves_out = (
        words[at].has(S.EXCLUDE) and reference.terms and not any_has(target, S.ONE, S.POSITION)
    )
    pointed = any(span.has(S.ROWS) and not span.word.endswith("s") for span in target)
    if words[at].word == "cancel" and not target:
        return None
    return Reading(Amendment(Verb.DELETE, reference), doubt=doubt), not leaves_out or pointed


_DOUBLES = ("duplicate", "dupe", "double", "extra", "wrong")


def _look(words: list[Span], parsed: Parsed) -> tuple[Reading, bool] | None:
    """ "Tell me more about the second one", or just "the second one?"."""
    at = _verb_at(words, Verb.SHOW)
    detailed = at is not None or any(span.word == "details" for span in words)
    rest = [span for span in words if not span.has(S.BREAK, S.VERB)]
    one_row = any(span.word != "ones" for span in having(rest, S.ONE))
    ordinal = any(detailed or not _reads_as_a_date(span, rest) for span in having(rest, S.POSITION))
    if not (one_row or (ordinal and (detailed or len(rest) <= 4)) or detailed):
        return None
    if any_has(rest, S.BECOMES, S.NOT, S.MEANT, S.CORRECTION, S.EXCLUDE, S.NARROW, S.SPEND):
        return None
    if _verb_at(words, Verb.EDIT) is not None or (not detailed and _states_a_value(rest)):
        return None
    if not detailed and (any_has(rest, S.OPERATION) or Operation.LATEST in values(rest, S.HINT)):
        return None
    reference = _reference(rest, parsed)
    if reference.every or (not detailed and not (reference.positions or reference.describes)):
        return None
    reading = Reading(
        Amendment(Verb.SHOW, reference), doubt=_doubt(having(rest, S.UNKNOWN), parsed)
    )
    extreme = reference.positions in ((1,), (-1,)) and not detailed
    pointed = one_row or reference.positions or reference.amount
    return reading, bool(pointed) and not extreme and not (reference.describes and not detailed)


def _reads_as_a_date(position: Span, words: list[Span]) -> bool:
    """ "The 7th" and "on the seventh", but not "the seventh"."""
    in_digits = any(map(str.isdigit, position.word))
    placed = any(span.word in ("on", "since", "from") for span in words[: words.index(position)])
    return position.has(S.WHEN) and (in_digits or placed)


def _states_a_value(words: list[Span]) -> bool:
    copulas = [i for i, span in enumerate(words) if span.has(S.COPULA)]
    return bool(copulas) and not any_has(words[: copulas[0]], S.ASKS) and copulas[0] > 0


def _edit(words: list[Span], parsed: Parsed) -> tuple[Reading, bool] | None:
    if any_has(words, S.ASKS, S.OPERATION) and not any_has(words, S.POSITION, S.ONE, S.BECOMES):
        return None
    if any(
        span.word.startswith(("how", "what", "which", "when")) for span in having(words, S.ASKS)
    ):
        return None
    corrects = any_has(words, S.CORRECTION, S.MEANT) or _swaps(words)
    if any_has(words, S.UNREAL) and not any_has(words, S.BECOMES, S.VERB):
        return None
    split = _commanded(words) or _stated(words)
    if split is None and not corrects and not all(span.has(S.HASHTAG) for span in words):
        return None
    target, said, how = split or ([], words, "bare")
    if how == "bare" and any_has(words, S.LOG, S.PAID):
        return None
    said, retracted = _without_retracted(said)
    if how == "bare" and any(map(is_amount, said)) and any_has(said, S.TERM, S.UNKNOWN):
        target, said = having(said, S.TERM)[:1], [s for s in said if is_amount(s)]
        if not target:
            return None
    details = _new_details(said, words, parsed)
    reference = _reference(target, parsed)
    if reference == Reference() and retracted and is_amount(retracted[0]):
        reference = Reference(amount=parsed.money(retracted[0])[0])
    pointed = any_has(target, *_POINTERS)
    if details == Details():
        wants_to = how == "command" and pointed and not said
        return (Reading(Amendment(Verb.EDIT, reference)), True) if wants_to else None
    doubt = _doubt([] if details.merchant or details.note else _unplaced(said), parsed)
    reading = Reading(Amendment(Verb.EDIT, reference, details), doubt=doubt)
    only_amount = details == Details(details.amount, details.currency) and not reference.terms
    if how == "bare":
        return reading, only_amount and not doubt
    if how == "switch":
        return reading, bool(details.amount or reference.positions or reference.describes)
    if how == "statement" and not pointed:
        definite = any(span.word == "the" or span.has(S.WHEN) for span in target)
        definite = definite and ("past" in values(words, S.COPULA) or not details.amount)
        if not (corrects or definite):
            return None
        return reading, not details.amount and definite and not doubt
    return (reading, True) if not (doubt and how == "statement") else None


def _swaps(words: list[Span]) -> bool:
    """ "Not 450, 45"."""
    return any_has(words, S.NOT) and sum(map(is_amount, words)) == 2 and len(words) <= 5


Split = tuple[list[Span], list[Span], str]


def _commanded(words: list[Span]) -> Split | None:
    """ "Move the second one to groceries": the target, what it becomes, and how it was put."""
    at = _verb_at(words, Verb.EDIT)
    if (
        at is None
        or any_has(words[at - 1 : at], S.DETERMINER, S.MY, S.NOT, S.TERM)
        and not words[at - 1].has(S.CORRECTION)
    ):
        return None
    verb, rest = words[at], words[at + 1 :]
    if (
        not rest
        or rest[0].has(S.MONEY)
        or (
            is_amount(rest[0])
            and verb.has(S.PAID, S.LOG, S.MAYBE_KIND)
            and not verb.has(S.SWITCH)
            and not _is_row_number(rest)
        )
    ):
        return None
    how = "switch" if verb.has(S.SWITCH) else "command"
    earlier = words[:at]
    if (
        rest[0].has(S.REFERS, S.ALL_ROWS)
        and not any_has(rest[1:2], S.ONE, S.ROWS, S.THINGS)
        and not (
            any_has(rest[1:2], S.TERM, S.DETERMINER, S.MY)
            and any(s.word in _PIVOTS for s in rest[2:])
        )
    ):
        stated = _stated(earlier)
        pointed = stated[0] if stated else having(earlier, S.POSITION)
        said = [*(stated[1] if stated and not any_has(rest, *_VALUES) else []), *rest[1:]]
        return pointed or rest[:1], said, how if not pointed else "command"
    pivot = next((i for i, s in enumerate(rest) if s.word in _PIVOTS[:5] or s.has(S.BECOMES)), None)
    ranges = [i for i, s in enumerate(rest) if isinstance(s.senses.get(S.WHEN), Between)]
    if pivot is None and ranges:
        return rest[: ranges[0]], rest[ranges[0] :], "command"
    if pivot is None:
        ends = [
            i
            for i, span in enumerate(rest)
            if span.has(S.ONE, S.POSITION, S.ROWS) and not span.has(S.WHEN)
        ]
        if (
            ends
            or any_has(rest[:2], S.ASPECT)
            or (len(rest) > 1 and verb.has(S.SWITCH, S.ASPECT) and rest[0].word == "the")
        ):
            cut = ends[-1] + 1 if ends else 2 if rest[0].word == "the" else 1
            return rest[:cut], rest[cut:], "command"
        return None
    target = rest[:pivot]
    if verb.has(S.LOG, S.PAID) and not any_has(target, *_POINTERS) and any(map(is_amount, rest)):
        return None
    source = next((i for i, span in enumerate(target) if span.word == "from"), len(target))
    if not any_has(target[source:], S.WHEN) and any_has(
        target[:source], *_POINTERS, S.TERM, S.ASPECT
    ):
        target = target[:source]
    pointed = any_has(target, S.POSITION, S.ONE, S.ROWS, S.ASPECT, S.TERM)
    return target, rest[pivot:], "command" if pointed else how


def _is_row_number(rest: list[Span]) -> bool:
    """ "Move 2 to groceries", but not "move 300 to savings"."""
    small = not rest[0].has(S.MONEY) and is_whole(number_of(rest[0]), 30)
    return small and not any_has(rest, S.KIND) and any(s.word in ("to", "under") for s in rest[1:2])


def _stated(words: list[Span]) -> Split | None:
    """ "That was yesterday", "the Costco one should be home"."""
    at = next(
        (i for i, s in enumerate(words) if s.has(S.COPULA, S.BECOMES) or s.word == "cost"), None
    )
    if at is None:
        return None
    clause = pieces_of(words[: at + 1])[-1]
    target = [span for span in clause if not span.has(S.CORRECTION, S.AND)]
    if not words[at].has(S.REFERS):
        target = target[:-1] if target and target[-1] is words[at] else target
    corrects = any_has(words, S.CORRECTION, S.MEANT, S.BECOMES)
    if not (target or corrects) or any_has(target, S.SOMEONE, S.ME):
        return None
    pronoun = next((span for span in target if span.has(S.REFERS)), None)
    introduced = [span for span in words[:at] if span.has(S.TERM, S.PAID)]
    if pronoun and any(span.start < pronoun.start for span in introduced) and not corrects:
        tipped = all(span.word == "tip" for span in introduced)
        if not tipped:
            return None
    if pronoun and not any_has(target[target.index(pronoun) :], S.TERM, S.ONE, S.POSITION):
        target = [pronoun]
    sure = words[at].has(S.BECOMES) or not target or any_has(target, S.ASPECT)
    if any(map(is_amount, target)) and not any_has(target, S.ONE) and not sure:
        if len(target) > 2 or any_has(target, S.TERM):
            return None
    return target, words[at + 1 :], "command" if sure else "statement"


def _without_retracted(said: list[Span]) -> tuple[list[Span], list[Span]]:
    """ "Lyft not Uber", "from 45 to 54"."""
    kept: list[Span] = []
    retracted: list[Span] = []
    dropping = False
    for index, span in enumerate(said):
        replaced = span.word == "from" and any(later.word == "to" for later in said[index:])
        if (span.has(S.NOT) and not span.has(S.CORRECTION)) or replaced:
            dropping = True
        elif dropping and span.has(*_VALUES, S.UNKNOWN, S.ROWS, S.SPEND):
            retracted.append(span)
            dropping = False
        else:
            kept.append(span)
    return kept, retracted


def _new_details(said: list[Span], words: list[Span], parsed: Parsed) -> Details:
    aspect = first_value(words, S.ASPECT)
    content = [span for span in said if not span.has(S.BREAK)]
    if content and content[0].word in _PIVOTS:
        content = content[1:]
    if aspect == "note" and content:
        return Details(note=parsed.typed(content))
    if aspect == "tag" and content:
        named = [span.word for span in content if span.has(S.TERM, S.UNKNOWN, S.MAYBE_TERM)]
        return Details(tags=tags_in(content) or tuple(word.replace(" ", "-") for word in named[:1]))
    amounts = [span for span in said if is_amount(span) and not span.has(S.ONE)]
    amount, currency = parsed.money(amounts[0]) if len(amounts) == 1 else (None, None)
    if codes := first_value(said, S.CURRENCY):
        currency = parsed.currency if parsed.currency in codes else codes[0]
    terms = values(said, S.TERM)
    categories = [t.name for t in terms if t.field is Field.CATEGORY and len(t.values) == 1]
    maybe = [t.name for t in values(said, S.MAYBE_TERM) if t.field is Field.CATEGORY]
    merchant, name = merchant_in(said, parsed, terse=True)
    items = [
        span
        for span in having(said, S.TERM)
        if span[S.TERM].field is Field.WORD and span not in name
    ]
    filed = [span[S.TERM].category for span in items if not merchant]
    if aspect == "category" and not categories and content:
        categories, merchant, items = [parsed.typed(content).casefold()], None, []
    if aspect == "merchant" and not merchant and content:
        return Details(merchant=parsed.typed(content))
    accounts = [span for span in having(said, S.ACCOUNT) if not span.has(S.KIND)]
    spending = any(span.word in ("expense", "purchase") for span in said)
    return Details(
        amount,
        currency,
        _new_day(said, parsed),
        first_value(said, S.KIND) or (Kind.EXPENSE if spending else None),
        merchant.name if merchant else None,
        next(iter(categories + filed + maybe), None),
        parsed.typed(items[:1]) if items and not categories else None,
        parsed.dictionary.account(accounts[0].word).name if accounts else None,
        tags_in(said),
    )


def _new_day(said: list[Span], parsed: Parsed) -> date | None:
    for span in having(said, S.WHEN):
        when = span[S.WHEN]
        last = replace(span, senses={S.WHEN: when.last}) if isinstance(when, Between) else span
        if day := day_in(last, parsed):
            return day
    return None


def _unplaced(said: list[Span]) -> list[Span]:
    """What is unknown in the clause that gives the new value; what comes after is chatter."""
    first = next((piece for piece in pieces_of(said) if any_has(piece, *_VALUES)), [])
    amounts = [span for span in first if is_amount(span)]
    return [] if amounts and len(amounts) == 1 else having(first, S.UNKNOWN) or amounts


def _reference(target: list[Span], parsed: Parsed) -> Reference:
    marked = any_has(target, S.ONE, S.ROWS, S.THINGS, S.TERM)
    dated = [s for s in having(target, S.WHEN) if not s.has(S.POSITION) or _is_a_date(s, target)]
    positions = [span[S.POSITION] for span in having(target, S.POSITION) if span not in dated]
    amount = None
    for span in target:
        if not is_amount(span) or span.has(S.ONE):
            continue
        if not span.has(S.MONEY) and is_whole(number_of(span), _MOST_ROWS) and not marked:
            positions.append(int(number_of(span)))
        else:
            amount = parsed.money(span)[0]
    terms = [
        s[S.TERM] if s.has(S.TERM) else s[S.MAYBE_TERM]
        for s in target
        if s.has(S.TERM) or (s.has(S.UNKNOWN) and s.has(S.MAYBE_TERM))
    ]
    extreme = next((op for op in values(target, S.OPERATION) if op in RANKINGS), None)
    if positions == [-1] and not any_has(target, S.ONE) and any(s.word == "my" for s in target):
        positions, extreme = [], Operation.LATEST
    if limit := first_value(target, S.LIMIT):
        positions = list(range(-limit, 0) if extreme is Operation.LATEST else range(1, limit + 1))
        extreme = None
    every = any_has(target, S.ALL_ROWS) or any(span.word == "ones" for span in target)
    when = dated[0][S.WHEN] if dated else None
    return Reference(tuple(positions), tuple(terms), amount, when, extreme, every and not positions)


def _is_a_date(span: Span, target: list[Span]) -> bool:
    """ "The one on the 5th", but "the 5th" alone is a row."""
    at = target.index(span)
    return (
        at > 0
        and target[at - 1].word in ("on", "from")
        and any_has(target[:at], S.ONE, S.TERM, S.ROWS)
    )


def _doubt(spans: list[Span], parsed: Parsed) -> Doubt | None:
    spans = [span for span in spans if not span.has(S.MAYBE_TERM)]
    return Doubt(parsed.typed(spans[:1])) if spans else None
