"""Asking to see, use, save or forget what is remembered."""

import re

from lib.intents import Intent
from lib.intents.assets import ListAssets, ShowReceipt, UseStatement
from lib.intents.changing import Details, Record
from lib.intents.context import Recap, ShowContext
from lib.intents.highlights import (
    AddHighlight,
    FindHighlights,
    HighlightType,
    ListConversations,
    SaveAnswer,
    SwitchRecall,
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
from lib.language.en.details import day_in
from lib.language.en.entries import read_entries
from lib.language.en.memories.habits import USUAL_CATEGORIES
from lib.language.en.memories.patterns import (
    I_AM,
    I_HAVE,
    IS,
    Patterns,
    first_match,
    parsed_alone,
    slot,
    spans_of,
    terms_of,
)
from lib.language.en.memories.statements import NAME, STATEMENTS, TOTALS, project_tag
from lib.language.en.parsing import Parsed, is_amount
from lib.language.en.senses import S
from lib.language.spans import any_has, having
from lib.language.vocabulary import ALIAS
from lib.words import key_of

REQUESTS = Patterns[Intent]()

_WORDS = r"(?P<words>.+?)"
_SHOW = r"(?:(?:show|list|see|view|give|browse|open)(?: me)? |what(?:'?s| is| are) )?(?:all )?"
_MINE = r"(?:my |our |the |your )?"
_ABOUT = rf"(?: (?:about|on|for|regarding|re|with) {_WORDS})?"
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
    rf"{_SHOW}{_MINE}(?:(?:earlier|past|previous|old|recent) )?(?:conversations|chats)",
    rf"{_SHOW}{_MINE}(?:conversation|chat) history",
    rf"{_TALKED} (?:last time|yesterday|earlier|before|previously|last week)",
)
REQUESTS.means(ShowContext(), "context", rf"{_SHOW}(?:in )?{_MINE}(?:current )?context")
REQUESTS.means(
    ListMemories(),
    "memories remember remembered know preferences projects",
    rf"{_SHOW}{_MINE}(?:memories|preferences|projects)",
    r"(?:what (?:do|have) you|(?:show|tell) me what you) (?:remember(?:ed)?|know)"
    r"(?: about (?:me|us))?",
)
REQUESTS.means(
    ListAssets(),
    "assets files documents links attachments statements",
    rf"{_SHOW}{_MINE}(?:saved )?(?:assets|files|documents|links|attachments|statements)",
)
REQUESTS.means(
    ShowUsualCategories(),
    "categories",
    rf"(?:what|which) are {USUAL_CATEGORIES}",
)
REQUESTS.means(
    SaveAnswer(),
    "save remember bookmark pin highlight keep note",
    r"(?:save|remember|bookmark|pin|highlight) (?:that|this)"
    r"(?: answer| figure| number| result| total)?(?: for later| for me)?",
    r"(?:save|keep) (?:that|this|the) (?:last )?(?:answer|figure|result)",
    r"(?:save|keep) (?:it|that|this) for later",
    r"save it|make a note of (?:that|this)",
)
_RECALL = r"(?:the )?(?:recall|highlights)"
REQUESTS.means(
    SwitchRecall(on=False),
    "recall highlights recalling reminding",
    rf"(?:(?:turn|switch) off|disable|stop|no more) {_RECALL}|(?:turn |switch )?{_RECALL} off",
    r"stop (?:recalling|reminding me (?:of|about))(?: my| old| past)*"
    r"(?: things| highlights| decisions)?",
)
REQUESTS.means(
    SwitchRecall(on=True),
    "recall highlights",
    rf"(?:(?:turn|switch) on|enable) {_RECALL}|(?:turn |switch )?{_RECALL} (?:back )?on(?: again)?",
)
REQUESTS.means(
    EndTrip(),
    "back home trip holiday vacation",
    rf"{I_AM} (?:back(?: home)?|home)(?: now| again)?(?: from [\w ]{{1,30}})?|back home(?: now)?",
    rf"{_MINE}(?:trip|holiday|vacation){IS} (?:over|done|finished)|end {_MINE}trip",
)


@REQUESTS.rule(
    "back stop more",
    rf"(?:{I_AM} (?:back(?: home)?|home)(?: now)?[,.!]? (?:so )?)?"
    rf"(?:(?P<home>(?:go |switch )?back to)|stop using|no more) {_WORDS}(?: now| again)?",
)
def _leave_currency(match: re.Match[str], parsed: Parsed) -> Intent | None:
    match spans_of(match["words"], parsed):
        case [span] if span.has(S.CURRENCY):
            is_home = parsed.currency in span[S.CURRENCY]
            return EndTrip() if is_home == bool(match["home"]) else None
    return None


_PROJECT = rf"{_MINE}(?:{NAME} )??project"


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
    "usual",
    r"(?:(?:just|log|add|i|had|got|bought|grabbed|(?P<when>today|yesterday|this morning),?) )*"
    r"(?:the |my )?usual(?:,? (?P<words>.{1,40}?))?",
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
    amount, currency = parsed.money(amounts[0]) if amounts else (None, None)
    return LogUsual(Details(amount, currency, day), key_of(named[0].word) if named else "")


@REQUESTS.rule(
    "receipt invoice photo attachment",
    r"(?:(?:show|send|get|give|find|see|view|open|pull up)(?: me)?|(?:can|could) i (?:see|have|get)"
    r"|where(?:'?s| is)|do you have) (?:the|my|that|its|a) (?:(?P<name>.{1,40}?) )?"
    rf"(?:receipt|invoice|photo|attachment)(?: (?:for|from|of) {_WORDS})?(?: again)?",
)
def _receipt(match: re.Match[str], parsed: Parsed) -> Intent | None:
    if any_has(spans_of(slot(match, "name"), parsed), S.OPERATION, S.MOST):
        return None  # "my biggest receipt" is a purchase
    return ShowReceipt(f"{slot(match, 'name')} {slot(match, 'words')}".strip())


_STATEMENT = rf"(?:the |my |this |that )?(?:{_WORDS} )??statement"


@REQUESTS.rule(
    "statement",
    rf"(?:use|switch to|focus on|look at|ask about|only|just|open) {_STATEMENT}",
    rf"(?P<out>stop using|leave|close|done with|exit|switch off|put away) {_STATEMENT}",
)
def _statement(match: re.Match[str], _: Parsed) -> Intent:
    return UseStatement(slot(match, "words"), active=not slot(match, "out"))


@REQUESTS.rule(
    "decide decided agree agreed decision decisions",
    rf"(?:remind me,? )?what (?:did|have|had) (?:i|we) (?:decided?|agreed?){_ABOUT}",
    rf"(?:remind|tell) me what (?:i|we) (?:decided|agreed){_ABOUT}",
    rf"(?:did|have) (?:i|we) decided? anything{_ABOUT}",
    rf"(?:{_SHOW}|what (?:was|were) |any ){_MINE}decisions?{_ABOUT}",
)
def _find_decisions(match: re.Match[str], _: Parsed) -> Intent:
    return FindHighlights(slot(match, "words"), HighlightType.DECISION)


@REQUESTS.rule(
    "highlights saved save say note",
    rf"{_SHOW}{_MINE}(?:highlights|saved answers){_ABOUT}",
    rf"what did (?:i|we) (?:save|say|note) about {_WORDS}",
)
def _find_highlights(match: re.Match[str], _: Parsed) -> Intent:
    return FindHighlights(slot(match, "words"))


@REQUESTS.rule(
    "decided agreed resolved decision mind",
    rf"{I_HAVE} (?:just |finally |now |both )?(?:decided|agreed|resolved|made (?:a|the) decision"
    rf"|made up (?:my|our) minds?)(?: to| that| on| not to| against| i| we|:|,)\b ?{_WORDS}",
    rf"(?:(?:my|our) decision is|decision:|decided:|decided to) {_WORDS}",
)
def _decision(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """Not if an entry or a question follows: "I decided to treat myself, lunch 25"."""
    _, *clauses = re.split(r"[,.;!:] | - | (?:and|so|but|then) ", match["words"])
    for clause in (parsed_alone(each, parsed) for each in clauses):
        if any_has(clause.spans, S.ASKS, S.PAID) or _logs(clause):
            return None
    bought = re.match(r"(?i)(?:buy|get|grab|order|pay|take|treat)\b", match["words"])
    if "?" in parsed.text or (bought and any(map(is_amount, parsed.spans))):
        return None
    return AddHighlight(parsed.text, HighlightType.DECISION)


_LABELS = {
    "insight": HighlightType.INSIGHT,
    "reference": HighlightType.REFERENCE,
    "for reference": HighlightType.REFERENCE,
}


@REQUESTS.rule(
    "insight reference todo do action self",
    r"(?P<label>insight|(?:for )?reference|to-? ?do|action(?: item)?|note to self): (?P<words>.+)",
)
def _labelled(match: re.Match[str], _: Parsed) -> Intent:
    return AddHighlight(match["words"], _LABELS.get(match["label"].lower(), HighlightType.ACTION))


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
    return (
        None
        if asks or forgetful or _logs(rest) or any_has(rest.spans, S.LOG)
        else Remember(rest.text)
    )


@REQUESTS.rule(
    "forget memory rule remembering",
    rf"forget (?:that|what i (?:said|told you) about|(?:the|my) note about) {_WORDS}",
    rf"(?:forget|delete|remove) (?:the|my) (?:memory|rule) (?:about|for) {_WORDS}",
    r"forget (?:about )?(?:my|the) (?P<words>usual(?: \w+)?|pay ?day|.{1,40} (?:project|rule))",
    rf"stop remembering {_WORDS}",
)
def _forget(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """ "Forget that, show me groceries" moves on."""
    moves_on = any_has(spans_of(match["words"], parsed), S.ASKS, S.VERB, S.ONE, S.HINT, S.LINK)
    after_that = match.string[: match.start("words")].lower().endswith("forget that ")
    if after_that and (moves_on or len(match["words"].split()) < 3):
        return None
    return Forget(match["words"])


@REQUESTS.rule("forget", rf"forget (?:about )?(?:the )?{_WORDS}")
def _forget_a_name(match: re.Match[str], parsed: Parsed) -> Intent | None:
    """Only a name that a memory gave: "forget rent" takes rent out of the question."""
    phrase, vocabulary = key_of(match["words"]), parsed.dictionary.vocabulary
    remembered = vocabulary.phrases.get(phrase, ALIAS) and phrase not in vocabulary.aliases
    return Forget(phrase) if remembered else None


@REQUESTS.rule(
    "stop always",
    rf"stop (?:leaving out|excluding|ignoring|hiding) {_WORDS}{TOTALS}",
    rf"stop leaving {_WORDS} out{TOTALS}",
    rf"always (?:include|count) {_WORDS}{TOTALS}(?: again)?",
)
def _count_again(match: re.Match[str], parsed: Parsed) -> Intent | None:
    terms = terms_of(match["words"], parsed)
    return CountAgain(terms) if terms else None


def _logs(parsed: Parsed) -> bool:
    reading = read_entries(parsed)
    return (
        reading is not None and isinstance(reading.meaning, Record) and not reading.meaning.doubtful
    )
