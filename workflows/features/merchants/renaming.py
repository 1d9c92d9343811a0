"""Renaming a merchant in all its rows, and in those to come."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lib.intents.asking import Clarify, yes_or_no
from lib.intents.base import Intent
from lib.intents.changing import Alias
from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from lib.language.readers.slots import QUOTES
from lib.ledger import journal
from lib.ledger.journal import Change
from lib.replies.changes import before_and_after
from lib.translation import tr, tr_count
from lib.values.limits import LONGEST_NAME
from lib.values.numbers import number
from lib.values.query import Field, Selection, Term
from lib.values.transactions import Kind
from lib.values.words import key_of
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Changed, Refused
from workflows.state.scene import Scene


@dataclass(frozen=True)
class RenameMerchant(Intent, tag="rename_merchant"):
    merchant: Term
    name: str
    confirmed: bool = False


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    for _, match in parsed.language.frames("renaming").fitting(parsed.inner):
        name = " ".join(parsed.typed(match.spans("new")).strip("".join(QUOTES)).split())
        if key_of(name) and len(name) <= LONGEST_NAME:
            intent = RenameMerchant(match.value("old"), name)
            yield Candidate(Reading(intent), named=match.named)
            return


async def rename_merchant(intent: RenameMerchant, scene: Scene) -> Outcome:
    names = {"old": intent.merchant.name, "new": intent.name}
    selection, most = Selection((intent.merchant,)), journal.MAX_ROWS
    old = await scene.books.matching(selection, None, most + 1, tuple(Kind))
    if not old:
        return Outcome(Refused(tr("You have no entry at {old}.").format(**names)))
    if len(old) > most:
        too_many = tr("{old} has too many entries to rename at once. The limit is {most}.")
        return Outcome(Refused(too_many.format(most=number(most), **names)))
    new = tuple(replace(row, merchant=intent.name) for row in old)
    if len(old) > 1 and not intent.confirmed:
        question = tr_count(
            "Rename {old} to {new} in {count} transaction?",
            "Rename {old} to {new} in {count} transactions?",
            len(old),
        ).format(count=number(len(old)), **names)
        shown = before_and_after(old, new, scene.calendar.today)
        options = yes_or_no(replace(intent, confirmed=True))
        return asking_back(Clarify(f"{question}\n{shown}", options), scene)
    text = tr_count(
        "Renamed {old} to {new} in {count} transaction.",
        "Renamed {old} to {new} in {count} transactions.",
        len(new),
    ).format(count=number(len(new)), **names)
    return Outcome(
        Changed(text, matched=len(new)),
        replace(scene.context.refreshing(new), queries=()),
        Change(tuple(old), new) + _pointing(intent, scene),
        understood=tr("renamed {old} to {new}").format(**names),
    ).with_undo_button(scene)


def _pointing(intent: RenameMerchant, scene: Scene) -> Change:
    """Make the old spellings, and the aliases that led to them, mean the new name."""
    taught, spellings = scene.vocabulary.aliases, intent.merchant.values
    leading_there = [
        phrase
        for phrase, term in taught.items()
        if term.field is Field.MERCHANT and term.name in spellings
    ]
    phrases = list(dict.fromkeys([*map(key_of, spellings), *leading_there]))
    renamed = Term(Field.MERCHANT, intent.name, (intent.name,))
    return Change(
        tuple(Alias(phrase, taught[phrase]) for phrase in phrases if phrase in taught),
        tuple(Alias(phrase, renamed) for phrase in phrases if phrase != key_of(intent.name)),
    )
