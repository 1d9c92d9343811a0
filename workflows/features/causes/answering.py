"""Why one total differs from another."""

from dataclasses import replace

from lib.replies.comparisons import ComparisonWording
from lib.replies.reply import Reply
from lib.values.operations import Operation
from lib.values.query import Query
from workflows.features.asking import to_the_same_day
from workflows.features.causes.differences import COLUMNS, causes
from workflows.features.causes.wording import lines_of, parts_of
from workflows.state.scene import Scene

_PURCHASES_LOOKED_AT = 40


async def explanation_reply(query: Query, scene: Scene) -> Reply:
    totals = replace(query, operation=Operation.SUM)
    cut = to_the_same_day(totals, scene.calendar)
    own, other, *so_far = await scene.books.sides(
        [totals, totals.other_side(), *cut], COLUMNS, largest=_PURCHASES_LOOKED_AT
    )
    wording = ComparisonWording(totals, scene.calendar, scene.currency)
    reply = wording.comparison(
        own.totals, other.totals, (cut[0], so_far[0].totals) if cut else None
    )
    found = causes(own, other, wording.compared_in(own.totals, other.totals))
    lines = lines_of(found, scene.calendar.today)
    return replace(
        reply,
        text="\n".join([reply.text, "", *lines]).strip(),
        note=" · ".join([reply.note, *wording.caveats(own.totals, other.totals)]),
        figures=(*reply.figures, *parts_of(found)),
    )
