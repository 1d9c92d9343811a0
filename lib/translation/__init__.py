"""Wording in the language of the chat whose turn it is. The source text is English.

Each message is a whole sentence or label with named blanks: `tr("Kept {name}.").format(name=…)`.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from babel import Locale

SOURCE_LANGUAGE = "en"
_LANGUAGES = files("lib.languages")
_CATALOGUE = "messages.po"

_language = ContextVar("language", default=SOURCE_LANGUAGE)
_locale = ContextVar("locale", default=SOURCE_LANGUAGE)
_parsed_locale = cache(Locale.parse)


@contextmanager
def speaking(language: str, locale: str = "") -> Iterator[None]:
    """`locale` formats dates, amounts and lists; by default it is the language's own."""
    tokens = _language.set(language), _locale.set(locale or language)
    try:
        yield
    finally:
        _language.reset(tokens[0])
        _locale.reset(tokens[1])


def switch_to(language: str, locale: str = "") -> None:
    """Until the end of the `speaking` block that this is called in."""
    _language.set(language)
    _locale.set(locale or language)


def current_language() -> str:
    return _language.get()


def current_locale() -> Locale:
    return _parsed_locale(_locale.get())


def tr(message: str) -> str:
    return catalogue(_language.get()).gettext(message) if message else ""


def tr_count(singular: str, plural: str, count: int) -> str:
    return catalogue(_language.get()).ngettext(singular, plural, count)


def tr_as(context: str, message: str) -> str:
    """For a word that other languages translate in several ways."""
    return catalogue(_language.get()).pgettext(context, message)


def translatable(message: str) -> str:
    """Marks a constant for the catalogues. It goes through `tr` where it is used."""
    return message


def translatable_as(_context: str, message: str) -> str:
    """Marks a constant that goes through `tr_as`."""
    return message


def translated_languages() -> list[str]:
    return sorted(each.name for each in _LANGUAGES.iterdir() if (each / _CATALOGUE).is_file())


@cache
def catalogue(language: str) -> NullTranslations:
    """Compiled when it is first needed, so that there is no build step. English has none."""
    if not (path := _LANGUAGES / language / _CATALOGUE).is_file():
        return NullTranslations()
    from babel.messages.mofile import write_mo  # slow to import, and English needs neither
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with path.open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
