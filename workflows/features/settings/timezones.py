"""Time zones, by the names and offsets that people give."""

import re
from functools import cache
from zoneinfo import available_timezones

from lib.values.words import key_of


def zone_called(typed: str) -> str | None:
    """The IANA name for a large city, a zone's own name, or whole hours from UTC."""
    if offset := re.fullmatch(r"(?i)(?:utc|gmt)? ?([-+])0?([0-9]{1,2})(?::00)?", typed):
        fixed = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{offset[2]}"  # POSIX reverses the sign
        if fixed in available_timezones():
            return fixed
    return _zones().get(key_of(typed))


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"}, key=len, reverse=True)
    cities = {key_of(name.rpartition("/")[2]): name for name in names if "Etc/" not in name}
    return cities | {key_of(name): name for name in names if not re.search(r"[-+]\d", name)}
