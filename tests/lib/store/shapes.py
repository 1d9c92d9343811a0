"""The names that stored JSON relies on: tags, fields and the values of enums.

`python -m tests.lib.store.shapes` records new ones in shapes.txt. It removes none: delete a line by
hand, in the commit whose migration converts what is stored.
"""

import dataclasses
import typing
from enum import Enum
from pathlib import Path

from bot.telegram.outbox import Outgoing
from bot.telegram.updates import Incoming
from lib.conversation.context import Context
from lib.conversation.sent_replies import SentReply
from lib.memory.conversations import Conversation
from lib.memory.proposals import Proposal
from lib.values.codec import Tagged
from workflows.features.registry import FEATURES

SNAPSHOT = Path(__file__).with_suffix(".txt")
ROOTS = {
    "context": Context,
    "conversation": Conversation,
    "inbox": Incoming,
    "outbox": Outgoing,
    "proposal": Proposal,
    "reply": SentReply,
    **{f"record:{each.name}": kind for kind, each in FEATURES.records.items()},
}


def shapes(roots=ROOTS):
    """Lines such as "Money.minor required", "Kind = refund" and "Intent is undo".

    A member of a family goes by its tag, so that its class can be renamed.
    """
    lines = {f"{place} holds {kind.__name__}" for place, kind in roots.items()}
    waiting, seen = [*roots.values()], set()
    while waiting:
        if (kind := waiting.pop()) in seen:
            continue
        seen.add(kind)
        if not isinstance(kind, type):
            waiting += typing.get_args(kind)
        elif Tagged in kind.__bases__:
            lines |= {f"{kind.__name__} is {tag}" for tag in kind.members}
            waiting += kind.members.values()
        elif issubclass(kind, Enum):
            lines |= {f"{kind.__name__} = {member.value}" for member in kind}
        elif dataclasses.is_dataclass(kind):
            name = getattr(kind, "stored_as", kind.__name__)
            hints = typing.get_type_hints(kind)
            for field in dataclasses.fields(kind):
                required = field.default is field.default_factory is dataclasses.MISSING
                lines.add(f"{name}.{field.name}" + " required" * required)
                waiting.append(hints[field.name])
    return lines


def recorded():
    return set(SNAPSHOT.read_text("utf-8").splitlines())


def breaches(old, new):
    """What would keep a value of the old shapes from being read whole."""
    known = {line.split()[0].partition(".")[0] for line in old}
    known |= {line.split()[-1] for line in old if " is " in line}
    kept = new | {f"{line} required" for line in new}
    demanded = {
        line for line in new - old if line.endswith(" required") and line.split(".")[0] in known
    }
    return sorted(
        [f"gone: {line}" for line in old - kept] + [f"has no default: {line}" for line in demanded]
    )


if __name__ == "__main__":
    tags = [line.split()[-1] for line in shapes() if " is " in line]
    if undeclared := [tag for tag in tags if not tag.islower()]:
        raise SystemExit(f'Declare a tag, as in `class Undo(Intent, tag="undo")`: {undeclared}')
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(recorded() | shapes())), "utf-8")
