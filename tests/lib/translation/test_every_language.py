"""What each folder in lib/languages must hold, and do."""

import subprocess
import sys

import pytest

from lib.language.choosing import language_called, plainly_in, profiles
from lib.language.language import language
from lib.language.vocabulary import Vocabulary
from lib.llm.evidence import Evidence
from lib.translation import speaking, tr, tr_as
from lib.values.query import Field
from lib.values.settings import ChatSettings
from tests.lib.translation.catalogues import ROOT
from tests.support import NOW, Chat, labels
from workflows.turn import Workflow

OTHERS = [code for code in profiles() if code != "en"]
each_language = pytest.mark.parametrize("code", OTHERS)
# An entry, then a question. A language that is not here is left out of the tests that need them.
PLAIN = {
    "en": ("spent 12 on lunch", "how much did I spend this month?"),
    "ru": ("обед 450", "сколько я потратил в этом месяце?"),
    "id": ("makan siang 25rb", "berapa pengeluaran bulan ini?"),
    "es": ("gasté 12 en el almuerzo", "¿cuánto gasté este mes?"),
    "pt": ("gastei 12 no almoço", "quanto gastei este mês?"),
    "de": ("Mittagessen 12", "wie viel habe ich diesen Monat ausgegeben?"),
}
SAMPLED = [code for code in profiles() if code in PLAIN]


def words_in(code):
    return Vocabulary([], {}, language(code))


def frames_of(code):
    folder = language(code).folder
    files = {name: folder.file(f"frames/{name}") for name in folder.names("frames")}
    return {
        f"{name}: {frame}"
        for name, file in files.items()
        for frame, patterns in file.get("frames", {}).items()
        if patterns
    }


@each_language
def test_it_has_every_frame_that_english_has(code):
    lacking = frames_of("en") - frames_of(code)
    assert not lacking, ", ".join(sorted(lacking))


@each_language
def test_it_can_be_named_and_told_apart(code):
    profile = profiles()[code]
    assert profile.name != code
    assert profile.telltale
    assert language_called(profile.name, "en") == code


@pytest.mark.parametrize("spoken", SAMPLED)
def test_a_plain_message_is_recognised_in_every_direction(spoken):
    vocabulary = words_in(spoken)
    for code in SAMPLED:
        for text in PLAIN[code]:
            assert plainly_in(text, vocabulary) == (None if code == spoken else code), text


@pytest.mark.parametrize("code", [*profiles()])
@pytest.mark.parametrize(
    "text", ["coffee 4", "uber 12", "undo", "lunch 9", "La Comida Feliz 30", "mercado libre 25"]
)
def test_loan_words_and_names_are_in_no_other_language(code, text):
    assert plainly_in(text, words_in(code)) is None


@pytest.mark.parametrize("code", [code for code in SAMPLED if code != "en"])
async def test_an_english_chat_moves_into_it_with_all_that_it_has(code, database):
    chat, (entry, question) = Chat(Workflow(database)), PLAIN[code]
    await chat.say("rename dining to treats")
    await chat.say("lunch 7")
    with speaking(code):
        yes, dining = tr("Yes"), tr_as("category", "dining")
    assert yes in labels(await chat.say(question))
    assert (await chat.press(yes)).figures[0].value == 7
    await chat.say(entry)
    for name in ("treats", dining):
        assert (await chat.say(f"{question[:-1]} {name}?")).figures[0].value >= 7
    assert set(await chat.ledger("category")) == {"treats"}
    for command in ("/weekstart Sunday", "/budget groceries 400", "/language English"):
        assert (await chat.say(command)).kind == "info", command
    assert chat.last.language == "en"


@each_language
def test_the_model_is_read_in_english(code):
    evidence = Evidence("", words_in(code), ChatSettings().calendar(NOW), "USD")
    assert evidence.time("last month").when
    assert evidence.term("groceries").name == "groceries"


@each_language
def test_imports_know_its_merchants_and_englishs(code):
    shipped = words_in(code).shipped
    assert shipped.get("trader joes", Field.MERCHANT).category == "groceries"
    assert language(code).lexicon.names.senses.items() <= shipped.senses.items()


_OPENED_BY_AN_ENGLISH_CHAT = """
import asyncio, sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
import bot.serving
from tests.support import Chat, scratch_database
from workflows.turn import Workflow

async def talk():
    async with scratch_database() as database:
        for text in ("lunch 12", "how much today?", "/settings", "/language", "switch to cash"):
            await Chat(Workflow(database)).say(text)

asyncio.run(talk())
"""


def test_an_english_chat_loads_no_other_language():
    command = [sys.executable, "-c", _OPENED_BY_AN_ENGLISH_CHAT]
    opened = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    data = [
        path.partition("lib/languages/")[2] for path in opened if path.endswith((".toml", ".po"))
    ]
    assert "en/language.toml" in data
    assert all(path.endswith("choosing.toml") for path in data if path[:2] in OTHERS)
