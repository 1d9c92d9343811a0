"""Reading a wish for something to happen regularly: an entry, or a digest."""

from lib.language.en.parsing import Parsed
from lib.reading import Reading


def read_schedule_request(parsed: Parsed) -> Reading | None:
    return None
