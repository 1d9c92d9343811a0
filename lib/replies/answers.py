"""Figures in words: the figure first, then one quiet line on what was understood."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from lib.ledger.queries import Group, Total, Totals, in_currency
from lib.replies.reply import Figure, Reply, ReplyKind
from lib.values.money import Money, decimals, format_amount
from lib.values.operations import Operation
from lib.values.periods import Calendar, Grain, Period
from lib.values.query import Field, Query
from lib.values.transactions import Kind, Transaction
from lib.wording import phrases
from lib.wording.dates import dates_of, during, period_name, unit_name
from lib.wording.phrases import ROW_NOUNS, capitalised, counted, listed

_VERBS = {None: "spent", Kind.INCOME: "received", Kind.REFUND: "got back", Kind.TRANSFER: "moved"}
_SUPERLATIVES = {
    Operation.LARGEST: "biggest",
    Operation.SMALLEST: "smallest",
    Operation.LATEST: "latest",
    Operation.EARLIEST: "first",
}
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
        spent = f", {_amounts(totals)} in all" if count else ""
        text = f"{counted(count, self._noun)}{self.about}{spent}."
        return self.reply(text, [Figure("count", Decimal(count))])

    def average(self, totals: Totals) -> Reply:
        if not any(total.rows for total in totals):
            return self.reply(f"No {self._noun}s{self.about}, so there is no average.", [])
        averages = [(self._average(total), total.currency) for total in totals]
        amounts = listed(format_amount(mean, code, _fine(code)) for mean, code in averages)
        per = phrases.per_name(self.query.per, self.query.selection.kind)
        text = self._sentence(f"{amounts} {per} on average")
        figures = [Figure(f"average {code}", mean) for mean, code in averages]
        return self.reply(text, figures, f"{_amounts(totals)} in {self._tally(totals)}")

    def share(self, part: Totals, whole: Totals) -> Reply:
        lines, figures = [], []
        for everything in (total for total in whole if total.net.minor > 0):
            own = in_currency(part, everything.currency).net
            percent = _rounded(Decimal(100 * own.minor) / everything.net.minor, 1)
            figures.append(Figure(f"percent of {everything.currency}", percent))
            lines.append(
                f"{percent}% of what you {self._verb} {self._when} was{self._scope or ' that'}:"
                f" {own} of {everything.net}."
            )
        if not lines:
            return self.reply(f"You {self._verb} nothing {self._when}, so there is no share.", [])
        return self.reply("\n".join(lines), figures)

    def listing(self, rows: Sequence[Transaction], totals: Totals, first: int) -> Reply:
        matched = sum(total.rows for total in totals)
        if not matched:
            return self.reply(f"Nothing{self.about}.", _figures(totals), matched=0)
        text = (
            f"{_amounts(totals)}{self.about}, in {counted(matched, 'transaction')}:\n"
            f"{phrases.row_lines(rows, self.calendar.today, first)}"
        )
        page = f"showing {first}–{first + len(rows) - 1}" if len(rows) < matched else ""
        return self.reply(text, _figures(totals), page, rows=rows, matched=matched)

    def ranking(self, rows: Sequence[Transaction], totals: Totals) -> Reply:
        about = self.about if self.query.period else self._scope
        superlative, today = _SUPERLATIVES[self.query.operation], self.calendar.today
        if not rows:
            return self.reply(f"No {self._noun}s{self.about}.", [])
        sums = _sums(rows) if len(rows) > 1 else []
        if not sums:
            text = f"Your {superlative} {self._noun}{about}:\n{phrases.row_line(rows[0], today)}"
        else:
            lines = phrases.row_lines(rows, today)
            text = f"Your {len(rows)} {superlative} {self._noun}s{about}"
            text += f" come to {listed(map(str, sums))}:\n{lines}"
        apart = f"ranked within {totals[0].currency}" if len(totals) > 1 else ""
        figures = [Figure(each.currency, each.amount) for each in sums]
        return self.reply(text, figures, apart, rows=rows)

    def breakdown(self, groups: Sequence[Group], totals: Totals) -> Reply:
        """`groups` come in the order to show."""
        if not groups:
            return self.reply(f"Nothing{self.about}.", [])
        shown = groups[: min(self.query.limit or _MOST_GROUPS, _MOST_GROUPS)]
        heading = f"{_amounts(totals)}{self.about}, {phrases.operation_name(self.query)}:"
        lines = [heading, *(self._group_line(group, totals) for group in shown)]
        if len(shown) < len(groups) and not self.query.limit:
            lines.append(f"…and {len(groups) - len(shown):,} more")
        figures = [Figure(self.group_name(group), group.total.net.amount) for group in shown]
        return self.reply("\n".join(lines), figures)

    def comparison(self, own: Totals, other: Totals, so_far: tuple[Query, Totals] | None) -> Reply:
        """`so_far` is the finished side cut to the days that the running side has had."""
        theirs = Wording(self.query.other_side(), self.calendar, self.currency)
        currency = self.compared_in(own, other)
        first = self._measure(in_currency(own, currency))
        second = theirs._measure(in_currency(other, currency))
        same_period = theirs.query.period == self.query.period
        if same_period:
            sides = f"{self._shown(own)}{self._scope} against {theirs._shown(other)}{theirs.about}"
        else:
            scope = theirs._scope if theirs._scope != self._scope else ""
            sides = f"{self._shown(own)}{self.about} against {theirs._shown(other)}{scope}"
            sides += f" {theirs._when}"
        lines = [f"{sides}: {self._difference(first, second, currency)}."]
        if len({total.currency for total in own + other if total.rows}) > 1:
            lines.append(f"The difference counts {currency} only.")
        if so_far:
            cut, totals = so_far
            dates = dates_of(cut.period, self.calendar.today)
            shown = Wording(cut, self.calendar, self.currency)._shown(totals)
            lines.append(f"Up to the same day ({dates}) it was {shown}.")
        figures = [Figure(self._label, first), Figure(theirs._label, second)]
        figures.append(Figure("difference", first - second))
        against = "" if same_period else f"vs {dates_of(theirs.query.period, self.calendar.today)}"
        return self.reply("\n".join(lines), figures, against)

    def compared_in(self, own: Totals, other: Totals) -> str:
        return next((total.currency for total in own + other if total.rows), self.currency)

    def caveats(self, *sides: Totals) -> list[str]:
        """What was converted, what could not be, and what may be missing from a category."""
        totals = [total for side in sides for total in side]
        converted = sum(total.converted for total in totals)
        apart = sorted({total.currency for total in totals} - {self.currency})
        unsorted = next((total.unsorted for total in totals if total.unsorted), None)
        remarks = [f"{converted:,} converted to {self.currency}"] if converted else []
        if apart:
            remarks.append(no_rate(apart, self.currency))
        if unsorted:
            remarks.append(f"{unsorted} in this period is still unsorted")
        return remarks

    def group_name(self, group: Group) -> str:
        if isinstance(group.key, str):
            return phrases.shortened(group.key) or "(none)"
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
    def _verb(self) -> str:
        return _VERBS[self.query.selection.kind]

    @property
    def _noun(self) -> str:
        return ROW_NOUNS[self.query.selection.kind]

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

    def _sentence(self, amounts: str) -> str:
        """ "Bob spent…", and not "you spent… paid by Bob"."""
        selection = self.query.selection
        payers = [term for term in selection.narrowing if term.field is Field.PAYER]
        if len(payers) != 1:
            return f"You {self._verb} {amounts}{self.about}."
        others = tuple(term for term in selection.narrowing if term not in payers)
        scope = phrases.scope(replace(selection, narrowing=others), self.currency)
        return f"{payers[0].name} {self._verb} {amounts}{scope} {self._when}."

    def _tally(self, totals: Totals) -> str:
        return counted(sum(total.count for total in totals), self._noun)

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
                return counted(int(measure), self._noun)
            case Operation.AVERAGE:
                per = phrases.per_name(self.query.per, self.query.selection.kind)
                return f"{format_amount(measure, currency, _fine(currency))} {per}"
        return format_amount(measure, currency)

    def _difference(self, first: Decimal, second: Decimal, currency: str) -> str:
        if first == second:
            return "no difference"
        change = first - second
        percent = f" ({_rounded(100 * change / second, 1):+}%)" if second > 0 else ""
        return (
            f"{self._formatted(abs(change), currency)} {'more' if change > 0 else 'less'}{percent}"
        )

    def _group_line(self, group: Group, totals: Totals) -> str:
        net, whole = group.total.net, in_currency(totals, group.total.currency).net
        line = f"{capitalised(self.group_name(group))}: {net}"
        if self.query.grouping and self.query.grouping.ranked_by is Operation.COUNT:
            return f"{line} ({counted(group.total.count, self._noun)})"
        has_share = isinstance(group.key, str) and 0 < net.minor <= whole.minor
        return f"{line} ({net.minor / whole.minor:.0%})" if has_share else line


def no_rate(currencies: Sequence[str], home: str) -> str:
    return f"no rate for {listed(currencies)}: say “1 {currencies[0]} = … {home}”"


def _amounts(totals: Totals) -> str:
    return listed(
        f"{total.net} ({total.gross} less {total.refunded} refunded)"
        if total.refunded.minor
        else str(total.net)
        for total in totals
    )


def _sums(rows: Sequence[Transaction]) -> list[Money]:
    """One for each currency. A ranking's rows are all of one kind."""
    minors: Counter[str] = Counter()
    for row in rows:
        minors[row.value.currency] += row.value.minor
    return [Money(minor, currency) for currency, minor in minors.items()]


def _figures(totals: Totals) -> list[Figure]:
    return [Figure(total.currency, total.net.amount) for total in totals]


def _fine(currency: str) -> int:
    """An average has decimals even where the currency has none."""
    return max(2, decimals(currency))


def _rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
