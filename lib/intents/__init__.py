"""What users can want, as plain frozen values. Commands, buttons and sentences all become these."""

from lib.intents.base import Heard, Intent, Option, Role

__all__ = ["Heard", "Intent", "Option", "Role"]
