"""Listing and stopping the entries that log themselves."""

from collections.abc import Sequence

from lib.intents import Option
from lib.intents.asking import Clarify, no
from lib.language.language import language
from lib.ledger.journal import Change
from lib.translation import current_language, tr
from lib.values.transactions import Transaction
from lib.values.words import searchable, words_of
from lib.wording.phrases import listed, quoted, row_name
from workflows.features.recurring import schedules
from workflows.features.recurring.intents import ListSchedules, Schedule, StopSchedules
from workflows.features.recurring.wording import schedules as wording
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Told
from workflows.state.scene import Scene


async def list_schedules(_: ListSchedules, scene: Scene) -> Outcome:
    if not (entries := await schedules.of_entries(scene.database, scene.ledger.id)):
        return Outcome(
            Told(tr("Nothing is scheduled. Say, for one, “rent 1850 every month on the 1st”."))
        )
    text = tr("These log themselves:\n{lines}").format(
        lines=wording.lines(entries, scene.calendar.today)
    )
    return Outcome(Told(text, buttons=_stop_buttons(entries)))


async def stop_schedules(intent: StopSchedules, scene: Scene) -> Outcome:
    if intent.ids:
        every = await schedules.of_ledger(scene.database, scene.ledger.id)
        return stopping([each for each in every if each.id in intent.ids], scene)
    if not (entries := await schedules.of_entries(scene.database, scene.ledger.id)):
        return await scene.perform(ListSchedules())
    named = [each for each in entries if each.entry and is_called(each.entry, intent.name)]
    if len(named) == 1:
        return stopping(named, scene)
    question = tr("Which should I stop?")
    if not named:
        question = tr("Nothing scheduled is called {name}. Which should I stop?").format(
            name=quoted(intent.name)
        )
    offered = named or entries
    all_of_them = Option(tr("Stop all"), StopSchedules(ids=tuple(each.id for each in offered)))
    options = (*_stop_buttons(offered), *[all_of_them] * (len(named) > 1), no())
    text = f"{question}\n{wording.lines(offered, scene.calendar.today)}"
    return asking_back(Clarify(text, options), scene)


def stopping(unwanted: Sequence[Schedule], scene: Scene) -> Outcome:
    if not unwanted:
        return Outcome(Told(tr("That is already stopped.")))
    text = tr("Stopped: {schedules}.").format(schedules=_described(unwanted, scene))
    note = tr("what it has logged stays") if any(each.entry for each in unwanted) else ""
    outcome = Outcome(Told(text, note), change=Change(before=tuple(unwanted)))
    return outcome.with_undo_button(scene)


def _described(some: Sequence[Schedule], scene: Scene) -> str:
    return listed(wording.described(each, scene.calendar.today) for each in some)


def is_called(entry: Transaction, name: str) -> bool:
    own = searchable(entry.merchant, f"{entry.note} {entry.category} {entry.money.amount}")
    forms = language(current_language()).lexicon.morphology.forms
    return all(any(f" {form} " in own for form in forms(word)) for word in words_of(name))


def _stop_buttons(entries: Sequence[Schedule]) -> tuple[Option, ...]:
    names = [row_name(each.entry) for each in entries if each.entry]
    return tuple(
        Option(
            tr("Stop {name}").format(name=name) + f" ({place})" * (names.count(name) > 1),
            StopSchedules(ids=(each.id,)),
        )
        for place, (name, each) in enumerate(zip(names, entries, strict=True), 1)
    )
