"""Reading what is said of shared costs. `understanding` then finds out who is meant."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from lib.intents import Intent
from lib.intents.reading import Reading, Situation
from lib.language.candidates import Candidate
from lib.language.parsing import Parsed
from workflows.features.sharing.intents import AboutPeople, Handed, Handing, Unclear
from workflows.features.sharing.reading.comments import debt_among_comments
from workflows.features.sharing.reading.debts import debts_in
from workflows.features.sharing.reading.people import with_people
from workflows.features.sharing.reading.splits import split_in

_MOST_SPANS = 120


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    """Each accounts for every word, so it comes before what another reader makes of some."""
    if said := said_in(parsed):
        is_tentative = isinstance(said, AboutPeople) and said.is_tentative
        situation = Situation.AMONG_PEOPLE if is_tentative else None
        yield Candidate(Reading(said), named=len(parsed.text), situation=situation)


def said_in(parsed: Parsed, known: Collection[str] = ()) -> Intent | None:
    """The likeliest meaning, which holds the next likeliest as its `otherwise`."""
    if len(parsed.spans) > _MOST_SPANS:
        return None
    spans = with_people(parsed, known)
    debt = next(debts_in(spans, parsed), None)
    if isinstance(debt, Handed) and debt.how is Handing.SENT:  # "Ben paid 20", to me or to a shop
        return replace(debt, otherwise=None if debt.receiver else split_in(spans, parsed))
    if debt:
        return debt
    signs = {name for name, _ in parsed.language.frames("sharing_signs").within(spans)}
    unclear = Unclear() if "unclear" in signs and "not_yet" not in signs else None
    split = split_in(spans, parsed)
    may_be_a_debt = "of_a_debt" in signs and (split is None or split.is_tentative)
    if may_be_a_debt and (commented := debt_among_comments(spans, parsed)):
        return commented
    return replace(split, otherwise=unclear) if split else unclear


def signs_in(parsed: Parsed) -> set[str]:
    frames = parsed.language.frames("sharing_signs")
    return {name for name, _ in frames.within(with_people(parsed))}
