"""Reply → the Telegram messages that carry it, each within Telegram's limits."""

import html
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lib.replies.reply import File, MiniApp, Reply

MAX_TEXT = 4096
MAX_CAPTION = 1024
ROW_WIDTH = 40  # characters of labels that a phone shows side by side
MAX_BUTTONS_IN_ROW = 4

Button = tuple[str, str]  # label, callback data
Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Part:
    """One Telegram message: text, or a file with a caption."""

    html: str = ""
    file: File | None = None
    keyboard: Keyboard = ()
    mini_app: MiniApp | None = None


def render(reply: Reply) -> list[Part]:
    """Files first, then text; the last part has the buttons. Silence has no parts."""
    parts = [Part(file=file) for file in reply.files]
    pages = _pages(reply) if reply.text.strip() else []
    if parts and pages and _length(reply.full_text) <= MAX_CAPTION:
        parts[-1] = replace(parts[-1], html=pages[0])
    else:
        parts += [Part(page) for page in pages]
    if parts:
        parts[-1] = replace(parts[-1], keyboard=_keyboard(reply), mini_app=reply.mini_app)
    return parts


def _pages(reply: Reply) -> list[str]:
    texts = list(_split(reply.text))
    pages = [_escape(text) for text in texts]
    if not reply.note:
        return pages
    note = f"↳ {reply.note}"
    notes = [f"<i>{_escape(piece)}</i>" for piece in _split(note)]
    if _length(f"{texts[-1]}\n{note}") <= MAX_TEXT:
        return [*pages[:-1], f"{pages[-1]}\n{notes[0]}"]
    return pages + notes


def _split(text: str) -> Iterator[str]:
    """Pieces that fit a message, cut after a line if possible, else after a word."""
    while text:
        # Decoding drops half a surrogate pair, so no character is cut in two.
        piece = text[:MAX_TEXT].encode("utf-16-le")[: 2 * MAX_TEXT].decode("utf-16-le", "ignore")
        if len(piece) < len(text):
            piece = piece[: piece.rfind("\n") + 1 or piece.rfind(" ") + 1 or None]
        text = text[len(piece) :]
        if piece.strip():
            yield piece


def _length(text: str) -> int:
    """Telegram counts UTF-16 units, after it has parsed the markup."""
    return len(text.encode("utf-16-le")) // 2


def _escape(text: str) -> str:
    return html.escape(text, quote=False)


def _keyboard(reply: Reply) -> Keyboard:
    """Buttons in a row are equally wide, so the longest label decides how many fit."""
    rows: list[tuple[Button, ...]] = []
    for index, option in enumerate(reply.buttons):
        button = (option.label, reply.callback_data(index))
        if rows and _fits((*rows[-1], button)):
            rows[-1] += (button,)
        else:
            rows.append((button,))
    return tuple(rows)


def _fits(row: tuple[Button, ...]) -> bool:
    widest = max(_length(label) for label, _ in row)
    return len(row) <= MAX_BUTTONS_IN_ROW and widest * len(row) <= ROW_WIDTH
