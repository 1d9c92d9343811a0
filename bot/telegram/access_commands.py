"""/invite and /revoke, which are about the bot rather than about a ledger."""

from typing import NamedTuple

from bot.telegram.access import INVITATION_HOURS, Access, Member, revoke
from bot.telegram.updates import split_command
from lib.store.sql import Sql
from lib.translation import tr
from workflows.state.message import Message


class Outcome(NamedTuple):
    text: str
    writes: tuple[Sql, ...] = ()
    secret: bool = False  # the text holds a link that lets someone in


def is_access_command(message: Message) -> bool:
    return not message.intent and split_command(message.text)[0] in ("/invite", "/revoke")


async def run_access_command(access: Access, message: Message) -> Outcome:
    command, argument = split_command(message.text)
    if not access.by_invitation:
        return Outcome(tr("Who can use this bot is set by OUTLAY_ALLOWED_USERS, where it runs."))
    members = await access.members()
    if not any(member.is_owner and member.user_id == message.sender.id for member in members):
        return Outcome(tr("Only this bot's owner can let people in or out."))
    if message.in_group:
        return Outcome(tr("Send me {command} in our private chat.").format(command=command))
    if command == "/invite":
        return _invite(access)
    return _revoke([member for member in members if not member.is_owner], argument)


def _invite(access: Access) -> Outcome:
    invitation = access.invite()
    return Outcome(
        tr(
            "Send this link to one person. It works once, within {hours} hours, and they get "
            "a ledger of their own.\n{link}"
        ).format(hours=INVITATION_HOURS, link=invitation.link),
        (invitation.save,),
        secret=True,
    )


def _revoke(guests: list[Member], who: str) -> Outcome:
    if not guests:
        return Outcome(tr("Only you can use this bot. /invite lets someone else in."))
    # Ids come first, because people choose their own names.
    matches = [guest for guest in guests if str(guest.user_id) == who] or [
        guest for guest in guests if guest.name.casefold() == who.casefold()
    ]
    if len(matches) == 1:
        [guest] = matches
        return Outcome(
            tr("{name} can no longer use this bot. Their ledger is kept.").format(name=guest.name),
            (revoke(guest),),
        )
    problem = [tr("That doesn't name exactly one person.")] if who else []
    heading = " ".join([*problem, tr("Besides you, these people are in:")])
    lines = [f"{guest.name}: /revoke {guest.user_id}" for guest in guests]
    return Outcome("\n".join([heading, *lines]))
