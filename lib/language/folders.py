"""The TOML files of a language's folder."""

import tomllib
from importlib.resources.abc import Traversable
from typing import Any


class Folder:
    def __init__(self, root: Traversable) -> None:
        self._root = root

    def file(self, name: str) -> dict[str, Any]:
        """Empty if the language has no such file."""
        path = self._root / f"{name}.toml"
        return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}

    def names(self, subfolder: str) -> list[str]:
        path = self._root / subfolder
        found = (each.name for each in path.iterdir()) if path.is_dir() else ()
        return sorted(name.removesuffix(".toml") for name in found if name.endswith(".toml"))

    def each(self, subfolder: str) -> list[dict[str, Any]]:
        return [self.file(f"{subfolder}/{name}") for name in self.names(subfolder)]
