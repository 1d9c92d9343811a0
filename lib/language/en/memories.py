"""Reading a wish to remember, recall or forget."""

from lib.language.en.parsing import Parsed
from lib.reading import Reading


def read_memory_request(parsed: Parsed) -> Reading | None:
    return None
