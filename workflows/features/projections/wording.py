"""A projection in words, which always call it an estimate."""

from collections.abc import Iterator

from lib.replies.reply import Figure
from lib.translation import tr, tr_count
from lib.values.money import Money, format_amount
from lib.values.numbers import number
from lib.wording.names import category_name
from workflows.features.projections.projecting import Projection


def outlook(projection: Projection, about: str, limit: Money | None) -> tuple[str, list[Figure]]:
    """`about` is such as " on dining this month"."""
    if limit is None:
        # Translators: {about} starts with a space: " on dining this month".
        form = tr("You are heading for an estimated {estimate}{about}.")
    elif projection.estimate.minor > limit.minor:
        form = tr("{verdict}: an estimated {estimate}{about}, {margin} over your {limit} budget.")
    else:
        form = tr("{verdict}: an estimated {estimate}{about}, {margin} under your {limit} budget.")
    lines = [form.format(about=about, **_blanks(projection, limit))]
    lines += [f"• {part}" for part in _parts(projection)]
    if projection.may_be_low:
        lines.append(
            tr("It is too early to know your habits, so the real figure may well be higher.")
        )
    figures = [
        Figure("estimate", projection.estimate.amount),
        Figure("spent", projection.spent.amount),
        Figure("still due", projection.due.amount),
        *([Figure("budget", limit.amount)] if limit else []),
    ]
    return "\n".join(lines), figures


def brief(name: str, projection: Projection, limit: Money) -> str:
    if projection.estimate.minor > limit.minor:
        form = tr(
            "{verdict} for {name}: an estimated {estimate}, {margin} over your {limit} budget."
        )
    else:
        form = tr(
            "{verdict} for {name}: an estimated {estimate}, {margin} under your {limit} budget."
        )
    return form.format(name=category_name(name), **_blanks(projection, limit))


def _verdict(projection: Projection, limit: Money) -> str:
    if projection.spent.minor > limit.minor:
        return tr("Over already")
    if projection.estimate.minor > limit.minor:
        return tr("Not on track")
    return tr("Too early to tell") if projection.may_be_low else tr("On track")


def _rounded(money: Money) -> str:
    return format_amount(money.amount, money.currency, 0)


def _parts(projection: Projection) -> Iterator[str]:
    pace, spent = projection.pace, projection.spent
    if 0 < pace.one_offs.minor < spent.minor and projection.days_ahead:
        yield tr("{amount} spent so far, with {one_offs} that I don't count as a habit").format(
            amount=spent, one_offs=pace.one_offs
        )
    else:
        yield tr("{amount} spent so far").format(amount=spent)
    if projection.due.minor:
        yield tr("{amount} of recurring payments still due").format(amount=projection.due)
    if projection.ahead.minor:
        yield tr_count(
            "{amount} for {count} more day at your everyday {daily} a day",
            "{amount} for {count} more days at your everyday {daily} a day",
            projection.days_ahead,
        ).format(count=number(projection.days_ahead), amount=projection.ahead, daily=pace.over(1))


def _blanks(projection: Projection, limit: Money | None) -> dict[str, str]:
    blanks = {"estimate": _rounded(projection.estimate)}
    if limit is not None:
        margin = _rounded(abs(limit - projection.estimate))
        blanks |= {"verdict": _verdict(projection, limit), "margin": margin, "limit": str(limit)}
    return blanks
