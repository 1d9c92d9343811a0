"""A week or a month in a few lines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from lib.ledger.queries import Group, Totals, in_currency
from lib.replies.answers import Wording
from lib.replies.reply import Reply
from lib.translation import tr
from lib.values.periods import Grain
from lib.values.transactions import Transaction
from lib.wording.names import category_name
from lib.wording.phrases import and_more, capitalised, row_line, shortened
from workflows.features.recurring.wording.due import Due, due_line

_MOST_GROUPS = 5
_MOST_DUE = 5


@dataclass(frozen=True, slots=True)
class Digest:
    totals: Totals
    before: Totals
    categories: Sequence[Group]
    payers: Sequence[Group]
    biggest: Sequence[Transaction]
    coming: Sequence[Due]


def digest_reply(digest: Digest, wording: Wording, unit: Grain) -> Reply:
    reply, today = wording.total(digest.totals), wording.calendar.today
    parts = [[reply.text, *_change(digest, wording.currency, unit)]]
    parts.append(_group_lines(digest.categories, wording.currency, category_name))
    if len({group.key for group in digest.payers if group.key}) > 1:
        parts.append(_group_lines(digest.payers, wording.currency))
    parts.append(
        [tr("Biggest: {entry}").format(entry=row_line(row, today)) for row in digest.biggest]
    )
    if coming := digest.coming:
        more = [and_more(len(coming) - _MOST_DUE)] * (len(coming) > _MOST_DUE)
        parts.append(
            [tr("Coming up:"), *(due_line(due, today) for due in coming[:_MOST_DUE]), *more]
        )
    text = "\n\n".join("\n".join(lines) for lines in parts if lines)
    return replace(reply, text=text, note=" · ".join([reply.note, tr("reply to this to ask more")]))


def _change(digest: Digest, currency: str, unit: Grain) -> list[str]:
    now, before = (in_currency(side, currency) for side in (digest.totals, digest.before))
    if not before.rows or any(t.currency != currency for t in digest.totals + digest.before):
        return []
    change = now.net - before.net
    if unit is Grain.WEEK:
        more, less = (
            tr("That is {amount} more than the week before."),
            tr("That is {amount} less than the week before."),
        )
        same = tr("That is the same as the week before.")
    else:
        more, less = (
            tr("That is {amount} more than the month before."),
            tr("That is {amount} less than the month before."),
        )
        same = tr("That is the same as the month before.")
    form = same if not change.minor else more if change.minor > 0 else less
    return [form.format(amount=abs(change))]


def _group_lines(
    groups: Sequence[Group], currency: str, name_of: Callable[[str], str] = str
) -> list[str]:
    ranked = sorted(groups, key=lambda g: (g.total.currency != currency, -g.total.net.minor))
    lines = [
        (capitalised(shortened(name_of(str(group.key)))) or tr("Not recorded"))
        + f": {group.total.net}"
        for group in ranked[:_MOST_GROUPS]
    ]
    return lines + [and_more(len(ranked) - len(lines))] * (len(ranked) > len(lines))
