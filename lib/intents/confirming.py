"""Asking before something is written, and the answers to that."""

from dataclasses import dataclass

from lib.intents.base import Intent, Option
from lib.intents.changing import Amend
from lib.values.transactions import Transaction


@dataclass(frozen=True)
class Offer(Intent, tag="offer"):
    """To show what the wish would write, and ask."""

    wish: Intent
    alternatives: tuple[Option, ...] = ()  # what else may have been meant, the likeliest first


@dataclass(frozen=True)
class Confirmed(Intent, tag="confirmed"):
    """What was offered, to be done as if its words had been typed."""

    wish: Intent
    words: str


@dataclass(frozen=True)
class Accept(Intent, tag="accept"):
    proposal_id: int
    drafts: tuple[Transaction, ...]  # the proposal's, or those with another amount


@dataclass(frozen=True)
class AttachReceipt(Intent, tag="attach_receipt"):
    """To a row that the ledger has, in place of the proposal's."""

    proposal_id: int
    row_id: int


@dataclass(frozen=True)
class Decline(Intent, tag="decline"):
    proposal_id: int


@dataclass(frozen=True)
class Revise(Intent, tag="revise"):
    amendment: Amend  # of drafts


@dataclass(frozen=True)
class AskAgain(Intent, tag="ask_again"):
    """A yes to no open question: the newest proposal may still be waiting for one."""


# Their buttons outlast the conversation: each works until its own proposal is answered.
ProposalAnswer = Accept | AttachReceipt | Decline
