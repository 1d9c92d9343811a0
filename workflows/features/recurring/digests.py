"""The weekly and the monthly digest: turning them on and off, and writing one."""

from dataclasses import replace
from datetime import date, datetime

from lib.intents import Option
from lib.intents.asking import Answer
from lib.ledger.journal import Change
from lib.replies.answers import Wording
from lib.translation import tr, translatable
from lib.values.keepsakes import new_id
from lib.values.operations import Operation
from lib.values.periods import ONE_DAY, Calendar, Grain, Period
from lib.values.query import Field, Grouping, Query, Selection
from workflows.features.recurring import schedules
from workflows.features.recurring.answering import coming_in
from workflows.features.recurring.intents import (
    DigestNow,
    Schedule,
    ShowDigests,
    StartDigest,
    StopDigests,
)
from workflows.features.recurring.recurrence import Recurrence, Rhythm
from workflows.features.recurring.stopping import stopping
from workflows.features.recurring.wording import schedules as wording
from workflows.features.recurring.wording.digests import Digest, digest_reply
from workflows.features.recurring.wording.payments import coming_day
from workflows.state.outcome import Outcome
from workflows.state.results import Answered, Told
from workflows.state.scene import Scene

_NONE_YET = translatable(
    "I send no digest. It sums up your week or your month, and what is coming. Pick"
    " one, or say “send me a weekly digest on Sunday at 7pm”."
)


class Digested(Answered):
    """A week or a month, summed up."""


async def show_digests(_: ShowDigests, scene: Scene) -> Outcome:
    digests = await _digests(scene)
    buttons = [
        Option(tr(name.stop), StopDigests(grain))
        if grain in digests
        else Option(tr(name.start), StartDigest(grain))
        for grain, name in wording.DIGEST_NAMES.items()
    ]
    text = wording.lines(list(digests.values()), scene.calendar.today) or tr(_NONE_YET)
    sample = Option(tr("Show one now"), DigestNow(next(iter(digests), Grain.WEEK)))
    return Outcome(Told(text, buttons=(*buttons, sample)))


async def start_digest(intent: StartDigest, scene: Scene) -> Outcome:
    calendar, message, grain = scene.calendar, scene.message, intent.grain
    usual = calendar.week_start if grain is Grain.WEEK else calendar.month_start
    days = (usual if intent.day is None else intent.day,)
    recurrence = Recurrence(Rhythm(grain), calendar.today, days)
    now = schedules.local_time(message.sent_at, scene.ledger.settings)
    first = next(d for d in recurrence.since(now.date()) if datetime.combine(d, intent.at) > now)
    old = (await _digests(scene)).get(grain)
    new = Schedule(old.id if old else new_id(), recurrence, first, at=intent.at)
    new = replace(new, set_by=message.sender.id, topic=message.topic)
    today = calendar.today
    text = tr(wording.DIGEST_NAMES[grain].started).format(
        how_often=wording.rule(recurrence, today),
        time=f"{new.at:%H:%M}",
        day=coming_day(first, today),
    )
    note = tr("{timezone} time · “/digest off” stops it").format(
        timezone=scene.ledger.settings.timezone
    )
    result = Told(text, note)
    return Outcome(result, change=Change((old,) if old else (), (new,))).with_undo_button(scene)


async def stop_digests(intent: StopDigests, scene: Scene) -> Outcome:
    digests = await _digests(scene)
    unwanted = [each for grain, each in digests.items() if intent.grain in (None, grain)]
    return stopping(unwanted, scene) if unwanted else await scene.perform(ShowDigests())


async def digest_now(intent: DigestNow, scene: Scene) -> Outcome:
    return await digest_of(intent.grain, scene.calendar.unit(intent.grain).start, scene)


async def digest_of(grain: Grain, day: date, scene: Scene) -> Outcome:
    """The one that is due on that day. Its period becomes the question in force."""
    books, today = scene.books, scene.calendar.today
    period = _covered(grain, day, scene.calendar)
    query = Query(period=period, period_named=True)
    totals, before = await books.totals([query, replace(query, period=period.stepped(-1))])
    categories, _ = await books.groups(query, Field.CATEGORY)
    payers, _ = await books.groups(query, Field.PAYER)
    biggest, _ = await books.rows(query.doing(Operation.LARGEST), 1)
    coming = await coming_in(scene, Selection(), Period.starting(today, grain))
    digest = Digest(totals, before, categories, payers, biggest, coming)
    reply = digest_reply(digest, Wording(query, scene.calendar, scene.currency), grain)
    steps = {
        tr("List"): query.doing(Operation.LIST),
        tr("By merchant"): query.doing(Operation.BREAKDOWN, Grouping(Field.MERCHANT)),
    }
    reply = replace(
        reply,
        text=f"{tr(wording.DIGEST_NAMES[grain].heading)}\n{reply.text}",
        buttons=tuple(Option(label, Answer(step, follow_up=True)) for label, step in steps.items()),
    )
    return Outcome(Digested(Answer(query), reply), scene.context.asking(query))


def _covered(grain: Grain, day: date, calendar: Calendar) -> Period:
    """The week or month that ends on that day, if one does; else as long, up to the day before."""
    for last in (day, day - ONE_DAY):
        if (unit := calendar.unit(grain, last)).end == last:
            return unit
    return Period(grain.after(day, -1), day - ONE_DAY)


async def _digests(scene: Scene) -> dict[Grain, Schedule]:
    every = await schedules.of_ledger(scene.database, scene.ledger.id)
    return {each.recurrence.rhythm.grain: each for each in every if not each.entry}
