"""Two sides of a comparison, and their difference, in words."""

from decimal import Decimal

from lib.ledger.queries import Total, Totals, in_currency
from lib.replies.framing import Framing, amounts_of, format_average, rounded
from lib.replies.reply import Figure, Reply
from lib.translation import tr
from lib.values.money import format_amount
from lib.values.numbers import percent
from lib.values.operations import Operation
from lib.values.query import Query
from lib.wording import topics
from lib.wording.dates import dates_of, period_name
from lib.wording.phrases import listed, tally


class ComparisonWording(Framing):
    def comparison(self, own: Totals, other: Totals, so_far: tuple[Query, Totals] | None) -> Reply:
        """`so_far` is the finished side cut to the days that the running side has had."""
        theirs = ComparisonWording(self.query.other_side(), self.calendar, self.currency)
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
            shown = ComparisonWording(cut, self.calendar, self.currency)._shown(totals)
            form = tr("Up to the same day ({dates}) it was {amount}.")
            lines.append(form.format(dates=dates, amount=shown))
        figures = [Figure(self._label, first), Figure(theirs._label, second)]
        figures.append(Figure("difference", first - second))
        against = tr("vs {dates}").format(dates=dates_of(theirs.query.period, self.calendar.today))
        return self.reply("\n".join(lines), figures, "" if same_period else against)

    def compared_in(self, own: Totals, other: Totals) -> str:
        return next((total.currency for total in own + other if total.rows), self.currency)

    @property
    def _label(self) -> str:
        topic = topics.topic(self.query.selection, self.currency)
        return f"{topic}, {period_name(self.query.period, self.calendar)}"

    def _measure(self, total: Total) -> Decimal:
        if self.query.operation is Operation.COUNT:
            return Decimal(total.count)
        averaged = self.query.operation is Operation.AVERAGE
        return self._average(total) if averaged else total.net.amount

    def _shown(self, totals: Totals) -> str:
        if self.query.operation is Operation.SUM:
            return amounts_of(totals)
        return listed(self._formatted(self._measure(total), total.currency) for total in totals)

    def _formatted(self, measure: Decimal, currency: str) -> str:
        match self.query.operation:
            case Operation.COUNT:
                return tally(int(measure), self._kind)
            case Operation.AVERAGE:
                return f"{format_average(measure, currency)} {self._per}"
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
        return f"{text} ({percent(rounded(100 * change / second, 1), 1, signed=True)})"
