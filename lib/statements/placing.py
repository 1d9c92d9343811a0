"""Which of a ledger's accounts a file's rows are in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lib.statements.duplicates import Run
from lib.statements.relations import Relation, relation
from lib.values.account_names import are_one_account, is_a_label

_ASKED, _SEEN = "asked", "seen"


@dataclass(frozen=True, slots=True)
class Placement:
    account: str
    earlier: Sequence[Run] = ()  # of that account
    choices: tuple[str, ...] = ()  # if it must be asked; "" is that of files that named none


@dataclass(frozen=True, slots=True)
class Placer:
    earlier: Sequence[Run]
    accounts: Sequence[str]  # the ledger's
    remembered: Mapping[str, str]  # by earlier imports: see `to_remember`

    def placed(self, new: Run, answer: str | None = None, *, may_ask: bool = True) -> Placement:
        found = [(old, relation(old, new)) for old in self.earlier]
        told = {each: [old for old, own in found if own is each] for each in Relation}
        account = self._plain(new, told) if answer is None else answer
        if account is None and may_ask and (choices := self._choices(new, told)):
            return Placement(new.account, choices=choices)
        account = new.account if account is None else account
        if answer is None:
            own = [
                old for old, each in found if each is Relation.ONE or "" != old.account == account
            ]
        else:
            own = [old for old in self.earlier if old.account == answer]
        return Placement(account or new.account, own)

    def _plain(self, new: Run, told: Mapping[Relation, Sequence[Run]]) -> str | None:
        if new.account in self.accounts:
            return new.account
        if same := told[Relation.ONE]:
            names = {old.account for old in same} - {""}
            return (names.pop() if names else new.account) if len(names) < 2 else None
        possible = self._possible(new, told)
        fitting = [name for name in possible if are_one_account(name, new.account)]
        if len(fitting) == 1:
            return fitting[0]
        had = {name: how for name in possible if (how := self.remembered.get(_key(new, name)))}
        is_settled = list(had.values()) == [_ASKED] and not told[Relation.UNCLEAR]
        return next(iter(had)) if is_settled else None

    def _possible(self, new: Run, told: Mapping[Relation, Sequence[Run]]) -> list[str]:
        """Not those whose files had other rows on these days, or another number."""
        others = {old.account for old in told[Relation.OTHER]}
        for key in filter(lambda key: key.startswith("named\n"), self.remembered):
            _, own, account = key.split("\n", 2)
            if any(map(str.isdigit, own)) and are_one_account(own, new.account) is False:
                others.add(account)
        return [
            name
            for name in self.accounts
            if name not in others and are_one_account(name, new.account) is not False
        ]

    def _choices(self, new: Run, told: Mapping[Relation, Sequence[Run]]) -> tuple[str, ...]:
        unclear = [old.account for old in (*told[Relation.UNCLEAR], *told[Relation.ONE])]
        possible = self._possible(new, told) if is_a_label(new.account) else []
        return tuple(dict.fromkeys([*unclear, *possible]))

    def to_remember(self, new: Run, account: str, *, was_asked: bool) -> dict[str, str]:
        """An answer holds for later files, until their layout is seen with another account too."""
        keys = dict.fromkeys([_key(new, account), _key(Run(new.layout, "", ()), account)], _SEEN)
        keys = {key: how for key, how in keys.items() if account and key not in self.remembered}
        is_learnt = was_asked or new.account not in ("", account)
        return keys | {_key(new, account): _ASKED} if is_learnt else keys


def _key(run: Run, account: str) -> str:
    return f"named\n{run.account}\n{account}" if run.account else f"layout\n{run.layout}\n{account}"
