"""A pattern's text, parsed into a tree. docs/languages.md describes the notation."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache

from lib.language.patterns.elements import Element

_WORD = re.compile(r"(?:'\n'|\S)+")
_MACRO = re.compile(r"<([A-Z_]+)>")
_WHOLE_MACRO = re.compile(r"<([A-Z_]+)>([?*+]?)")
_SLOT = re.compile(r"([a-z_]+)(?:=([\w-]+))?:(?=.)")
_CLOSERS = ("|", ";", "}", ")", ")?", ")*", ")+")
_FREE_TEXT = "..."

_element = cache(Element)


@dataclass(frozen=True, slots=True)
class One:
    element: Element


@dataclass(frozen=True, slots=True)
class NotNext:
    element: Element


@dataclass(frozen=True, slots=True)
class FreeText:
    pass


@dataclass(frozen=True, slots=True)
class Row:
    members: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Choice:
    members: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class AnyOrder:
    members: tuple["Tree", ...]


@dataclass(frozen=True, slots=True)
class Repeat:
    member: "Tree"
    optional: bool
    many: bool


@dataclass(frozen=True, slots=True)
class Slot:
    member: "Tree"
    name: str
    value: str | None = None


CONTEXT = "~"  # the name of the slot that holds what must be there, but stays outside

Tree = One | NotNext | FreeText | Row | Choice | AnyOrder | Repeat | Slot


class Notation:
    """Reads patterns with one set of macros. Each macro is parsed once, and its tree is shared."""

    def __init__(self, macros: Mapping[str, str]) -> None:
        self._macros, self._tree_of = macros, cache(lambda name: self.parse(macros[name]))

    def parse(self, text: str) -> Tree:
        words = deque(map(self._with_one_word_macros, _WORD.findall(text)))
        tree = self._choice(words)
        if words:
            raise ValueError(f"a stray “{words[0]}” in the pattern: {text}")
        return tree

    def _with_one_word_macros(self, word: str) -> str:
        """Those may be a part of an element: `<PRICE>|free`."""

        def body(named: re.Match[str]) -> str:
            words = _WORD.findall(self._macros[named[1]])
            return named[0] if words[1:] else self._with_one_word_macros(words[0])

        return _MACRO.sub(body, word) if "<" in word else word

    def _choice(self, words: deque[str]) -> Tree:
        members = self._parted_by("|", words)
        return members[0] if len(members) == 1 else Choice(members)

    def _parted_by(self, mark: str, words: deque[str]) -> tuple[Tree, ...]:
        members = [self._row(words)]
        while words and words[0] == mark:
            words.popleft()
            members.append(self._row(words))
        return tuple(members)

    def _row(self, words: deque[str]) -> Tree:
        members = []
        while words and words[0] not in _CLOSERS:
            members.append(self._member(words.popleft(), words))
        return members[0] if len(members) == 1 else Row(tuple(members))

    def _member(self, word: str, words: deque[str]) -> Tree:
        if slot := _SLOT.match(word):
            return _slot(self._member(word[slot.end() :], words), slot[1], slot[2])
        if word.startswith(CONTEXT):
            return _slot(self._member(word[1:], words), CONTEXT, None)
        if word == "{":
            members = self._parted_by(";", words)
            _closer(words, "}")
            return AnyOrder(members)
        if word == "(":
            return _repeated(self._choice(words), _closer(words, ")")[1:])
        if macro := _WHOLE_MACRO.fullmatch(word):
            # A copy, because the members of an AnyOrder are told apart by identity.
            return _repeated(copy(self._tree_of(macro[1])), macro[2])
        if _MACRO.search(word):
            raise ValueError(f"a macro of several words can't be a part of “{word}”")
        if word.startswith("!"):
            return NotNext(_element(word[1:]))
        if word.endswith("?"):
            return _repeated(self._member(word[:-1], words), "?")
        return FreeText() if word == _FREE_TEXT else One(_element(word))


def _repeated(member: Tree, times: str) -> Tree:
    return Repeat(member, optional=times != "+", many=times != "?") if times else member


def _slot(member: Tree, name: str, value: str | None) -> Tree:
    """A slot that may be left out is absent then, and not empty."""
    if isinstance(member, Repeat) and member.optional:
        present = Repeat(member.member, optional=False, many=member.many)
        return Repeat(Slot(present, name, value), optional=True, many=False)
    return Slot(member, name, value)


def _closer(words: deque[str], bracket: str) -> str:
    if not words or not words[0].startswith(bracket):
        raise ValueError(f"a pattern lacks its “{bracket}”")
    return words.popleft()


def branches(tree: Tree) -> Iterator[Tree]:
    """The tree itself, and all that it holds."""
    yield tree
    match tree:
        case Row(members) | Choice(members) | AnyOrder(members):
            for member in members:
                yield from branches(member)
        case Repeat(member) | Slot(member):
            yield from branches(member)
