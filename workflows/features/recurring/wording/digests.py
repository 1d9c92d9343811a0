"""A week or a month in a few lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lib.ledger.queries import Group, Totals, in_currency
from lib.replies.answers import Wording
from lib.replies.reply import Reply
from lib.values.transactions import Transaction
from lib.wording.phrases import capitalised, row_line, shortened
from workflows.features.recurring.wording.payments import Due, due_line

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


def digest_reply(digest: Digest, wording: Wording, unit: str) -> Reply:
    reply, today = wording.total(digest.totals), wording.calendar.today
    parts = [[reply.text, *_change(digest, wording.currency, unit)]]
    parts.append(_group_lines(digest.categories, wording.currency))
    if len({group.key for group in digest.payers if group.key}) > 1:
        parts.append(_group_lines(digest.payers, wording.currency))
    parts.append([f"Biggest: {row_line(row, today)}" for row in digest.biggest])
    if coming := digest.coming:
        more = [f"…and {len(coming) - _MOST_DUE} more"] * (len(coming) > _MOST_DUE)
        parts.append(["Coming up:", *(due_line(due, today) for due in coming[:_MOST_DUE]), *more])
    text = "\n\n".join("\n".join(lines) for lines in parts if lines)
    return replace(reply, text=text, note=f"{reply.note} · reply to this to ask more")


def _change(digest: Digest, currency: str, unit: str) -> list[str]:
    now, before = (in_currency(side, currency) for side in (digest.totals, digest.before))
    if not before.rows or any(t.currency != currency for t in digest.totals + digest.before):
        return []
    change = now.net - before.net
    size = f"{abs(change)} {'more' if change.minor > 0 else 'less'} than"
    return [f"That is {size if change.minor else 'the same as'} the {unit} before."]


def _group_lines(groups: Sequence[Group], currency: str) -> list[str]:
    ranked = sorted(groups, key=lambda g: (g.total.currency != currency, -g.total.net.minor))
    lines = [
        f"{capitalised(shortened(str(group.key)) or 'not recorded')}: {group.total.net}"
        for group in ranked[:_MOST_GROUPS]
    ]
    return lines + [f"…and {len(ranked) - len(lines)} more"] * (len(ranked) > len(lines))
