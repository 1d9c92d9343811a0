"""Reading a link, with a few words about it."""

import re

from lib.intents.assets import KeepAsset
from lib.intents.changing import Record
from lib.language.parsing import Parsed
from lib.language.readers.entries import read_entries
from lib.language.readers.memories.patterns import entry_in, parsed_alone
from lib.language.readers.notifications import read_notification
from lib.language.senses import S
from lib.language.spans import any_has, values

_LINK = re.compile(r"(?i)\bhttps?://[^\s<>]*[^\s<>.,;:!?)\"'”’]")
_ASKING_TO_KEEP = re.compile(
    r"(?i)^(?:please )?(?:save|keep|remember|bookmark)\b(?: this)?(?: link)?"
)


def link_in(parsed: Parsed) -> str:
    """One of the user's own: a bank's notification may end in the bank's."""
    found = "://" in parsed.text and _LINK.search(parsed.text)
    return found[0] if found and not read_notification(parsed) else ""


def read_link(parsed: Parsed) -> KeepAsset | Record | None:
    """An entry, a bank's notification or a question is still that, with a link in it."""
    if not (link := link_in(parsed)):
        return None
    rest = parsed_alone(parsed.text.replace(link, ""), parsed)
    if any_has(rest.spans, S.MONEY, S.HINT) or read_entries(rest):
        return entry_in(rest)
    words = _ASKING_TO_KEEP.sub("", rest.text.strip()).strip(" \n:,.-")
    return KeepAsset(link, tags=tuple(values(rest.spans, S.HASHTAG)), summary=words)
