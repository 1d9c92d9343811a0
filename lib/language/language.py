"""A language: one folder of data, each part of which is loaded when it is first needed."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from inspect import signature
from typing import Any

from lib.language.folders import Folder
from lib.language.frames import Frame, Frames
from lib.language.lexicon import Lexicon, value_of
from lib.language.patterns.matching import Match, Pattern
from lib.language.patterns.syntax import Notation
from lib.language.productions import PRODUCTIONS
from lib.language.rules import Grammar, Mark, Marks, Rule
from lib.language.spans import Senses
from lib.names.phrasebook import PhraseBook
from lib.values.locales import DEFAULT_LANGUAGE


class Language:
    def __init__(self, folder: Traversable) -> None:
        self.code, self.folder = folder.name, Folder(folder)
        self.grammar, self.frames = cache(self._grammar), cache(self._frames)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.folder)

    @cached_property
    def names_with_english(self) -> PhraseBook:
        """For statements, which name merchants from anywhere. Its own meaning of a phrase wins."""
        own, english = self.lexicon.names, language(DEFAULT_LANGUAGE).lexicon.names
        if own is english:
            return own
        both = PhraseBook()
        for phrase, senses in (english.senses | own.senses).items():
            for sense, value in senses.items():
                both.add(phrase, sense, value)
        return both

    @cached_property
    def marks(self) -> Marks:
        return Marks(mark for file in self.folder.each("marks") for mark in self._marks_in(file))

    def _notation(self, file: dict[str, Any]) -> Notation:
        """Takes the file's own macros out of it."""
        return Notation(self._shared_macros | file.pop("macros", {}))

    @cached_property
    def _shared_macros(self) -> dict[str, str]:
        return self.folder.file("macros")

    def _grammar(self, stage: str) -> Grammar:
        file = self.folder.file(f"rules/{stage}")
        notation = self._notation(file)
        return Grammar(
            Rule(name, pattern, _producer(name, rule, pattern))
            for name, rule in file.items()
            for pattern in (Pattern(text, notation) for text in rule["of"])
        )

    def _marks_in(self, file: dict[str, Any]) -> Iterator[Mark]:
        notation = self._notation(file)
        for sense, entry in file.items():
            for key, texts in entry.items() if isinstance(entry, dict) else [(True, entry)]:
                yield from (Mark(sense, value_of(sense, key), Pattern(t, notation)) for t in texts)

    def _frames(self, group: str) -> Frames:
        file = self.folder.file(f"frames/{group}")
        notation, whole_spans = self._notation(file), file.pop("whole_spans", False)
        before, after = file.pop("before", ""), file.pop("after", "")
        frames = (
            Frame(name, Pattern(f"{before} ( {text} ) {after}", notation))
            for name, texts in file.pop("frames", {}).items()
            for text in texts
        )
        return Frames(frames, whole_spans=whole_spans)


def _producer(
    name: str, rule: dict[str, Any], pattern: Pattern
) -> Callable[[Match], Senses | None]:
    """A rule gives the senses that it `means`, or has a production work them out from its slots."""
    if "means" in rule:
        senses = {sense: value_of(sense, key) for sense, key in rule["means"].items()}
        return lambda _: senses
    produce = PRODUCTIONS[rule.get("by", name)]
    if pattern.slots != (slots := signature(produce).parameters.keys()):
        raise ValueError(f"the rule {name} needs the slots {[*slots]}: {pattern.text}")
    return lambda match: produce(**{slot: _slot_value(slot, match) for slot in slots})


def _slot_value(slot: str, match: Match) -> object:
    """A value that the pattern names, as in `grain=month:`, is read as that of the slot's sense."""
    value = match.value(slot)
    return value_of(slot.upper(), value) if type(value) is str else value


@cache
def language(code: str) -> Language:
    return Language(files("lib.languages") / code)
