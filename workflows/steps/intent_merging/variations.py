"""What else a doubtful entry may be, as buttons beside its Yes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lib.intents import Intent, Option
from lib.intents.changing import Amend, AmendEach, Details, Record, Verb
from lib.intents.confirming import Confirmed, Offer
from lib.intents.reading import Amendment, Doubt, Matter, Reading
from lib.language.readers.entries.plausibility import doubt_of_a_new_amount
from lib.replies.confirming import DIRECTIONS
from lib.translation import tr
from lib.values.money import decimals, format_amount
from lib.values.transactions import SPENDING, Kind
from workflows.state.scene import Scene


def unusual_amounts(reading: Reading, scene: Scene) -> Iterator[Doubt]:
    """Those that are far above what this chat has ever paid for the same thing."""
    entries = reading.meaning.entries if isinstance(reading.meaning, Record) else ()
    places = decimals(scene.currency)
    for entry in entries:
        is_own_money = entry.currency in (None, scene.currency)
        if entry.amount and is_own_money and entry.kind in (None, Kind.EXPENSE):
            minor_units = int(entry.amount.scaleb(places))
            names = entry.merchant or "", entry.note or ""
            if scene.vocabulary.prices.is_far_above(minor_units, *names):
                lacks_its_point = places and entry.amount % 1 == 0
                others = (entry.amount.scaleb(-places),) if lacks_its_point else ()
                yield Doubt(about=Matter.AMOUNT, amounts=others)


def unusual_corrections(reading: Reading, intent: Intent, scene: Scene) -> Iterator[Doubt]:
    """New amounts that are implausible for the row on show."""
    for each in intent.amends if isinstance(intent, AmendEach) else ():
        yield from unusual_corrections(reading, each, scene)
    if not (isinstance(reading.meaning, Amendment) and isinstance(intent, Amend)):
        return
    amount, currency = intent.details.amount, intent.details.currency
    if intent.verb is Verb.EDIT and amount:
        for row in scene.context.shown.values():
            if row.id in intent.ids and currency in (None, row.money.currency):
                yield from filter(
                    None, [doubt_of_a_new_amount(amount, row, scene.vocabulary.language)]
                )


def of(intent: Intent, doubts: Sequence[Doubt], scene: Scene) -> list[Option]:
    match intent:
        case Record([entry]) if entry.amount:
            found = (each for doubt in doubts for each in _settling(doubt, entry, scene))
            return [Option(label, Record((other,))) for label, other in dict(found).items()]
        case Amend(details=details):
            guesses = (doubt.guess for doubt in doubts if doubt.about is Matter.NAME)
            names = (guess.name for guess in guesses if guess)
            others = {name: replace(details, merchant=name) for name in names}
            for amount in (each for doubt in doubts for each in doubt.amounts):
                label = format_amount(amount, details.currency or _currency_of(intent, scene))
                others[label] = replace(details, amount=amount)
            return [Option(label, replace(intent, details=each)) for label, each in others.items()]
    return []


def _currency_of(change: Amend, scene: Scene) -> str:
    rows = (row for row in scene.context.shown.values() if row.id in change.ids)
    return next((row.money.currency for row in rows), scene.currency)


def or_a_new_entry(intent: Intent, reading: Reading, scene: Scene) -> Intent:
    """`reading` is what the words would mean with no row before them."""
    match intent, reading.meaning:
        case Offer(Amend(verb=Verb.EDIT) as wish, others), Record([entry]) as record:
            if entry.amount and entry.amount == wish.details.amount:
                amount = format_amount(entry.amount, entry.currency or scene.currency)
                logging = Confirmed(scene.features.completed(record, scene), scene.message.text)
                option = Option(tr("Log {amount}").format(amount=amount), logging)
                return Offer(wish, (*others, option))
    return intent


def _settling(doubt: Doubt, entry: Details, scene: Scene) -> Iterator[tuple[str, Details]]:
    if doubt.about is Matter.DIRECTION:
        guessed = entry.kind or Kind.EXPENSE
        for kind in (each for each in Kind if each is not guessed):
            category = entry.category if kind in SPENDING and guessed in SPENDING else None
            yield tr(DIRECTIONS[kind]), replace(entry, kind=kind, category=category)
    if doubt.about is Matter.NAME and (known := doubt.guess):
        category = entry.category or known.category or None
        yield known.name, replace(entry, merchant=known.name, category=category)
    for amount in doubt.amounts:
        yield format_amount(amount, entry.currency or scene.currency), replace(entry, amount=amount)
