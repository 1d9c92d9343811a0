"""Cash flow in words: the net first, then the income, the spending and the savings rate."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from lib.replies.reply import Figure
from workflows.features.cash_flow.flows import Flow


def summary_of(flows: Sequence[Flow], about: str) -> tuple[str, list[Figure]]:
    """`about` is such as " last month". Each currency has its own lines and figures."""
    lines, figures = [], []
    for flow in flows:
        net, currency = flow.net, flow.net.currency
        outcome = f"You kept {net}" if net.minor >= 0 else f"You spent {-net} more than came in"
        lines.append(f"{outcome}{about}: {flow.income} in, {flow.spending} spent.")
        figures += [
            Figure(f"net {currency}", net.amount),
            Figure(f"income {currency}", flow.income.amount),
            Figure(f"spending {currency}", flow.spending.amount),
        ]
        if (rate := _rate(flow)) is not None:
            lines.append(f"That is a savings rate of {rate}%.")
            figures.append(Figure(f"savings rate {currency}", rate))
    if not any(flow.income.minor for flow in flows):
        lines.append("No income is logged, so there is no savings rate. Try “got paid 2900”.")
    return "\n".join(lines), figures


def line_of(name: str, flow: Flow) -> str:
    rate = "" if flow.savings_rate is None else f", {_rate(flow)}% saved"
    return f"{name}: {flow.net} ({flow.income} in, {flow.spending} spent{rate})"


def _rate(flow: Flow) -> Decimal | None:
    return flow.savings_rate and flow.savings_rate.quantize(Decimal("0.1"), ROUND_HALF_UP)
