"""Handing out the way into the panel."""

import re
import time
from dataclasses import dataclass

from lib.replies.reply import MiniApp, Reply, ReplyKind
from lib.translation import tr, tr_count, translatable
from lib.values.numbers import number
from workflows.features.panel import access
from workflows.features.panel.intents import OpenPanel
from workflows.state.outcome import Outcome
from workflows.state.results import Refused, Result, Told
from workflows.state.scene import Scene

_SWITCHED_OFF = translatable(
    "The panel is switched off. To switch it on, set PORT where Outlay runs and"
    " start “outlay serve”. To open it inside Telegram, also set OUTLAY_PUBLIC_URL"
    " to an HTTPS address that leads to that port."
)


async def open_panel(intent: OpenPanel, scene: Scene) -> Outcome:
    message = scene.message
    own = access.Address(intent.served_at, is_public=False) if intent.served_at else None
    if not (address := own or await access.published(scene.database)):
        return Outcome(SwitchedOff(tr(_SWITCHED_OFF)))
    if message.in_group:
        advice = tr(
            "A panel's link is personal. For this group's, send me this in our private chat:"
        )
        asked = access.note_asking(
            scene.ledger.id, message.chat_id, message.sender.id, message.sent_at
        )
        return Outcome(Told(f"{advice}\n/panel {message.chat_id}"), writes=[asked])
    if intent.group and not re.fullmatch(r"-[0-9]{1,18}", intent.group):
        return Outcome(
            Refused(
                tr(
                    "Send /panel by itself for this chat's panel. For a group's, send /panel in"
                    " that group."
                )
            )
        )

    sender = message.sender
    # By the wall clock, or a link that waited in a backlog would arrive dead.
    token, writes = access.issue_token(scene.ledger.id, sender.id, sender.name, time.time())
    page = f"{address.url}?chat={intent.group or message.chat_id}"
    return Outcome(Invitation(page, token, address.is_public), writes=writes)


class SwitchedOff(Told):
    """No process serves the panel."""


@dataclass(frozen=True)
class Invitation(Result):
    page: str
    token: str
    is_public: bool

    def reply(self, _: Scene, /) -> Reply:
        text = (
            tr("See your money, and what I remember. This link opens the panel in a browser:")
            if self.is_public
            else tr(
                "See your money, and what I remember. This link opens the panel in a browser on"
                " the computer where I run:"
            )
        )
        # Telegram opens only HTTPS pages.
        in_telegram = self.is_public and self.page.startswith("https://")
        return Reply(
            ReplyKind.INFO,
            # A browser never sends the fragment, so no proxy can log it.
            f"{text}\n{self.page}#token={self.token}",
            note=tr_count(
                "keep it to yourself: it signs you in for {count} minute",
                "keep it to yourself: it signs you in for {count} minutes",
                access.SIGN_IN_MINUTES,
            ).format(count=number(access.SIGN_IN_MINUTES)),
            mini_app=MiniApp(tr("Open the panel"), self.page) if in_telegram else None,
            secret=True,
        )
