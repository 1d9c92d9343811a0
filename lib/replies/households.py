"""What the bot tells a group."""

from lib.translation import translatable

WHO_IS_ASKING = translatable(
    "You are writing anonymously, so I can't tell which entries are yours."
    " Ask by name instead, or ask “how much did we spend?”"
)
