"""Figures in words: the figure first, then one quiet line on what was understood."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from lib.ledger.queries import Group, Totals, in_currency
from lib.replies import rankings, sentences
from lib.replies.framing import Framing, amounts_of, format_average, rounded
from lib.replies.reply import Figure, Reply
from lib.translation import tr, tr_count
from lib.values.money import Money
from lib.values.numbers import number, percent
from lib.values.operations import Operation
from lib.values.periods import Grain, Period
from lib.values.query import Counting, Field
from lib.values.transactions import Transaction
from lib.wording import phrases, topics
from lib.wording.dates import unit_name
from lib.wording.names import category_name
from lib.wording.phrases import and_more, capitalised, listed, tally

MOST_GROUPS = 62  # two months of days
_MOST_PARTS = 12


class Wording(Framing):
    """Of the answers to one query."""

    def total(self, totals: Totals) -> Reply:
        text = self._sentence(amounts_of(totals))
        return self.reply(text, _figures(totals), self._tally(totals))

    def count(self, totals: Totals) -> Reply:
        count = sum(total.count for total in totals)
        # Translators: {rows} is "3 purchases".
        form = (
            tr("{rows}{scope} {when}, {amount} in all.") if count else tr("{rows}{scope} {when}.")
        )
        text = self._filled(form, rows=self._tally(totals), amount=amounts_of(totals))
        return self.reply(text, [Figure("count", Decimal(count))])

    def average(self, totals: Totals) -> Reply:
        if not any(total.rows for total in totals):
            return self.reply(self._filled(tr(sentences.NO_AVERAGE[self._kind])), [])
        averages = [(self._average(total), total.currency) for total in totals]
        amounts = listed(format_average(mean, code) for mean, code in averages)
        # Translators: "$12.00 a day on average", which stands as the {amount} of "You spent…".
        on_average = tr("{amount} {per} on average").format(amount=amounts, per=self._per)
        figures = [Figure(f"average {code}", mean) for mean, code in averages]
        basis = tr("{amount} in {rows}").format(amount=amounts_of(totals), rows=self._tally(totals))
        return self.reply(self._sentence(on_average), figures, basis)

    def share(self, part: Totals, whole: Totals) -> Reply:
        lines, figures = [], []
        for everything in (total for total in whole if total.net.minor > 0):
            own = in_currency(part, everything.currency).net
            share = rounded(Decimal(100 * own.minor) / everything.net.minor, 1)
            figures.append(Figure(f"percent of {everything.currency}", share))
            # Translators: stands for {scope} in "100% of what you spent today was that".
            scope = self._scope or " " + tr("that")
            blanks = {"percent": percent(share, 1), "part": own, "whole": everything.net}
            lines.append(self._filled(tr(sentences.SHARE[self._kind]), scope=scope, **blanks))
        if not lines:
            return self.reply(self._filled(tr(sentences.NO_SHARE[self._kind])), [])
        return self.reply("\n".join(lines), figures)

    def listing(self, rows: Sequence[Transaction], totals: Totals, first: int) -> Reply:
        matched = sum(total.rows for total in totals)
        if not matched:
            return self.reply(self._nothing, _figures(totals), matched=0)
        form = tr_count(
            "{amount}{scope} {when}, in {count} transaction:",
            "{amount}{scope} {when}, in {count} transactions:",
            matched,
        )
        heading = self._filled(form, amount=amounts_of(totals), count=number(matched))
        text = f"{heading}\n{phrases.row_lines(rows, self.calendar.today, first)}"
        showing = tr("showing {first}–{last}").format(first=first, last=first + len(rows) - 1)
        page = showing if len(rows) < matched else ""
        return self.reply(text, _figures(totals), page, rows=rows, matched=matched)

    def ranking(self, rows: Sequence[Transaction], totals: Totals) -> Reply:
        operation, today = self.query.operation, self.calendar.today
        if not rows:
            return self.reply(tr(sentences.NONE_TO_RANK[self._kind]).format(scope=self.about), [])
        sums = _sums(rows) if len(rows) > 1 else []
        if sums:
            form = rankings.of_several(operation, self._kind, len(rows))
            lines = phrases.row_lines(rows, today)
        else:
            form, lines = rankings.of_one(operation, self._kind), phrases.row_line(rows[0], today)
        about = self.about if self.query.period else self._scope
        heading = form.format(scope=about, count=len(rows), amount=listed(map(str, sums)))
        apart = [total.currency for total in totals[:1] if len(totals) > 1]
        remarks = [tr("ranked within {currency}").format(currency=code) for code in apart]
        figures = [Figure(each.currency, each.amount) for each in sums]
        return self.reply(f"{heading}\n{lines}", figures, *remarks, rows=rows)

    def breakdown(
        self, groups: Sequence[Group], totals: Totals, parts: Mapping[Group, Sequence[Group]]
    ) -> Reply:
        """`groups` come in the order to show, each with any `parts` under it."""
        if not groups:
            return self.reply(self._nothing, [])
        shown = groups[: min(self.query.limit or MOST_GROUPS, MOST_GROUPS)]
        # Translators: {by} is "by category".
        form = tr("{amount}{scope} {when}, {by}:")
        heading = self._filled(
            form, amount=amounts_of(totals), by=topics.operation_name(self.query)
        )
        lines = [heading]
        for group in shown:
            lines += [self._group_line(group, totals), *self._part_lines(parts.get(group, ()))]
        if len(shown) < len(groups) and not self.query.limit:
            lines.append(and_more(len(groups) - len(shown)))
        figures = [Figure(self.group_name(group), group.total.net.amount) for group in shown]
        return self.reply("\n".join(lines), figures)

    def group_name(self, group: Group) -> str:
        if isinstance(group.key, str):
            grouping = self.query.grouping
            is_category = grouping and Field.CATEGORY in (grouping.by, grouping.within)
            name = category_name(group.key) if is_category else group.key
            return phrases.shortened(name) or tr("(none)")
        unit, period = group.key, self.query.period
        if period and unit.grain is Grain.WEEK:
            unit = Period(max(unit.start, period.start), min(unit.end, period.end))
        return unit_name(unit, self.calendar.today)

    @property
    def _nothing(self) -> str:
        return self._filled(tr("Nothing{scope} {when}."))

    def _sentence(self, amounts: str) -> str:
        """ "Bob spent…", and not "you spent… paid by Bob"."""
        selection = self.query.selection
        payers = [term for term in selection.narrowing if term.field is Field.PAYER]
        is_paid = selection.counting is Counting.PAID and self._kind is None
        if len(payers) != 1:
            form = tr(sentences.PAID if is_paid else sentences.TOTAL[self._kind])
            return self._filled(form, amount=amounts)
        others = tuple(term for term in selection.narrowing if term not in payers)
        scope = topics.scope(replace(selection, narrowing=others), self.currency)
        form = tr(sentences.PAYER_PAID if is_paid else sentences.PAYERS_TOTAL[self._kind])
        return self._filled(form, name=payers[0].name, amount=amounts, scope=scope)

    def _tally(self, totals: Totals) -> str:
        return tally(sum(total.count for total in totals), self._kind)

    def _part_lines(self, parts: Sequence[Group]) -> list[str]:
        named = [f"{self.group_name(part)} {part.total.net}" for part in parts[:_MOST_PARTS]]
        named += [and_more(len(parts) - _MOST_PARTS)] * (len(parts) > _MOST_PARTS)
        return [f"  {' · '.join(named)}"] if named else []

    def _group_line(self, group: Group, totals: Totals) -> str:
        net, whole = group.total.net, in_currency(totals, group.total.currency).net
        line = f"{capitalised(self.group_name(group))}: {net}"
        if self.query.grouping and self.query.grouping.ranked_by is Operation.COUNT:
            return f"{line} ({tally(group.total.count, self._kind)})"
        has_share = isinstance(group.key, str) and 0 < net.minor <= whole.minor
        return f"{line} ({percent(100 * net.minor / whole.minor)})" if has_share else line


def _sums(rows: Sequence[Transaction]) -> list[Money]:
    """One for each currency. A ranking's rows are all of one kind."""
    minors: Counter[str] = Counter()
    for row in rows:
        minors[row.spent.currency] += row.spent.minor
    return [Money(minor, currency) for currency, minor in minors.items()]


def _figures(totals: Totals) -> list[Figure]:
    return [Figure(total.currency, total.net.amount) for total in totals]
