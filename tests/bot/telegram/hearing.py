"""Which of a group's messages Telegram passes on to a bot in privacy mode."""

import re

_COMMAND = re.compile(r"/\w+(?:@(\w+))?")
_SERVICE = {
    "forum_topic_created",
    "left_chat_member",
    "migrate_from_chat_id",
    "migrate_to_chat_id",
    "new_chat_members",
    "pinned_message",
}


def passes_privacy_mode(message, bot, *, bot_spoke_last):
    """An @mention is not enough. `bot_spoke_last` is among the group's bots."""
    if _SERVICE & message.keys():
        return True
    if message.get("reply_to_message", {}).get("from", {}).get("id") == bot["id"]:
        return True
    command = _COMMAND.match(message.get("text", ""))
    if command and command[1]:
        return command[1].lower() == bot["username"].lower()
    return bool(command) and bot_spoke_last
