"""What a language gives the slash commands: their descriptions, and the words that follow them."""

from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.commands import COMMANDS
from lib.intents.schedules import DigestNow, StartDigest, StopDigests
from lib.language.language import Language
from lib.periods import Grain
from lib.words import key_of

_DIGESTS: dict[str, Intent] = {
    "weekly": StartDigest(Grain.WEEK),
    "monthly": StartDigest(Grain.MONTH),
    "off": StopDigests(),
    "now": DigestNow(),
}


def menu(language: Language) -> list[tuple[str, str]]:
    """Commands' names, each with its description."""
    return list(language.folder.file("lexicon/commands")["menu"].items())


def read_command(text: str, language: Language) -> Intent:
    addressed, *rest = text.removeprefix("/").split(maxsplit=1) or [""]
    name, argument = addressed.partition("@")[0].casefold(), "".join(rest).strip()
    if name not in COMMANDS:
        return Say(language.message("unknown_command"), understood=False)
    if name == "digest":
        for wish, words in language.folder.file("lexicon/commands")["digest"].items():
            if key_of(argument) in map(key_of, words):
                return _DIGESTS[wish]
    return COMMANDS[name](argument)
