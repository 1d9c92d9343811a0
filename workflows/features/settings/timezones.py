"""Time zones, by the names and offsets that people give."""

import re
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from lib.language.language import Language
from lib.values.words import key_of


def zone_called(typed: str, spoken: Language) -> str | None:
    """The IANA name for a large city, a zone's own name, or whole hours from UTC."""
    if offset := re.fullmatch(r"(?i)(?:utc|gmt)? ?([-+])0?([0-9]{1,2})(?::00)?", typed):
        fixed = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{offset[2]}"  # POSIX reverses the sign
        if fixed in available_timezones():
            return fixed
    return _zones().get(key_of(typed)) or _local_names(spoken).get(key_of(typed))


@cache
def _local_names(spoken: Language) -> dict[str, str]:
    """Babel knows the city that each zone is named after, and a language may list further ones."""
    cities = Locale.parse(spoken.lexicon.locale).time_zones.items()
    zones = {zone: [names.get("city", "")] for zone, names in cities if key_of(zone) in _zones()}
    listed = spoken.folder.file("lexicon/timezones").items()
    return {
        key_of(name): zone for zone, names in (*zones.items(), *listed) for name in names if name
    }


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones() - {"localtime", "Factory"}, key=len, reverse=True)
    cities = {key_of(name.rpartition("/")[2]): name for name in names if "Etc/" not in name}
    return cities | {key_of(name): name for name in names if not re.search(r"[-+]\d", name)}
