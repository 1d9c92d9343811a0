"""Keeping an open page signed in."""

from lib.store.sql import Database, Sql
from workflows.features.panel.access import SIGN_IN_MINUTES, token_hash

RENEWABLE_HOURS = 12


async def renew(database: Database, token: str, now: float) -> None:
    """It lasts as a new one would, until the limit that its first renewal set."""
    limit = "coalesce(renewable_until, ?)"
    latest = now + 3600 * RENEWABLE_HOURS
    await database.execute(
        Sql(
            f"UPDATE panel_tokens SET renewable_until = {limit}, expires_at = min(?, {limit})"
            " WHERE token_hash = ?",
            [latest, now + 60 * SIGN_IN_MINUTES, latest, token_hash(token)],
        )
    )
