"""What users can want, as plain frozen values. Commands, buttons and sentences all become these."""

from lib.intents.base import AnyIntent, Intent, Option

__all__ = ["AnyIntent", "Intent", "Option"]
