"""The page's own wording, found in its files, for the catalogues and for the page itself."""

from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from babel.messages.extract import extract_from_file

PAGE = Path(__file__).with_name("page")
_SPOKEN_ATTRIBUTES = ("aria-label", "placeholder")  # as in page/wording.js
_NOT_TRANSLATED = ("", "Outlay")


@cache
def page_messages() -> list[tuple[str, Path]]:
    return [(text, path) for path in sorted(PAGE.rglob("*.*")) for text in _messages_in(path)]


def _messages_in(path: Path) -> Iterator[str]:
    if path.suffix == ".js":
        options = {"jsx": False, "parse_template_string": True}
        calls = extract_from_file("javascript", path, {"tr": (1,)}, options=options)
        yield from (str(text) for _, text, _, _ in calls)
    elif path.suffix == ".html":
        markup = _Markup()
        markup.feed(path.read_text("utf-8"))
        yield from (text for text in markup.texts if text not in _NOT_TRANSLATED)


class _Markup(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:  # noqa: ARG002
        self.texts += [text for name, text in attrs if text and name in _SPOKEN_ATTRIBUTES]

    def handle_data(self, data: str) -> None:
        self.texts.append(data.strip())
