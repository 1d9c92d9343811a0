"""The reply to an id that the chat doesn't have. Any other UNKNOWN reply refuses bad input."""

from lib.replies.reply import Reply, ReplyKind

NOT_FOUND = Reply(ReplyKind.UNKNOWN, "That is no longer there.")


def is_not_found(reply: Reply) -> bool:
    return reply.kind is NOT_FOUND.kind and reply.text.startswith(NOT_FOUND.text)
