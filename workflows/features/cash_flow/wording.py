"""Cash flow in words: the net first, then the income, the spending and the savings rate."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from lib.replies.reply import Figure
from lib.translation import tr
from lib.values.numbers import percent
from workflows.features.cash_flow.flows import Flow


def summary_of(flows: Sequence[Flow], about: str) -> tuple[str, list[Figure]]:
    """`about` is such as " last month". Each currency has its own lines and figures."""
    lines, figures = [], []
    for flow in flows:
        net, currency = flow.net, flow.net.currency
        if net.minor >= 0:
            # Translators: {about} starts with a space: " last month".
            form = tr("You kept {net}{about}: {income} in, {spending} spent.")
        else:
            form = tr("You spent {net} more than came in{about}: {income} in, {spending} spent.")
        lines.append(
            form.format(net=abs(net), about=about, income=flow.income, spending=flow.spending)
        )
        figures += [
            Figure(f"net {currency}", net.amount),
            Figure(f"income {currency}", flow.income.amount),
            Figure(f"spending {currency}", flow.spending.amount),
        ]
        if (rate := _rate(flow)) is not None:
            lines.append(tr("That is a savings rate of {percent}.").format(percent=_percent(rate)))
            figures.append(Figure(f"savings rate {currency}", rate))
    if not any(flow.income.minor for flow in flows):
        lines.append(tr("No income is logged, so there is no savings rate. Try “got paid 2900”."))
    return "\n".join(lines), figures


def line_of(name: str, flow: Flow) -> str:
    if (rate := _rate(flow)) is None:
        return tr("{period}: {net} ({income} in, {spending} spent)").format(
            period=name, net=flow.net, income=flow.income, spending=flow.spending
        )
    return tr("{period}: {net} ({income} in, {spending} spent, {percent} saved)").format(
        period=name,
        net=flow.net,
        income=flow.income,
        spending=flow.spending,
        percent=_percent(rate),
    )


def _rate(flow: Flow) -> Decimal | None:
    return flow.savings_rate and flow.savings_rate.quantize(Decimal("0.1"), ROUND_HALF_UP)


def _percent(rate: Decimal) -> str:
    return percent(rate, 1 if rate else 0)
