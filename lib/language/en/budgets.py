"""Reading a wish to set, change or remove a budget."""

from lib.language.en.parsing import Parsed
from lib.reading import Reading


def read_budget_request(parsed: Parsed) -> Reading | None:
    return None
