"""What a file leaves open, and what the user has already said about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lib.statements.statement import Doubt


@dataclass(slots=True)
class Doubts:
    layout: str
    answers: Mapping[str, str]
    first_open: tuple[Doubt, Sequence[str]] | None = None

    def key(self, doubt: Doubt) -> str:
        return f"{self.layout}:{doubt}"

    def remembered(self, doubt: Doubt, options: Sequence[str]) -> str | None:
        answer = self.answers.get(self.key(doubt))
        return answer if answer in options else None

    def settle(self, doubt: Doubt, options: Sequence[str]) -> str:
        """The only option or the remembered one; else the first, noting that it is a guess."""
        if answer := self.remembered(doubt, options):
            return answer
        if len(options) > 1 and not self.first_open:
            self.first_open = doubt, options
        return options[0]
