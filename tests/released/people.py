"""Who is in the released database, and the scripts in which they speak."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

FOLDER = Path(__file__).parent
NAMES = "ann bob cleo dan eve finn gus hana ivo jo kit lou max nia".split()
HOME = {"id": -100, "type": "supergroup", "title": "Home"}
LAST_MOMENT = datetime(2026, 3, 18, 12, 1, tzinfo=UTC)  # the last conversations are still live


@dataclass(frozen=True)
class Speaker:
    """Written as "ann" for her private chat, and "ann in home" for the group."""

    written: str

    @property
    def user(self):
        name = self.written.split()[0]
        return {"id": 101 + NAMES.index(name), "is_bot": False, "first_name": name.title()}

    @property
    def in_group(self):
        return self.written.endswith(" in home")

    @property
    def chat(self):
        return HOME if self.in_group else {"id": self.user["id"], "type": "private"}


def lines_of(script):
    """Each message of a script, as its time, its speaker and its line."""
    moment, speaker = LAST_MOMENT, None
    for line in script.splitlines():
        if line.startswith("@ "):
            moment = datetime.fromisoformat(line[2:]).replace(tzinfo=UTC)
        elif line.endswith(":") and line.split()[0].rstrip(":") in NAMES:
            speaker = Speaker(line[:-1])
        elif line and not line.startswith("#"):
            yield moment, speaker, line
