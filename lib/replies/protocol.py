"""A reply as JSON. See docs/protocol.md."""

from collections.abc import Iterable
from typing import Any

from lib.replies.reply import Reply
from lib.statements.native import as_record


def as_json(reply: Reply, files: Iterable[object]) -> dict[str, Any]:
    return {
        "kind": reply.kind,
        "text": reply.full_text,
        "buttons": [button.label for button in reply.buttons],
        "follow_up": reply.follow_up,
        "used_llm": reply.used_llm,
        "figures": [{"label": each.label, "value": f"{each.value:f}"} for each in reply.figures],
        "rows": [as_record(row) for row in reply.rows],
        "matched": reply.matched,
        "period": [day.isoformat() for day in reply.period] if reply.period else None,
        "files": list(map(str, files)),
    }
