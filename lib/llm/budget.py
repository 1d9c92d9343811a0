"""Users' text in a prompt: quoted, so that it stays data, and cut to a budget."""

import json
from collections.abc import Iterable

_BYTES_PER_TOKEN = 3  # English takes about four, and a character of most other scripts one token


def tokens_in(text: str) -> int:
    """An estimate: each server has a tokeniser of its own."""
    return -(-len(text.encode(errors="replace")) // _BYTES_PER_TOKEN)


def on_one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def as_data(text: str) -> str:
    """A JSON string, which nothing in `text` can end."""
    return json.dumps(on_one_line(text), ensure_ascii=False)


def within(budget: int, items: Iterable[str]) -> list[str]:
    """As many of the first items as fit, with a token between each two."""
    kept = []
    for item in items:
        budget -= tokens_in(item) + 1
        if budget < 0:
            break
        kept.append(item)
    return kept
