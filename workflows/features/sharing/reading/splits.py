"""Reading who paid for an entry and whose cost it is, apart from the entry itself."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import cast

from lib.intents.reading import Amendment, Reference
from lib.language.candidates import chosen
from lib.language.parsing import Parsed, is_amount, number_of
from lib.language.patterns.matching import Filling, Match
from lib.language.patterns.syntax import CONTEXT
from lib.language.readers import amendments
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has
from workflows.features.sharing.intents import (
    SPEAKER,
    WORK,
    AboutPeople,
    Named,
    Part,
    ShareAlways,
    Shared,
    Split,
    Unit,
)
from workflows.features.sharing.reading.people import PERSON, STRANGE, words_for_people

_LARGEST_COUNT = 99
_OF_PEOPLE = ("with", "among", "ways", "ratio", "parts", "without")
_LOOSE_MARKS = re.compile(r"\(\s*\)|^[\s,;:.-]+|[\s,;:-]+$|[,;:-][ ,;:-]*(?=[,;:.])")
_MOST_WAYS = 100


@dataclass(frozen=True, slots=True)
class Phrase:
    frame: str
    match: Match
    own: list[Span]  # without what only has to stand beside it

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(each.value for each in self.match.each("person"))


def split_in(spans: list[Span], parsed: Parsed) -> AboutPeople | None:
    """`spans` have their people marked."""
    found = _phrases(spans, parsed)
    phrases = _without_overlaps([each for each in found if not _names_a_thing(each, found)])
    frames = {phrase.frame for phrase in phrases}
    splits = any(phrase.match.has("split") for phrase in phrases)
    is_sure = any(map(_is_sure, found)) or (
        splits and (not frames.isdisjoint(_OF_PEOPLE) or bool(frames & {"payer", "payment"}))
    )
    if not (is_sure or any(phrase.match.has("may") for phrase in phrases)):
        otherwise = _split_alone(phrases, parsed) if splits else _listed_last(spans, parsed)
        return _only_people(spans, parsed) or otherwise
    if not is_sure:  # "Ben paid 40 for lunch with Cleo" splits nothing
        phrases = [each for each in phrases if each.match.has("may") or each.frame == "each"]
    beside = _beside(phrases, parsed)
    if any_has(beside, *AMOUNTS) and not _has_a_sum(beside):  # "3 beers, 5 each" is their price
        phrases = [each for each in phrases if each.frame != "each"]
    split = Split()
    for phrase in sorted(phrases, key=lambda phrase: phrase.frame == "debtor"):
        split = _with(phrase, split, parsed)
    if (
        not split.says_whose
        and {part.person for part in split.payers} <= {SPEAKER}
        and _has_a_sum(parsed.inner)
    ):
        return None  # "I paid 20 for lunch"
    subjects = [name for each in phrases if each.frame == "split" for name in each.people]
    if subjects and SPEAKER not in subjects and not split.payers:
        split = replace(split, ways=-1)  # "Ben and Cleo split a taxi" doesn't say who paid
    rest = _rest(phrases, split, parsed)
    if len(split.payers) == 1 and not _has_a_sum(_beside(phrases, parsed)):
        split = replace(split, payers=(Part(split.payers[0].person),))
    return _meaning(split, rest, parsed, is_sure=is_sure)


def _phrases(spans: list[Span], parsed: Parsed) -> list[Phrase]:
    found = []
    for frame, match in parsed.language.frames("splits").within(spans):
        beside = match.spans(CONTEXT)
        found.append(Phrase(frame, match, [s for s in match.spans("phrase") if s not in beside]))
    return found


def _names_a_thing(phrase: Phrase, found: Sequence[Phrase]) -> bool:
    """Beside a split, "paid 30 for Zorbo" and "pizza with pepperoni" name no person."""
    splits = [each for each in found if each.frame in ("split", "ways", "ratio")]
    if phrase.frame == "with" and any_has(phrase.own, STRANGE):
        return not any(each.own[0].start < phrase.own[0].start for each in splits)
    return phrase.frame == "among" and len(phrase.people) == 1 and bool(splits)


def _is_sure(phrase: Phrase) -> bool:
    lists_the_speaker = phrase.frame == "parts" and SPEAKER in phrase.people and phrase.people[1:]
    return phrase.match.has("sure") or bool(lists_the_speaker)


def _without_overlaps(found: Sequence[Phrase]) -> list[Phrase]:
    """The earliest, and of those the longest, until the message ends."""
    chosen: list[Phrase] = []
    for each in sorted(found, key=lambda each: (each.own[0].start, -each.own[-1].end)):
        if not chosen or each.own[0].start >= chosen[-1].own[-1].end:
            chosen.append(each)
    return chosen


def _with(phrase: Phrase, split: Split, parsed: Parsed) -> Split:
    match, people = phrase.match, phrase.people
    split = replace(split, everyone=split.everyone or match.has("everyone"))
    match phrase.frame:
        case "unshared":
            return replace(split, unshared=True)
        case "alone":
            return replace(split, among=split.among + (people or (SPEAKER,)))
        case "among":
            return replace(split, among=split.among + people, may_be_a_gift=match.has("gift"))
        case "split":
            return replace(split, divides=True, among=split.among + people)
        case "with":
            return replace(split, together_with=split.together_with + people, divides=True)
        case "without" | "leaves":
            return replace(split, without=split.without + people)
        case "joins":
            return replace(split, joining=split.joining + people)
        case "ways":
            ways = number_of(match.spans("ways")[0]) + match.has("more")
            return replace(
                split, ways=int(ways) if ways % 1 == 0 and 0 < ways <= _MOST_WAYS else -1
            )
        case "ratio":
            return replace(
                split, ratio=match.value("ratio"), together_with=split.together_with + people
            )
        case "each":
            return replace(split, each=parsed.money(match.spans("each")[0])[0])
        case "parts":
            return replace(split, parts=split.parts + tuple(_parts(phrase, parsed)))
    return _with_who_pays(phrase, split, parsed)


def _with_who_pays(phrase: Phrase, split: Split, parsed: Parsed) -> Split:
    match, people = phrase.match, phrase.people
    match phrase.frame:
        case "claim" if split.together_with or split.ways:
            return replace(split, ways=-1)  # whose share is claimed can't be told
        case "claim":
            return replace(split, among=people or (WORK,))
        case "debtor":
            return (
                replace(split, may_be_a_gift=False)
                if split.says_whose
                else replace(split, among=people)
            )
        case "payment":
            return replace(split, payers=split.payers + tuple(_parts(phrase, parsed)))
    among = (SPEAKER,) if match.has("mine") else ()
    return replace(split, payers=split.payers + tuple(map(Part, people)), among=split.among + among)


def _parts(phrase: Phrase, parsed: Parsed) -> Iterator[Part]:
    sizes = [(unit, each) for unit in Unit for each in phrase.match.each(unit)]
    sizes.sort(key=lambda size: size[1].spans[0].start)
    for person, (unit, size) in zip(phrase.people, sizes, strict=True):
        yield _part(person, unit, size, parsed)


def _part(person: str, unit: Unit, size: Filling, parsed: Parsed) -> Part:
    if unit is Unit.REST:
        return Part(person)
    if unit is Unit.FRACTION:
        over, under = size.value.split("-") if isinstance(size.value, str) else size.value
        return Part(person, unit, Decimal(over), int(under))
    if isinstance(size.value, str):
        return Part(person, unit, Decimal(size.value))
    amount, currency = parsed.money(size.spans[0])
    return Part(person, unit, amount, currency=currency)


def _has_a_sum(spans: Sequence[Span]) -> bool:
    return any(is_amount(span) and not _counts_things(span) for span in spans)


def _counts_things(span: Span) -> bool:
    is_large = span.has(S.NUMBER) and span[S.NUMBER] > _LARGEST_COUNT
    return span.has("COUNT", "BEFORE_A_PLURAL") and not is_large


def _beside(phrases: Sequence[Phrase], parsed: Parsed) -> list[Span]:
    taken = [span for phrase in phrases for span in phrase.own]
    return [s for s in parsed.inner if not any(t.start < s.end and s.start < t.end for t in taken)]


def _rest(phrases: Sequence[Phrase], split: Split, parsed: Parsed) -> str:
    """The message without the phrases. If they hold its only sums, it keeps their total."""
    lacks_a_sum = not _has_a_sum(_beside(phrases, parsed))
    keeps_the_verb = lacks_a_sum and len(split.payers) == 1
    letters = list(parsed.text)
    for phrase in phrases:
        kept = phrase.match.spans("verb") if keeps_the_verb else []
        for span in (span for span in phrase.own if span not in kept):
            letters[span.start : span.end] = " " * (span.end - span.start)
    rest = _LOOSE_MARKS.sub("", re.sub(r" +", " ", "".join(letters))).strip()
    if lacks_a_sum and split.payers[1:] and all(p.unit is Unit.AMOUNT for p in split.payers):
        total, currency = sum(part.size for part in split.payers), split.payers[0].currency
        return f"{total} {currency or ''} {rest}"
    heads = split.ways or len({*split.among} or {SPEAKER, *split.together_with})
    if lacks_a_sum and split.each and heads > 1:
        each = next(phrase.match.spans("each")[0] for phrase in phrases if phrase.frame == "each")
        return f"{rest} {split.each * heads} {parsed.money(each)[1] or ''}".strip()
    return rest


def _meaning(split: Split, rest: str, parsed: Parsed, *, is_sure: bool) -> AboutPeople | None:
    alone = parsed.with_text(rest)
    frame, match = next(parsed.language.frames("splits_rest").fitting(alone.inner), ("", None))
    if frame == "standing" and not split.payers:
        return ShareAlways(split, is_tentative=not is_sure)
    pointer = _pointer(match, alone) if match else None if rest else Reference()
    is_definite = pointer == Reference() or bool(match and match.has("definite"))
    has_a_sum = _has_a_sum(alone.inner)
    if pointer is None and any_has(alone.inner, S.ASKS) and not has_a_sum:
        return None
    # With no total, "lunch, my share was 34" is a plain entry.
    pointer = pointer if is_definite or not split.parts else None
    is_sure = is_sure and (has_a_sum or pointer is not None)
    return Shared(split, rest, pointer, is_definite, is_tentative=not is_sure)


def _pointer(match: Match, rest: Parsed) -> Reference | None:
    if not match.has("row"):
        return Reference()
    sentence = words_for_people(rest.language)["pointing"].format(rest.typed(match.spans("row")))
    reading = chosen(amendments.candidates(rest.with_text(sentence)))
    points = isinstance(reading.meaning, Amendment) and reading.is_plain
    return cast(Amendment, reading.meaning).reference if points else None


def _split_alone(phrases: Sequence[Phrase], parsed: Parsed) -> AboutPeople | None:
    """ "Split everything" and "split that" say nothing of people, but need nothing more."""
    split = Split(divides=True)
    said = _meaning(split, _rest(phrases, split, parsed), parsed, is_sure=False)
    points = isinstance(said, Shared) and said.pointer and not _has_a_sum(parsed.inner)
    return said if points or isinstance(said, ShareAlways) else None


def _listed_last(spans: list[Span], parsed: Parsed) -> AboutPeople | None:
    """ "Surf lesson 80, me and Priya" is for those two."""
    for at in (at for at, span in enumerate(spans[1:-2], 2) if span.has(S.BREAK, *AMOUNTS)):
        for _, match in parsed.language.frames("people").fitting(spans[at:-1]):
            phrase = Phrase("among", match, spans[at:-1])
            if match.has("everyone") or (SPEAKER in phrase.people and phrase.people[1:]):
                split = Split(among=phrase.people, everyone=match.has("everyone"))
                return _meaning(split, _rest([phrase], split, parsed), parsed, is_sure=False)
    return None


def _only_people(spans: list[Span], parsed: Parsed) -> Named | None:
    for _, match in parsed.language.frames("people").fitting(spans[1:-1]):
        named = match.spans("person")
        if not any(span.spellings and parsed.typed([span]).islower() for span in named):  # typos
            split = Split(together_with=tuple(span[PERSON] for span in named))
            return Named(replace(split, everyone=match.has("everyone")), is_tentative=True)
    return None
