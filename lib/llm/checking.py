"""The model's answer becomes a reading, if it adds to the parser's and overrules nothing."""

from lib.conversation.context import Context
from lib.intents.reading import Amendment, Question, Reading
from lib.llm.changes import amendment, record
from lib.llm.evidence import Evidence, UnfoundedError
from lib.llm.interpretation import Asking, Changing, Interpretation, Logging
from lib.llm.questions import completed, translated


def checked(answer: Interpretation, own: Reading, evidence: Evidence, context: Context) -> Reading:
    """`own` is the parser's reading. Raises UnfoundedError."""
    # What the parser makes of another language is chance, so it binds the model only in English.
    foreign = not answer.in_english and evidence.may_be_foreign
    sure = None if foreign else own.meaning
    may_write = foreign or not evidence.asks
    match answer.reading, sure:
        case Asking(parts=parts), None:
            return translated(parts, evidence, foreign=foreign)
        case Asking(parts=parts), Question() as question if own.doubt:
            return completed(question, own.doubt, parts, evidence)
        case Logging() as logging, None | Question() if may_write:
            return Reading(record(logging, evidence))
        case Changing() as changing, None if may_write:
            return Reading(amendment(changing, evidence, context))
        case Changing() as changing, Amendment(verb=verb) if verb == changing.intent:
            return Reading(amendment(changing, evidence, context))
    raise UnfoundedError(
        f"the intent {answer.reading.intent!r} adds nothing to the parser's reading"
    )
