"""The code that reads messages tests senses, and never a language's words."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
SOURCES = sorted(
    path
    for pattern in (
        "lib/language/**/*.py",
        "workflows/features/**/reading.py",
        "workflows/features/**/reading/**/*.py",
    )
    for path in ROOT.glob(pattern)
)
CODES = {path.parent.name for path in ROOT.glob("lib/languages/*/language.toml")}
LANGUAGE_FOLDER = re.compile(rf"languages[./]({'|'.join(CODES)})\b")

TEXTS = {"word", "text", "typed", "spellings"}
SEARCHES = {"startswith", "endswith", "removeprefix", "removesuffix", "find", "index", "count"}
SEARCHES |= {"split", "partition", "rpartition", "replace", "isdisjoint", "intersection", "get"}
REGEX_CALLS = {"compile", "search", "match", "fullmatch", "findall", "finditer", "sub", "split"}
# Escapes, classes, groups' names and flags: what has letters in a pattern and is no word.
REGEX_NOTATION = re.compile(r"\\N\{.*?\}|\\[uUx][0-9a-fA-F]+|\\.|\[(\\.|[^\]])*\]|\(\?P?[<=]?\w+")
WORD = re.compile(r"[^\W\d_]{2}")


class Module:
    def __init__(self, source):
        self.tree = ast.parse(source)
        self.constants = dict(assignments(self.tree.body))
        named = assignments(ast.walk(self.tree))
        self.texts = TEXTS | {name for name, value in named if is_text(value, TEXTS)}

    def literals(self, node, seen=()):
        """The strings that an expression is made of, through the module's constants."""
        match node:
            case ast.Constant(str() as value):
                yield value
            case ast.Name(name) if name in self.constants and name not in seen:
                yield from self.literals(self.constants[name], (*seen, name))
            case ast.Call(ast.Attribute(value, "split")):
                yield from self.literals(value, seen)
            case ast.Call(ast.Name("set" | "frozenset" | "tuple" | "list"), [value]):
                yield from self.literals(value, seen)
            case ast.Dict(keys):
                yield from (each for key in keys for each in self.literals(key, seen))
            case ast.Call() | ast.Subscript() | ast.Attribute() | None:
                pass
            case _:
                for child in ast.iter_child_nodes(node):
                    yield from self.literals(child, seen)

    def has_letters(self, *nodes):
        return any(char.isalpha() for node in nodes for char in "".join(self.literals(node)))

    def is_at_fault(self, node):
        match node:
            case ast.Compare(left, _, others):
                return self.compares([left, *others])
            case ast.BinOp(left, ast.BitAnd(), right):
                return self.compares([left, right])
            case ast.Match(subject, cases):
                return is_text(subject, self.texts) and self.has_letters(
                    *(each.pattern for each in cases)
                )
            case ast.Call(ast.Attribute(ast.Name("re"), call), [pattern, *_]) if (
                call in REGEX_CALLS
            ):
                return WORD.search(REGEX_NOTATION.sub(" ", " ".join(self.literals(pattern))))
            case ast.Call(ast.Attribute(owner, call), [first, *_]) if call in SEARCHES:
                return self.compares([owner, first])
            case ast.Constant(str() as value):
                return value in CODES or LANGUAGE_FOLDER.search(value)
            case ast.Import() | ast.ImportFrom():
                return LANGUAGE_FOLDER.search(ast.unparse(node).replace(" import ", "."))
        return False

    def compares(self, sides):
        return any(is_text(side, self.texts) for side in sides) and self.has_letters(*sides)


def assignments(statements):
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                yield name, value
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                yield from zip(map(ast.unparse, names), values, strict=False)


def is_text(node, names):
    """A span's word or the message's text, or something cut from it or gathered of it."""
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name in names
        case ast.Call(ast.Attribute(value) as method):
            return is_text(method, names) or is_text(value, names)
        case ast.Call(ast.Name("typed")):
            return True
        case ast.Call(ast.Name("set" | "str" | "key_of" | "fold"), [value]):
            return is_text(value, names)
        case ast.Subscript(value) | ast.SetComp(value) | ast.ListComp(value):
            return is_text(value, names)
        case ast.Tuple(values):
            return any(is_text(value, names) for value in values)
    return False


def faults(source):
    module = Module(source)
    return [
        f"{node.lineno}: {ast.unparse(node)[:80]}"
        for node in ast.walk(module.tree)
        if module.is_at_fault(node)
    ]


def test_no_reader_knows_a_word_or_a_language():
    assert SOURCES
    found = [
        f"{path.relative_to(ROOT)}:{fault}"
        for path in SOURCES
        for fault in faults(path.read_text("utf-8"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        "span.word == 'lunch'",
        "'обед' != spans[0].word",
        "span.word in ('a', 'an')",
        "'please' in parsed.text.lower()",
        "parsed.typed(spans) == 'no'",
        "{span.word for span in spans} & {'yes'}",
        "YES = frozenset('yes yep'.split())\nALL = (*YES, '+')\nspan.word in ALL",
        "DAYS = {'today': 0}\nDAYS.get(span.word)",
        "first = spans[0].word\nfirst == 'and'",
        "span.word.endswith('ing')",
        "OPENINGS = ('how', 'what')\ntext.strip().startswith(OPENINGS)",
        "match span.word:\n  case 'yes' | 'yep': pass",
        r"re.compile(r'\bper\s+\d')",
        "AGO = 'ago|back'\nre.search(rf'(?:{AGO})', text)",
        "from lib.languages.en import hook",
        "from lib.languages import en",
        "files('lib.languages') / 'en'",
        "Path('lib/languages/en/senses')",
    ],
)
def test_it_catches(source):
    assert faults(source)


@pytest.mark.parametrize(
    "source",
    [
        "span.word in ('?', '\\n')",
        "text.startswith('/')",
        "frame == 'total'",
        "match.has('tells') == bool(span.word)",
        r"re.compile(r'(?P<number>\d+)[a-z]\b\u00a0')",
        "files('lib.languages') / code",
    ],
)
def test_it_allows(source):
    assert not faults(source)
