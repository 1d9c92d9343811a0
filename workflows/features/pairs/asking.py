"""The question about an open pair."""

from collections.abc import Sequence
from dataclasses import replace

from lib.intents import Intent, Option, Role
from lib.intents.asking import Clarify, Say, yes_or_no
from lib.ledger.matching import Grade, whole
from lib.translation import tr, tr_count, translatable
from lib.wording.phrases import row_line
from workflows.features.pairs.intents import ConfirmLikely, SettlePair
from workflows.features.pairs.table import Link, NotedPair
from workflows.state.outcome import Outcome
from workflows.state.scene import Scene

_QUESTIONS = {
    Link.ENTRY: translatable("Are these the same?\nYou typed: {first}\nThe statement: {second}"),
    Link.SIDES: translatable("Are these the two sides of one transfer?\n{first}\n{second}"),
    Link.REPEAT: translatable(
        "Are these the same?\nAn earlier statement: {first}\nA later statement: {second}"
    ),
}


def asking(
    pairs: Sequence[NotedPair], outcome: Outcome, scene: Scene, then: Intent | None = None
) -> Outcome:
    """The outcome, with the question about the first of them after its reply."""
    pair = pairs[0]
    first, second = (
        row_line(row, scene.calendar.today) for row in (whole(pair.entries).row, pair.row)
    )
    lines = [tr(_QUESTIONS[pair.link]).format(first=first, second=second)]
    if pair.grade is Grade.WEAKER:
        lines.append(tr("Until you say, I count both."))
    else:
        lines.append(tr("Until you say, I count them once, at the bank's amount."))
    options = [*yes_or_no(SettlePair(*pair.key, True, then), SettlePair(*pair.key, False, then))]
    if (others := sum(each.grade is Grade.LIKELY for each in pairs[1:])) > 0:
        more = tr_count(
            "{count} more pair is as likely.", "{count} more pairs are as likely.", others
        )
        lines.append(more.format(count=others))
        options.append(Option(tr("Yes to all"), ConfirmLikely(then)))
    later = then or Say(tr("Okay. /duplicates brings the question back."))
    options.append(Option(tr("Later"), later, Role.SKIP))
    question = Clarify("\n".join(lines), tuple(options))
    context = replace(outcome.context or scene.context, pending=question)
    return replace(outcome, context=context, question=f"\n{question.question}").offering(*options)
