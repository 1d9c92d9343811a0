"""A pseudo-language: it reads as English does, and says each message in Greek letters."""

import re
from string import ascii_letters

import pytest
from babel.messages import Catalog

from lib.language.choosing import profiles
from lib.ledger import ledgers
from lib.values.settings import ChatSettings
from tests.lib.translation.catalogues import ROOT, forms, template, write
from tests.support import Chat
from workflows.turn import Workflow

CODE = "el"  # so that Babel's months and conjunctions are in Greek letters too
_LETTERS = "αβψδεφγηιξκλμνοπώρστθωςχυζ"
_GREEK = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())


def disguised(message):
    parts = re.split(r"(\{.*?\})", message)
    return "".join(part if part.startswith("{") else part.translate(_GREEK) for part in parts)


@pytest.fixture(scope="session")
def languages(tmp_path_factory):
    root = tmp_path_factory.mktemp("languages")
    (root / CODE).mkdir()
    (root / "en").symlink_to(ROOT / "lib/languages/en")
    for part in (root / "en").iterdir():
        if part.name != "choosing.toml":
            (root / CODE / part.name).symlink_to(part)
    (root / CODE / "choosing.toml").write_text('name = "Ελληνικά"\ntelltale = "gevma"', "utf-8")
    catalogue = Catalog(CODE)
    for message in (each for each in template() if each.id):
        texts = tuple(map(disguised, forms(message.id)))
        catalogue.add(message.id, texts if texts[1:] else texts[0], context=message.context)
    write(catalogue, root / CODE / "messages.po")
    return root


@pytest.fixture
def bilingual(languages, monkeypatch):
    """The bot has English and the pseudo-language. Gives their profiles."""
    monkeypatch.setattr("lib.translation._LANGUAGES", languages)
    monkeypatch.setattr("lib.language.language.files", lambda _: languages)
    monkeypatch.setattr("lib.language.choosing._LANGUAGES", languages)
    profiles.cache_clear()
    yield profiles()
    profiles.cache_clear()


@pytest.fixture
async def chat(database, bilingual):
    del bilingual["en"]  # its button would rightly be in English
    ledger = ledgers.Ledger(1, 1, settings=ChatSettings(language=CODE))
    await database.batch(ledgers.advance(ledger, new_words=True))
    return Chat(Workflow(database))
