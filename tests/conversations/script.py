"""The script format, which README.md describes."""

import shlex
from dataclasses import dataclass, field

CHANGES = {"log": "logged", "edit": "edited", "delete": "deleted", "undo": "undone"}
RANKINGS = {  # the column to sort by, and whether its greatest comes first
    "largest": ("amount", True),
    "smallest": ("amount", False),
    "latest": ("date", True),
    "earliest": ("date", False),
}
QUERIES = {"sum", "count", "list", "average", "by", "share", "compare", *RANKINGS}
OUTRIGHT = {"figure", "says", "chart", "set", "changed"}  # these compute nothing
_VERBS = {*QUERIES, *CHANGES, *OUTRIGHT, "detail", "cleared", "ask", "nothing"}
_FILTERS = set(
    "period category merchant text tag not_category not_merchant over under days kind"
    " n per group".split()
)


@dataclass(frozen=True)
class Expectation:
    line: str
    verb: str
    parts: list[dict[str, str]]  # a comparison's two sides, or each row logged
    follow_up: bool | None  # None if it may count as either


@dataclass(frozen=True)
class Turn:
    text: str
    minutes_before: int
    options: list[Expectation] = field(default_factory=list)


@dataclass(frozen=True)
class Conversation:
    title: str
    turns: list[Turn] = field(default_factory=list)


def content_lines(path):
    return filter(None, map(str.strip, path.read_text("utf-8-sig").splitlines()))


def read_script(path):
    conversations, minutes = [], 0
    for line in content_lines(path):
        rest = line[1:].strip()
        match line[0]:
            case "#":
                conversations.append(Conversation(f"{path.stem}: {rest}"))
            case "@":
                minutes = int(rest)
            case ">":
                conversations[-1].turns.append(Turn(rest.replace("\\n", "\n"), minutes))
                minutes = 0
            case _:
                conversations[-1].turns[-1].options.append(_expectation(line))
    if bare := [turn.text for each in conversations for turn in each.turns if not turn.options]:
        raise ValueError(f"{path.name} expects nothing of {bare}")
    return conversations


def _expectation(line):
    lexer = shlex.shlex(line.lstrip("+? "), posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.commenters = True, '"', ""
    verb, *words = lexer
    parts = [{}]
    for word in words:
        if word in ("vs", ";"):
            parts.append({})
        else:
            key, value = word.split("=", 1)
            parts[-1][key] = value
    if verb not in _VERBS or (verb in QUERIES and any(set(part) - _FILTERS for part in parts)):
        raise ValueError(f"unknown verb or filter: {line}")
    return Expectation(line, verb, parts, {"+": True, "?": None}.get(line[0], False))
