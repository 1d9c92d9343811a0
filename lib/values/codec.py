"""Frozen values to and from the JSON that the database keeps."""

from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")

_adapters: dict[type, TypeAdapter[Any]] = {}


def adapter(kind: type[T]) -> TypeAdapter[T]:
    """Built on first use: building them all would slow every start."""
    if kind not in _adapters:
        _adapters[kind] = TypeAdapter(kind)
    return _adapters[kind]


def encode(value: object) -> str:
    return adapter(type(value)).dump_json(value, exclude_defaults=True).decode()


def decode(kind: type[T], stored: str) -> T:
    """Raises pydantic's ValidationError if `stored` is not a `kind`."""
    return adapter(kind).validate_json(stored)
