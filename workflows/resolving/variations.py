"""What else a doubtful entry may be, as buttons beside its Yes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.changing import Details, Record
from lib.money import format_amount
from lib.reading import Doubt, Matter
from lib.replies.confirming import DIRECTIONS
from lib.transactions import SPENDING, Kind
from workflows.state import Scene


def of(intent: Intent, doubts: Sequence[Doubt], scene: Scene) -> list[Option]:
    match intent:
        case Record([entry]) if entry.amount:
            found = (each for doubt in doubts for each in _settling(doubt, entry, scene))
            return [Option(label, Record((other,))) for label, other in found]
    return []


def _settling(doubt: Doubt, entry: Details, scene: Scene) -> Iterator[tuple[str, Details]]:
    if doubt.about is Matter.DIRECTION:
        guessed = entry.kind or Kind.EXPENSE
        for kind in (each for each in Kind if each is not guessed):
            category = entry.category if kind in SPENDING and guessed in SPENDING else None
            yield DIRECTIONS[kind], replace(entry, kind=kind, category=category)
    if doubt.about is Matter.NAME and (known := doubt.guess):
        category = entry.category or known.category or None
        yield known.name, replace(entry, merchant=known.name, category=category)
    for amount in doubt.amounts:
        yield format_amount(amount, entry.currency or scene.currency), replace(entry, amount=amount)
