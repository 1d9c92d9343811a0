"""A note that is dictated after an entry: "lunch 12 note: with the team"."""

from collections.abc import Callable
from dataclasses import replace

from lib.intents.changing import Record
from lib.intents.reading import Doubt, Evidence, Matter
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers.entries.marks import Mark
from lib.language.senses import AMOUNTS
from lib.language.spans import any_has, having


def with_its_note(parsed: Parsed, read: Callable[[Parsed], Candidate | None]) -> Candidate | None:
    """None unless one entry stands before the note, and no further line after it."""
    opener = next(iter(having(parsed.inner, Mark.OPENS_A_NOTE)), None)
    words = parsed.inner[parsed.inner.index(opener) + 2 :] if opener else []  # past the colon
    if not (opener and words) or "\n" in (note := parsed.typed(words).strip()):
        return None
    before = parsed.text[: opener.start]
    candidate = read(parsed.with_text(before))
    if not candidate or not isinstance(record := candidate.reading.meaning, Record):
        return None
    entry, *others = record.entries
    if others or entry.amount is None:
        return None
    entry = replace(entry, note=", ".join(filter(None, [entry.note, note])))
    reading = replace(candidate.reading, meaning=Record((entry,)))
    if any_has(words, *AMOUNTS):  # it may be another entry
        doubts = (*reading.doubts, Doubt(about=Matter.WHETHER))
        reading = replace(reading, evidence=Evidence.THIN, doubts=doubts)
    return replace(candidate, reading=reading, named=candidate.named + len(words))
