"""Reading a wish to set, change or remove a budget. Questions about one are the grammar's.

Every word must be accounted for, so "spent 40 at a budget hotel" and "am I over budget?" are left.
"""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field, replace
from decimal import Decimal

from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.budgets import AskForLimit, Limit, RemoveBudgets, SetBudgets, ShowBudgets
from lib.intents.confirming import Offer
from lib.language.asides import order_in
from lib.language.candidates import Candidate
from lib.language.english import word_lists
from lib.language.parsing import Parsed, is_amount, parse
from lib.language.readers.entries import read_entries
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, having, neighbours, values
from lib.periods import Grain
from lib.query import Field, Term, Terms
from lib.reading import Evidence, Reading
from lib.when import Ago
from lib.words import words_of

_WORDS = word_lists("budgets")
_BUDGET, _CAP, _KEEP, _SET = _WORDS["budget"], _WORDS["cap"], _WORDS["keep"], _WORDS["set"]
_LOWER, _REMOVE, _NOT = _WORDS["lower"], _WORDS["remove"], _WORDS["not"]
_CHANGE = _WORDS["raise"] | _LOWER | _WORDS["change"]
_WISH, _HEDGE, _OVERALL = _WORDS["wish"], _WORDS["hedge"], _WORDS["overall"]
_POINTING, _LINK, _GLUE = _WORDS["pointing"], _WORDS["link"], _WORDS["glue"]
_KNOWN = frozenset().union(
    *(_BUDGET, _CAP, _KEEP, _SET, _CHANGE, _REMOVE, _NOT, _WISH, _HEDGE, _OVERALL, _POINTING),
    *(_LINK, _GLUE),
)
_AMOUNT, _NAME, _COMMA = "#", "@", ","  # what stands for these among a message's words
_NOUN = re.compile(r"(?i)\b(?:bu[dgj]|limit|cap|allo|ceiling)")
_VERB = re.compile(r"(?i)\b(?:keep|stay|stick to|hold|spend|no more than)")
_MINUS = re.compile(r"\s[-−]$")
_POLITE_QUESTION = re.compile(r"(?i)\W*(?:(?:can|could|would|will) (?:you|we|u)|please)\b")
_QUESTION = re.compile(r"(?i)\W*(?:is|are|am|do|have|has|will|would|can|could)\b")
_LONGEST_MESSAGE = 400
_HOW_MUCH = Say("Tell me the amount with it: “budget 400 a month for dining”.")


@dataclass(slots=True)
class _Amount:
    value: Decimal
    currency: str | None
    before: str  # the word
    after: str
    negative: bool
    per: Grain | None = None


@dataclass(slots=True)
class _Said:
    """A message's parts, in their order."""

    words: list[str] = field(default_factory=list)
    amounts: list[_Amount] = field(default_factory=list)
    subjects: list[Terms] = field(default_factory=list)  # an empty one is "overall"
    per: Grain | None = None  # if it came before any amount
    bounds: list[str] = field(default_factory=list)  # their senses
    dated: bool = False  # "for March", though a budget holds from now on
    unknown: list[Span] = field(default_factory=list)
    guessed: bool = False  # an aside gave the subject, or may take the order back
    text: str = ""  # from where the asides before it end

    def has(self, words: Set[str]) -> bool:
        return not words.isdisjoint(self.words)

    @property
    def names_a_period(self) -> bool:
        return bool(self.per or any(amount.per for amount in self.amounts))

    @property
    def asks(self) -> bool:
        asks = self.text.rstrip().endswith("?") or _QUESTION.match(self.text)
        return bool(asks) and not _POLITE_QUESTION.match(self.text)


def read_budget_request(parsed: Parsed) -> Reading | None:
    may_wish = any_has(parsed.spans, S.HIGH, S.LOW, *AMOUNTS) and _VERB.search(parsed.text)
    if not (may_wish or _NOUN.search(parsed.text)) or len(parsed.text) > _LONGEST_MESSAGE:
        return None
    said = _said(parsed)
    if entry := _cheap_purchase(said, parsed):
        return entry
    intent = _request(said, parsed) if said.has(_BUDGET) or _names_a_cap(said) else _wish(said)
    if isinstance(intent, Offer):
        return Reading(intent.wish, Evidence.THIN)
    return Reading(intent) if intent else None


def read_budget_follow_up(parsed: Parsed) -> Intent | None:
    """What it means if a budget goes without saying: "make it 450", "and 300 for groceries"."""
    said = _said(parsed)
    if said.unknown or said.bounds or said.dated or said.asks:
        return None
    if not said.amounts:
        removes = said.has(_REMOVE) and said.has(_POINTING) and not said.subjects
        return RemoveBudgets() if removes and not said.has(_NOT) else None
    goes_on = said.has(_LINK) or said.names_a_period
    if len(said.amounts) == 1 and not (said.subjects or said.has(_CHANGE | _POINTING)):
        return Offer(SetBudgets((replace(_limits(said)[0], subject=None),)))
    limits = _limits(said) if said.has(_CHANGE | _POINTING) or (said.subjects and goes_on) else ()
    return _setting(limits, said.guessed) if limits else None


def _setting(limits: tuple[Limit, ...], unsure: bool) -> Intent:
    return Offer(SetBudgets(limits)) if unsure else SetBudgets(limits)


def _cheap_purchase(said: _Said, parsed: Parsed) -> Reading | None:
    """In "budget hotel 80" the word is only a part of a name."""
    if not said.amounts or said.names_a_period or said.has(_SET | _CHANGE):
        return None
    for _, span, after in neighbours(parsed.spans):
        term = _term_of(after) if span.word == "budget" else None
        if term and term.field is Field.WORD and term.category in _WORDS["sold_as_budget"]:
            name = span.meaning({S.UNKNOWN: True})
            spans = [name if each is span else each for each in parsed.spans]
            return read_entries(replace(parsed, spans=spans))
    return None


def _request(said: _Said, parsed: Parsed) -> Intent | None:
    if not said.amounts:
        return _without_an_amount(said)
    asks = said.asks
    if said.unknown:
        return None if asks else _not_understood(said, parsed)
    if asks and _QUESTION.match(said.text) and "can" not in said.words:
        return None
    if S.LOW in said.bounds and not said.has(_NOT):
        return None
    if not (limits := _limits(said)):
        return Say("Which amount goes with what? Give me one budget at a time.", understood=False)
    denied = said.has({"dont", "never"}) and not said.bounds
    unsure = said.guessed or any(amount.negative for amount in said.amounts)
    return _setting(limits, asks or denied or unsure or said.dated or said.has(_HEDGE))


def _without_an_amount(said: _Said) -> Intent | None:
    others = {word for span in said.unknown for word in words_of(span.word)}
    several, subjects = said.has({"budgets", "limits"}), tuple(said.subjects)
    denied = said.has(_NOT)
    unwanted = denied and said.has(_WORDS["unwanted"])
    if said.has(_REMOVE) or unwanted:
        # "Drop the limit" is about a question's amounts.
        meant = said.has(_BUDGET) or (subjects and any(subjects))
        if others or said.asks or not meant or (denied and said.has(_REMOVE)):
            return None
        if several and "and" in said.words:
            subjects = tuple((term,) for subject in subjects for term in subject)
        return RemoveBudgets(subjects, every=several and not subjects)
    if several and said.has(_BUDGET) and others <= _WORDS["show"] and not (subjects or said.dated):
        return _HOW_MUCH if said.has(_SET - {"give"}) else ShowBudgets()
    wants_one = said.has(_BUDGET) and said.has((_SET | _CHANGE) - {"give", "up", "off"})
    if not wants_one or others or said.asks:
        return None
    return AskForLimit(subjects[0]) if len(subjects) == 1 else _HOW_MUCH


def _wish(said: _Said) -> Intent | None:
    """ "I want to keep dining under 300" is no order, so it only gets an offer."""
    at_most = (
        S.HIGH in said.bounds
        or (S.LOW in said.bounds and said.has(_NOT))
        or said.has(_WORDS["at_most"])
    )
    rations = said.text.lower().startswith("no more than") and said.names_a_period
    wishes = rations or (said.has(_WISH | _HEDGE) and said.has(_KEEP))
    about_spending = said.subjects or said.names_a_period or said.has({"spend", "spending"})
    if said.unknown or said.asks or not (at_most and wishes and about_spending):
        return None
    limits = _limits(said) if said.amounts else ()
    return Offer(SetBudgets(limits)) if limits else None


def _names_a_cap(said: _Said) -> bool:
    """A cap is also a hat, and an allowance is also paid out."""
    if not said.has(_CAP) or not (said.subjects or said.names_a_period or "spending" in said.words):
        return False
    leads_to_the_amount = any(each.before in ("to", "at", "of", "is") for each in said.amounts)
    return (leads_to_the_amount and not said.has({"allowance"})) or said.has(
        _SET - {"add", "give", "new"} | _REMOVE | {"limit", "limits"}
    )


def _not_understood(said: _Said, parsed: Parsed) -> Intent | None:
    """Only if it opens as an order, and all that is unknown could be one name."""
    opening = [word for word in said.words if word not in _GLUE | {_COMMA}][:1]
    orders = said.has(_BUDGET) and not (_BUDGET | _SET | _CHANGE).isdisjoint(opening)
    for_something = "for" in said.words or said.has(_SET | _CHANGE)
    if not (orders and for_something) or any_has(said.unknown, S.PAID, S.ASKS):
        return None
    if "add" in opening and not any_has(said.unknown, S.UNKNOWN):
        return None
    words = parsed.typed(said.unknown)
    return Say(
        f"I didn't understand “{words}”, so I set no budget. One is for all spending or for"
        " categories, which /categories lists.",
        understood=False,
    )


def _limits(said: _Said) -> tuple[Limit, ...]:
    """Amounts and subjects pair off in their order. Empty if they don't."""
    old = ("from", "not", "of") if "instead" in said.words else ("from", "not")
    amounts = [each for each in said.amounts if each.before not in old] or said.amounts
    subjects: list[Terms | None] = list(said.subjects)
    if len(subjects) > len(amounts):  # "400 in total for dining and coffee"
        subjects = [subject for subject in subjects if subject] or [()]
    if len(subjects) == len(amounts) == 1 and subjects[0] and said.has({"each", "both"}):
        subjects = [(term,) for term in subjects[0]]
        amounts *= len(subjects)
    if not subjects:
        subjects = [None if said.has(_POINTING | _CHANGE) else ()]
    if len(subjects) != len(amounts):
        return ()
    limits, per = [], said.per
    for subject, amount in zip(subjects, amounts, strict=True):
        per, sign = amount.per or per, _direction(amount, said)
        limits.append(Limit(subject, amount.value * (sign or 1), amount.currency, per, bool(sign)))
    return tuple(limits)


def _direction(amount: _Amount, said: _Said) -> int:
    """1 or -1 if the amount is by how much the budget changes."""
    if amount.negative:
        return -1
    if amount.before == "by" or amount.after in ("more", "off", "from"):
        return -1 if said.has(_LOWER) else 1
    return int(amount.before == "add" and amount.after == "to")


def _said(parsed: Parsed) -> _Said:
    """Without the clauses that only chat."""
    clauses, asides = order_in(parsed.spans, set(_core(parsed.spans)).__contains__)
    said = _Said(text=parsed.text[clauses[0][0].start if asides else 0 :])
    for piece in filter(_matters, clauses):
        said.words.append(_COMMA)
        for span, following in zip(piece, [*piece[1:], None], strict=True):
            _take(span, following, said, parsed)
    # "Dining is out of control. Cap it at 350"
    topics = [term for term in values(asides, S.TERM) if term.field is Field.CATEGORY]
    if topics and not said.subjects and said.amounts:
        said.subjects, said.guessed = [tuple(dict.fromkeys(topics))], True
    said.guessed |= any_has(asides, S.FORBIDS)
    return said


def _core(spans: list[Span]) -> list[Span]:
    """The 400 of "400 was too low. Raise the budget to 500" is no part of the order."""
    nouns = [span for span in spans if not (_BUDGET | _CAP).isdisjoint(words_of(span.word))]
    amounts = having(spans, *AMOUNTS, S.HIGH, S.LOW)
    later = [span for span in amounts if nouns and span.start > nouns[0].start]
    return nouns + (later if later and not any_has(spans, S.PAID) else amounts)


def _matters(piece: list[Span]) -> bool:
    words = {word for span in piece for word in words_of(span.word)}
    return (
        any(map(is_amount, piece))
        or any_has(piece, S.TERM, S.HIGH, S.LOW, S.PER, S.EVERY, S.WHEN, S.OPERATION, S.ASKS)
        or not words.isdisjoint(_BUDGET | _CAP | _CHANGE | _REMOVE | _HEDGE | _OVERALL)
    )


def _take(span: Span, following: Span | None, said: _Said, parsed: Parsed) -> None:
    words, term = words_of(span.word), _term_of(span)
    known = _KNOWN.issuperset(words) if words else span.word in _WORDS["harmless_marks"]
    remarks = span.word == "on budget"
    if grain := _grain_of(span):
        if said.amounts:
            said.amounts[-1].per = grain
        else:
            said.per = grain
    elif amount := _amount_of(span, parsed):
        said.bounds += [sense for sense in (S.HIGH, S.LOW) if span.has(sense)]
        before, after = said.words[-1], words_of(following.word)[:1] if following else []
        negative = _MINUS.search(parsed.text[: span.start]) is not None
        said.amounts.append(_Amount(*amount, before, "".join(after), negative))
        said.words.append(_AMOUNT)
        said.dated |= span.has(S.YEAR) and not any_has(parsed.spans, S.PER, S.EVERY, S.TERM)
    elif known and not remarks:
        if _OVERALL.intersection(words) and () not in said.subjects:
            said.subjects.append(())
        said.words += words
    elif term:
        _add(term, said)
    elif span.has(S.WHEN, S.NEXT):
        said.dated = True
    elif not span.has(S.FILLER):
        said.unknown.append(span)


def _add(term: Term, said: _Said) -> None:
    """ "Dining and coffee" is one subject, unless an amount parts them."""
    before = next((word for word in reversed(said.words) if word not in _WORDS["joining"]), "")
    if before == _NAME:
        said.subjects[-1] += (term,)
    else:
        said.subjects.append((term,))
    said.words.append(_NAME)


def _term_of(span: Span) -> Term | None:
    term: Term | None = span.senses.get(S.TERM) or span.senses.get(S.MAYBE_TERM)
    return term if term and (span.has(S.TERM) or term.field is Field.CATEGORY) else None


def _grain_of(span: Span) -> Grain | None:
    when = span.senses.get(S.WHEN)
    if isinstance(when, Ago) and not when.count:
        return when.grain
    grain = span.senses.get(S.PER) or span.senses.get(S.EVERY) or span.senses.get(S.GRAIN)
    grain = grain or span.senses.get(S.GROUP)
    return grain if isinstance(grain, Grain) else None


def _amount_of(span: Span, parsed: Parsed) -> tuple[Decimal, str | None] | None:
    if span.has(S.HIGH) != span.has(S.LOW):
        # A bound has lost its currency, which the words after its first still have.
        inner = parse(
            parsed.typed([span]).partition(" ")[2].removeprefix("than"),
            parsed.dictionary.vocabulary,
            parsed.calendar,
            parsed.currency,
        )
        currency = next((inner.money(s)[1] for s in inner.spans if s.has(S.MONEY)), None)
        return (span.senses.get(S.HIGH) or span[S.LOW]).amount, currency
    return parsed.money(span) if is_amount(span) and not span.has(S.ONE) else None


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_budget_request(parsed):
        yield Candidate(reading, named=4)
