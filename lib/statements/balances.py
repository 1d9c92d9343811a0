"""What a running balance says about the amounts beside it."""

from collections.abc import Sequence
from decimal import Decimal

Values = Sequence[Decimal | None]


def movements(amounts: Values, balances: Values) -> list[Decimal | None]:
    """How far each row moved the balance, in whichever direction of time fits the amounts best."""
    forwards = _steps(balances)
    backwards = _steps(balances[::-1])[::-1]
    return max(forwards, backwards, key=lambda moved: _fit(amounts, moved))


def _steps(balances: Values) -> list[Decimal | None]:
    return [
        None if before is None or after is None else after - before
        for before, after in zip([None, *balances], balances, strict=False)
    ]


def _fit(amounts: Values, moved: Values) -> tuple[int, int]:
    pairs = [(amount, step) for amount, step in zip(amounts, moved, strict=True) if amount and step]
    same_size = sum(abs(amount) == abs(step) for amount, step in pairs)
    return same_size, sum(amount == step for amount, step in pairs)


def explains(amounts: Values, moved: Values) -> bool:
    """Whether the amounts, signs apart, account for most of the balance's movements."""
    return _fit(amounts, moved)[0] * 2 > sum(map(bool, moved))


def polarity(amounts: Values, moved: Values) -> int:
    """1 if the balance rises with positive amounts, -1 if it falls, 0 if it doesn't say."""
    same_size, same = _fit(amounts, moved)
    if not explains(amounts, moved):
        return 0
    return (same > same_size * 0.8) - (same < same_size * 0.2)
