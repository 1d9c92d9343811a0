"""What waits for the user's word."""

from typing import Annotated

from pydantic import Field

from bot.web.chat import ChatInQuery, signed_in_router
from bot.web.money_shapes import Amount, CategoryId, Made, Period, Row
from bot.web.routes.entries import submit
from bot.web.shapes import Given, Shown
from lib.ledger.matching import Grade
from lib.wording.phrases import account_label, tally
from workflows.features.accounts import gap_between
from workflows.features.pairs import SettlePair, unanswered
from workflows.features.screens import FileMerchant, gaps, unsorted_merchants

router = signed_in_router("review")

_MOST_SHOWN = 30
_RowNumber = Annotated[int, Field(ge=0, lt=2**53)]


class Merchant(Shown):
    name: str
    spent: Amount
    purchases: str = Field(description="How many, in words")


class Pair(Shown):
    pair: tuple[int, int]
    rows: list[Row] = Field(description="As they were when they were found")
    counts_once: bool = Field(description="Until it is answered")


class Gap(Shown):
    account: str
    name: str
    amount: Amount = Field(description="What the account has more than its entries explain")
    period: Period
    text: str


class Review(Shown):
    merchants: list[Merchant] = Field(description="The largest 30 that are unsorted")
    pairs: list[Pair] = Field(description="The first 30 that may be the same money")
    gaps: list[Gap]


class Filing(Given):
    merchant: str
    category: CategoryId


class Verdict(Given):
    pair: tuple[_RowNumber, _RowNumber]
    same: bool


@router.get("/review")
async def get_review(chat: ChatInQuery) -> Review:
    scene = await chat.scene()
    today = scene.calendar.today
    return Review(
        merchants=[
            Merchant(name=str(e.key), spent=Amount.of(e.total.net), purchases=tally(e.total.count))
            for e in (await unsorted_merchants(scene))[:_MOST_SHOWN]
        ],
        pairs=[
            Pair(
                pair=each.key,
                rows=[Row.of(row) for row in (*each.entries, each.row)],
                counts_once=each.grade is Grade.LIKELY,
            )
            for each in (await unanswered(scene.database, scene.ledger.id))[:_MOST_SHOWN]
        ],
        gaps=[
            Gap(
                account=gap.account.name,
                name=account_label(gap.account.name),
                amount=Amount.of(gap.money),
                period=Period.of(gap.period, today),
                text=gap_between(gap.money, gap.period, today),
            )
            for gap in await gaps(scene)
        ],
    )


@router.post("/review/merchants")
async def file_merchant(chat: ChatInQuery, filing: Filing) -> Made:
    """Files its unsorted rows and makes the rule, as one change."""
    return Made.by(await submit(chat, FileMerchant(filing.merchant, filing.category)))


@router.post("/review/pairs")
async def settle_pair(chat: ChatInQuery, verdict: Verdict) -> Made:
    return Made.by(await submit(chat, SettlePair(*verdict.pair, verdict.same)))
