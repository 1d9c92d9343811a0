"""Looking through the ledger's rows."""

import datetime
from typing import Annotated, Literal

from fastapi import Query as Parameter
from pydantic import Field

from bot.web.chat import ChatInQuery, signed_in_router
from bot.web.money_shapes import Amount, Day, Row
from bot.web.shapes import Shown
from lib.values.accounts import Moment
from lib.values.periods import Period
from lib.values.query import Field as By
from lib.values.query import Query, Selection, Term
from lib.values.transactions import Kind
from lib.values.when import FIRST_DAY
from workflows.features.screens import Filters, page_of, question_in_force, totals_of

router = signed_in_router("transactions")

_CURSOR = r"^([1-9][0-9]{0,5}_[0-9]{1,18})?$"  # a day's ordinal, and a row's number
Text = Annotated[str, Parameter(max_length=200)]


class Rows(Shown):
    rows: list[Row] = Field(description="Newest first")
    next: str | None = Field(description="The next page's `cursor`")
    totals: list[Amount] | None = Field(
        description="On the first page, with a `kind` or a question and no `q` or `account`"
    )
    remarks: list[str] = Field(description="On what narrows the question, such as a preference")


@router.get("/transactions")
async def list_transactions(
    chat: ChatInQuery,
    *,
    q: Text = "",
    start: Annotated[Day | None, Parameter(alias="from")] = None,
    to: Day | None = None,
    category: Annotated[list[str], Parameter(max_length=50, default_factory=list)],
    account: Text = "",
    kind: Kind | Literal["spending"] | None = None,
    conversation: bool = False,
    cursor: Annotated[str, Parameter(pattern=_CURSOR)] = "",
    limit: Annotated[int, Parameter(ge=1, le=500)] = 50,
) -> Rows:
    """With `conversation`, any question in force stands for the dates, category and kind."""
    scene = await chat.scene()
    asked = question_in_force(scene) if conversation else None
    names = tuple(each.lower() for each in category if each)
    selection = Selection(
        (Term(By.CATEGORY, names[0], names),) if names else (),
        kind=kind if isinstance(kind, Kind) else None,
    )
    period = Period(start or FIRST_DAY, to or datetime.date.max) if start or to else None
    query = asked.effective if asked else Query(selection=selection, period=period)
    filters = Filters(query, not (asked or kind), q.strip(), account)
    rows, last = await page_of(filters, _place(cursor), limit, scene)
    totals = None if cursor else await totals_of(filters, scene)
    return Rows(
        rows=list(map(Row.of, rows)),
        next=f"{last.day.toordinal()}_{last.last_row}" if last else None,
        totals=[Amount.of(each.net) for each in totals] if totals else None,
        remarks=list(asked.remarks) if asked else [],
    )


def _place(cursor: str) -> Moment | None:
    day, _, row = cursor.partition("_")
    return Moment(datetime.date.fromordinal(int(day)), int(row)) if cursor else None
