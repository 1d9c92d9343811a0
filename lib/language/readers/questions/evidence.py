"""How far a question's words show that it is about the user's money."""

from lib.language.clauses import is_idle
from lib.language.parsing import Parsed
from lib.language.spans import Span
from lib.reading import Evidence


def evidence_in(spans: list[Span], parsed: Parsed) -> Evidence:
    words = [span for span in spans if not is_idle(span)]
    for name, _ in parsed.language.frames("questions").fitting(words):
        return Evidence.THIN if name == "little" else Evidence.FIRM
    return Evidence.NONE
