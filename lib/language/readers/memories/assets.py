"""Asking for files and links, or for a statement to be used."""

import re

from lib.intents import Intent
from lib.intents.assets import AssetType, FindAsset, ListAssets, ShowReceipt, UseStatement
from lib.intents.panel import OpenPanel
from lib.language.parsing import Parsed
from lib.language.readers.memories.patterns import (
    MINE,
    SHOW,
    WORDS,
    Patterns,
    slot,
    spans_of,
)
from lib.language.senses import S
from lib.language.spans import any_has

ASSET_REQUESTS = Patterns[Intent]()

_SEND = (
    r"(?:(?:show|send|get|give|find|see|view|open|pull up)(?: me)?|(?:can|could) i (?:see|have|get)"
    r"|where(?:'?s| is)|do you have)"
)
_STATEMENT_SUFFIXES = "csv tsv ofx qfx qif xls xlsx ods xml sta"
_SUFFIXES = f"{_STATEMENT_SUFFIXES} pdf txt doc docx png jpg jpeg"


def _file_name(suffixes: str) -> str:
    return rf"{MINE}(?P<words>.{{1,120}}\.(?:{suffixes.replace(' ', '|')}))"


@ASSET_REQUESTS.rule(
    "assets files documents links attachments statements receipts",
    rf"{SHOW}{MINE}(?:saved )?(?:assets|files|attachments|(?P<type>document|link|statement)s)",
    rf"{SHOW}{MINE}(?:saved|attached) (?P<type>receipt)s",  # bare "receipts" are purchases
)
def _list(match: re.Match[str], _: Parsed) -> Intent:
    kind = slot(match, "type").lower()
    return ListAssets(type=AssetType(kind) if kind else None)


ASSET_REQUESTS.means(OpenPanel(), "panel", rf"{_SEND} {MINE}(?:link to the )?panel(?: link)?")


@ASSET_REQUESTS.rule(
    f"document file link {_SUFFIXES}",
    rf"{_SEND} {_file_name(_SUFFIXES)}",
    rf"{_SEND} (?:the|my|our|that) {WORDS} (?:document|file|link)",
    rf"{_SEND} (?:the|my|our|that) (?:document|link) (?:for|about|to) {WORDS}",
)
def _find(match: re.Match[str], _: Parsed) -> Intent | None:
    words = match["words"]
    is_an_export = words.lower() in ("csv", "export", "excel", "backup", "data", "ledger")
    return None if is_an_export else FindAsset(words)


@ASSET_REQUESTS.rule(
    "receipt invoice photo attachment",
    rf"{_SEND} (?:the|my|that|its|a) (?:(?P<name>.{{1,40}}?) )?"
    rf"(?:receipt|invoice|photo|attachment)(?: (?:for|from|of) {WORDS})?(?: again)?",
)
def _receipt(match: re.Match[str], parsed: Parsed) -> Intent | None:
    if any_has(spans_of(slot(match, "name"), parsed), S.OPERATION, S.MOST):
        return None  # "my biggest receipt" is a purchase
    return ShowReceipt(f"{slot(match, 'name')} {slot(match, 'words')}".strip())


_STATEMENT = rf"(?:the |my |this |that )?(?:{WORDS} )??statement"
_USE = r"(?:use|switch to|focus on|look at|ask about|only|just)"
_PUT_AWAY = r"(?P<out>stop using|leave|close|done with|exit|switch off|put away)"


@ASSET_REQUESTS.rule(
    f"statement {_STATEMENT_SUFFIXES}",
    rf"(?:{_USE}|open|{_PUT_AWAY}) {_STATEMENT}",
    rf"(?:{_USE}|{_PUT_AWAY}) {_file_name(_STATEMENT_SUFFIXES)}",
)
def _statement(match: re.Match[str], _: Parsed) -> Intent:
    return UseStatement(slot(match, "words"), active=not slot(match, "out"))
