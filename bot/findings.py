"""What operators are told, which is always in English."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the doctor's report."""

    verdict: Literal["ok", "note", "FAIL"]  # a note may be just what the owner wants
    subject: str
    fact: str
    cure: str = ""

    @property
    def failed(self) -> bool:
        return self.verdict == "FAIL"

    def __str__(self) -> str:
        line = f"{self.verdict:5} {self.subject:13} {self.fact}"
        return f"{line}\n{'':19} → {self.cure}" if self.cure else line


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
