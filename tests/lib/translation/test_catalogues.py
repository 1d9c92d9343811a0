"""Every message can be extracted, and every language translates each with the same blanks."""

import ast

import pytest
from babel.messages import Catalog

from lib.translation import SOURCE_LANGUAGE, translated_languages
from tests.lib.translation.catalogues import (
    MARKERS,
    ROOT,
    SOURCES,
    faults,
    forms,
    path_of,
    read,
    template,
    update,
    write,
)


def is_assembled(node):
    match node:
        case ast.JoinedStr() | ast.BinOp():
            return True
        case ast.IfExp(_, one, other):
            return any(
                isinstance(each, ast.Constant) or is_assembled(each) for each in (one, other)
            )
        case ast.Call(ast.Attribute(_, "format" | "join")):
            return True
    return False


def lost_messages(source, extracted):
    """Calls whose text no catalogue can hold, or that the extractor doesn't see."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (places := MARKERS.get(getattr(node.func, "id", ""))):
            texts = [node.args[place - 1] for place in places if isinstance(place, int)]
            literals = {text.value for text in texts if isinstance(text, ast.Constant)}
            if any(map(is_assembled, texts)) or literals - extracted:
                yield f"{node.lineno}: {ast.unparse(node)[:80]}"


def test_every_message_is_whole_and_is_extracted():
    extracted = {text for message in template() for text in forms(message.id)}
    sources = {path.relative_to(ROOT): path.read_text("utf-8") for path in SOURCES}
    lost = [
        f"{path}:{call}"
        for path, source in sources.items()
        if "lib.translation" in source
        for call in lost_messages(source, extracted)
    ]
    assert not lost, "\n".join(lost)


@pytest.mark.parametrize(
    "call",
    [
        'tr(f"Kept {name}.")',
        'tr("Kept " + name)',
        'tr("Kept {}".format(name))',
        'tr("Kept" if kept else "Lost")',
        'tr_count("Kept", f"Kept {n}", n)',
        'tr_as("verb", f"Kept {name}")',
        'tr("Unseen")',
    ],
)
def test_an_assembled_message_is_caught(call):
    assert list(lost_messages(call, {"Kept", "Lost"}))


def test_every_language_has_a_whole_catalogue():
    folders = {path.parent.name for path in ROOT.glob("lib/languages/*/language.toml")}
    assert folders - {SOURCE_LANGUAGE} <= set(translated_languages())
    found = [
        f"{language}: {fault}"
        for language in translated_languages()
        for fault in faults(read(path_of(language)), template())
    ]
    assert not found, "\n".join(["Run scripts/messages, and translate:", *found])


@pytest.mark.parametrize(
    ("translations", "fault"),
    [
        (("{count} день", "{count} дня", "{count} дней"), None),
        (("{count} день", "{count} дня"), "untranslated"),
        (("{count} день", "", "{count} дней"), "untranslated"),
        (("{count} день /help", "{count} дня", "{count} дней"), "other commands"),
        (("день", "{count} дня", "{count} дней"), "other blanks"),
        (("{count} день", "{n} дня", "{count} дней"), "other blanks"),
        (("{count} день", "{count дня", "{count} дней"), "other blanks"),
    ],
)
def test_a_catalogues_faults_are_found(translations, fault):
    wanted, russian = Catalog(), Catalog("ru")
    wanted.add(("{count} day", "{count} days"))
    russian.add(("{count} day", "{count} days"), translations)
    assert [each.partition(":")[0] for each in faults(russian, wanted)] == [fault] * bool(fault)


def test_updating_keeps_translations_and_drops_what_is_no_longer_said(tmp_path):
    old, path = Catalog("ru"), tmp_path / "messages.po"
    old.add("Undo", "Отменить")
    old.add("Never said", "Не сказано")
    write(old, path)
    update(path, "ru")
    new = read(path)
    assert (new["Undo"].string, new["Yes"].string) == ("Отменить", "")
    assert "Never said" not in path.read_text("utf-8")
    assert len(new.get("{count} purchase").string) == 3
    assert ".py:" not in path.read_text("utf-8")
