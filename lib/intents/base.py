"""What every intent shares: it can be stored behind a button and come back whole."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import PlainSerializer, PlainValidator

from lib.values.codec import adapter


@dataclass(frozen=True)
class Intent:
    """Something that a user wants. Class names are stored, so renaming one needs a migration."""

    by_name: ClassVar[dict[str, type["Intent"]]] = {}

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
