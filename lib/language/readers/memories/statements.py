"""Sentences that are worth remembering, each read into its effect."""

import re
from dataclasses import replace

from lib.intents.changing import Record
from lib.intents.effects import Draft, Filing, LeaveOut, Naming, Payday, Project, Usual
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.entries import read_entries
from lib.language.readers.memories.patterns import (
    FROM_NOW_ON,
    I_AM,
    IS,
    Patterns,
    category_of,
    is_a_name,
    is_capitalised,
    parsed_alone,
    slot,
    spans_of,
    terms_of,
    thing_of,
)
from lib.language.readers.memories.trips import read_trip
from lib.language.senses import S
from lib.language.spans import any_has
from lib.query import Field
from lib.words import key_of

STATEMENTS = Patterns[Draft]()

NAME = r"(?P<name>.{1,50}?)"
_WHAT = r"(?P<what>.{1,120}?)"
_CATEGORY = r"(?P<category>[^,]{1,40}?)(?: category)?"
_NICKNAME = r"(?P<nickname>[^,]{1,40}?)"


@STATEMENTS.rule(
    "use using assume default log record enter switch paying everything all amounts prices entries"
    " expenses things until till til away abroad visiting travelling traveling landed arrived"
    " staying holiday vacation trip im m am re were",
    r".+",
)
def _trip(_: re.Match[str], parsed: Parsed) -> Draft | None:
    return read_trip(parsed)


_MONTHLY = r"(?:(?:of )?(?:the|each|every) month|monthly)"
_DAY = rf"(?:{_MONTHLY},? )?(?:on |every )?(?:the )?(?P<day>[\w -]{{1,16}}?)(?:,? {_MONTHLY})?"
_ALWAYS = r"(?:always |usually |normally )?"


@STATEMENTS.rule(
    "paid payday pay salary wages paycheck paycheque",
    rf"(?:(?:i|we) {_ALWAYS}get|{I_AM}) {_ALWAYS}paid {_DAY}",
    rf"(?:i|we) {_ALWAYS}(?:get|receive) (?:my|our) (?:salary|pay|wages|payche(?:ck|que)) {_DAY}",
    rf"(?:my |our )?pay ?day(?:{IS}| falls|:) {_ALWAYS}{_DAY}",
    rf"(?:my |our )?(?:salary|pay|wages|payche(?:ck|que)) {_ALWAYS}"
    rf"(?:comes?(?: in)?|arrives?|lands?|hits|goes in|(?:is|are) paid) {_DAY}",
)
def _payday(match: re.Match[str], parsed: Parsed) -> Draft | None:
    spans = spans_of(match["day"], parsed)
    when = spans_of(f"the {match['day']}", parsed)
    day = next((s[S.ORDINAL] for s in spans if s.has(S.ORDINAL)), None) if len(spans) == 1 else None
    if day is None and len(when) == 1 and when[0].has(S.WHEN) and when[0].has(S.POSITION):
        day = when[0][S.WHEN].resolve(parsed.calendar).start.day
    return Draft(parsed.text, Payday(day)) if day and 1 <= day <= 31 else None


@STATEMENTS.rule(
    "usual regular go",
    rf"(?:my|our|the) (?:usual|regular|go-to)(?: order)?(?: (?P<name>[a-z]+(?: [a-z]+)?))??"
    rf"(?P<place> (?:at|from) .{{1,40}}?)?(?: order)?(?:{IS}| costs| ?=) {_WHAT}",
    rf"(?:save|set|make) {_WHAT} (?:as )?my usual",
    rf"{_WHAT} is my usual",
)
def _usual(match: re.Match[str], parsed: Parsed) -> Draft | None:
    name = slot(match, "name")
    what = re.sub(r"(?i)^an? ", "", match["what"])
    described = parsed_alone(f"{name} {what} {slot(match, 'place')}", parsed)
    if "?" in parsed.text or any_has(spans_of(name, parsed), S.SPEND, S.GRAIN, S.EVERY, S.FOREIGN):
        return None
    reading = read_entries(described)
    match reading and reading.meaning:
        case Record(entries=[entry]) if entry.amount and not entry.date:
            priced = replace(entry, currency=entry.currency or parsed.currency)
            return Draft(parsed.text, Usual(priced, key_of(name)))
    return None


OMIT = r"(?:leave out|exclude|ignore|skip|hide|omit|filter out)"
_COUNT = r"(?:count|include|show(?: me)?)"
TOTALS = (
    r"(?: (?:from|of|in|on|towards?|as) (?:all |any )?(?:of )?(?:my |the |our |your )?"
    r"(?:totals?|answers?|spending|figures|numbers|results|reports?|questions|sums))?"
)
_OMITTED = (
    rf"(?:(?:{OMIT}|(?:don'?t|do not) {_COUNT}) {_WHAT}|(?:leave|keep) (?P<kept>.{{1,120}}?) out)"
)


@STATEMENTS.rule(
    "always now forward future default here permanently never ever stop",
    rf"(?:always|{FROM_NOW_ON},?(?: always| please)?) {_OMITTED}{TOTALS}(?:,? {FROM_NOW_ON})?",
    rf"{_OMITTED}{TOTALS},? (?:always|permanently|{FROM_NOW_ON})",
    rf"(?:never|(?:don'?t|do not) ever) {_COUNT} {_WHAT}{TOTALS}(?: again)?",
    rf"i never want (?:to see )?{_WHAT}(?: counted| included)?(?= in |$){TOTALS}",
    rf"stop (?:counting|including) {_WHAT}{TOTALS}",
    rf"{_WHAT} should (?:never (?:count|be (?:counted|included))|always be (?:left out|excluded))"
    + TOTALS,
)
def _leave_out(match: re.Match[str], parsed: Parsed) -> Draft | None:
    terms = terms_of(slot(match, "what") or slot(match, "kept"), parsed)
    return Draft(parsed.text, LeaveOut(terms)) if terms and not _asks(parsed) else None


_FILE = r"(?:file|put|categori[sz]e|class(?:ify)?|count|log|mark|treat|record|book)"
_UNDER = r"(?:as|under|in|into|to)"
_SOURCE = rf"(?:(?:anything|everything|purchases|stuff) (?:from|at) )?{NAME}"
_BELONGS = rf"(?:is|are|means|(?:go|goes|counts?|belongs?) {_UNDER})"


@STATEMENTS.rule(
    "always now forward future default here anything everything whenever",
    rf"{_SOURCE}{IS} always(?: filed| counted)?(?: {_UNDER})? {_CATEGORY}",
    rf"{_SOURCE} always {_BELONGS} {_CATEGORY}",
    rf"{_SOURCE} should always (?:be(?: filed| counted)?|go|count)(?: {_UNDER})? {_CATEGORY}",
    rf"(?:always|{FROM_NOW_ON},?(?: always)?) {_FILE} {_SOURCE} {_UNDER} {_CATEGORY}",
    rf"(?:{_FILE} {_SOURCE} {_UNDER}) {_CATEGORY},? (?:always|{FROM_NOW_ON})",
    rf"{FROM_NOW_ON},? {_SOURCE} {_BELONGS} {_CATEGORY}",
    rf"{_SOURCE} {_BELONGS} {_CATEGORY},? (?:always|{FROM_NOW_ON})",
    rf"(?:anything|everything) (?:from|at) {NAME} {_BELONGS} {_CATEGORY}",
    rf"whenever i (?:shop at|go to|buy from|pay) {NAME},? (?:it'?s|that'?s|{_FILE} it {_UNDER})"
    rf" {_CATEGORY}",
)
def _filing(match: re.Match[str], parsed: Parsed) -> Draft | None:
    category, thing = category_of(match["category"], parsed), thing_of(slot(match, "name"), parsed)
    if not (category and thing) or thing.field not in (Field.MERCHANT, Field.WORD):
        return None
    return None if _asks(parsed) else Draft(parsed.text, Filing(thing, category.name))


_PETS = frozenset(
    "dog cat puppy pup kitten rabbit bunny hamster parrot budgie bird horse pony fish goldfish"
    " tortoise turtle ferret pig lizard gecko snake pet labrador retriever poodle beagle".split()
)
_PLACES = frozenset(
    "place shop store spot joint guy lady cafe bar pub restaurant diner bakery deli market gym"
    " supermarket salon barber hairdresser dentist doctor vet mechanic garage pharmacy landlord"
    " station butcher grocer takeaway cleaner provider company studio club school".split()
)
_OPINIONS = re.compile(
    r"(?i)\b(?:best|worst|most|least|only|right|wrong|same|other|next|last|first|second|one"
    r"|(?:big|cheap|prici|dear|nic|great|small|larg)g?est)\b"
)
_THAT_IS = rf"(?:that'?s|that is|it'?s|which is|{_FILE} (?:it|that|him|her|them) {_UNDER}|under)"
_ALSO_NAMES = (S.OPERATION, S.MOST, S.BELOW, S.CENTS, S.CURRENCY, S.FILLER, S.PLAIN, S.SOMEONE)
_OWN = r"(?P<owner>my|our)"


@STATEMENTS.rule(
    "my our",
    rf"{NAME}{IS} {_OWN} {_NICKNAME}(?: ?[,.;:–—-]? (?:so |and )?{_THAT_IS} {_CATEGORY})?",
    rf"{_OWN} {_NICKNAME}(?:'s name is| is called| is named) {NAME}"
    rf"(?: ?[,.;:–—-]? (?:so |and )?{_THAT_IS} {_CATEGORY})?",
)
def _companion(match: re.Match[str], parsed: Parsed) -> Draft | None:
    """Someone whose name stands for a category. A pet's goes without saying."""
    name, relation = slot(match, "name"), key_of(match["nickname"]).split()
    implied = "pets" if _PETS.intersection(relation[-1:]) else ""
    category = category_of(slot(match, "category") or implied, parsed)
    # "Max" and "Penny" are words too.
    doubles = name.isalpha() and name.istitle() and any_has(spans_of(name, parsed), *_ALSO_NAMES)
    if not (category and (doubles or is_a_name(name, parsed))) or _asks(parsed):
        return None
    thing = thing_of(name, parsed)
    if thing and thing.field is Field.MERCHANT and _PLACES.intersection(relation[-1:]):
        return Draft(parsed.text, Filing(thing, category.name))
    return Draft(parsed.text, Naming(key_of(name), category))


@STATEMENTS.rule(
    " ".join(_PLACES),
    rf"{NAME}{IS} (?:the|{_OWN}) {_NICKNAME}",
    rf"(?:the|{_OWN}) {_NICKNAME}{IS} (?P<called>called |named )?{NAME}",
)
def _place(match: re.Match[str], parsed: Parsed) -> Draft | None:
    name = slot(match, "name")
    nickname = re.sub("^(?:favou?rite|local|usual) ", "", key_of(match["nickname"]))
    if nickname.rpartition(" ")[2] not in _PLACES or _OPINIONS.search(nickname) or _asks(parsed):
        return None
    merchant = thing_of(name, parsed)
    if not merchant or merchant.field is not Field.MERCHANT:
        return None
    # "The coffee shop is closed" names nobody.
    comes_last = match.start("name") > match.start("nickname")
    if comes_last and merchant.unseen and not (slot(match, "called") or is_capitalised(name)):
        return None
    trades = (s[S.TERM].category for s in spans_of(nickname, parsed) if s.has(S.TERM))
    merchant = replace(merchant, category=merchant.category or next(trades, ""))
    # "My gym" is this one, but "gym" alone is still any.
    owned = match["owner"] and " " not in nickname
    return Draft(
        parsed.text, Naming(key_of(f"{match['owner']} {nickname}") if owned else nickname, merchant)
    )


@STATEMENTS.rule(
    "mean means short stands call",
    rf"(?:when(?:ever)? i (?:say|write|type)|by) {_NICKNAME},? i mean {NAME}",
    rf"{_NICKNAME} (?:means|is short for|stands for) {NAME}",
    rf"i call {NAME} (?P<nickname>the [^,]{{1,40}}?|[\"“'][^,]{{1,40}}?[\"”'])",
)
def _nickname(match: re.Match[str], parsed: Parsed) -> Draft | None:
    nickname, known = slot(match, "nickname"), terms_of(slot(match, "name"), parsed)
    if len(known) != 1 or not is_a_name(nickname, parsed) or _asks(parsed):
        return None
    return Draft(parsed.text, Naming(key_of(nickname).removeprefix("the "), known[0]))


_START = rf"(?:start|begin|create|open|set up|kick off|(?:{I_AM} )?starting|(?:i|we) started)"
_NEW = r"(?:(?:an?|the|my|our) )?(?:new )?"


@STATEMENTS.rule(
    "project",
    rf"(?:{_START}|add|new) {_NEW}project(?: called| named| for|:| -)? (?:the |my |our )?{NAME}",
    rf"(?:{_START}(?: tracking)?|resume|reopen|restart|new) {_NEW}{NAME} project",
    rf"track (?:the |my |our )?{NAME} as a project",
)
def _project(match: re.Match[str], parsed: Parsed) -> Draft | None:
    tag = project_tag(match["name"])
    named = tag[:1].isalpha() and tag not in ("a", "the", "my", "our", "new", "a-new")
    priced = any(is_amount(span) and not span.has(S.YEAR) for span in parsed.spans)
    if not named or priced or tag.count("-") > 3:
        return None
    return Draft(parsed.text, Project(tag))


def project_tag(name: str) -> str:
    return key_of(name).replace(" ", "-")


def _asks(parsed: Parsed) -> bool:
    return parsed.text.rstrip().endswith("?") and not parsed.text.casefold().startswith(
        ("can", "could")
    )
