"""Offering a rule the second time that a merchant's entry is moved to a category."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify, yes_or_no
from lib.intents.effects import Draft, Filing
from lib.ledger.journal import Change
from lib.translation import tr
from lib.values.query import Field, Term
from lib.values.transactions import SPENDING, UNSORTED, Transaction
from lib.wording.names import category_name
from workflows.features.entries import RowsAmended
from workflows.features.memory import habits
from workflows.features.memory.intents import Keep
from workflows.features.memory.keeping import CONFIRMED_GUESS
from workflows.features.memory.preferences import is_about
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene


async def noticing_a_correction(outcome: Outcome, scene: Scene) -> Outcome:
    before, after = (outcome.change or Change()).of(Transaction)
    if not isinstance(outcome.result, RowsAmended) or (len(before), len(after)) != (1, 1):
        return outcome
    old, new = before[0], after[0]
    merchant, category, ledger_id = new.merchant, new.category, scene.ledger.id
    if not merchant or category in (old.category, UNSORTED, "") or new.kind not in SPENDING:
        return outcome
    outcome = outcome.counting([habits.count_correction(ledger_id, merchant, category)])
    rules = scene.recollection.effects(Filing, scene.message.sent_at)
    if any(rule.category == category and is_about(rule, merchant) for _, rule in rules):
        return outcome
    times_before = await habits.times_corrected(scene.database, ledger_id, merchant, category)
    return _offering(merchant, category, outcome, scene) if times_before == 1 else outcome


def _offering(merchant: str, category: str, outcome: Outcome, scene: Scene) -> Outcome:
    rule = Filing(Term(Field.MERCHANT, merchant, (merchant,), category), category)
    name = category_name(category)
    keep = Keep(
        Draft(tr("{merchant} is always {category}").format(merchant=merchant, category=name), rule),
        CONFIRMED_GUESS,
    )
    offer = Clarify(
        tr("Should {merchant} always go under {category}?").format(
            merchant=merchant, category=name
        ),
        yes_or_no(keep),
    )
    context = replace(outcome.context or scene.context, pending=offer)
    outcome = replace(outcome, context=context, question=offer.question)
    return outcome.offering(Option(tr("Always {category}").format(category=name), keep))
