"""How a run of conversations went."""

from collections import Counter
from dataclasses import dataclass, field

from tests.conversations.script import QUERIES

_ASKING = ("clarify", "unknown", "info")


@dataclass(frozen=True)
class Miss:
    title: str
    verdict: str
    said: list[str]
    want: str
    got: str

    def __str__(self):
        return (
            f"{self.verdict.upper()}  {self.title}\n"
            f"  said {self.said}\n  want {self.want}\n  got  {self.got[:160]!r}"
        )


@dataclass
class Scorecard:
    counts: Counter = field(default_factory=Counter)
    misses: list[Miss] = field(default_factory=list)

    def add(self, title, said, option, reply, *, right):
        verdict = "right" if right else "asked" if reply.kind in _ASKING else "wrong"
        self.counts[verdict] += 1
        if not right:
            self.misses.append(Miss(title, verdict, list(said), option.line, reply.full_text))
        if option.verb in QUERIES and option.follow_up is not None and len(said) > 1:
            kind = "follow-up" if option.follow_up else "fresh"
            self.counts[kind] += 1
            self.counts[kind, "right"] += right
            self.counts[kind, "flagged"] += reply.follow_up

    def __str__(self):
        counts, verdicts = self.counts, ("right", "asked", "wrong")
        turns = sum(counts[verdict] for verdict in verdicts)
        shares = ", ".join(f"{counts[verdict] / turns:.1%} {verdict}" for verdict in verdicts)
        return (
            f"{turns} turns: {shares}\n"
            f"{counts['follow-up']} follow-ups: {counts['follow-up', 'right']} right,"
            f" {counts['follow-up', 'flagged']} detected\n"
            f"{counts['fresh']} fresh questions: {counts['fresh', 'flagged']} taken for follow-ups"
        )
