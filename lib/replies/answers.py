"""Figures in words: the figure first, then one quiet line on what was understood."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from lib.ledger.queries import Group, Total, Totals, in_currency
from lib.replies import rankings, sentences
from lib.replies.reply import Figure, Reply, ReplyKind
from lib.translation import tr, tr_count
from lib.values.money import Money, decimals, format_amount
from lib.values.numbers import number, percent
from lib.values.operations import Operation
from lib.values.periods import Calendar, Grain, Period
from lib.values.query import Field, Query
from lib.values.transactions import Kind, Transaction
from lib.wording import phrases
from lib.wording.dates import dates_of, during, period_name, unit_name
from lib.wording.names import category_name, per_name
from lib.wording.phrases import and_more, capitalised, listed, tally

_MOST_GROUPS = 62  # two months of days


@dataclass(frozen=True, slots=True)
class Wording:
    """Of the answers to one query."""

    query: Query
    calendar: Calendar
    currency: str

    def total(self, totals: Totals) -> Reply:
        text = self._sentence(_amounts(totals))
        return self.reply(text, _figures(totals), self._tally(totals))

    def count(self, totals: Totals) -> Reply:
        count = sum(total.count for total in totals)
        # Translators: {rows} is "3 purchases".
        form = (
            tr("{rows}{scope} {when}, {amount} in all.") if count else tr("{rows}{scope} {when}.")
        )
        text = self._filled(form, rows=self._tally(totals), amount=_amounts(totals))
        return self.reply(text, [Figure("count", Decimal(count))])

    def average(self, totals: Totals) -> Reply:
        if not any(total.rows for total in totals):
            return self.reply(self._filled(tr(sentences.NO_AVERAGE[self._kind])), [])
        averages = [(self._average(total), total.currency) for total in totals]
        amounts = listed(format_amount(mean, code, _fine(code)) for mean, code in averages)
        # Translators: "$12.00 a day on average", which stands as the {amount} of "You spent…".
        on_average = tr("{amount} {per} on average").format(amount=amounts, per=self._per)
        figures = [Figure(f"average {code}", mean) for mean, code in averages]
        basis = tr("{amount} in {rows}").format(amount=_amounts(totals), rows=self._tally(totals))
        return self.reply(self._sentence(on_average), figures, basis)

    def share(self, part: Totals, whole: Totals) -> Reply:
        lines, figures = [], []
        for everything in (total for total in whole if total.net.minor > 0):
            own = in_currency(part, everything.currency).net
            share = _rounded(Decimal(100 * own.minor) / everything.net.minor, 1)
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
        heading = self._filled(form, amount=_amounts(totals), count=number(matched))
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

    def breakdown(self, groups: Sequence[Group], totals: Totals) -> Reply:
        """`groups` come in the order to show."""
        if not groups:
            return self.reply(self._nothing, [])
        shown = groups[: min(self.query.limit or _MOST_GROUPS, _MOST_GROUPS)]
        # Translators: {by} is "by category".
        form = tr("{amount}{scope} {when}, {by}:")
        heading = self._filled(form, amount=_amounts(totals), by=phrases.operation_name(self.query))
        lines = [heading, *(self._group_line(group, totals) for group in shown)]
        if len(shown) < len(groups) and not self.query.limit:
            lines.append(and_more(len(groups) - len(shown)))
        figures = [Figure(self.group_name(group), group.total.net.amount) for group in shown]
        return self.reply("\n".join(lines), figures)

    def comparison(self, own: Totals, other: Totals, so_far: tuple[Query, Totals] | None) -> Reply:
        """`so_far` is the finished side cut to the days that the running side has had."""
        theirs = Wording(self.query.other_side(), self.calendar, self.currency)
        currency = self.compared_in(own, other)
        first = self._measure(in_currency(own, currency))
        second = theirs._measure(in_currency(other, currency))
        same_period = theirs.query.period == self.query.period
        # Translators: one side of a comparison.
        side = tr("{amount}{scope} {when}")
        ours = self._shown(own) + self._scope
        if not same_period:
            ours = self._filled(side, amount=self._shown(own))
        scope = theirs._scope if same_period or theirs._scope != self._scope else ""
        lines = [
            tr("{one} against {other}: {difference}.").format(
                one=ours,
                other=theirs._filled(side, amount=theirs._shown(other), scope=scope),
                difference=self._difference(first, second, currency),
            )
        ]
        if len({total.currency for total in own + other if total.rows}) > 1:
            lines.append(tr("The difference counts {currency} only.").format(currency=currency))
        if so_far:
            cut, totals = so_far
            dates = dates_of(cut.period, self.calendar.today)
            shown = Wording(cut, self.calendar, self.currency)._shown(totals)
            form = tr("Up to the same day ({dates}) it was {amount}.")
            lines.append(form.format(dates=dates, amount=shown))
        figures = [Figure(self._label, first), Figure(theirs._label, second)]
        figures.append(Figure("difference", first - second))
        against = tr("vs {dates}").format(dates=dates_of(theirs.query.period, self.calendar.today))
        return self.reply("\n".join(lines), figures, "" if same_period else against)

    def compared_in(self, own: Totals, other: Totals) -> str:
        return next((total.currency for total in own + other if total.rows), self.currency)

    def caveats(self, *sides: Totals) -> list[str]:
        """What was converted, what could not be, and what may be missing from a category."""
        totals = [total for side in sides for total in side]
        converted = sum(total.converted for total in totals)
        apart = sorted({total.currency for total in totals} - {self.currency})
        unsorted = next((total.unsorted for total in totals if total.unsorted), None)
        form = tr_count(
            "{count} converted to {currency}", "{count} converted to {currency}", converted
        )
        remarks = (
            [form.format(count=number(converted), currency=self.currency)] if converted else []
        )
        if apart:
            remarks.append(no_rate(apart, self.currency))
        if unsorted:
            remarks.append(tr("{amount} in this period is still unsorted").format(amount=unsorted))
        return remarks

    def group_name(self, group: Group) -> str:
        if isinstance(group.key, str):
            is_category = self.query.grouping and self.query.grouping.by is Field.CATEGORY
            name = category_name(group.key) if is_category else group.key
            return phrases.shortened(name) or tr("(none)")
        unit, period = group.key, self.query.period
        if period and unit.grain is Grain.WEEK:
            unit = Period(max(unit.start, period.start), min(unit.end, period.end))
        return unit_name(unit, self.calendar.today)

    def reply(
        self,
        text: str,
        figures: Sequence[Figure],
        *remarks: str,
        rows: Sequence[Transaction] = (),
        matched: int | None = None,
    ) -> Reply:
        today = self.calendar.today
        used = self.query.period and self.query.period.until(today)
        return Reply(
            ReplyKind.ANSWER,
            text,
            " · ".join(filter(None, [dates_of(used, today), *remarks])),
            figures=tuple(figures),
            rows=tuple(rows),
            matched=matched,
            period=(used.start, used.end) if used else None,
        )

    @property
    def about(self) -> str:
        return f"{self._scope} {self._when}"

    @property
    def _kind(self) -> Kind | None:
        return self.query.selection.kind

    @property
    def _per(self) -> str:
        return per_name(self.query.per or self._kind)

    @property
    def _nothing(self) -> str:
        return self._filled(tr("Nothing{scope} {when}."))

    @property
    def _scope(self) -> str:
        return phrases.scope(self.query.selection, self.currency)

    @property
    def _when(self) -> str:
        return during(self.query.period, self.calendar)

    @property
    def _label(self) -> str:
        topic = phrases.topic(self.query.selection, self.currency)
        return f"{topic}, {period_name(self.query.period, self.calendar)}"

    def _filled(self, form: str, **blanks: object) -> str:
        return form.format_map({"scope": self._scope, "when": self._when} | blanks)

    def _sentence(self, amounts: str) -> str:
        """ "Bob spent…", and not "you spent… paid by Bob"."""
        selection = self.query.selection
        payers = [term for term in selection.narrowing if term.field is Field.PAYER]
        if len(payers) != 1:
            return self._filled(tr(sentences.TOTAL[self._kind]), amount=amounts)
        others = tuple(term for term in selection.narrowing if term not in payers)
        scope = phrases.scope(replace(selection, narrowing=others), self.currency)
        form = tr(sentences.PAYERS_TOTAL[self._kind])
        return self._filled(form, name=payers[0].name, amount=amounts, scope=scope)

    def _tally(self, totals: Totals) -> str:
        return tally(sum(total.count for total in totals), self._kind)

    def _average(self, total: Total) -> Decimal:
        per, period = self.query.per, self.query.period
        if per is None or period is None:
            mean = total.gross.amount / (total.count or 1)
        elif per.months:
            mean = total.net.amount * per.months / period.whole_months
        else:
            days = period.until(self.calendar.today).days
            mean = total.net.amount * (7 if per is Grain.WEEK else 1) / days
        return _rounded(mean, _fine(total.currency))

    def _measure(self, total: Total) -> Decimal:
        if self.query.operation is Operation.COUNT:
            return Decimal(total.count)
        averaged = self.query.operation is Operation.AVERAGE
        return self._average(total) if averaged else total.net.amount

    def _shown(self, totals: Totals) -> str:
        if self.query.operation is Operation.SUM:
            return _amounts(totals)
        return listed(self._formatted(self._measure(total), total.currency) for total in totals)

    def _formatted(self, measure: Decimal, currency: str) -> str:
        match self.query.operation:
            case Operation.COUNT:
                return tally(int(measure), self._kind)
            case Operation.AVERAGE:
                return f"{format_amount(measure, currency, _fine(currency))} {self._per}"
        return format_amount(measure, currency)

    def _difference(self, first: Decimal, second: Decimal, currency: str) -> str:
        if first == second:
            return tr("no difference")
        change = first - second
        # Translators: how one side of a comparison differs from the other.
        form = tr("{amount} more") if change > 0 else tr("{amount} less")
        text = form.format(amount=self._formatted(abs(change), currency))
        if second <= 0:
            return text
        return f"{text} ({percent(_rounded(100 * change / second, 1), 1, signed=True)})"

    def _group_line(self, group: Group, totals: Totals) -> str:
        net, whole = group.total.net, in_currency(totals, group.total.currency).net
        line = f"{capitalised(self.group_name(group))}: {net}"
        if self.query.grouping and self.query.grouping.ranked_by is Operation.COUNT:
            return f"{line} ({tally(group.total.count, self._kind)})"
        has_share = isinstance(group.key, str) and 0 < net.minor <= whole.minor
        return f"{line} ({percent(100 * net.minor / whole.minor)})" if has_share else line


def no_rate(currencies: Sequence[str], home: str) -> str:
    form = tr("no rate for {currencies}: say “1 {first} = … {home}”")
    return form.format(currencies=listed(currencies), first=currencies[0], home=home)


def _amounts(totals: Totals) -> str:
    form = tr("{net} ({gross} less {refunded} refunded)")
    return listed(
        form.format(net=total.net, gross=total.gross, refunded=total.refunded)
        if total.refunded.minor
        else str(total.net)
        for total in totals
    )


def _sums(rows: Sequence[Transaction]) -> list[Money]:
    """One for each currency. A ranking's rows are all of one kind."""
    minors: Counter[str] = Counter()
    for row in rows:
        minors[row.spent.currency] += row.spent.minor
    return [Money(minor, currency) for currency, minor in minors.items()]


def _figures(totals: Totals) -> list[Figure]:
    return [Figure(total.currency, total.net.amount) for total in totals]


def _fine(currency: str) -> int:
    """An average has decimals even where the currency has none."""
    return max(2, decimals(currency))


def _rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
