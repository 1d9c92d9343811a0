"""Reading a wish to remember, recall or forget."""

from collections.abc import Iterator

from lib.intents import Intent
from lib.intents.effects import Filing
from lib.intents.reading import Doubt, Evidence, Matter, Reading
from lib.language.candidates import Candidate
from lib.language.clauses import Talk
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.senses import S
from lib.language.spans import any_has, values
from lib.values.query import Field
from workflows.features.highlights import AddHighlight
from workflows.features.memory.intents import Keep
from workflows.features.memory.reading.assets import asset_request
from workflows.features.memory.reading.highlights import highlight_request
from workflows.features.memory.reading.mentions import with_mentions
from workflows.features.memory.reading.mixed import instruction_and_entry
from workflows.features.memory.reading.requests import memory_request
from workflows.features.memory.reading.statements import statement_in

_LONGEST_MESSAGE = 600  # a little over the longest memory
_OF_MONEY = (S.MONEY, S.SPEND, S.BUYS, S.KIND, S.LOW, S.HIGH, S.ACCOUNT, Talk.PLAINLY_MONEY)
_REQUESTS = {
    "assets": asset_request,
    "highlights": highlight_request,
    "memory_requests": memory_request,
}


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if len(parsed.text) <= _LONGEST_MESSAGE and (
        own := _request(parsed) or _statement(parsed) or instruction_and_entry(parsed)
    ):
        yield own
    else:
        yield from with_mentions(parsed)


def _request(parsed: Parsed) -> Candidate | None:
    for group, intent_of in _REQUESTS.items():
        for frame, match in parsed.language.frames(group).fitting(parsed.inner):
            if intent := intent_of(frame, match, parsed):
                is_sure = not _may_be_off_topic(frame, intent, match)
                # A text that is kept whole has a place for each word.
                is_text = is_sure and isinstance(intent, AddHighlight)
                named = match.named + (len(match.spans("words")) if is_text else 0)
                return Candidate(Reading(intent) if is_sure else _offer(intent), named=named)
    return None


def _may_be_off_topic(frame: str, intent: Intent, match: Match) -> bool:
    """ "Remember to buy milk", "remember this song" and "I decided to walk" are said to anyone."""
    words = match.spans("words")
    if isinstance(intent, Keep):
        return not (intent.draft.effect or any_has(words, S.COPULA, S.ME, S.MY, S.TERM, S.WHEN))
    filed = any(term.field is not Field.WORD for term in values(words, S.TERM))
    of_money = filed or any_has(words, *_OF_MONEY)
    return frame == "to_do" or (match.has("in_passing") and not of_money)


def _offer(intent: Intent) -> Reading:
    return Reading(intent, Evidence.THIN, (Doubt(about=Matter.WHETHER),))


def _statement(parsed: Parsed) -> Candidate | None:
    if not (said := statement_in(parsed.inner, parsed.text, parsed)):
        return None
    reading = Reading(Keep(said.draft))
    if said.may_be_a_remark:
        reading = _offer(Keep(said.draft, refiles=isinstance(said.draft.effect, Filing)))
    return Candidate(reading, named=said.named)
