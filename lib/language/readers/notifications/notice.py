"""One message from a bank, with the frames that fit within it."""

from collections import defaultdict
from collections.abc import Iterator

from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.notifications.marks import Mark
from lib.language.readers.notifications.wording import composed
from lib.language.spans import Span, having


class Notice:
    def __init__(self, tagged: list[Span], parsed: Parsed) -> None:
        self.parsed, self.spans = parsed, composed(tagged, parsed.language)
        self._matches: dict[str, list[Match]] = defaultdict(list)
        for name, match in parsed.language.frames("notifications").within(self.spans):
            self._matches[name].append(match)

    def matches(self, *frames: str) -> Iterator[Match]:
        """Frame by frame, and each frame's from left to right."""
        for frame in frames:
            yield from sorted(self._matches[frame], key=lambda match: match.start)

    def fits(self, frame: str) -> bool:
        return bool(self._matches[frame])

    def filling(self, slot: str, *frames: str) -> set[Span]:
        return {span for match in self.matches(*frames) for span in match.spans(slot)}

    def covered_by(self, *frames: str) -> set[Span]:
        return {span for m in self.matches(*frames) for span in self.spans[m.start : m.end]}

    def having(self, *marks: str) -> list[Span]:
        return having(self.spans, *marks)

    @property
    def is_booked(self) -> bool:
        """Adverts and spam know no account, reference or balance of the user's."""
        return bool(self.having(Mark.MASKED, Mark.REFERENCED)) or self.fits("balance")

    def body(self, amount: Span) -> list[Span]:
        """Without the footer, and without verbs of what would or will happen."""
        footer, supposed = self.start_of_footer(amount), self.filling("what", "supposed")
        return [span for span in self.spans if span.start < footer and span not in supposed]

    def sentence(self, amount: Span) -> list[Span]:
        start = max(stop.start for stop in self.having(Mark.STOP) if stop.start <= amount.start)
        end = self.end_of_sentence(amount)
        return [span for span in self.spans if start <= span.start < end]

    def start_of_footer(self, amount: Span) -> int:
        """Advice and adverts follow the amount's sentence, and say nothing of the transaction."""
        end, stops = self.end_of_sentence(amount), self.having(Mark.STOP)
        first = next((s for s in self.having(Mark.FOOTER, Mark.LURE) if s.start > end), stops[-1])
        return max(stop.start for stop in stops if stop.start <= first.start)

    def end_of_sentence(self, span: Span) -> int:
        return next(stop.start for stop in self.having(Mark.STOP) if stop.start >= span.end)
