"""What the first choice of a currency or a time zone corrects."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from lib.ledger import relabelling, rows, statement_lines, valuation
from lib.ledger.journal import Change
from lib.ledger.relabelling import Relabelling
from lib.replies.changes import ROWS_SHOWN, before_and_after
from lib.store.sql import Sql
from lib.values.settings import ChatSettings
from workflows.features.settings import assumption_wording as wording
from workflows.features.settings import hindsight
from workflows.state.scene import Scene


@dataclass(frozen=True, slots=True)
class Correction:
    change: Change = field(default_factory=Change)
    lines: tuple[str, ...] = ()  # what changes, before and after
    left: str = ""  # what may have rested on the assumption, but can't be corrected
    certain: bool = True  # else it must be confirmed first


async def correction(chosen: ChatSettings, scene: Scene) -> Correction:
    settings = scene.ledger.settings
    if settings.assumes_currency and chosen.currency != settings.currency:
        return await _of_currency(chosen.currency, scene)
    if settings.assumes_timezone and chosen.timezone != settings.timezone:
        return await _of_dates(chosen, scene)
    return Correction()


async def _of_currency(currency: str, scene: Scene) -> Correction:
    database, ledger, today = scene.database, scene.ledger, scene.calendar.today
    # A line's amount can be read only while its row is in the currency that it came in.
    await statement_lines.trace(database, ledger)
    named = (
        row.id
        for row, typed in await hindsight.of_unrecorded_rows(scene)
        if typed and typed.details.currency and currency not in typed.details.other_currencies
    )
    files = await hindsight.imports_not_in(currency, scene)
    step = Relabelling(
        scene.currency, currency, tuple(named), tuple(files), later_from=rows.first_id(ledger)
    )
    extent = await relabelling.extent(database, ledger.id, step, ROWS_SHOWN)
    change, lines = Change(after=(step,) if extent.count else ()), []
    if extent.count:
        after = [step.relabelled(row) or row for row in extent.latest]
        lines.append(before_and_after(extent.latest, after, today, extent.count))
    inexact, certain = extent.inexact, not extent.unrecorded

    for record_type in scene.features.records.values():
        for each in await record_type.relabelled(step, scene):
            certain &= each.is_certain
            inexact += not each.change
            if each.change:
                change += each.change
                lines.append(f"{each.name}: {each.old} → {step.of(each.old)}")
    left = wording.inexact(inexact, step.old, step.new) if inexact else ""
    return Correction(change, tuple(lines), left, certain and not inexact)


async def _of_dates(chosen: ChatSettings, scene: Scene) -> Correction:
    database, ledger = scene.database, scene.ledger

    def shift(moment: datetime) -> timedelta:
        return chosen.calendar(moment).today - ledger.settings.calendar(moment).today

    relative = rows.everything(database, ledger.id, Sql("dated_at IS NOT NULL"))
    shifts = [(row, shift(row.dated_at)) async for row in relative if row.dated_at]
    certain, untimed = True, 0
    for row, typed in await hindsight.of_unrecorded_rows(scene):
        if row.dated_at or (typed and typed.details.date and not typed.details.date_is_relative):
            continue
        if typed and (days := shift(typed.latest)) == shift(typed.earliest):
            shifts.append((row, days))
            certain &= not days
        else:
            untimed += 1
    old = [row for row, days in shifts if days]
    moved = [replace(row, date=row.date + days) for row, days in shifts if days]
    new = await valuation.valued(database, ledger, moved)
    today = chosen.calendar(scene.message.sent_at).today
    lines = (before_and_after(old, new, today),) if old else ()
    left = wording.untimed(untimed) if untimed else ""
    return Correction(Change(tuple(old), tuple(new)), lines, left, certain)
