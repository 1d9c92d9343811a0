"""Extracts the code's messages, updates languages' catalogues, and finds their faults."""

import re
import sys
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from bot.web.page_messages import page_messages
from lib.translation import translated_languages

ROOT = Path(__file__).parents[3]
SOURCES = sorted(path for top in ("bot", "lib", "workflows") for path in (ROOT / top).rglob("*.py"))
# Which arguments hold the context, the message and its plural.
MARKERS = {
    "tr": (1,),
    "translatable": (1,),
    "tr_count": (1, 2),
    "tr_as": ((1, "c"), 2),
    "translatable_as": ((1, "c"), 2),
}
_COMMAND = re.compile(r"(?<![\w/}])/[a-z]+")
_HINTS = {
    "scope": '{scope} is empty or brings its own leading space: " on dining at Chipotle".',
    "when": '{when} is a whole adverbial: "last month", "in January".',
    "row": '{row} is an entry: "$4.00 · coffee · today".',
}


@cache
def template():
    found = Catalog(project="Outlay")
    for path in (each for each in SOURCES if "lib.translation" in each.read_text("utf-8")):
        calls = extract_from_file("python", path, MARKERS, ["Translators:"], None, True)
        for _, text, comments, context in calls:
            hints = [hint for blank, hint in _HINTS.items() if f"{{{blank}}}" in str(text)]
            place = [(path.relative_to(ROOT).as_posix(), None)]
            found.add(text, None, place, auto_comments=comments + hints, context=context)
    for text, path in page_messages():
        found.add(text, None, [(path.relative_to(ROOT).as_posix(), None)])
    for message in found:
        message.flags.discard("python-format")  # Babel takes "50% of" for a placeholder
    return found


def path_of(language):
    return ROOT / "lib" / "languages" / language / "messages.po"


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue, path):
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def update(path, language):
    """Keeps what is translated, adds what is new and drops what the code no longer says."""
    new = Catalog(language, project="Outlay", header_comment="", fuzzy=False)
    catalogue = read(path) if path.exists() else new
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    write(catalogue, path)


def forms(texts):
    return tuple(texts) if isinstance(texts, list | tuple) else (texts,)


def _blanks(text):
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:  # a brace that is not closed
        return None


def faults(catalogue, wanted):
    for message in (each for each in wanted if each.id):
        own, english = catalogue.get(message.id, message.context), forms(message.id)
        translations = forms(own.string) if own and not own.fuzzy else ()
        needed = catalogue.num_plurals if message.pluralizable else 1
        if len(translations) != needed or not all(translations):
            yield f"untranslated: {english[0]!r}"
        elif any(_blanks(text) not in map(_blanks, english) for text in translations):
            yield f"other blanks: {english[0]!r}"
        elif set(_COMMAND.findall(translations[0])) != set(_COMMAND.findall(english[0])):
            yield f"other commands: {english[0]!r}"


def main(languages):
    for language in languages or translated_languages():
        path = path_of(language)
        path.parent.mkdir(exist_ok=True)
        update(path, language)
        found = list(faults(read(path), template()))
        print(f"{path.relative_to(ROOT)}: {len(found)} of {len(template())} need work")
        print(*(f"  {fault}\n" for fault in found[:20]), sep="", end="")


if __name__ == "__main__":
    main(sys.argv[1:])
