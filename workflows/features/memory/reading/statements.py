"""Sentences that are worth remembering, each read into its effect."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from lib.intents.effects import Draft, Effect, Filing, LeaveOut, Naming, Payday, Project, Usual
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import (
    QUOTES,
    WISHES,
    entries_in,
    has_a_price,
    is_a_name,
    is_capitalised,
    outside,
    project_tag,
    terms_in,
    thing_named,
    typed_in,
)
from lib.language.senses import S
from lib.language.spans import Span, any_has, values
from lib.values.query import Field
from lib.values.words import key_of
from workflows.features.memory.reading.trips import last_day_in, trip_in

_LONGEST_MONTH = 31
_LONGEST_PROJECT_NAME = 4
# "Max" and "Penny" are words too.
_ALSO_NAMES = (S.OPERATION, S.MOST, S.BELOW, S.CENTS, S.CURRENCY, S.FILLER, S.PLAIN, S.SOMEONE)


class Statement(NamedTuple):
    draft: Draft
    named: int  # words that its frame names
    may_be_a_remark: bool = False


def statement_in(spans: Sequence[Span], text: str, parsed: Parsed) -> Statement | None:
    """`text` is what the memory would say."""
    is_a_wish = any_has(spans, WISHES)
    if trip := trip_in(spans, parsed):
        lasting, named = trip
        return Statement(Draft(text, lasting, last_day_in(spans, parsed)), named, is_a_wish)
    for name, match in parsed.language.frames("memory_statements").fitting(spans):
        asks = "?" in text and not match.has("favour")
        if not asks and (effect := _EFFECTS[name](match, parsed)):
            is_casual = is_a_wish or _is_casual(name, match, effect)
            return Statement(Draft(text, effect), match.named, is_casual)
    return None


def draft_of(spans: Sequence[Span], text: str, parsed: Parsed) -> Draft:
    """Of words that are to be remembered, whatever they are."""
    if statement := statement_in(spans, text, parsed):
        return statement.draft
    last_day, rest = last_day_in(spans, parsed), parsed.with_lists[1:-1]
    for _, lasting in parsed.language.frames("lasting").within(spans) if last_day else ():
        rest = list(outside(rest, lasting.spans("said")))
    return Draft(text, _exclusion(rest), last_day)


def _exclusion(spans: Sequence[Span]) -> LeaveOut | None:
    """ "Exclude rent" needs no "always" to be a rule here. "Less coffee" is a resolution."""
    match spans:
        case [only] if only.has(S.EXCLUDED) and any_has(only.parts, S.EXCLUDE):
            return LeaveOut(only[S.EXCLUDED])
    return None


def _is_casual(frame: str, match: Match, effect: Effect) -> bool:
    """Anyone may say "my dentist is Dr Lee", or "my favourite cafe is Costa"."""
    if frame == "place" and isinstance(effect, Naming):
        is_ones_own = match.has("owner") and not (match.has("liked") or effect.term.unseen)
        return len(match.spans("nickname")) == 1 and not is_ones_own
    return frame == "likely_filing"


def _payday(match: Match, _: Parsed) -> Payday | None:
    day = match.value("day")
    return Payday(int(day)) if day in range(1, _LONGEST_MONTH + 1) else None


def _usual(match: Match, parsed: Parsed) -> Usual | None:
    if any_has(match.spans("name"), S.SPEND, S.GRAIN, S.EVERY, S.FOREIGN):
        return None
    for record, _ in entries_in(match.spans("name", "entry"), parsed):
        entry, *others = record.entries
        if entry.amount and not (entry.date or others):
            priced = replace(entry, currency=entry.currency or parsed.currency)
            return Usual(priced, key_of(typed_in(match, "name", parsed)))
    return None


def _leave_out(match: Match, _: Parsed) -> LeaveOut:
    return LeaveOut(terms_in(match, "names"))


def _filing(match: Match, parsed: Parsed) -> Filing | None:
    thing, category = thing_named(match.spans("name"), parsed), match.value("category")
    if not thing or thing.field not in (Field.MERCHANT, Field.WORD):
        return None
    if match.has("moved"):
        return Filing(thing, "", as_transfer=True)
    return None if category.values[1:] else Filing(thing, category.name)


def _companion(match: Match, parsed: Parsed) -> Filing | Naming | None:
    spans, name = match.spans("name"), typed_in(match, "name", parsed)
    pets = match.value("pet") and parsed.dictionary.category(match.value("pet"))
    category = match.value("category") or pets
    is_also_a_word = name.isalpha() and name.istitle() and any_has(spans, *_ALSO_NAMES)
    if not category or category.values[1:] or not (is_also_a_word or is_a_name(spans, parsed)):
        return None
    thing = thing_named(spans, parsed)
    if thing and thing.field is Field.MERCHANT and match.has("place"):
        return Filing(thing, category.name)
    return Naming(key_of(name), category)


def _place(match: Match, parsed: Parsed) -> Naming | None:
    merchant = thing_named(match.spans("name", "name_or_remark"), parsed)
    if not merchant or merchant.field is not Field.MERCHANT:
        return None
    # "The coffee shop is closed" names nobody.
    if merchant.unseen and not is_capitalised(typed_in(match, "name_or_remark", parsed)):
        return None
    trades = (term.category for term in values(match.spans("nickname"), S.TERM))
    merchant = replace(merchant, category=merchant.category or next(trades, ""))
    nickname = key_of(typed_in(match, "nickname", parsed))
    # "My gym" is this one, but "gym" alone is still any.
    owner = "" if " " in nickname else typed_in(match, "owner", parsed)
    return Naming(key_of(f"{owner} {nickname}"), merchant)


def _nickname(match: Match, parsed: Parsed) -> Naming | None:
    spans, (term, *others) = match.spans("nickname", "quoted"), terms_in(match, "names")
    lacks_quotes = match.has("quoted") and parsed.text[spans[0].start - 1] not in QUOTES
    if others or lacks_quotes or not is_a_name(spans, parsed):
        return None
    return Naming(key_of(parsed.typed(spans)), term)


def _project(match: Match, parsed: Parsed) -> Project | None:
    tag = project_tag(typed_in(match, "name", parsed))
    is_short = tag.count("-") < _LONGEST_PROJECT_NAME
    is_named = tag[:1].isalpha() and is_short and not has_a_price(match.spans("name"))
    return Project(tag) if is_named else None


_EFFECTS: dict[str, Callable[[Match, Parsed], Effect | None]] = {
    "payday": _payday,
    "usual": _usual,
    "leave_out": _leave_out,
    "filing": _filing,
    "likely_filing": _filing,
    "companion": _companion,
    "place": _place,
    "nickname": _nickname,
    "project": _project,
}
