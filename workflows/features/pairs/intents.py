"""Wanting to say whether two rows are the same money."""

from dataclasses import dataclass

from lib.intents import Heard, Intent


@dataclass(frozen=True)
class ReviewPairs(Intent, tag="review_pairs"):
    in_groups = Heard.ALWAYS


@dataclass(frozen=True)
class SettlePair(Intent, tag="settle_pair"):
    entry_id: int
    row_id: int
    same: bool
    then: Intent | None = None  # asks what is left to ask, once no pair is open


@dataclass(frozen=True)
class ConfirmLikely(Intent, tag="confirm_likely"):
    """Of all the likely pairs that are open."""

    then: Intent | None = None
