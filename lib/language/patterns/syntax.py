"""A pattern's text, parsed into a tree. docs/languages.md describes the notation."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from lib.language.patterns.elements import Element

_WORD = re.compile(r"(?:'\n'|\S)+")
_MACRO = re.compile(r"<([A-Z_]+)>")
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


def parse(text: str, macros: Mapping[str, str]) -> Tree:
    words = deque(_expanded(text, macros).split(" "))
    tree = _choice(words)
    if words:
        raise ValueError(f"a stray “{words[0]}” in the pattern: {text}")
    return tree


def _expanded(text: str, macros: Mapping[str, str]) -> str:
    def body(named: re.Match[str]) -> str:
        inner = _expanded(macros[named[1]], macros)
        return f"( {inner} )" if " " in inner else inner

    return _MACRO.sub(body, " ".join(_WORD.findall(text)))


def _choice(words: deque[str]) -> Tree:
    members = _parted_by("|", words)
    return members[0] if len(members) == 1 else Choice(members)


def _parted_by(mark: str, words: deque[str]) -> tuple[Tree, ...]:
    members = [_row(words)]
    while words and words[0] == mark:
        words.popleft()
        members.append(_row(words))
    return tuple(members)


def _row(words: deque[str]) -> Tree:
    members = []
    while words and words[0] not in _CLOSERS:
        members.append(_member(words.popleft(), words))
    return members[0] if len(members) == 1 else Row(tuple(members))


def _member(word: str, words: deque[str]) -> Tree:
    if slot := _SLOT.match(word):
        return _slot(_member(word[slot.end() :], words), slot[1], slot[2])
    if word.startswith(CONTEXT):
        return _slot(_member(word[1:], words), CONTEXT, None)
    if word == "{":
        members = _parted_by(";", words)
        _closer(words, "}")
        return AnyOrder(members)
    if word == "(":
        member = _choice(words)
        times = _closer(words, ")")[1:]
        return Repeat(member, optional=times != "+", many=times != "?") if times else member
    if word.startswith("!"):
        return NotNext(_element(word[1:]))
    if word.endswith("?"):
        return Repeat(_member(word[:-1], words), optional=True, many=False)
    return FreeText() if word == _FREE_TEXT else One(_element(word))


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
