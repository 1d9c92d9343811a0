"""What every intent shares: it can be stored behind a button and come back whole."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import ClassVar

from lib.translation import translatable
from lib.values.codec import Tagged


class Heard(Enum):
    """When a wish that is spoken in a group is taken to be for the bot."""

    IF_ADDRESSED = auto()
    IF_PLAIN = auto()
    UNLESS_CURT = auto()  # "stop pizza" is not, but "stop logging rent" is
    DURING_A_TRIP = auto()  # "we are back home"
    ALWAYS = auto()


class Role(StrEnum):
    """What an option is, whatever its label."""

    YES = "yes"
    NO = "no"
    SKIP = "skip"


@dataclass(frozen=True)
class Intent(Tagged):
    """Something that a user wants. Its tag is stored, so changing that needs a migration."""

    in_groups: ClassVar[Heard] = Heard.IF_ADDRESSED
    # Its button, where a message can be read in two ways.
    deed: ClassVar[str] = translatable("Something else")
    is_irreversible: ClassVar[bool] = False  # so a spoken "yes" is not enough
    is_aside: ClassVar[bool] = False  # it looks at the conversation, and is no turn of it

    @property
    def heard(self) -> Heard:
        """`in_groups`, unless it depends on what is wanted."""
        return self.in_groups


@dataclass(frozen=True, slots=True)
class Option:
    """A button, or one answer to a question back."""

    label: str
    intent: Intent
    role: Role | None = None
