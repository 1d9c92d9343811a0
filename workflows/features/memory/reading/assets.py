"""Asking for files and links, or for a statement to be used."""

from lib.intents import Intent
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import typed_in
from lib.values.keepsakes import AssetType
from workflows.features.assets import FindAsset, ListAssets, ShowReceipt, UseStatement
from workflows.features.panel import OpenPanel


def asset_request(frame: str, match: Match, parsed: Parsed) -> Intent:
    words, kind = typed_in(match, "words", parsed), match.value("type")
    intents = {
        "list_assets": ListAssets(type=AssetType(kind) if kind else None),
        "open_panel": OpenPanel(),
        "find_asset": FindAsset(words),
        "show_receipt": ShowReceipt(words),
        "use_statement": UseStatement(words, active=not match.has("away")),
    }
    return intents[frame]
