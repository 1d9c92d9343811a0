"""Asking to see the conversation, or to see, use, keep or end memories."""

import re

from lib.intents import Intent
from lib.intents.changing import Details
from lib.intents.context import Recap, ShowContext
from lib.intents.highlights import (
    ListConversations,
)
from lib.intents.memory import (
    CountAgain,
    EndProject,
    EndTrip,
    Forget,
    ListMemories,
    LogUsual,
    Remember,
    ShowUsualCategories,
)
from lib.language.details import day_in
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.memories.habits import USUAL_CATEGORIES
from lib.language.readers.memories.patterns import (
    I_AM,
    I_HAVE,
    IS,
    MINE,
    SHOW,
    WORDS,
    Patterns,
    entry_in,
    first_match,
    parsed_alone,
    slot,
    spans_of,
    terms_of,
)
from lib.language.readers.memories.statements import NAME, STATEMENTS, TOTALS, project_tag
from lib.language.senses import S
from lib.language.spans import any_has, having
from lib.language.vocabulary import ALIAS
from lib.query import Field, Term
from lib.words import key_of

REQUESTS = Patterns[Intent]()

_TALKED = (
    r"what (?:did|have|were|are|was) (?:we|i) (?:just |been )?"
    r"(?:(?:talk|chat)(?:ed|ted|t?ing)? about|discuss(?:ed|ing)?"
    r"|ask(?:ed|ing)?(?: you)?(?: about)?)"
)

REQUESTS.means(
    Recap(),
    "talk talked talking chat chatted chatting discuss discussed discussing ask asked asking recap"
    " conversation where",
    rf"(?:remind me,? )?{_TALKED}(?: so far| just now| again)?",
    r"(?:remind|tell) me what we (?:talked about|were talking about|discussed)",
    r"(?:give me a )?(?:quick )?recap|where were we",
    r"(?:recap|sum up|summari[sz]e) (?:our|this|the) (?:conversation|chat)(?: so far)?",
)
REQUESTS.means(
    ListConversations(),
    "conversations chats history time yesterday earlier before previously week",
    rf"{SHOW}{MINE}(?:(?:earlier|past|previous|old|recent) )?(?:conversations|chats)",
    rf"{SHOW}{MINE}(?:conversation|chat) history",
    rf"{_TALKED} (?:last time|yesterday|earlier|before|previously|last week)",
)
REQUESTS.means(ShowContext(), "context", rf"{SHOW}(?:in )?{MINE}(?:current )?context")
REQUESTS.means(
    ListMemories(),
    "memories remember remembered know",
    rf"{SHOW}{MINE}memories",
    r"(?:what (?:do|have) you|(?:show|tell) me what you) (?:remember(?:ed)?|know)"
    r"(?: about (?:me|us))?",
)
REQUESTS.means(
    ShowUsualCategories(),
    "categories",
    rf"(?:what|which) are {USUAL_CATEGORIES}",
)
REQUESTS.means(
    EndTrip(),
    "back home trip holiday vacation",
    rf"{I_AM} (?:back(?: home)?|home)(?: now| again)?(?: from [\w ]{{1,30}})?|back home(?: now)?",
    rf"{MINE}(?:trip|holiday|vacation){IS} (?:over|done|finished)|end {MINE}trip",
)


@REQUESTS.rule(
    "remember know preferences projects usual usuals",
    rf"{SHOW}{MINE}(?P<words>preferences|projects)",
    r"(?:what|which) (?P<words>preferences|projects) (?:do (?:i|we) have|are there|are running)",
    r"what(?:'?s| is| are) (?:my|our) (?P<words>usuals?)(?: order)?(?: again)?",
    rf"what do you remember about {WORDS}",
    rf"what do you (?P<know>know) about {WORDS}",
)
def _some_memories(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """What is known about a shop or a category is in the ledger, unless a memory named it."""
    if slot(match, "know") and not _remembered_name(match["words"], parsed):
        return None
    return ListMemories(words=match["words"])


@REQUESTS.rule(
    "back stop more",
    rf"(?:{I_AM} (?:back(?: home)?|home)(?: now)?[,.!]? (?:so )?)?"
    rf"(?:(?P<home>(?:go |switch )?back to)|stop using|no more) {WORDS}(?: now| again)?",
)
def _leave_currency(match: re.Match[str], parsed: Parsed) -> Intent | None:
    match spans_of(match["words"], parsed):
        case [span] if span.has(S.CURRENCY):
            is_home = parsed.currency in span[S.CURRENCY]
            return EndTrip() if is_home == bool(match["home"]) else None
    return None


_PROJECT = rf"{MINE}(?:{NAME} )??project"


@REQUESTS.rule(
    "project",
    rf"(?:end|finish|close|stop(?: tracking| tagging)?|complete|wrap up|pause) {_PROJECT}",
    rf"(?:end|finish|close|stop) project {NAME}",
    rf"(?:{I_AM} )?(?:done|finished) with {_PROJECT}",
    rf"(?:{I_HAVE} )?(?:finished|completed) {_PROJECT}",
    rf"{_PROJECT}(?:{IS}| has)? (?:now |finally |all )?(?:done|over|finished|completed?|ended)",
)
def _end_project(match: re.Match[str], _: Parsed) -> Intent:
    return EndProject(project_tag(slot(match, "name")))


@REQUESTS.rule(
    "done over finished complete completed",
    rf"{WORDS}{IS} (?:now |finally |all )?(?:done|over|finished|completed?)",
    rf"(?:{I_AM} (?:done|finished) with|{I_HAVE} (?:finished|completed)) {WORDS}",
)
def _end_project_by_name(match: re.Match[str], parsed: Parsed) -> Intent | None:
    term = _remembered_name(match["words"], parsed)
    return EndProject(term.name) if term and term.field is Field.TAG else None


_TIMES = {"two": 2, "2": 2, "three": 3, "3": 3, "four": 4, "4": 4}


@REQUESTS.rule(
    "usual usuals",
    r"(?:(?:just|log|add|i|had|got|bought|grabbed|(?P<when>today|yesterday|this morning),?) )*"
    rf"(?:(?P<times>{'|'.join(_TIMES)}) (?:of |(?=usuals)))?"
    r"(?:the |my )?usual(?(times)s?)(?:,? (?P<words>.{1,40}?))?",
)
def _log_usual(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """It may have a name, a day and a price of its own: "my usual lunch yesterday, 13"."""
    spans = spans_of(f"{slot(match, 'words')} {slot(match, 'when')}", parsed)
    spans = [span for span in spans if span.word not in ("again", "order", "for")]
    whens, amounts = having(spans, S.WHEN), list(filter(is_amount, spans))
    day = day_in(whens[0], parsed) if whens else None
    named = [span for span in spans if span not in whens + amounts]
    if "?" in parsed.text or (whens and not day) or len(amounts) > 1 or len(named) > 1:
        return None
    if named and (amounts or not named[0].has(S.TERM)):
        return None  # "my usual lunch 12" is an entry like any other
    times = _TIMES.get(slot(match, "times").lower(), 1)
    if amounts and times > 1:
        return None  # the price of each, or of all?
    amount, currency = parsed.money(amounts[0]) if amounts else (None, None)
    return LogUsual(Details(amount, currency, day), key_of(named[0].word) if named else "", times)


@REQUESTS.rule(
    "remember mind forget",
    r"(?:remember|(?:keep|bear) in mind|(?:don'?t|do not) forget)"
    r"(?P<that> that|:)?,? (?P<words>.+)",
)
def _remember(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """ "Remember I paid 20 for lunch" is an entry, and "remember when…?" a question."""
    rest = parsed_alone(match["words"], parsed)
    if first_match(STATEMENTS, rest):
        return Remember(rest.text)
    asks = any_has(rest.spans, S.ASKS) or rest.text.endswith("?")
    forgetful = not match["that"] and "forget" in match.string[: match.start("words")].lower()
    logs = entry_in(rest) or any_has(rest.spans, S.LOG)
    return None if asks or forgetful or logs else Remember(rest.text)


@REQUESTS.rule(
    "forget memory rule remembering",
    rf"forget (?:that|what i (?:said|told you) about|(?:the|my) note about) {WORDS}",
    rf"(?:forget|delete|remove) (?:the|my) (?:memory|rule) (?:about|for) {WORDS}",
    r"forget (?:about )?(?:my|the) (?P<words>usual(?: \w+)?|pay ?day|.{1,40} (?:project|rule))",
    rf"stop remembering {WORDS}",
)
def _forget(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """ "Forget that, show me groceries" moves on."""
    moves_on = any_has(spans_of(match["words"], parsed), S.ASKS, S.VERB, S.ONE, S.HINT, S.LINK)
    after_that = match.string[: match.start("words")].lower().endswith("forget that ")
    if after_that and (moves_on or len(match["words"].split()) < 3):
        return None
    return Forget(match["words"])


@REQUESTS.rule("forget", rf"forget (?:about )?(?:the )?{WORDS}")
def _forget_a_name(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """Only a name that a memory gave: "forget rent" takes rent out of the question."""
    return Forget(key_of(match["words"])) if _remembered_name(match["words"], parsed) else None


@REQUESTS.rule(
    "stop always",
    rf"stop (?:leaving out|excluding|ignoring|hiding) {WORDS}{TOTALS}",
    rf"stop leaving {WORDS} out{TOTALS}",
    rf"always (?:include|count) {WORDS}{TOTALS}(?: again)?",
)
def _count_again(match: re.Match[str], parsed: Parsed) -> Intent | None:
    terms = terms_of(match["words"], parsed)
    return CountAgain(terms) if terms else None


def _remembered_name(words: str, parsed: Parsed) -> Term | None:
    """What the words mean, if it was a memory that taught them."""
    vocabulary, whole = parsed.dictionary.vocabulary, key_of(words)
    phrases = {whole, re.sub("^(?:the|my|our) ", "", whole)} - vocabulary.aliases.keys()
    terms = (vocabulary.phrases.get(phrase, ALIAS) for phrase in sorted(phrases))
    return next(filter(None, terms), None)
