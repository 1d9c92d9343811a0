"""Checks the `initData` that Telegram signs for a Mini App."""

import hmac
from urllib.parse import parse_qsl

from pydantic import BaseModel, Json, PositiveInt, ValidationError

from workflows.features.panel import SIGN_IN_MINUTES
from workflows.state.message import Sender

_CLOCK_SKEW_SECONDS = 60


class _User(BaseModel):
    id: PositiveInt
    first_name: str = ""


class _Launch(BaseModel):
    auth_date: int
    user: Json[_User]


def signed_user(init_data: str, bot_token: str, now: float) -> Sender | None:
    """Who opened the Mini App, if Telegram signed this for this bot, and recently."""
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    claimed = fields.pop("hash", "")
    key = hmac.digest(b"WebAppData", bot_token.encode(), "sha256")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    signature = hmac.digest(key, signed.encode(), "sha256").hex()
    if not hmac.compare_digest(signature.encode(), claimed.encode()):
        return None
    try:
        launch = _Launch.model_validate(fields)
    except ValidationError:
        return None
    if not -_CLOCK_SKEW_SECONDS <= now - launch.auth_date < 60 * SIGN_IN_MINUTES:
        return None
    return Sender(launch.user.id, launch.user.first_name)
