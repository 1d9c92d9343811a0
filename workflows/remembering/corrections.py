"""Offering a rule the second time that a merchant's entry is moved to a category."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify, yes_or_no
from lib.intents.effects import Draft, Filing
from lib.intents.memory import Keep
from lib.ledger.journal import Change
from lib.memory import habits
from lib.memory.preferences import is_about
from lib.values.query import Field, Term
from lib.values.transactions import SPENDING, UNSORTED, Transaction
from workflows.remembering.keeping import CONFIRMED_GUESS
from workflows.state import Outcome, Scene


async def noticing_a_correction(outcome: Outcome, scene: Scene) -> Outcome:
    before, after = (outcome.change or Change()).of(Transaction)
    if len(after) != 1:
        return outcome
    old, new = before[0], after[0]
    merchant, category, ledger_id = new.merchant, new.category, scene.ledger.id
    if not merchant or category in (old.category, UNSORTED, "") or new.kind not in SPENDING:
        return outcome
    count = habits.count_correction(ledger_id, merchant, category)
    outcome = replace(outcome, tallies=[*outcome.tallies, count])
    rules = scene.recollection.effects(Filing, scene.message.sent_at)
    if any(rule.category == category and is_about(rule, merchant) for _, rule in rules):
        return outcome
    times_before = await habits.times_corrected(scene.database, ledger_id, merchant, category)
    return _offering(merchant, category, outcome, scene) if times_before == 1 else outcome


def _offering(merchant: str, category: str, outcome: Outcome, scene: Scene) -> Outcome:
    rule = Filing(Term(Field.MERCHANT, merchant, (merchant,), category), category)
    keep = Keep(Draft(f"{merchant} is always {category}", rule), CONFIRMED_GUESS)
    offer = Clarify(f"Should {merchant} always go under {category}?", yes_or_no(keep))
    reply = outcome.reply
    buttons = (*reply.buttons, Option(f"Always {category}", keep))
    return replace(
        outcome,
        reply=replace(reply, text=f"{reply.text}\n{offer.question}", buttons=buttons),
        context=replace(outcome.context or scene.context, pending=offer),
    )
