"""A long list, a numbered page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from lib.intents import Intent, Option
from lib.translation import tr

T = TypeVar("T")

_PAGE_SIZE = 8


@dataclass(frozen=True)
class Page(Generic[T]):
    numbered: list[tuple[int, T]]
    turners: tuple[Option, ...]

    def lines(self, line: Callable[[T], str]) -> str:
        return "\n".join(f"{number}. {line(thing)}" for number, thing in self.numbered)

    def buttons(self, intent: Callable[[T], Intent], mark: str = "") -> tuple[Option, ...]:
        own = (Option(f"{mark}{number}", intent(thing)) for number, thing in self.numbered)
        return (*own, *self.turners)


def page_of(things: Sequence[T], page: int, turn_to: Callable[[int], Intent]) -> Page[T]:
    last = max(0, len(things) - 1) // _PAGE_SIZE
    page = min(page, last)
    steps = {tr("Previous"): page - 1, tr("More"): page + 1}
    return Page(
        list(enumerate(things, 1))[page * _PAGE_SIZE :][:_PAGE_SIZE],
        tuple(Option(label, turn_to(to)) for label, to in steps.items() if 0 <= to <= last),
    )
