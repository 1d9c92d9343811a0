"""The kinds of message that hold nothing for the bot to read, by the Bot API's fields."""

import telegram

from lib.translation import translatable_as

# In order: an animation is also a document, a venue also a location.
_UNREADABLE = {
    "sticker": translatable_as("can't read a", "sticker"),
    "animation": translatable_as("can't read a", "GIF"),
    "video": translatable_as("can't read a", "video"),
    "video_note": translatable_as("can't read a", "video message"),
    "contact": translatable_as("can't read a", "contact"),
    "location": translatable_as("can't read a", "location"),
    "poll": translatable_as("can't read a", "poll"),
    "dice": translatable_as("can't read a", "dice roll"),
    "story": translatable_as("can't read a", "story"),
    "game": translatable_as("can't read a", "game"),
    "checklist": translatable_as("can't read a", "checklist"),
    "paid_media": translatable_as("can't read a", "paid post"),
}
_SERVICE = frozenset(
    """
    boost_added channel_chat_created chat_background_set chat_owner_changed chat_owner_left
    chat_shared checklist_tasks_added checklist_tasks_done connected_website delete_chat_photo
    direct_message_price_changed forum_topic_closed forum_topic_created forum_topic_edited
    forum_topic_reopened general_forum_topic_hidden general_forum_topic_unhidden gift
    gift_upgrade_sent giveaway_completed giveaway_created group_chat_created left_chat_member
    managed_bot_created message_auto_delete_timer_changed new_chat_members new_chat_photo
    new_chat_title paid_message_price_changed pinned_message poll_option_added poll_option_deleted
    proximity_alert_triggered refunded_payment successful_payment suggested_post_approval_failed
    suggested_post_approved suggested_post_declined suggested_post_paid suggested_post_refunded
    supergroup_chat_created unique_gift users_shared video_chat_ended
    video_chat_participants_invited video_chat_scheduled video_chat_started web_app_data
    write_access_allowed
    """.split()
)


def unreadable_kind(message: telegram.Message) -> str | None:
    """Such as "sticker"."""
    return next((name for field, name in _UNREADABLE.items() if getattr(message, field)), None)


def is_service(message: telegram.Message) -> bool:
    """Whether it is Telegram's notice of an event, which nobody expects an answer to."""
    # The library fills in absent flags as False. An event with no details is an empty object.
    return any(
        field in _SERVICE and value is not False for field, value in message.to_dict().items()
    )
