"""Wanting one import taken back, once it is known which."""

from dataclasses import dataclass

from lib.intents.base import Intent


@dataclass(frozen=True)
class UndoImport(Intent):
    import_id: int
    confirmed: bool = False
