"""The parts that the model cut a question into, as edits, with an account of every word."""

from dataclasses import fields, replace
from functools import reduce
from typing import Any
from unicodedata import east_asian_width

from lib.intents.reading import Cue, Doubt, Question, Reading, Versus
from lib.llm.evidence import Evidence, UnfoundedError, Word, unquoted
from lib.llm.interpretation import Name, Number, Part, Time, Wanted, Wish, Words
from lib.values.operations import Operation
from lib.values.periods import Grain
from lib.values.query import Bound, Field, Grouping
from lib.values.transactions import Kind
from lib.values.words import words_of

_MOST_ROWS = 100
_LONGEST_PART = 4  # in words
_PLACES = {"subject": "subject", "only": "narrowed", "also": "added", "without": "excluded"}
_KINDS = {"income": Kind.INCOME, "refunds": Kind.REFUND, "transfers": Kind.TRANSFER}


def completed(question: Question, doubt: Doubt, parts: list[Part], evidence: Evidence) -> Reading:
    """The parser's question, with what the model makes of the doubted words and nothing else."""
    doubted = set(words_of(doubt.words))
    parts = [p for p in _quoted(parts, evidence) if not doubted.isdisjoint(words_of(p.said))]
    edits = [_edit(part, evidence) for part in parts]
    covered = {word for part in parts for word in words_of(part.said)}
    if not (doubted <= covered and all(_adds_to(question, edit) for edit in edits)):
        raise UnfoundedError("a doubted word was dropped")
    question = reduce(_combined, edits, question)
    # The parser stops at its first doubt, so there may be more behind it.
    left = unquoted([word for word in evidence.words if not word.known], [p.said for p in parts])
    return Reading(question, doubts=(_doubt_about(left),) if left else ())


def translated(parts: list[Part], evidence: Evidence, *, foreign: bool) -> Reading:
    """A question of which the parser read nothing. One with a word unaccounted for is a guess."""
    parts = _quoted(parts, evidence)
    question = reduce(_combined, (_edit(part, evidence) for part in parts), Question())
    parts = [part for part in parts if part.role != "unclear" and _is_short(part.said)]
    content = [part.said for part in parts if isinstance(part, Name | Time | Number)]
    # Only in another language may a word that the parser doesn't know be mere grammar.
    weighty = [word for word in evidence.words if word.weighty or not (word.known or foreign)]
    left = unquoted(weighty, content) or unquoted(evidence.words, [part.said for part in parts])
    if not content and (left or not _adds_to(Question(), question)):
        raise UnfoundedError("a question about nothing")
    return Reading(question, doubts=(_doubt_about(left),) if left else ())


def _quoted(parts: list[Part], evidence: Evidence) -> list[Part]:
    if not all(evidence.holds(part.said) for part in parts):
        raise UnfoundedError("words that are not in the message")
    return parts


def _is_short(quote: str) -> bool:
    """A long one may hide a second part. With no spaces to go by, two wide letters make a word."""
    wide = sum(east_asian_width(letter) == "W" for letter in quote)
    return max(len(words_of(quote)), wide / 2) <= _LONGEST_PART


def _doubt_about(words: list[Word]) -> Doubt:
    return Doubt(" ".join(word.typed for word in words))


def _adds_to(question: Question, edit: Question) -> bool:
    """Not if it would leave the figure as it is: "organic groceries" read as groceries."""
    if edit.terms:
        term = edit.terms[0]
        # A second subject, or leaving out what isn't there, may match no row.
        idle = (question.subject and (edit.subject or edit.added)) or (
            edit.excluded and term.unseen
        )
        return not idle and not any(term.same_as(other) for other in question.terms)
    return replace(edit, cues=frozenset()) not in (Question(), Question(Operation.SUM))


def _edit(part: Part, evidence: Evidence) -> Question:
    match part:
        case Name():
            return _naming(part, evidence)
        case Time():
            return _timing(part, evidence)
        case Number():
            return _counting(part, evidence)
        case Wanted():
            return _wanting(part.wish)
        case Words():
            return Question(cues=frozenset([Cue.LINK] if part.role == "link" else []))


def _naming(part: Name, evidence: Evidence) -> Question:
    own = evidence.term(part.said)
    terms = (own if own and not own.unseen else evidence.term_or_unseen(part.name),)
    if part.role == "versus":
        return Question(versus=Versus(subject=terms))
    place: dict[str, Any] = {_PLACES[part.role]: terms}
    return Question(**place)


def _timing(part: Time, evidence: Evidence) -> Question:
    timed = evidence.time(part.english)
    if not timed:
        raise UnfoundedError("a period that can't be read")
    timed = evidence.time(part.said) or timed
    return timed if part.role == "period" else Question(versus=Versus(timed.when, days=timed.days))


def _counting(part: Number, evidence: Evidence) -> Question:
    number = evidence.amount(part.number)
    if part.role == "top":
        if number not in range(1, _MOST_ROWS + 1):
            raise UnfoundedError("no number of rows")
        return Question(limit=int(number))
    bound = Bound(number, inclusive=part.role.startswith("at "))
    return Question(low=bound) if part.role in ("over", "at least") else Question(high=bound)


def _wanting(wish: Wish) -> Question:
    match wish.split():
        case ["total"]:
            return Question(Operation.SUM)
        case ["compare"]:
            return Question(versus=Versus())
        case ["by", "category" | "merchant" as field]:
            return Question(Operation.BREAKDOWN, grouping=Grouping(Field(field)))
        case ["by", grain]:
            return Question(Operation.BREAKDOWN, grouping=Grouping(Grain(grain)))
        case ["per", grain]:
            return Question(Operation.AVERAGE, per=Grain(grain))
    return Question(kind=_KINDS[wish]) if wish in _KINDS else Question(Operation(wish))


def _combined(question: Question, edit: Question) -> Question:
    """An edit adds to what is there. It never takes the place of it."""
    both: dict[str, Any] = {}
    for name in (field.name for field in fields(Question)):
        old, new = getattr(question, name), getattr(edit, name)
        if isinstance(old, tuple | frozenset):
            both[name] = type(old)(dict.fromkeys([*old, *new]))
        elif old in (None, new, Operation.SUM, Versus()):  # "how much, by month" is a breakdown
            both[name] = new or old
        elif new not in (None, Operation.SUM, Versus()):
            raise UnfoundedError(f"a second {name}")
    return replace(question, **both)
