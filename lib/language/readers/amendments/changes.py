"""The pieces of a message, put together as one change."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from lib.intents.changing import Details, Verb
from lib.intents.reading import Amendment, Doubt, Matter, Reference
from lib.language.cuts import Cut
from lib.language.parsing import Parsed, is_amount
from lib.language.pieces import Piece, Pieces
from lib.language.readers.amendments.targets import reference_in
from lib.language.readers.amendments.values import Value, values_in
from lib.language.senses import S
from lib.language.spans import Span, any_has, values
from lib.values.query import Field

# The frames that give an order, and those that only state something. An earlier one leads.
ORDERS = {
    "split": Verb.SPLIT,
    "delete": Verb.DELETE,
    **dict.fromkeys(["edit", "untag", "note", "tag", "category", "merchant"], Verb.EDIT),
    "look": Verb.SHOW,
}
_STATEMENTS = {
    "another_part": Verb.SPLIT,
    **dict.fromkeys(["restated", "repriced", "fragment", "fix", "tip"], Verb.EDIT),
    "unwanted": Verb.DELETE,
    "glance": Verb.SHOW,
    "topic": Verb.EDIT,
}
_VERBS = ORDERS | _STATEMENTS
_OF_ANY_LENGTH = ("tags", "untags")
_FACTS = ("amount", "currency", "date")  # stated beside an order, these are no mere reasons


@dataclass(frozen=True)
class Change:
    pieces: Pieces
    parsed: Parsed
    cut: Cut | None = None  # if a piece had to be parted from a comment

    @cached_property
    def lead(self) -> Piece:
        """The piece that says what is to be done."""
        return min(self.pieces.fitted, key=lambda piece: [*_VERBS].index(piece.frame))

    @property
    def verb(self) -> Verb:
        return _VERBS[self.lead.frame]

    def has(self, *slots: str) -> bool:
        return any(piece.match.has(*slots) for piece in self.pieces.fitted)

    @property
    def corrects(self) -> bool:
        return bool(self.pieces.corrections or self.asks_for_a_fix) or self.has("corrects", "old")

    @cached_property
    def asks_for_a_fix(self) -> list[Sequence[Span]]:
        """The "amend that" of "the taxi was 26, amend that"."""
        if self.lead.frame not in ("restated", "edit") and not self.pieces.corrections:
            return []
        fixes = [piece.spans for piece in self.pieces.fitted if piece.frame == "fix"]
        return [*fixes, *filter(_is_a_bare_order_to_edit, self.pieces.remarks)]

    @property
    def named(self) -> int:
        """A word of correction and a row's number are as much the frame's own as its verb."""
        slots = ("position", "number") if self.lead.frame in ORDERS else ("position",)
        places = (piece.match.spans(*slots) for piece in self.pieces.fitted)
        return self.pieces.named + len(self.pieces.corrections) + sum(map(len, places))

    @property
    def names_of_its_row(self) -> int:
        """An order's own words, once that row is on show. A category may name a budget."""
        terms = self.amendment.reference.terms if self.lead.frame in ORDERS else ()
        return sum(term.field is not Field.CATEGORY for term in terms)

    @cached_property
    def amendment(self) -> Amendment:
        told: dict[str, Any] = {
            field: tuple(said) if field in _OF_ANY_LENGTH else said[-1]
            for field, said in self._values.items()
        }
        if any(piece.frame == "untag" for piece in self.pieces.fitted):
            told.setdefault("untags", ())
        taken = self._sum_in("taken")
        return Amendment(
            self.verb,
            next(iter(self._references), self._by_its_old_value),
            Details(**told),
            added=-taken if taken else self._sum_in("added"),
            other_part=self._other_part,
        )

    def _sum_in(self, slot: str) -> Decimal | None:
        spans = (span for piece in self.pieces.fitted for span in piece.match.spans(slot))
        return next((self.parsed.money(span)[0] for span in spans), None)

    @property
    def _other_part(self) -> Details | None:
        category = self.lead.match.value("other_category")
        return Details(self._sum_in("other_amount"), category=category.name) if category else None

    @cached_property
    def doubts(self) -> list[Doubt]:
        """What the pieces leave open, or say twice over."""
        fitted, typed = self.pieces.fitted, self.parsed.typed
        odd = [Doubt(typed([span])) for piece in fitted for span in piece.match.spans("odd")]
        clashing = [*[*self._references.values()][1:], *filter(self._clashes, fitted)]
        once = (each for field, each in self._values.items() if field not in _OF_ANY_LENGTH)
        twice = any(each[1:] for each in once)
        return [
            *odd,
            *(Doubt(typed(piece.spans)) for piece in clashing),
            *(each for _, each in self._said if isinstance(each, Doubt)),
            *([Doubt(about=Matter.WHETHER)] if twice or self.has("guess") else []),
        ]

    def _clashes(self, piece: Piece) -> bool:
        """A second order, or stray values, which one change would drop."""
        if len(piece.match.spans("amount")) > 1 and piece.match.has(
            "thing", "category", "merchant"
        ):
            return True  # "make the coffee 4.50 and the bus 3" is about two rows
        if piece is self.lead or piece.frame not in (*ORDERS, "fragment", "repriced", "tip"):
            return piece is not self.lead and piece.frame == "another_part"
        goes_on = self.verb is Verb.SPLIT and piece.frame == "edit"
        repeats = _VERBS[piece.frame] is self.verb and self.verb is not Verb.SPLIT
        return not (goes_on or repeats)

    @cached_property
    def _references(self) -> dict[Reference, Piece]:
        found = {reference_in(piece.match, self.parsed): piece for piece in self.pieces.fitted}
        return {reference: piece for reference, piece in found.items() if reference != Reference()}

    @property
    def _by_its_old_value(self) -> Reference:
        """ "Not 450, 45" means the row of 450, and "not sushi, ramen" that of sushi."""
        old = self.lead.match.spans("old") if self.lead.frame == "fragment" else []
        amount = next((self.parsed.money(span)[0] for span in old if is_amount(span)), None)
        return Reference(terms=tuple(values(old, S.TERM)), amount=amount)

    @cached_property
    def _said(self) -> list[tuple[Piece, Value | Doubt]]:
        if self.verb in (Verb.DELETE, Verb.SHOW):
            return []
        said = [(p, each) for p in self.pieces.fitted for each in values_in(p, self.parsed)]
        files = any(
            piece.frame in ORDERS and isinstance(each, Value) and each.field == "category"
            for piece, each in said
        )
        # "It was a toastie, so move it to dining" gives a reason, and then the category.
        return [
            (piece, each)
            for piece, each in said
            if not files
            or piece.frame in ORDERS
            or not piece.match.has("thing", "category")
            or (isinstance(each, Value) and each.field in _FACTS)
        ]

    @cached_property
    def _values(self) -> dict[str, list[Any]]:
        found: dict[str, list[Any]] = defaultdict(list)
        for _, each in self._said:
            if isinstance(each, Value) and each.value not in found[each.field]:
                found[each.field].append(each.value)
        return found


def _is_a_bare_order_to_edit(remark: list[Span]) -> bool:
    is_bare = all(span.has(S.VERB, S.REFERS, S.ONE, S.PLAIN, S.ASKS) for span in remark)
    return is_bare and values(remark, S.VERB) == [Verb.EDIT] and not any_has(remark, S.LOG)
