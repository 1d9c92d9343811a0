"""The same money once: rows that are, or may be, one payment, and the questions about them."""

from lib.language.commands import Command
from workflows.features.pairs.answering import confirm_likely, review_pairs, settle_pair
from workflows.features.pairs.asking import asking
from workflows.features.pairs.imported import Reconciled, beside_statements, note_weaker, reconcile
from workflows.features.pairs.intents import ConfirmLikely, ReviewPairs, SettlePair
from workflows.features.pairs.joining import unmerging
from workflows.features.pairs.reading import candidates
from workflows.features.pairs.records import NotedPairs
from workflows.features.pairs.table import HAS_WEAKER, unanswered
from workflows.features.pairs.watching import matching_what_was_logged, warning_of_weaker_pairs
from workflows.state.feature import Feature

FEATURE = Feature(
    loads=[HAS_WEAKER],
    commands={"duplicates": Command.of(ReviewPairs())},
    readers=[candidates],
    actions={ReviewPairs: review_pairs, SettlePair: settle_pair, ConfirmLikely: confirm_likely},
    observers=[matching_what_was_logged, warning_of_weaker_pairs],
    records=[NotedPairs()],
)


__all__ = [
    "FEATURE",
    "Reconciled",
    "SettlePair",
    "asking",
    "beside_statements",
    "note_weaker",
    "reconcile",
    "unanswered",
    "unmerging",
]
