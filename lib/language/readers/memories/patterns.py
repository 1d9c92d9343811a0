"""Reading a slice of a message anew, for the readers that have no frames yet."""

from lib.language.clauses import is_idle
from lib.language.parsing import Parsed, parse
from lib.language.senses import S
from lib.language.spans import Span
from lib.query import Terms


def parsed_alone(text: str, parsed: Parsed) -> Parsed:
    return parse(text, parsed.dictionary.vocabulary, parsed.calendar, parsed.currency)


def spans_of(text: str, parsed: Parsed) -> list[Span]:
    return [span for span in parsed_alone(text, parsed).spans if not is_idle(span)]


def terms_of(text: str, parsed: Parsed) -> Terms:
    """Empty unless the text is a list of known names and nothing more."""
    spans = spans_of(text, parsed)
    joining = (S.AND, S.OR, S.DETERMINER, S.MY, S.ROWS, S.SPEND, S.PREPOSITION, S.THINGS)
    named = [span for span in spans if span.has(S.TERM) or not span.has(*joining)]
    terms = [span.senses.get(S.TERM) or span.senses.get(S.MAYBE_TERM) for span in named]
    return tuple(dict.fromkeys(filter(None, terms))) if all(terms) else ()
