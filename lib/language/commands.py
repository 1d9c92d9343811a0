"""What a language gives the slash commands: their descriptions, and the words that follow them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.reading import Reading
from lib.language.candidates import chosen
from lib.language.language import Language
from lib.language.parsing import Parsed
from lib.language.readers import Reader


@dataclass(frozen=True, slots=True)
class Command:
    """Its name is the same in every language."""

    intent_of: Callable[[str], Intent]  # the words that follow it
    reader: Reader | None = None  # of those words, if they are a sentence

    @classmethod
    def of(cls, intent: Intent, reader: Reader | None = None) -> Self:
        return cls(lambda _: intent, reader)


def menu(language: Language) -> list[tuple[str, str]]:
    """Commands' names, each with its description."""
    return list(language.folder.file("lexicon/commands")["menu"].items())


def read_command(
    text: str, commands: Mapping[str, Command], language: Language, parse: Callable[[str], Parsed]
) -> Reading:
    addressed, *rest = text.removeprefix("/").split(maxsplit=1) or [""]
    name, argument = addressed.partition("@")[0].casefold(), "".join(rest).strip()
    if not (command := commands.get(name)):
        return Reading(Say(language.message("unknown_command"), understood=False))
    if not (argument and command.reader):
        return Reading(command.intent_of(argument))
    completion = language.folder.file("lexicon/commands")["arguments"][name]
    for sentence in completion["sentences"]:
        reading = chosen(command.reader(parse(sentence.format(argument))))
        if reading.meaning:
            return replace(reading, instead={})
    return Reading(Say(language.message(completion["advice"]), understood=False))
