"""Reading a wish for something to happen regularly: an entry, or a digest."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.changing import Details
from lib.intents.confirming import Offer
from lib.intents.schedules import ListSchedules, ScheduleEntry, StopSchedules
from lib.language.asides import order_in
from lib.language.candidates import Candidate
from lib.language.clauses import is_idle
from lib.language.details import details_of
from lib.language.english import word_lists
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.digests import STOP, read_digest
from lib.language.readers.entries.assertions import is_a_question
from lib.language.readers.memories.patterns import parsed_alone, terms_of
from lib.language.readers.recurrences import (
    Remainder,
    Repetition,
    cut_recurrence,
    cut_repetition,
    respelled,
)
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, says, values
from lib.periods import Grain
from lib.reading import Evidence, Reading
from lib.recurrence import Rhythm
from lib.words import words_of

_LONGEST_MESSAGE = 300
_LONGEST_TERSE = 6
_REQUESTING = word_lists("schedules")["requesting"]
_CUE = re.compile(
    r"every|each|[a-z]ly\b|annual|days\b|schedul|recurr|repeat|auto|standing"
    r"|logging|digest|stop|any ?more|summar|report|recap"
    r"|(?:\ba|per|/) ?(?:week|wk|fortnight|mo|quarter|year|yr)"
)
_AUTOMATIC = r"(?:scheduled?|recurring|repeating|automatic(?:ally)?|auto(?:-? ?log(?:ging|ged)?)?)"
_THING = r"(?:entry|entries|payments?|expenses?|transactions?|charges?|bills?|ones?)"
_POLITE = (
    r"(?:(?:ok(?:ay)?|hey|hi|also|and|so|um|please|pls|plz|kindly|just|(?:can|could|would|will) you"
    r"|you can|let'?s|(?:i|we)(?: want| need|'d like| would like)(?: you)? to),? )*"
)
_ORDER = (
    rf"(?:^|(?<=,) ){_POLITE}(?:add|log|record|enter|(?:put|note|write|jot) down|put(?: in)?"
    r"|set ?up|set|create|make|change|update|new)\b(?: an?\b)?"
)
_ORDER_AT_THE_END = rf"\b{_POLITE}(?:log|add|record|schedule) (?:it|that|this)\b"
_LISTING = re.compile(
    rf"{_POLITE}(?:(?:show|list|see|view|what|which|what's|do|are|is|have|got|you|i|we|me|my|our"
    r"|the|all|any) )*(?:schedules?|scheduled|standing orders|automatic(?:ally)?|auto-?log\w*"
    rf"|logging automatically)(?: (?:{_THING}|do|i|we|have|are|there|set|up|got|please))*\W*",
    re.IGNORECASE,
)
_SAYS_NOTHING = (
    rf"\b(?:{_AUTOMATIC}|{_THING}|schedules|standing orders?|logging|adding|recording|log"
    r"|please|pls|can you|could you|the|my|our|all|for|of|from|any ?more|i|we|everything)\b"
    r"|[^\w ]+$"
)
_ONLY_SAYS_IT_RECURS = (
    r"\b(?:it(?:'?s| is)? )?(?:due|repeats?|recurs|goes out|comes out|from now on|please)\b|\?$"
)
_NOT_A_FIXED_PAYMENT = (
    *(S.NOT, S.UNREAL, S.OPINION, S.USUALLY, S.HABIT, S.FORBIDS, S.LOW, S.HIGH, S.OPERATION),
    *(S.VERSUS, S.COMPARATIVE, S.CUE, S.REFERS, S.ASKS, S.ROWS),
)
_ROUGHLY = r"\b(?:about|around|roughly|like|spends?|spending|budget|limit|cap|max|used to)\b"
_WHICH_DAYS = Say(
    "I couldn't tell the days from that, so I set nothing."
    " Say, for one, “rent 1850 every month on the 1st” or “cleaner 60 every other Friday”.",
    understood=False,
)
_ONLY_A_HABIT = Say("That sounds like a habit and not a fixed payment, so I logged nothing.")


def read_schedule_request(parsed: Parsed) -> Reading | None:
    if len(parsed.text) > _LONGEST_MESSAGE or not _CUE.search((text := respelled(parsed)).lower()):
        return None
    if text != parsed.text:
        parsed = parsed_alone(text, parsed)
    clauses, asides = order_in(parsed.spans, _belongs)
    intent = None
    if asides and not any_has(asides, S.FORBIDS):
        intent = _request(parsed_alone(_text_of(clauses, parsed), parsed), amid_chat=True)
    # What seemed an aside may hold the name: "I joined a gym. 30 every month".
    intent = intent or _request(parsed, amid_chat=bool(asides))
    if isinstance(intent, Offer):
        return Reading(intent.wish, Evidence.THIN)
    return Reading(intent) if intent else None


def _belongs(span: Span) -> bool:
    requests = not _REQUESTING.isdisjoint(words_of(span.word))
    return requests or is_amount(span) or span.has(S.PER, S.EVERY)


def _text_of(clauses: list[list[Span]], parsed: Parsed) -> str:
    asked = parsed.text[clauses[-1][-1].end :].startswith("?")
    return ", ".join(map(parsed.typed, clauses)) + "?" * asked


def _request(parsed: Parsed, *, amid_chat: bool) -> Intent | None:
    for reader in (read_digest, _listing, _stopping):
        if intent := reader(Remainder(parsed)):
            return intent
    return _entry(Remainder(parsed), amid_chat=amid_chat)


def _listing(rest: Remainder) -> Intent | None:
    return ListSchedules() if _LISTING.fullmatch(rest.text) else None


def _stopping(rest: Remainder) -> Intent | None:
    """ "Delete the rent payment" means a row, so something must say that this one repeats."""
    verb = rest.cut(rf"^{_POLITE}(?:i |we )?(?:want to )?(?:{STOP}|end\b|unschedule)")
    if not verb:
        return None
    repeats = rest.has(rf"\b(?:{_AUTOMATIC}|schedules|standing orders?|logging)\b")
    # A "monthly pass" may be one row, which can be deleted but not stopped.
    removes = re.search("(?i)delete|remove|drop", verb[0])
    repetition = cut_repetition(rest, adjective=not removes)
    ends = re.search("(?i)stop|unschedule", verb[0]) or rest.has(r"\bany ?more\b")
    if repetition:
        cut_recurrence(rest, repetition.rhythm)
    while rest.cut(_SAYS_NOTHING):
        pass
    only_a_name = ends and terms_of(rest.text, rest.parsed)
    return StopSchedules(rest.text) if repeats or repetition or only_a_name else None


def _entry(rest: Remainder, *, amid_chat: bool) -> Intent | None:
    if not any(map(is_amount, rest.parsed.spans)):
        return None
    asks = rest.has(r"\?$") and not rest.has(r"\b(?:can|could|would|will) you\b")
    explicit = rest.cut(_ORDER_AT_THE_END) is not None
    while rest.cut(rf"(?:\bas )?(?:\ban? )?\b(?:{_AUTOMATIC}|standing order)\b(?: {_THING})?:?"):
        explicit = True
    ordered = rest.cut(_ORDER) is not None
    on_a_day = rest.has(r"\bon the \d") and not any_has(rest.parsed.spans, S.PAID)
    repetition = cut_repetition(rest, adjective=explicit or on_a_day)
    if explicit and ordered and on_a_day:
        repetition = repetition or Repetition(Rhythm(Grain.MONTH))
    if asks or not repetition:
        return _WHICH_DAYS if explicit and rest.parsed.text.lower().startswith("sched") else None
    if rest.has(_ROUGHLY):
        return _ONLY_A_HABIT if rest.has(r"^(?:i|we) (?:\w+ )?spend\b") else None
    recurrence, day_named = cut_recurrence(rest, repetition.rhythm)
    ordered = rest.cut(_ORDER) is not None or ordered or explicit  # it may follow the days
    while rest.cut(_ONLY_SAYS_IT_RECURS):
        pass
    entry = ScheduleEntry(Details(), recurrence, day_named)
    return _with_details(
        entry, parsed_alone(rest.text, rest.parsed), repetition, ordered, amid_chat
    )


def _with_details(
    said: ScheduleEntry, parsed: Parsed, repetition: Repetition, ordered: bool, amid_chat: bool
) -> Intent | None:
    """`ordered`: the message told the bot to do it, so it is no remark."""
    day_named = said.day_named
    words = [span for span in parsed.spans if not is_idle(span)]
    amounts = [span for span in words if is_amount(span)]
    if not amounts or is_a_question(parsed.spans) or not _is_own_payment(words):
        return None
    if amounts[0].has(S.YEAR) and not (day_named or ordered):
        return None
    if len(amounts) > 1 or any_has(words, S.WHEN, S.ORDINAL, S.DAYS, S.GRAIN, S.PER, S.EVERY):
        return _WHICH_DAYS if not repetition.in_passing else None
    amount, currency = parsed.money(amounts[0])
    terse = len(words) <= _LONGEST_TERSE
    entry = replace(details_of(words, parsed, terse=terse), amount=amount, currency=currency)
    known = any_has(words, S.TERM, S.KIND) or ordered
    if not (entry.merchant or entry.note or entry.category or entry.kind):
        return None
    past = says(words, "paid", "bought", "spent", "cost") or "past" in values(words, S.COPULA)
    if past and not day_named:
        return None  # "paid 30 for the gym, monthly" is an entry
    dated = day_named and repetition.rhythm.grain.months
    remark = repetition.in_passing and not (dated or ordered)
    if remark and not known:
        return None
    wish = replace(said, entry=entry)
    return Offer(wish) if (amid_chat and not ordered) or remark or past or not terse else wish


def _is_own_payment(words: list[Span]) -> bool:
    """ "My brother pays 2400" is not, but "I pay my brother 200" and "Acme pays me" are."""
    plain = [span for span in words if not span.has(S.TERM, S.KIND)]
    doubting = [span for span in having(plain, *_NOT_A_FIXED_PAYMENT) if span.word != "payment"]
    verb = next(iter(having(words, S.PAID, S.SPEND, S.COPULA, S.KIND, S.AUXILIARY)), None)
    before = words[: words.index(verb)] if verb else []
    anothers = any_has(before, S.SOMEONE) or (verb is not None and verb.word == "pays")
    judged = verb is not None and verb.has(S.COPULA) and any(map(is_amount, before))
    return not (doubting or judged) and not (anothers and not any_has(words, S.ME))


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if reading := read_schedule_request(parsed):
        yield Candidate(reading, named=4)
