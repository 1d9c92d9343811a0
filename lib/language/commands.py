"""What a language gives the slash commands: the words that follow them."""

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
from lib.translation import translatable

_UNKNOWN = Say(
    translatable("I don't know that command. /help shows what I can do."), understood=False
)


@dataclass(frozen=True, slots=True)
class Command:
    """Its name is the same in every language."""

    intent_of: Callable[[str], Intent]  # the words that follow it
    reader: Reader | None = None  # of those words, if they are a sentence
    advice: str = ""  # for words that the reader can't read

    @classmethod
    def of(cls, intent: Intent, reader: Reader | None = None, advice: str = "") -> Self:
        return cls(lambda _: intent, reader, advice)


def read_command(
    text: str, commands: Mapping[str, Command], language: Language, parse: Callable[[str], Parsed]
) -> Reading:
    addressed, *rest = text.removeprefix("/").split(maxsplit=1) or [""]
    name, argument = addressed.partition("@")[0].casefold(), "".join(rest).strip()
    if not (command := commands.get(name)):
        return Reading(_UNKNOWN)
    if not (argument and command.reader):
        return Reading(command.intent_of(argument))
    sentences = language.folder.file("lexicon/commands")["arguments"][name]
    for sentence in sentences:
        reading = chosen(command.reader(parse(sentence.format(argument))))
        if reading.meaning:
            return replace(reading, instead={})
    return Reading(Say(command.advice, understood=False))
