"""Words that only one reader cares about, and that so have no sense in the grammar."""

import tomllib
from importlib.resources import files


def word_lists(name: str) -> dict[str, frozenset[str]]:
    text = (files(__package__) / f"{name}.toml").read_text("utf-8")
    return {key: frozenset(words.split()) for key, words in tomllib.loads(text).items()}
