"""Gives stored values all their fields, intents and effects their tags, and options their roles.

The JSON file beside this one describes the types as they were at migration 0011: the `defaults`
that were left out, and the `parts` that are of another such type. "{T}" is a mapping of them.
"""

import json
import re
from functools import partial
from pathlib import Path
from typing import Any

from lib.store.conversions import Conversion

_TYPES = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
_EFFECT_BY_FIELD = {
    "currency": "WorkingCurrency",
    "day": "Payday",
    "entry": "Usual",
    "terms": "LeaveOut",
    "subject": "Filing",
    "phrase": "Naming",
    "tag": "Project",
}
_ROLE_BY_LABEL = {"Yes": "yes", "No": "no", "Skip": "skip"}
_TYPE_BY_COLUMN = {
    ("ledgers", "settings"): "ChatSettings",
    ("cache", "value"): "Context",
    ("replies", "state"): "SentReply",
    ("aliases", "term"): "Term",
    ("inbox", "payload"): "Incoming",
    ("parked_updates", "payload"): "Incoming",
    ("outbox", "payload"): "Outgoing",
    ("memories", "state"): "Memory",
    ("assets", "state"): "Asset",
    ("conversations", "state"): "Conversation",
    ("highlights", "state"): "Highlight",
    ("budgets", "budget"): "Budget",
    ("schedules", "state"): "Schedule",
    ("proposals", "state"): "Proposal",
    ("merges", "typed"): "Transaction",
    ("merges", "merged"): "Transaction",
}
_TYPE_BY_RECORD = {
    "entries": "Transaction",
    "aliases": "Alias",
    "budgets": "Budget",
    "schedules": "Schedule",
    "memories": "Memory",
    "assets": "Asset",
    "highlights": "Highlight",
}


def _converted(kind: str, stored: str) -> str:
    try:
        whole = _whole(kind, json.loads(stored))
    except (ValueError, LookupError, TypeError):
        return stored  # it was unreadable before too, and must not stop the upgrade
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":"))


def _whole(kind: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_whole(kind, each) for each in value]
    if not isinstance(value, dict):
        return value
    if kind.startswith("{"):
        return {key: _whole(kind.strip("{}"), each) for key, each in value.items()}
    if kind == "Intent":
        return _tagged(value.pop("intent"), value)
    if kind == "Effect":
        [name] = (name for field, name in _EFFECT_BY_FIELD.items() if field in value)
        return _tagged(name, value)
    if kind == "Option":
        value.setdefault("role", _ROLE_BY_LABEL.get(value["label"]))
    parts = _TYPES["parts"].get(kind, {})
    return {
        field: _whole(parts[field], each) if field in parts else each
        for field, each in (_TYPES["defaults"].get(kind, {}) | value).items()
        if field != "doubtful"  # no type has it any more
    }


def _tagged(class_name: str, fields: dict[str, Any]) -> dict[str, Any]:
    tag = re.sub(r"\B(?=[A-Z])", "_", class_name).lower()
    return {"is": tag, **_whole(class_name, fields)}


CONVERSIONS = [
    *(Conversion(*column, partial(_converted, kind)) for column, kind in _TYPE_BY_COLUMN.items()),
    *(
        Conversion("journal_records", "state", partial(_converted, kind), f"type = '{record}'")
        for record, kind in _TYPE_BY_RECORD.items()
    ),
]
