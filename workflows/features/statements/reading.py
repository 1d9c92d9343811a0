"""Reading what is said of files and exchange rates."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal

from lib.intents import Intent
from lib.intents.asking import Say
from lib.intents.changing import Undo
from lib.intents.housekeeping import Export, ExportMemory
from lib.intents.reading import Reading
from lib.language.candidates import Candidate
from lib.language.details import day_in, period_in
from lib.language.parsing import Parsed
from lib.language.patterns.matching import Match
from lib.language.readers.slots import currency_among, has_a_price, typed_in
from lib.language.senses import S
from lib.language.spans import Span, any_has
from lib.translation import tr, translatable
from lib.values.periods import Grain, Period
from workflows.features.rates import StateRate

_LONGEST_MESSAGE = 300
_LONGEST_ACCOUNT = 30
_LONGEST_QUOTE = 60
_NOT_AN_EXPORT = translatable(
    "I export as CSV, XLSX or beancount, and didn't understand “{words}”. For a part of your "
    "ledger, ask about it first and then say “export that”."
)


def candidates(parsed: Parsed) -> Iterator[Candidate]:
    if len(parsed.text) > _LONGEST_MESSAGE:
        return
    for frame, match in parsed.language.frames("exchange").fitting(parsed.inner):
        if intent := _intent(frame, match, parsed):
            yield Candidate(Reading(intent), named=match.named)
            return


def export_asked_for(argument: Parsed) -> Intent:
    """By what follows the command."""
    frame, match = next(argument.language.frames("export_argument").fitting(argument.inner))
    return ExportMemory() if frame == "memories" else _export(match, argument)


def account_called(caption: Parsed, file_name: Parsed) -> str:
    """The account of a file: "my Chase Visa" as its caption, or a kind of account in either."""
    frames = caption.language.frames

    def words_among(spans: Sequence[Span]) -> dict[str, Match]:
        return dict(reversed([*frames("file_accounts").within(spans)]))

    for _, match in frames("file_captions").fitting(caption.inner):
        name, words = typed_in(match, "name", caption), words_among(match.spans("name"))
        if len(name) <= _LONGEST_ACCOUNT and ("kind" in words or "no_name" not in words):
            return name.title() if name.islower() else name
    kind = (words_among(file_name.inner) | words_among(caption.inner)).get("kind")
    return kind.spans("kind")[0].word.capitalize() if kind else ""


def _intent(frame: str, match: Match, parsed: Parsed) -> Intent | None:
    if frame == "undo_import":
        return Undo(of_import=typed_in(match, "file", parsed))
    if frame == "rate":
        return _rate(match, parsed)
    return None if has_a_price(match.spans("unknown")) else _export(match, parsed)


def _export(match: Match, parsed: Parsed) -> Export | Say:
    """Unknown words might have narrowed it."""
    if unknown := typed_in(match, "unknown", parsed)[:_LONGEST_QUOTE]:
        return Say(tr(_NOT_AN_EXPORT).format(words=unknown), understood=False)
    last_answer = match.has("answer") and not match.has("everything")
    whens = match.spans("when")
    period = _period(whens[0], parsed) if whens else None
    if whens and (whens[1:] or not period):
        return Say(tr(_NOT_AN_EXPORT).format(words=typed_in(match, "when", parsed)), False)
    return Export(
        workbook=match.has("workbook"),
        last_answer=last_answer and not period,
        period=period,
        beancount=match.has("beancount"),
    )


def _period(span: Span, parsed: Parsed) -> Period | None:
    if span.has(S.WHEN):
        return period_in(span, parsed)
    return Period.starting(date(span[S.YEAR], 1, 1), Grain.YEAR)


def _rate(match: Match, parsed: Parsed) -> StateRate | None:
    sides, whens = match.spans("side"), match.spans("when")
    (amount, currency), (other_amount, other) = (_side(span, parsed) for span in sides)
    day = day_in(whens[0], parsed) if whens else None
    # "40 euros was 44 dollars" is said of an entry.
    is_a_rate = any_has(sides, S.MONEY) and (amount == 1 or match.has("explicit"))
    if currency == other or not is_a_rate or (whens and not day):
        return None
    return StateRate(amount, currency, other_amount, other, day)


def _side(span: Span, parsed: Parsed) -> tuple[Decimal, str]:
    amount, codes = span[S.MONEY] if span.has(S.MONEY) else (Decimal(1), span[S.CURRENCY])
    return amount, currency_among(codes, parsed)
