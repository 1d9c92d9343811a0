"""What every intent shares: it can be stored behind a button and come back whole."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Annotated, Any, ClassVar

from pydantic import PlainSerializer, PlainValidator

from lib.values.codec import adapter


class Heard(Enum):
    """When a wish that is spoken in a group is taken to be for the bot."""

    IF_ADDRESSED = auto()
    IF_PLAIN = auto()
    UNLESS_CURT = auto()  # "stop pizza" is not, but "stop logging rent" is
    ALWAYS = auto()


class Role(StrEnum):
    """What an option is, whatever its label."""

    YES = "yes"
    NO = "no"
    SKIP = "skip"


@dataclass(frozen=True)
class Intent:
    """Something that a user wants. Class names are stored, so renaming one needs a migration."""

    by_name: ClassVar[dict[str, type["Intent"]]] = {}

    in_groups: ClassVar[Heard] = Heard.IF_ADDRESSED
    deed: ClassVar[str] = "Something else"  # its button, where a message can be read in two ways
    is_irreversible: ClassVar[bool] = False  # so a spoken "yes" is not enough
    is_aside: ClassVar[bool] = False  # it looks at the conversation, and is no turn of it

    def __init_subclass__(cls) -> None:
        Intent.by_name[cls.__name__] = cls


def _dump(intent: Intent) -> dict[str, Any]:
    fields = adapter(type(intent)).dump_python(intent, mode="json", exclude_defaults=True)
    return {"intent": type(intent).__name__, **fields}


def _load(stored: object) -> Intent:
    match stored:
        case Intent():
            return stored
        case {"intent": str(name), **fields} if name in Intent.by_name:
            return adapter(Intent.by_name[name]).validate_python(fields)
    raise ValueError("not an intent")


AnyIntent = Annotated[Intent, PlainValidator(_load), PlainSerializer(_dump)]


@dataclass(frozen=True, slots=True)
class Option:
    """A button, or one answer to a question back."""

    label: str
    intent: AnyIntent
    role: Role | None = None
