"""A chat's members, and what it has arranged about sharing."""

from dataclasses import dataclass, field

from lib.ledger.journal import Edit
from lib.ledger.ledgers import LEDGER_OF_CHAT
from lib.store.sql import Row, Sql
from lib.translation import tr
from lib.values.codec import decode, encode
from workflows.features.sharing.wording import standing_split
from workflows.state.record_type import RecordType
from workflows.state.scene import Loaded, Scene


@dataclass(frozen=True, slots=True)
class Arrangements:
    # How entries are split unless they say otherwise. Empty is among every member alike.
    weights: tuple[tuple[str, int], ...] | None = None
    links: tuple[tuple[str, str], ...] = ()  # a name, and whom it has turned out to mean
    gone: tuple[str, ...] = ()  # members who keep their balance, but are not among "everyone"


@dataclass(frozen=True, slots=True)
class Household:
    arranged: Arrangements = Arrangements()
    usernames: dict[str, str] = field(default_factory=dict)  # by every member's name


def _of_chat(chat_id: int) -> Sql:
    own = f"WHERE ledger_id = {LEDGER_OF_CHAT}"
    return Sql(
        f"SELECT name, username FROM payers {own} UNION ALL SELECT NULL, state FROM sharing {own}",
        [chat_id, chat_id],
    )


def _from_rows(found: list[Row]) -> Household:
    usernames = {name: text for name, text in found if name is not None}
    stored = next((text for name, text in found if name is None), None)
    return Household(decode(Arrangements, stored) if stored else Arrangements(), usernames)


HOUSEHOLD = Loaded(_of_chat, _from_rows)


def members_of(scene: Scene) -> list[str]:
    """By name, with the sender and those who have left. A private chat has none."""
    sender = scene.message.sender
    speaks = scene.message.in_group and not sender.is_anonymous
    return sorted({*HOUSEHOLD.of(scene).usernames, *[sender.name] * speaks})


def present(scene: Scene) -> list[str]:
    gone = set(HOUSEHOLD.of(scene).arranged.gone) - {scene.message.sender.name}
    return [name for name in members_of(scene) if name not in gone]


class Arranged(RecordType[Arrangements]):
    name = "sharing"
    kind = Arrangements

    def key(self, _: Arrangements, /) -> None:
        return None

    async def standing(self, _: Edit[Arrangements], scene: Scene, /) -> list[Arrangements]:
        return [HOUSEHOLD.of(scene).arranged]

    async def statements(self, edit: Edit[Arrangements], scene: Scene) -> list[Sql]:
        save = "INSERT OR REPLACE INTO sharing (ledger_id, state) VALUES (?, ?)"
        return [Sql(save, [scene.ledger.id, encode(edit.after[0])])]

    def line(self, record: Arrangements, _: Scene, /) -> str:
        return standing_split(record.weights)

    def described(self, edit: Edit[Arrangements], scene: Scene) -> list[str]:
        (old,), (new,) = edit
        if old.weights == new.weights:
            return [tr("who is who is as it was.")]
        return [tr("back to this: {split}").format(split=self.line(new, scene))]
