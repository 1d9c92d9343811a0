"""An amount such as 1.500, where decimals follow a point: one and a half, or fifteen hundred?"""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from lib.intents.changing import Record
from lib.intents.reading import Doubt, Evidence, Matter
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.senses import S
from lib.language.spans import having

_EITHER = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")  # 3.459 is a rate or a measure


def with_either_amount(
    parsed: Parsed, read: Callable[[Parsed], Candidate | None]
) -> Candidate | None:
    """It offers the thousands, with the decimal as a choice. None unless that is the one price."""
    unread = [span for span in having(parsed.spans, S.SUFFIX) if _EITHER.fullmatch(span.word)]
    if len(unread) != 1:
        return None
    span, text = unread[0], parsed.text
    grouped = text[: span.start] + span.word.replace(".", ",") + text[span.end :]
    candidate = read(parsed.with_text(grouped))
    if not candidate or not isinstance(record := candidate.reading.meaning, Record):
        return None
    decimal = Decimal(span.word[:-1])
    if [entry.amount for entry in record.entries] != [decimal * 1000]:
        return None
    others = (doubt for doubt in candidate.reading.doubts if doubt.about is not Matter.AMOUNT)
    doubts = (Doubt(about=Matter.AMOUNT, amounts=(decimal,)), *others)
    reading = replace(candidate.reading, evidence=Evidence.THIN, doubts=doubts)
    return replace(candidate, reading=reading)
