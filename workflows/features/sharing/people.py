"""Which person a typed name means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lib.intents import Option
from lib.intents.asking import Clarify, no
from lib.translation import tr
from lib.values.limits import LONGEST_NAME
from lib.values.shares import OWNER
from lib.values.transactions import Transaction, cut
from lib.values.words import key_of
from workflows.features.sharing.household import HOUSEHOLD, members_of, present
from workflows.features.sharing.intents import SPEAKER, THE_OTHER, WORK, AboutPeople
from workflows.state.scene import Scene

_SHORTEST_NICKNAME = 3
_MOST_OFFERED = 8


class UnsureError(Exception):
    """Nothing can be done until the user has answered."""

    def __init__(self, question: str, *options: Option, awaiting: AboutPeople | None = None):
        super().__init__()
        self.question = Clarify(question, options, awaiting_names=awaiting)


def work() -> str:
    # Translators: who owes for an expense that will be reimbursed.
    return tr("Work")


def others() -> str:
    # Translators: the people who share a cost and were not named.
    return tr("Others")


@dataclass(frozen=True)
class People:
    """Those of one chat, as one message names them."""

    scene: Scene
    said: AboutPeople
    shared: Sequence[Transaction]  # the ledger's shared rows

    @property
    def in_group(self) -> bool:
        return self.scene.message.in_group

    @property
    def speaker(self) -> str:
        return self.scene.message.sender.name if self.in_group else OWNER

    @property
    def members(self) -> list[str]:
        return members_of(self.scene)

    @property
    def known(self) -> list[str]:
        standing = (name for name, _ in HOUSEHOLD.of(self.scene).arranged.weights or ())
        named = {share.person for row in self.shared for share in row.shares}
        return [*self.members, *sorted({*named, *standing} - {OWNER, *self.members})]

    def find(self, typed: str) -> str | None:
        """None unless it is surely someone whom the chat has."""
        if typed in (SPEAKER, WORK):
            return self.speaker if typed == SPEAKER else work() if work() in self.known else None
        if typed in (meant := dict(self.said.meant)):
            return meant[typed]
        if typed == THE_OTHER:
            rest = [name for name in present(self.scene) if name != self.speaker]
            return rest[0] if len(rest) == 1 else None
        household, key = HOUSEHOLD.of(self.scene), key_of(typed)
        by_username = [
            n for n, own in household.usernames.items() if f"@{own}".lower() == typed.lower()
        ]
        linked = (person for name, person in household.arranged.links if key_of(name) == key)
        found = [*by_username, *linked, *(name for name in self.known if key_of(name) == key)]
        return next(iter(found), None)

    def knows(self, typed: Iterable[str]) -> bool:
        return all(self.find(name) is not None for name in typed)

    def person(self, typed: str, beside: Iterable[str] = ()) -> str:
        """A new name is a new person, unless it may be a known one's. Raises UnsureError."""
        if typed == THE_OTHER and len(named := set(beside) - {SPEAKER, THE_OTHER}) == 1:
            return self.person(named.pop())
        if (found := self.find(typed)) is not None:
            return found
        if typed == WORK:
            return work()
        rest = [name for name in self.known if name != self.speaker]
        if typed == THE_OTHER:
            raise UnsureError(
                tr("Who is that? Pick one, or say it again with their name."),
                *self._meaning(typed, rest),
                no(),
            )
        new = cut(
            typed if typed.startswith("@") or not typed.islower() else typed.title(), LONGEST_NAME
        )
        alike = [name for name in rest if _are_alike(key_of(typed), key_of(name))]
        # In a group, "my wife" or a word in lower case is more likely a member than a stranger.
        if alike or (self.in_group and typed.islower()):
            stranger = self._option(tr("{name}, someone else").format(name=new), typed, new)
            question = tr("Who is {name}?").format(name=new)
            raise UnsureError(question, *self._meaning(typed, alike or rest), stranger, no())
        return new

    def _meaning(self, typed: str, names: Sequence[str]) -> list[Option]:
        return [self._option(name, typed, name) for name in names[:_MOST_OFFERED]]

    def _option(self, label: str, typed: str, person: str) -> Option:
        meant = (*self.said.meant, (typed, person))
        return Option(label, replace(self.said, meant=meant, is_tentative=False))


def _are_alike(typed: str, name: str) -> bool:
    from rapidfuzz.distance import OSA  # slow to import

    shorter, longer = sorted((typed, name), key=len)
    is_a_nickname = len(shorter) >= _SHORTEST_NICKNAME and longer.startswith(shorter)
    is_a_slip = len(longer) > _SHORTEST_NICKNAME and OSA.distance(typed, name) == 1
    return is_a_nickname or is_a_slip
