"""Frozen values to and from the JSON that the database keeps.

Every field is written, so changing a default changes nothing that is stored. A field that is
added later needs a default, which older values then get.
"""

from functools import partial
from typing import Any, ClassVar, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")

_adapters: dict[type, TypeAdapter[Any]] = {}


class Tagged:
    """A direct subclass is a family, such as `Intent`. Each member of one declares a tag.

    A field of the family's type is stored with its member's tag: `{"is": "undo", "turn": 3}`.
    That key is a Python keyword, so that no field can have its name.
    """

    members: ClassVar[dict[str, type["Tagged"]]]
    stored_as: ClassVar[str]

    def __init_subclass__(cls, tag: str = "") -> None:
        if Tagged in cls.__bases__:
            cls.members = {}
            return
        cls.stored_as = tag or cls.__name__
        if cls.members.setdefault(cls.stored_as, cls) is not cls:
            raise TypeError(f"{cls.__name__} needs a tag of its own, and must not have slots")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type, handler: Any) -> CoreSchema:
        if Tagged not in cls.__bases__:
            return cast(CoreSchema, handler(source))
        return core_schema.no_info_plain_validator_function(
            partial(_member, cls),
            serialization=core_schema.plain_serializer_function_ser_schema(_with_tag),
        )


def _with_tag(value: Tagged) -> dict[str, Any]:
    return {"is": value.stored_as, **adapter(type(value)).dump_python(value, mode="json")}


def _member(family: type[Tagged], stored: object) -> Tagged:
    match stored:
        case {"is": str(tag), **fields} if tag in family.members:
            return adapter(family.members[tag]).validate_python(fields)
    raise ValueError(f"not a known {family.__name__}")


def adapter(kind: type[T]) -> TypeAdapter[T]:
    """Built on first use: building them all would slow every start."""
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]


def encode(value: object) -> str:
    return adapter(type(value)).dump_json(value).decode()


def decode(kind: type[T], stored: str) -> T:
    """Raises pydantic's ValidationError if `stored` is not a `kind`."""
    return adapter(kind).validate_json(stored)
