"""Handing out the way into the panel."""

import re
import time
from dataclasses import dataclass

from lib.intents.asking import Say
from lib.replies.reply import MiniApp, Reply, ReplyKind
from workflows.features.panel import access
from workflows.features.panel.intents import OpenPanel
from workflows.state.outcome import Outcome
from workflows.state.results import Result, Told
from workflows.state.scene import Scene

_SWITCHED_OFF = Say(
    "The panel is switched off. To switch it on, set PORT where Outlay runs and start"
    " “outlay serve”. To open it inside Telegram, also set OUTLAY_PUBLIC_URL to an HTTPS address"
    " that leads to that port."
)
_NOT_A_GROUP = Say(
    "Send /panel by itself for this chat's panel. For a group's, send /panel in that group.",
    understood=False,
)


async def open_panel(intent: OpenPanel, scene: Scene) -> Outcome:
    message = scene.message
    if not (address := await access.published(scene.database)):
        return await scene.perform(_SWITCHED_OFF)
    if message.in_group:
        advice = "A panel's link is personal. For this group's, send me this in our private chat:"
        return Outcome(Told(f"{advice}\n/panel {message.chat_id}"))
    if intent.group and not re.fullmatch(r"-[0-9]{1,18}", intent.group):
        return await scene.perform(_NOT_A_GROUP)

    sender = message.sender
    # By the wall clock, or a link that waited in a backlog would arrive dead.
    token, writes = access.issue_token(scene.ledger.id, sender.id, sender.name, time.time())
    page = f"{address.url}?chat={intent.group or message.chat_id}"
    return Outcome(Invitation(page, token, address.is_public), writes=writes)


@dataclass(frozen=True)
class Invitation(Result):
    page: str
    token: str
    is_public: bool

    def reply(self, _: Scene, /) -> Reply:
        browser = "a browser" if self.is_public else "a browser on the computer where I run"
        in_telegram = self.is_public and self.page.startswith(
            "https://"
        )  # Telegram refuses any other
        return Reply(
            ReplyKind.INFO,
            # A browser never sends the fragment, so no proxy can log it.
            f"See and steer what I remember. This link opens the panel in {browser}:\n"
            f"{self.page}#token={self.token}",
            note=f"keep it to yourself: it signs you in for {access.SIGN_IN_MINUTES} minutes",
            mini_app=MiniApp("Open the panel", self.page) if in_telegram else None,
            secret=True,
        )
