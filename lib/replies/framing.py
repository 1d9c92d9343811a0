"""What every answer to a query says: its scope, its period and its caveats."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from lib.ledger.queries import Total, Totals
from lib.replies.reply import Figure, Reply, ReplyKind
from lib.translation import tr, tr_count
from lib.values.money import decimals, format_amount, has_no_small_change
from lib.values.numbers import number
from lib.values.periods import Calendar, Grain
from lib.values.query import Query
from lib.values.transactions import Kind, Transaction
from lib.wording import topics
from lib.wording.dates import dates_of, during
from lib.wording.names import per_name
from lib.wording.phrases import listed


@dataclass(frozen=True, slots=True)
class Framing:
    query: Query
    calendar: Calendar
    currency: str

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
    def _scope(self) -> str:
        return topics.scope(self.query.selection, self.currency)

    @property
    def _when(self) -> str:
        return during(self.query.period, self.calendar)

    def _filled(self, form: str, **blanks: object) -> str:
        return form.format_map({"scope": self._scope, "when": self._when} | blanks)

    def _average(self, total: Total) -> Decimal:
        per, period = self.query.per, self.query.period
        if per is None or period is None:
            mean = total.gross.amount / (total.count or 1)
        elif per.months:
            mean = total.net.amount * per.months / period.whole_months
        else:
            days = period.until(self.calendar.today).days
            mean = total.net.amount * (7 if per is Grain.WEEK else 1) / days
        return rounded(mean, _fine_places(total.currency))


def no_rate(currencies: Sequence[str], home: str) -> str:
    form = tr("no rate for {currencies}: say “1 {first} = … {home}”")
    return form.format(currencies=listed(currencies), first=currencies[0], home=home)


def amounts_of(totals: Totals) -> str:
    form = tr("{net} ({gross} less {refunded} refunded)")
    return listed(
        form.format(net=total.net, gross=total.gross, refunded=total.refunded)
        if total.refunded.minor
        else str(total.net)
        for total in totals
    )


def format_average(mean: Decimal, currency: str) -> str:
    if has_no_small_change(currency):
        return format_amount(Decimal(int(mean)), currency)
    return format_amount(mean, currency, _fine_places(currency))


def _fine_places(currency: str) -> int:
    """An average has decimals even where the currency has none."""
    return max(2, decimals(currency))


def rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
