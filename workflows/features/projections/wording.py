"""A projection in words, which always call it an estimate."""

from lib.replies.reply import Figure
from lib.values.money import Money, format_amount
from lib.wording.phrases import counted
from workflows.features.projections.projecting import Projection


def outlook(projection: Projection, about: str, limit: Money | None) -> tuple[str, list[Figure]]:
    """`about` is such as " on dining this month"."""
    estimate = f"an estimated {_about(projection.estimate)}{about}"
    if limit is None:
        lines = [f"You are heading for {estimate}."]
    else:
        lines = [f"{_verdict(projection, limit)}: {estimate}, {_margin(projection, limit)}."]
    pace = projection.pace
    once = 0 < pace.one_offs.minor < projection.spent.minor and projection.days_ahead
    counted_once = f", with {pace.one_offs} that I don't count as a habit" if once else ""
    lines.append(f"• {projection.spent} spent so far{counted_once}")
    if projection.due.minor:
        lines.append(f"• {projection.due} of recurring payments still due")
    if projection.ahead.minor:
        days = counted(projection.days_ahead, "more day")
        lines.append(f"• {projection.ahead} for {days} at your everyday {pace.over(1)} a day")
    if projection.may_be_low:
        lines.append("It is too early to know your habits, so the real figure may well be higher.")
    figures = [
        Figure("estimate", projection.estimate.amount),
        Figure("spent", projection.spent.amount),
        Figure("still due", projection.due.amount),
        *([Figure("budget", limit.amount)] if limit else []),
    ]
    return "\n".join(lines), figures


def brief(name: str, projection: Projection, limit: Money) -> str:
    verdict, margin = _verdict(projection, limit), _margin(projection, limit)
    return f"{verdict} for {name}: an estimated {_about(projection.estimate)}, {margin}."


def _verdict(projection: Projection, limit: Money) -> str:
    if projection.spent.minor > limit.minor:
        return "Over already"
    if projection.estimate.minor > limit.minor:
        return "Not on track"
    return "Too early to tell" if projection.may_be_low else "On track"


def _margin(projection: Projection, limit: Money) -> str:
    margin = limit - projection.estimate
    return f"{_about(abs(margin))} {'over' if margin.minor < 0 else 'under'} your {limit} budget"


def _about(money: Money) -> str:
    return format_amount(money.amount, money.currency, 0)
