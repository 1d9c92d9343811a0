"""A standing instruction and an entry in one message, neither of which may be dropped."""

import re

from lib.intents.asking import Say
from lib.intents.effects import Filing, LeaveOut, Project, WorkingCurrency
from lib.language.parsing import Parsed
from lib.language.readers.memories.patterns import (
    FROM_NOW_ON,
    I_AM,
    entry_in,
    first_match,
    parsed_alone,
)
from lib.language.readers.memories.statements import STATEMENTS
from lib.language.senses import AMOUNTS
from lib.language.spans import any_has

_STANDING = re.compile(rf"(?i)\b(?:always|never|project|use|assume|{FROM_NOW_ON})\b")
_BREAK = re.compile(r"[,.;!]\s+(?:and |then |also )?|\n+| and ")
_HOMECOMING = re.compile(rf"(?i)\b(?:{I_AM} (?:back|home)|back home)\b")
_MOST_BREAKS = 4


def read_mixed(parsed: Parsed) -> Say | None:
    """Read as an entry alone, it would be logged without the currency or tag that it asks for."""
    text = parsed.text
    if not (any_has(parsed.spans, *AMOUNTS) and _STANDING.search(text)):
        return None
    for gap in list(_BREAK.finditer(text))[:_MOST_BREAKS]:
        halves = [parsed_alone(half, parsed) for half in (text[: gap.start()], text[gap.end() :])]
        for instruction, entry in (halves, halves[::-1]):
            if _is_an_instruction(instruction) and entry_in(entry):
                return Say(
                    "That is something to remember and something to log, so I did neither."
                    f" Send them one at a time:\n{instruction.text}\n{entry.text}",
                    understood=False,
                )
    return None


def mentions_coming_home(text: str) -> bool:
    """From a trip, or only from dinner."""
    return bool(_HOMECOMING.search(text.replace("’", "'")))


def _is_an_instruction(parsed: Parsed) -> bool:
    draft = first_match(STATEMENTS, parsed)
    return bool(draft and isinstance(draft.effect, WorkingCurrency | LeaveOut | Filing | Project))
