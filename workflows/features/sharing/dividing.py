"""From what was said of a split to each person's share. What is left open is asked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from math import gcd, lcm

from lib.intents import Option
from lib.intents.asking import no
from lib.translation import tr
from lib.values.shares import OWNER, Share, Shares
from lib.wording.phrases import listed
from workflows.features.sharing.household import HOUSEHOLD, present
from workflows.features.sharing.intents import SPEAKER, Part, Split, Unit
from workflows.features.sharing.people import People, UnsureError, others
from workflows.state.scene import Scene

Weights = Mapping[str, Fraction]

_MOST_OFFERED = 12


def standing_weights(scene: Scene) -> dict[str, Fraction]:
    """Empty if the chat has no standing split."""
    weights = HOUSEHOLD.of(scene).arranged.weights
    if weights is None:
        return {}
    return {name: Fraction(weight) for name, weight in weights} or _alike(present(scene))


def as_shares(paid: Weights, cost: Weights, *, in_group: bool) -> Shares:
    people = dict.fromkeys([*cost, *paid, *[OWNER] * (not in_group)])
    whole_paid, whole_cost = _whole(paid), _whole(cost)
    shares = (Share(name, whole_paid.get(name, 0), whole_cost.get(name, 0)) for name in people)
    return tuple(each for each in shares if each.paid or each.cost or each.person == OWNER)


def _whole(weights: Weights) -> dict[str, int]:
    scale = lcm(*(weight.denominator for weight in weights.values()))
    common = gcd(*(int(weight * scale) for weight in weights.values()))
    return {name: int(weight * scale) // common for name, weight in weights.items()}


def _alike(people: Iterable[str]) -> dict[str, Fraction]:
    return dict.fromkeys(people, Fraction(1))


def _does_not_add_up() -> UnsureError:
    return UnsureError(
        tr(
            "Those parts don't add up to the whole, so I changed nothing. Say it again, as in"
            " “dinner 60, my share was 34, Sam's was 26”."
        )
    )


@dataclass(frozen=True)
class Division:
    """Its methods raise UnsureError."""

    split: Split
    people: People
    total: Decimal | None  # None for a standing split
    paid_so_far: Weights  # unless the split names who paid
    cost_so_far: Weights  # a row's own, or else the chat's standing split

    def shares(self) -> Shares:
        payers = self._named(part.person for part in self.split.payers) or list(self.paid_so_far)
        cost = self._cost(payers) if self.split.says_whose and not self.split.unshared else {}
        cost = cost or ({} if self.split.unshared else self.cost_so_far)
        paid = self._paid(cost)
        return as_shares(paid, cost or paid, in_group=self.people.in_group)

    def _person(self, typed: str) -> str:
        return self.people.person(typed, self.split.people)

    def _named(self, typed: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self._person, typed)))

    def _paid(self, cost: Weights) -> Weights:
        if not (payers := self.split.payers):
            return self.paid_so_far
        # Of two people, the one who is not mentioned paid the rest.
        unsaid = {*(cost or [self.people.speaker])} - {self._person(p.person) for p in payers}
        return self._by_parts(payers, list(unsaid) if len(unsaid) == len(payers) == 1 else [])

    def _cost(self, payers: Sequence[str]) -> Weights:
        split = self.split
        if split.ways < 0 or (split.ratio and split.parts):
            raise UnsureError(tr("I couldn't tell how that is split, so I changed nothing."))
        if split.parts:
            return self._by_parts(split.parts, self._taking_the_rest(payers))
        weights = self._bearers(payers, split.ways or len(split.ratio))
        if split.ratio:
            if len(weights) != len(split.ratio) or not any(split.ratio):
                raise _does_not_add_up()
            first = [self.people.speaker] * (self.people.speaker in weights and not split.among)
            return dict(
                zip(dict.fromkeys([*first, *weights]), map(Fraction, split.ratio), strict=True)
            )
        if (
            split.each
            and self.total
            and abs(split.each * int(sum(weights.values())) - self.total) >= 1
        ):
            raise _does_not_add_up()
        return weights

    def _listed(self, payers: Sequence[str]) -> list[str]:
        """The people whom the message names as sharing it."""
        company = self._named(self.split.together_with)
        first = [self.people.speaker] if company else []
        if company and self.split.payers and not set(payers) <= {*company, *first}:
            first = [*first[: not self.people.in_group], *payers]  # "Ben paid, split with Cleo"
        return list(dict.fromkeys([*self._named(self.split.among), *first, *company]))

    def _everyone(self, payers: Sequence[str]) -> Weights:
        """Those who share it if nobody is named. It may be the payers alone."""
        members, usual = _alike(present(self.people.scene)), standing_weights(self.people.scene)
        if self.split.joining or (self.split.without and not self.split.everyone):
            usual = dict(self.cost_so_far) or usual
        if self.split.joining:
            return _alike([*(usual or payers), *self._named(self.split.joining)])
        pool = _alike([*usual, *members] if self.split.everyone else usual or members)
        pool = pool or _alike([self.people.speaker, *payers])
        return _alike(name for name in pool if name not in self._named(self.split.without))

    def _bearers(self, payers: Sequence[str], ways: int) -> Weights:
        named, pool = self._listed(payers), self._everyone(payers)
        named = [name for name in named if name not in self._named(self.split.without)]
        if self.split.everyone:
            named = list(dict.fromkeys([*named, *pool])) if pool.keys() - {*payers} else named
        if not ways:
            if named or len(pool) > 1 or (pool and self.split.without):
                return _alike(named or pool)
            ways = 2 if self.split.with_others else 0
        elif not named and len(pool) == ways:
            return pool
        elif not named and len(members := present(self.people.scene)) == ways:
            return _alike(members)
        named = named or list(dict.fromkeys([self.people.speaker, *payers]))
        if ways and len(named) > ways:
            raise _does_not_add_up()
        if len(named) == ways:
            return _alike(named)
        if ways and (self.split.with_others or not self.people.in_group):
            return _alike(named) | {others(): Fraction(ways - len(named))}
        raise self._who(named, ways)

    def _taking_the_rest(self, payers: Sequence[str]) -> list[str]:
        """Whoever shares what the stated parts leave over."""
        split, sized = self.split, self._named(part.person for part in self.split.parts)
        pools: list[Iterable[str]] = [self._listed(payers)]
        if split.ways:
            pools = [self._bearers(payers, split.ways)] if split.ways > len(sized) else []
        elif not pools[0]:
            everyone = self._everyone(payers)
            wider = split.everyone or split.divides or self.cost_so_far
            pools = [
                self.cost_so_far if not split.everyone else (),
                everyone if wider else (),
                payers,
            ]
            pools += [everyone if len(everyone) == 2 else ()]
            pools += [[others()] if split.with_others or not self.people.in_group else ()]
        rests = ([name for name in pool if name not in sized] for pool in pools)
        return next(filter(None, rests), [])

    def _by_parts(self, parts: Sequence[Part], unsaid: Sequence[str]) -> Weights:
        people = self._named(part.person for part in parts)
        if len(people) < len(parts):
            raise _does_not_add_up()
        own = dict(zip(people, parts, strict=True))
        sizes = {name: self._size(part) for name, part in own.items() if part.unit is not Unit.REST}
        units = {part.unit for part in parts}
        if Unit.WEIGHT in units:
            if len(units) > 1 or not any(sizes.values()):
                raise _does_not_add_up()
            named = self.split.together_with or self.split.among or len(parts) == 1
            return sizes | _alike(unsaid if named else [])
        left = 1 - sum(sizes.values())
        takers = [name for name in people if name not in sizes] or unsaid
        if left > 0 and not takers and parts is self.split.parts and len(parts) == 1:
            raise self._who(people, 0)
        if left < 0 or (left > 0 and not takers):
            raise _does_not_add_up()
        return sizes | {name: Fraction(left, len(takers)) for name in takers if left}

    def _size(self, part: Part) -> Fraction:
        """Of the whole, unless it is a weight."""
        if part.unit is not Unit.AMOUNT:
            return Fraction(part.size) / (100 if part.unit is Unit.PERCENT else part.out_of)
        if self.total is None:  # "always split Ann 60, Bo 40"
            return Fraction(part.size) / Fraction(sum(each.size for each in self.split.parts) or 1)
        return Fraction(part.size) / Fraction(self.total)

    def _who(self, named: Sequence[str], ways: int) -> UnsureError:
        people, split = self.people, self.split

        def option(label: str, new: Split) -> Option:
            return Option(label, replace(people.said, split=new, is_tentative=False))  # type: ignore[call-arg]

        def adding(name: str) -> Split:
            if split.among:
                return replace(split, among=(*split.among, name))
            company = split.together_with or tuple(n for n in named if n != people.speaker)
            return replace(split, together_with=(*company, name), everyone=False)

        rest = [name for name in people.known if name not in named][:_MOST_OFFERED]
        options = [option(name, adding(name)) for name in rest]
        if split.parts and rest[1:] and people.in_group:
            options.append(option(tr("Everyone else"), replace(split, everyone=True)))
        options.append(option(tr("Someone else"), replace(split, with_others=True)))
        question = tr("Who shares it with you? Pick, or send their names.")
        if ways and named[1:]:
            question = tr("So far: {people}. Who else shares it?").format(people=listed(named))
        return UnsureError(question, *options, no(), awaiting=people.said)


def with_company(split: Split, answer: Split) -> Split:
    """With the people who were named in answer to "who?"."""
    company = tuple(name for name in answer.together_with if name != SPEAKER)
    if split.among:
        return replace(split, among=split.among + company)
    return replace(split, together_with=split.together_with + company, everyone=answer.everyone)
