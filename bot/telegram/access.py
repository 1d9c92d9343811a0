"""Who may talk to the bot: the list in the settings or, without one, the owner and their guests."""

import hashlib
import secrets
import time
from collections.abc import Collection
from typing import NamedTuple

from bot.settings import AllowedUsers
from lib.store.sql import ConflictError, Database, Sql, placeholders, require
from workflows.state.message import Sender

INVITATION_HOURS = 24


class Member(NamedTuple):
    user_id: int
    name: str
    is_owner: bool


class Invitation(NamedTuple):
    link: str
    save: Sql  # the link works once this has run


class Access:
    def __init__(self, database: Database, listed: AllowedUsers, bot_username: str) -> None:
        self._database = database
        self._listed = listed
        self._bot_username = bot_username

    @property
    def by_invitation(self) -> bool:
        """A list in the settings is the whole truth: with one, members and links don't count."""
        return self._listed is None

    async def allowed_among(self, user_ids: Collection[int]) -> set[int]:
        if isinstance(self._listed, frozenset):
            return set(self._listed.intersection(user_ids))
        if self._listed == "*" or not user_ids:
            return set(user_ids)
        rows = await self._database.execute(
            Sql(
                f"SELECT user_id FROM members WHERE user_id IN ({placeholders(len(user_ids))})",
                tuple(user_ids),
            )
        )
        return {user_id for (user_id,) in rows}

    def still_allowed(self, user_ids: Collection[int]) -> list[Sql]:
        """Abort the batch if one of these users has been let out."""
        if not (self.by_invitation and user_ids):
            return []
        among = f"user_id IN ({placeholders(len(user_ids))})"
        count = f"(SELECT count(*) FROM members WHERE {among}) = ?"
        return [require(count, (*user_ids, len(user_ids)))]

    async def households_among(self, chat_ids: Collection[int]) -> set[int]:
        """The groups whose members may use the bot: whoever brought it in is still allowed."""
        if not chat_ids:
            return set()
        among = f"chat_id IN ({placeholders(len(chat_ids))})"
        rows = await self._database.execute(
            Sql(f"SELECT chat_id, brought_by FROM households WHERE {among}", tuple(chat_ids))
        )
        allowed = await self.allowed_among({user_id for _, user_id in rows})
        return {chat_id for chat_id, user_id in rows if user_id in allowed}

    async def members(self) -> list[Member]:
        rows = await self._database.execute(
            Sql("SELECT user_id, name, is_owner FROM members ORDER BY is_owner DESC, name")
        )
        return [Member(user_id, name, bool(is_owner)) for user_id, name, is_owner in rows]

    async def owner_link(self) -> str | None:
        """A new link that makes its user the owner, if the bot needs one."""
        if not self.by_invitation or any(member.is_owner for member in await self.members()):
            return None
        invitation = self.invite(makes_owner=True)
        await self._database.batch([invitation.save], durable=True)
        return invitation.link

    def invite(self, *, makes_owner: bool = False) -> Invitation:
        secret = secrets.token_hex(16)
        return Invitation(
            f"https://t.me/{self._bot_username}?start={secret}",
            Sql(
                "INSERT INTO invitations (secret_hash, makes_owner, expires_at) VALUES (?, ?, ?)",
                (_hash(secret), int(makes_owner), time.time() + INVITATION_HOURS * 3600),
            ),
        )

    async def redeem(self, secret: str, user: Sender) -> bool:
        """Let the user in, and spend the link, if it is good."""
        if not self.by_invitation:
            return False
        secret_hash = _hash(secret)
        statements = [
            # Each start-up prints a link, and only one of them may ever make an owner.
            require(
                "EXISTS (SELECT 1 FROM invitations WHERE secret_hash = ? AND expires_at > ?"
                " AND NOT (makes_owner AND EXISTS (SELECT 1 FROM members WHERE is_owner)))",
                (secret_hash, time.time()),
            ),
            Sql(
                "INSERT OR IGNORE INTO members (user_id, name, is_owner)"
                " SELECT ?, ?, makes_owner FROM invitations WHERE secret_hash = ?",
                (user.id, user.name, secret_hash),
            ),
            Sql("DELETE FROM invitations WHERE secret_hash = ?", (secret_hash,)),
        ]
        try:
            await self._database.batch(statements, durable=True)
        except ConflictError:
            return False
        return True


def revoke(member: Member) -> Sql:
    return Sql("DELETE FROM members WHERE user_id = ?", (member.user_id,))


def open_household(chat_id: int, brought_by: int) -> Sql:
    text = "INSERT OR REPLACE INTO households (chat_id, brought_by) VALUES (?, ?)"
    return Sql(text, (chat_id, brought_by))


def close_household(chat_id: int) -> Sql:
    return Sql("DELETE FROM households WHERE chat_id = ?", (chat_id,))


def sweep_invitations(now: float) -> Sql:
    return Sql("DELETE FROM invitations WHERE expires_at < ?", (now,))


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
