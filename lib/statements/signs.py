"""Which way each row's money went."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress, islice

from lib.names import ChatNames
from lib.statements.amounts import Figure
from lib.statements.assembly import map_distinct
from lib.statements.balances import Values, explains, movements, polarity
from lib.statements.doubts import Doubts
from lib.statements.merchants import merchant_in, without_numbers
from lib.statements.parties import own_moves
from lib.statements.statement import Doubt
from lib.statements.table import Role, Table
from lib.statements.vocabulary import (
    fold,
    is_neutral,
    mentions,
    stated_direction,
    suggested_direction,
    words,
)
from lib.translation import translatable

POSITIVE_IS_OUT = translatable("positive is money out")
POSITIVE_IS_IN = translatable("positive is money in")
ALL_IN, ALL_OUT = translatable("all money in"), translatable("all money out")
Figures = Sequence[Figure | None]

_SAMPLE_ROWS = 1000
_CLEAR_MAJORITY = 3
_SHOPS_LOOKED_AT = 50
_SIGN_ANSWERS = POSITIVE_IS_OUT, POSITIVE_IS_IN


class Directions:
    """Infers -1 for money out and 1 for money in, for each row; 0 where the file doesn't say.

    `figures` has None for the rows that are no transactions. `balances` may stop short.
    """

    def __init__(
        self,
        table: Table,
        figures: Figures,
        balances: Values,
        doubts: Doubts,
        names: ChatNames | None,
    ) -> None:
        self._names = names
        self._table, self._figures, self._doubts = table, figures, doubts
        self._signs = [f.sign or 1 if f else 0 for f in figures]
        self._positives, self._negatives = self._signs.count(1), self._signs.count(-1)
        self._amounts = [f.value if f else None for f in figures[: len(balances)]]
        self._moved = movements(self._amounts, balances)
        self.card, self._asked = table.card, False

    def infer(self) -> list[int]:
        directions = self._likeliest()
        moving = {way for way, sign in zip(directions, self._signs, strict=True) if sign}
        if moving - {0} == {1} and not self._may_be_all_income():
            side = self._doubts.settle(Doubt.ONLY_INCOME, (ALL_IN, ALL_OUT))
            return directions if side == ALL_IN else [-way for way in directions]
        return directions

    def _may_be_all_income(self) -> bool:
        """Few files are, so the format, the user, the balance or the words must bear it out."""
        if self._table.standard or self._asked or self._balance_rises():
            return True
        texts = list(map(self._text, self._sample()))
        incoming = [suggested_direction(text) > 0 or mentions(text, "interest") for text in texts]
        return sum(incoming) * 2 >= len(incoming)

    def _balance_rises(self) -> bool:
        return not (self.card or self._negatives) and polarity(self._amounts, self._moved) > 0

    def _likeliest(self) -> list[int]:
        if stated := self._by_marks() or self._by_direction_column():
            return stated
        if self._table.signed:
            return self._signs
        if self._negatives and (stated := self._by_stated_types()):
            return stated
        if self._negatives:
            side = self._polarity()
            self.card |= side < 0 and Role.AMOUNT in self._table
            return [sign * side for sign in self._signs]
        return self._by_balance() or self._by_type() or self._by_words()

    def _text(self, row: int) -> str:
        roles = Role.TYPE, Role.PAYEE, Role.DESCRIPTION, Role.CATEGORY
        return " ".join(self._table[role][row] for role in roles if role in self._table)

    def _sample(self) -> list[int]:
        return list(islice((row for row, sign in enumerate(self._signs) if sign), _SAMPLE_ROWS))

    def _by_marks(self) -> list[int]:
        """CR and DR, or a plus in a file with no minus. What is unmarked goes the other way."""
        marks = [f.direction if f else 0 for f in self._figures]
        if not any(marks) and not self._negatives and Role.DIRECTION not in self._table:
            marks = [f.sign if f else 0 for f in self._figures]
        if not any(marks) or self._table.signed:
            return []
        unmarked = (sign for mark, sign in zip(marks, self._signs, strict=True) if not mark)
        if sum(unmarked) < 0:  # it is the minus that marks them
            return [mark or sign for mark, sign in zip(marks, self._signs, strict=True)]
        return self._completed(marks)

    def _completed(self, marks: list[int]) -> list[int]:
        seen = set(marks) - {0}
        unmarked = -seen.pop() if len(seen) == 1 else 0
        return [mark or unmarked * sign for mark, sign in zip(marks, self._signs, strict=True)]

    def _by_direction_column(self) -> list[int]:
        if Role.DIRECTION not in self._table:
            return []
        cells = self._table[Role.DIRECTION]
        marks = list(map(stated_direction, cells))
        seen = Counter(zip(marks, self._signs, strict=True))
        if not self._negatives:
            if self._table.signed:
                return [mark or 1 for mark in marks]
            guesses = zip(self._completed(marks), marks, cells, strict=True)
            return [
                self._of_a_move(row) if is_neutral(cell) else mark if cell else guess
                for row, (guess, mark, cell) in enumerate(guesses)
            ]
        if self._table.signed:
            return []
        if not self._positives and seen[-1, -1] and seen[1, -1]:
            return marks
        if seen[1, 1] and seen[-1, 1] > self._negatives:  # the few minus signs mark reversals
            return [mark * sign for mark, sign in zip(marks, self._signs, strict=True)]
        side = 1 if seen[1, 1] + seen[-1, -1] >= seen[1, -1] + seen[-1, 1] else -1
        self.card |= side < 0
        return [sign * side for sign in self._signs]

    def _of_a_move(self, row: int) -> int:
        return suggested_direction(self._text(row)) or -1

    def _by_stated_types(self) -> list[int]:
        """Where deposits and withdrawals have one sign, the other sign marks a reversal."""
        marks = map_distinct(stated_direction, self._table[Role.TYPE])
        seen = Counter(zip(marks, self._signs, strict=True))
        for usual in (-1, 1):
            if all(seen[mark, usual] > seen[mark, -usual] for mark in (-1, 1)):
                pairs = zip(marks, self._signs, strict=True)
                return [mark * sign * usual or sign for mark, sign in pairs]
        return []

    def _polarity(self) -> int:
        """1 if negative amounts are money out, -1 if they are money in."""
        texts = [(self._text(row), self._signs[row]) for row in self._sample()]
        votes = Counter(suggested_direction(text) * sign for text, sign in texts)
        by_words = (votes[1] > votes[-1] * 2) - (votes[-1] > votes[1] * 2)
        # A card's balance may count debt as positive, so there it says nothing.
        card = self.card or any(mentions(text, "card_payoff") for text, _ in texts)
        by_balance = 0 if card else polarity(self._amounts, self._moved)
        if self._negatives == self._positives:
            if by_words < 0 and (card or votes[-1] > 1):
                return -1
            if by_balance and Role.AMOUNT not in self._table:  # two columns, in a guessed order
                return by_balance
        if self._negatives >= self._positives:  # most rows of most accounts are spending
            if self._negatives == self._positives and not (by_words or by_balance):
                return self._by_shops() or (self._ask(*_SIGN_ANSWERS) if self.card else 1)
            if by_words >= 0 or by_balance > 0:
                return 1
            return (
                -1 if self.card else self._by_shops() or self._ask(POSITIVE_IS_IN, POSITIVE_IS_OUT)
            )
        if by_words * by_balance >= 0 and (by_words or by_balance):
            return by_words or by_balance
        clear = self._positives >= self._negatives * _CLEAR_MAJORITY
        if self.card and clear:
            return -1
        return self._by_shops() or self._ask(POSITIVE_IS_OUT, POSITIVE_IS_IN)

    def _by_shops(self) -> int:
        """As `_polarity`, if most rows of one sign are at well-known shops; else 0."""
        if not (names := self._names) or self._doubts.remembered(Doubt.SIGN, _SIGN_ANSWERS):
            return 0
        rows, payees = self._sample()[:_SHOPS_LOOKED_AT], self._table[Role.PAYEE]
        texts = without_numbers([payees[row] or self._table[Role.DESCRIPTION][row] for row in rows])
        signs = [self._signs[row] for row in rows]
        shops = Counter(compress(signs, (merchant_in("", text, names).category for text in texts)))
        for sign in (-1, 1):
            is_most = shops[sign] * 2 > signs.count(sign) and len(set(texts)) > 1
            if is_most and shops[sign] > max(shops[-sign] * _CLEAR_MAJORITY, 1):
                return -sign
        return 0

    def _ask(self, *answers: str) -> int:
        self._asked = True
        return 1 if self._doubts.settle(Doubt.SIGN, answers) == POSITIVE_IS_IN else -1

    def _by_balance(self) -> list[int]:
        """Unsigned amounts go the way that the balance does. The oldest row may have only words."""
        if len(self._moved) < len(self._signs) or not explains(self._amounts, self._moved):
            return []
        steps = [
            0 if not step or abs(step) != amount else 1 if step > 0 else -1
            for amount, step in zip(self._amounts, self._moved, strict=True)
        ]
        side = 1
        if sum(steps) > 0:  # savings that grow, or a card's debt
            votes = sum(suggested_direction(self._text(row)) * steps[row] for row in self._sample())
            if self.card or votes < 0:
                side = -1
            elif not votes:
                side = self._ask(POSITIVE_IS_OUT, POSITIVE_IS_IN)
        only = side * sum(set(steps))
        return [
            side * step or (sign and (suggested_direction(self._text(row)) or only))
            for row, (step, sign) in enumerate(zip(steps, self._signs, strict=True))
        ]

    def _by_type(self) -> list[int]:
        """Unsigned amounts beside types such as Purchase and Deposit."""
        cells = self._table[Role.TYPE]
        meanings = {cell: self._type_direction(cell) for cell in set(cells)}
        meanings |= {cell: meanings[cell] or -1 for cell in own_moves(self._table)}
        marks = [meanings[cell] * sign for cell, sign in zip(cells, self._signs, strict=True)]
        return marks if sum(map(abs, marks)) * 2 > self._positives and -1 in marks else []

    def _type_direction(self, cell: str) -> int:
        if self.card and fold(cell) in words("payment"):
            return 1
        return stated_direction(cell) or suggested_direction(cell)

    def _by_words(self) -> list[int]:
        """Nothing has a sign: all rows go one way, but for those that say that money came in."""
        said = [suggested_direction(self._text(row)) for row in self._sample()]
        if all(direction > 0 for direction in said):
            return self._signs
        spending = self.card or said.count(-1) * 2 > len(said) or self._by_shops() < 0
        if not spending and self._ask(POSITIVE_IS_OUT, POSITIVE_IS_IN) > 0:
            return self._signs
        texts = list(map(self._text, range(len(self._signs))))
        incoming = {text for text in set(texts) if suggested_direction(text) > 0}
        return [1 if text in incoming else -1 for text in texts]
