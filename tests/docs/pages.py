"""The README, the changelog and the pages under docs/."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
MANUAL = sorted([ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")])
PAGES = [README, *MANUAL]

_FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    """The text of each fenced block in that language."""
    return [text for kind, text in _FENCED.findall(page.read_text("utf-8")) if kind == language]


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def table(page, heading):
    """The cells of the first table after a heading, without its head."""
    after = prose(page).split(f"# {heading}\n")[1]
    rows = re.search(r"(?:^\|.*\n)+", after, re.MULTILINE)[0].splitlines()
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows[2:]]
