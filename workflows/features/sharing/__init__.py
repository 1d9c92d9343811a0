"""Shared costs: splits, loans, who owes whom, and settling up.

`lib.values.shares` describes the model. A message is read with people as they were typed
(`reading`), and `understanding` turns that into an ordinary entry, change or question.
"""

from lib.intents import Intent
from lib.language.commands import Command
from workflows.features.sharing import arranging, intents, watching
from workflows.features.sharing.balances import settle, show_debts
from workflows.features.sharing.household import HOUSEHOLD, Arranged
from workflows.features.sharing.imported import (
    held_as_transfers,
    offering_repayments,
    repayments_among,
    with_own_people,
)
from workflows.features.sharing.intents import Settle, ShareRows, ShowDebts, Split
from workflows.features.sharing.outstanding import ending_a_digest, with_debts
from workflows.features.sharing.owing import Owing
from workflows.features.sharing.payments import payment
from workflows.features.sharing.questions import counting_shares
from workflows.features.sharing.reading import candidates
from workflows.features.sharing.splitting import by_the_standing_split
from workflows.features.sharing.understanding import act_on, understand, without_its_split
from workflows.features.sharing.watching import refusing_payments
from workflows.features.sharing.wording import owes
from workflows.state.feature import Feature
from workflows.state.scene import Scene


def _complete(intent: Intent, scene: Scene) -> Intent:
    return counting_shares(by_the_standing_split(intent, scene), scene)


FEATURE = Feature(
    loads=[HOUSEHOLD],
    commands={"balances": Command(lambda tag: ShowDebts(tag=tag.lstrip("#").casefold()))},
    readers=[candidates],
    read_further=understand,
    complete=_complete,
    actions={
        **dict.fromkeys(intents.AboutPeople.__subclasses__(), act_on),
        ShowDebts: show_debts,
        Settle: settle,
        intents.SetStandingSplit: arranging.set_standing_split,
        intents.ShowStandingSplit: arranging.show_standing_split,
        intents.Rename: arranging.rename,
        intents.MarkGone: arranging.mark_gone,
    },
    observers=[
        watching.guarding_payments,
        watching.announcing,
        watching.following_up,
        ending_a_digest,
        watching.noting_usernames,
    ],
    records=[Arranged()],
)


__all__ = [
    "FEATURE",
    "Owing",
    "Settle",
    "ShareRows",
    "Split",
    "held_as_transfers",
    "offering_repayments",
    "owes",
    "payment",
    "refusing_payments",
    "repayments_among",
    "with_debts",
    "with_own_people",
    "without_its_split",
]
