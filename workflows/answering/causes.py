"""Why one total differs from another."""

from dataclasses import replace

from lib.ledger.causes import COLUMNS, causes
from lib.replies.causes import lines_of, parts_of
from lib.replies.reply import Reply
from lib.values.operations import Operation
from lib.values.query import Query
from workflows.answering.figures import to_the_same_day
from workflows.answering.insights import answers
from workflows.state import Scene

_PURCHASES_LOOKED_AT = 40


@answers(Operation.EXPLANATION)
async def explanation_reply(query: Query, scene: Scene) -> Reply:
    totals = replace(query, operation=Operation.SUM)
    cut = to_the_same_day(totals, scene.calendar)
    own, other, *so_far = await scene.books.sides(
        [totals, totals.other_side(), *cut], COLUMNS, largest=_PURCHASES_LOOKED_AT
    )
    wording = scene.wording(totals)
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
