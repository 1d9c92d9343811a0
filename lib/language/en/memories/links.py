"""Reading a link, with a few words about it."""

import re

from lib.intents.assets import KeepAsset
from lib.language.en.entries import read_entries
from lib.language.en.memories.patterns import parsed_alone
from lib.language.en.parsing import Parsed
from lib.language.en.senses import S
from lib.language.spans import any_has, values

_LINK = re.compile(r"(?i)\bhttps?://[^\s<>]*[^\s<>.,;:!?)\"'”’]")
_ASKING_TO_KEEP = re.compile(
    r"(?i)^(?:please )?(?:save|keep|remember|bookmark)\b(?: this)?(?: link)?"
)


def read_link(parsed: Parsed) -> KeepAsset | None:
    """An entry, a bank's notification or a question is still that, with a link in it."""
    if "://" not in parsed.text or not (link := _LINK.search(parsed.text)):
        return None
    rest = parsed_alone(_LINK.sub("", parsed.text, count=1), parsed)
    if any_has(rest.spans, S.MONEY, S.HINT) or read_entries(rest):
        return None
    words = _ASKING_TO_KEEP.sub("", rest.text.strip()).strip(" \n:,.-")
    return KeepAsset(link[0], tags=tuple(values(rest.spans, S.HASHTAG)), summary=words)
