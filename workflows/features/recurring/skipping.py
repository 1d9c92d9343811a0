"""Leaving out one payment of a schedule."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify, no
from lib.ledger.journal import Change
from lib.translation import tr
from lib.values.periods import ONE_DAY
from lib.wording.phrases import quoted, row_name
from workflows.features.recurring import schedules
from workflows.features.recurring.intents import ListSchedules, Schedule, SkipPayment
from workflows.features.recurring.stopping import is_called
from workflows.features.recurring.wording import schedules as wording
from workflows.features.recurring.wording.payments import coming_day
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Told
from workflows.state.scene import Scene


async def skip_payment(intent: SkipPayment, scene: Scene) -> Outcome:
    if not (entries := await schedules.of_entries(scene.database, scene.ledger.id)):
        return await scene.perform(ListSchedules())
    named = _called(intent.name, [each for each in entries if intent.id in (0, each.id)])
    if len(named) == 1:
        return _skipping(named[0], intent, scene)
    question = tr("Which should I skip?")
    if not named:
        question = tr("Nothing scheduled is called {name}. Which should I skip?")
    offered = named or entries
    options = (
        Option(
            tr("Skip {name}").format(name=_name(each)),
            replace(intent, name="", id=each.id),
        )
        for each in offered
    )
    lines = question.format(name=quoted(intent.name)), wording.lines(offered, scene.calendar.today)
    return asking_back(Clarify("\n".join(lines), (*options, no())), scene)


def _called(name: str, among: list[Schedule]) -> list[Schedule]:
    """By the whole name, or else by its first word: "rent payment" is the rent."""
    whole, first = (
        [each for each in among if each.entry and is_called(each.entry, words)]
        for words in (name, name.partition(" ")[0])
    )
    return whole or first


def _name(schedule: Schedule) -> str:
    return row_name(schedule.entry) if schedule.entry else ""


def _skipping(old: Schedule, intent: SkipPayment, scene: Scene) -> Outcome:
    today, name = scene.calendar.today, _name(old)
    words = {"name": name, "day": coming_day(old.next_day, today)}
    if intent.within and not intent.within.start <= old.next_day <= intent.within.end:
        text = tr("I can skip only the next {name} payment, which is due {day}. Should I?")
        sure = Option(tr("Skip it"), SkipPayment(id=old.id))
        return asking_back(Clarify(text.format(**words), (sure, no())), scene)
    if following := old.recurrence.first(old.next_day + ONE_DAY):
        text = tr("I'll skip the {name} payment due {day}. The next is due {next}.")
        text = text.format(**words, next=coming_day(following, today))
        change = Change((old,), (replace(old, next_day=following, skipped=old.next_day),))
    else:
        text = tr("I'll skip the {name} payment due {day}, which was the last.").format(**words)
        change = Change((old,))
    return Outcome(Told(text), change=change, understood=tr("skipped a payment")).with_undo_button(
        scene
    )
