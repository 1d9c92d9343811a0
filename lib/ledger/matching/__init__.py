"""Whether two rows are the same money, and what they then become. Pure."""

from lib.ledger.matching.grading import (
    REACH,
    Grade,
    Sighting,
    Source,
    grade,
    is_inward,
    names_person,
)
from lib.ledger.matching.merging import merged, mirroring, unmerged
from lib.ledger.matching.pairing import Pair, pair_up, payments, whole
from lib.ledger.matching.payers import by_payer, has_several_payers

__all__ = [
    "REACH",
    "Grade",
    "Pair",
    "Sighting",
    "Source",
    "by_payer",
    "grade",
    "has_several_payers",
    "is_inward",
    "merged",
    "mirroring",
    "names_person",
    "pair_up",
    "payments",
    "unmerged",
    "whole",
]
