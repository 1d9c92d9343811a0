"""The words that say which row is meant."""

from dataclasses import dataclass, field
from itertools import takewhile

from lib.language.details import day_in
from lib.language.parsing import Parsed, is_amount, number_of
from lib.language.productions.dates import is_whole
from lib.language.productions.references import MOST_ROWS
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, first_value, having, neighbours, says, values
from lib.operations import RANKINGS, Operation
from lib.reading import Reference

POINTING = (S.POSITION, S.ONE, S.ROWS, S.ALL_ROWS, S.DIGITS)  # a target that points has one
_NOUNS = (S.ONE, S.ROWS, S.THINGS)
_DESCRIBING = (
    *(*_NOUNS, *AMOUNTS, S.DETERMINER, S.MY, S.REFERS, S.POSITION, S.ALL_ROWS, S.OPERATION),
    *(S.TERM, S.WHEN, S.KIND, S.MAYBE_TERM, S.ASPECT, S.UNKNOWN, S.SIZE, S.PREVIOUS, S.LAST),
)
_ATTACHING = ("from", "on", "at", "for", "with", "of")
_HARMLESS_ADJECTIVES = ("duplicate", "dupe", "double", "extra", "wrong")


@dataclass(frozen=True, slots=True)
class Target:
    spans: list[Span]
    unexplained: list[Span] = field(default_factory=list)  # words that might have picked another

    @property
    def is_pronoun(self) -> bool:
        return bool(self.spans) and all(span.has(S.REFERS, S.ONE) for span in self.spans)

    @property
    def describes(self) -> bool:
        return any_has(self.spans, S.POSITION, S.TERM, S.WHEN, *AMOUNTS) and not self.is_pronoun

    @property
    def points(self) -> bool:
        """Whether it can only mean a row: "the second", "the Costco one", "that entry"."""
        numbered = (
            len(self.spans) == 1
            and self.spans[0].has(S.DIGITS)
            and _could_number_a_row(self.spans[0])
        )
        a_row = any(not span.word.endswith("s") for span in having(self.spans, S.ONE, S.ROWS))
        return numbered or a_row or any_has(self.spans, S.POSITION, S.ALL_ROWS)

    def reference(self, parsed: Parsed) -> Reference:
        spans = self.spans
        dates = [span for before, span, _ in neighbours(spans) if _is_a_date(before, span)]
        numbers = [span for span in spans if is_amount(span) and not span.has(S.ONE)]
        row_numbers = (
            [] if any_has(spans, *_NOUNS, S.TERM) else list(filter(_could_number_a_row, numbers))
        )
        positions = [span[S.POSITION] for span in having(spans, S.POSITION) if span not in dates]
        positions += [int(number_of(span)) for span in row_numbers]
        extreme = next((op for op in values(spans, S.OPERATION) if op in RANKINGS), None)
        if limit := first_value(spans, S.LIMIT):
            from_the_bottom = extreme is Operation.LATEST
            positions, extreme = (
                list(range(-limit, 0) if from_the_bottom else range(1, limit + 1)),
                None,
            )
        elif positions == [-1] and any_has(spans, S.MY):  # "my last entry" is no list's
            positions, extreme = [], Operation.LATEST
        names = (
            span
            for span in spans
            if span.has(S.TERM) or (span.has(S.UNKNOWN) and span.has(S.MAYBE_TERM))
        )
        lists_names = any_has(spans, S.AND) and len(having(spans, S.TERM, S.MAYBE_TERM)) > 1
        return Reference(
            tuple(positions),
            tuple(span.senses.get(S.TERM) or span[S.MAYBE_TERM] for span in names),
            next((parsed.money(span)[0] for span in numbers if span not in row_numbers), None),
            first_value(dates, S.WHEN),
            extreme,
            every=not positions
            and (any_has(spans, S.ALL_ROWS) or _is_plural(spans, dates, parsed) or lists_names),
        )


def _is_plural(spans: list[Span], dates: list[Span], parsed: Parsed) -> bool:
    """ "The Uber ones", and a bare run of days: "9 to 14 August"."""
    nouns = having(spans, *_NOUNS)
    a_run_of_days = dates == spans and any(day_in(span, parsed) is None for span in dates)
    return a_run_of_days or any(span.word.endswith("s") for span in nouns)


def _is_a_date(before: Span, span: Span) -> bool:
    """ "The one on the 5th", but "the 5th" alone is a row."""
    return span.has(S.WHEN) and (not span.has(S.POSITION) or before.word in ("on", "from"))


def _could_number_a_row(span: Span) -> bool:
    return not span.has(S.MONEY) and is_whole(number_of(span), MOST_ROWS)


def target_after(words: list[Span], at: int) -> Target:
    """The noun phrase that starts after `words[at]`."""
    spans: list[Span] = []
    for index in range(at + 1, len(words)):
        span, rest = words[index], words[index + 1 :]
        if not _continues(spans, span, rest):
            cut_short = span.has(S.EXCLUDE, S.FOREIGN, S.NOT) and any_has(spans, S.ALL_ROWS)
            return Target(spans, _unexplained(spans) + [span] * (cut_short or span.has(S.FOREIGN)))
        spans.append(span)
    return Target(spans, _unexplained(spans))


def _continues(spans: list[Span], span: Span, rest: list[Span]) -> bool:
    if not spans:
        return span.has(*_DESCRIBING) and not span.has(S.COPULA)
    last = spans[-1]
    if span.word in ("and", ","):  # "1, 2 and 4"
        numbers = (S.POSITION, S.NUMBER)
        following = [each for each in rest[:2] if each.word != "the"][:1]
        lists_names = last.has(S.TERM, S.MAYBE_TERM, S.UNKNOWN, *_NOUNS) and _names_another(rest)
        return lists_names or (last.has(*numbers, S.ONE) and any_has(following, *numbers))
    if span.word in _ATTACHING:
        # Not the "from" of "from 45 to 54", nor the "on" of "put it on Monday".
        changes_from = (
            span.word == "from" and says(rest[:4], "to") and not any_has(rest[:1], S.WHEN)
        )
        return not changes_from and not last.has(S.REFERS) and any_has(rest[:2], *_DESCRIBING)
    if last.word in ("it", "them") or (last.has(*_NOUNS) and not last.has(S.TERM)):
        return span.has(*_NOUNS, S.ALL_ROWS, S.ASPECT)
    if last.has(S.REFERS) and not last.has(S.ALL_ROWS):
        # "That coffee to dining" names a row; "make that coffee" a value.
        goes_on = says(rest[:3], "to", "as", "under", "into") or any_has(
            rest[:2], *_NOUNS, S.COPULA
        )
        return span.has(*_NOUNS) or (span.has(S.TERM) and goes_on)
    if last.has(S.TERM, S.ASPECT, S.POSITION) and is_amount(span) and not span.has(S.ONE):
        return any_has(rest[:1], *_NOUNS)
    return (span.has(*_DESCRIBING) and not span.has(S.COPULA)) or span.word in _HARMLESS_ADJECTIVES


def _names_another(rest: list[Span]) -> bool:
    """The "Safeway" of "move Costco and Safeway to home" picks rows, and is no new value."""
    name = list(takewhile(lambda span: span.has(*_DESCRIBING) and not span.has(S.COPULA), rest))
    following = rest[len(name) :][:1]
    ends = says(following, "and", ",", "to", "as", "under", "into") or any_has(following, S.EDGE)
    return ends and any_has(name, S.TERM, S.MAYBE_TERM, S.UNKNOWN) and not any_has(name, *AMOUNTS)


def _unexplained(spans: list[Span]) -> list[Span]:
    return [
        span
        for span in having(spans, S.UNKNOWN)
        if not span.has(S.MAYBE_TERM) and span.word not in _HARMLESS_ADJECTIVES
    ]


def stated_target(words: list[Span], verb_at: int | None) -> Target | None:
    """The verb's object or a statement's subject; one that says more than "it" wins."""
    targets = [] if verb_at is None else [target_after(words, verb_at)]
    for at, (before, span, after) in enumerate(neighbours(words)):
        if span.has(S.REFERS) and (span.has(S.COPULA) or after.has(S.COPULA, S.BECOMES)):
            targets.append(Target([span]))
        elif before.has(S.BREAK, S.CORRECTION, S.AND) and not span.has(S.CORRECTION):
            subject = target_after(words, at - 1)
            following = words[at + len(subject.spans) :][:2]
            # "The Uber one, remove it."
            set_apart = subject.points and (not following or following[0].has(S.BREAK, S.VERB))
            if _is_a_predicate(following, subject) or (set_apart and verb_at is not None):
                targets.append(subject)
    found = [target for target in targets if target.spans]
    return next((target for target in found if target.describes), found[0] if found else None)


def _is_a_predicate(following: list[Span], subject: Target) -> bool:
    """ "…was", "…should be", "…isn't", "…is not correct", "…actually was"."""
    verb = following[:1]
    if any_has(verb, S.COPULA, S.BECOMES) or says(verb, "cost", "looks", "seems"):
        return True
    if any_has(verb, S.NOT) and any_has(subject.spans, S.POSITION, S.ONE):
        return True
    return any_has(verb, S.CORRECTION) and (subject.points or any_has(following, S.COPULA))
