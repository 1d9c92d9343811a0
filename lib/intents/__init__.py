"""What users can want, as plain frozen values. Commands, buttons and sentences all become these."""

from lib.intents.base import AnyIntent, Heard, Intent, Option, Role

__all__ = ["AnyIntent", "Heard", "Intent", "Option", "Role"]
