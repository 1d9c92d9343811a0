"""What a language gives the slash commands: their descriptions, and the words that follow them."""

from collections.abc import Callable
from dataclasses import replace

from lib.intents.asking import Say
from lib.intents.commands import COMMANDS
from lib.intents.reading import Reading
from lib.language.candidates import chosen
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers import Reader, budgets, schedules

_READERS: dict[str, Reader] = {
    "budget": budgets.candidates,
    "budgets": budgets.candidates,
    "recurring": schedules.candidates,
    "digest": schedules.candidates,
}


def menu(language: Language) -> list[tuple[str, str]]:
    """Commands' names, each with its description."""
    return list(language.folder.file("lexicon/commands")["menu"].items())


def read_command(text: str, language: Language, parse: Callable[[str], Parsed]) -> Reading:
    addressed, *rest = text.removeprefix("/").split(maxsplit=1) or [""]
    name, argument = addressed.partition("@")[0].casefold(), "".join(rest).strip()
    if name not in COMMANDS:
        return Reading(Say(language.message("unknown_command"), understood=False))
    if not (argument and name in _READERS):
        return Reading(COMMANDS[name](argument))
    command = language.folder.file("lexicon/commands")["arguments"][name]
    for sentence in command["sentences"]:
        reading = chosen(_READERS[name](parse(sentence.format(argument))))
        if reading.meaning:
            return replace(reading, instead={})
    return Reading(Say(language.message(command["advice"]), understood=False))
