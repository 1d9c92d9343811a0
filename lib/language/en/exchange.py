"""Reading what is said of files and exchange rates."""

from lib.language.en.parsing import Parsed
from lib.reading import Reading


def read_exchange_request(parsed: Parsed) -> Reading | None:
    return None
