"""What is particular to a transcript: words that nobody said, and amounts that sound alike."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import permutations, zip_longest
from typing import NamedTuple

from lib.language.language import Language
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import S
from lib.language.spans import Span, neighbours
from lib.translation import tr
from lib.values.money import decimals, format_amount
from lib.values.words import key_of

# Speech models describe sounds as subtitles do.
_SOUNDS = re.compile(r"\[[^][]*]|\([^()\d]*\)|\*[^*\d]*\*|[♪♫]")


class _Mishearings(NamedTuple):
    silence: re.Pattern[str]
    repairs: list[tuple[re.Pattern[str], str]]
    homophones: dict[str, int]
    alike: dict[int, int]


@cache
def _mishearings(language: Language) -> _Mishearings:
    file = language.folder.file("lexicon/speech")
    return _Mishearings(
        re.compile(f"(?:{'|'.join([*file.get('silence', ()), ' '])})*"),
        [(re.compile(heard), meant) for heard, meant in file.get("repairs", ())],
        file.get("homophones", {}),
        {one: other for pair in file.get("alike", ()) for one, other in permutations(pair)},
    )


def words_heard(transcript: str, language: Language) -> str:
    """Empty if nobody spoke."""
    text, mishearings = " ".join(_SOUNDS.sub(" ", transcript).split()), _mishearings(language)
    if mishearings.silence.fullmatch(key_of(text)):
        return ""
    for heard, meant in mishearings.repairs:
        text = heard.sub(meant, text)
    return text


def other_hearings(parsed: Parsed) -> Iterator[tuple[str, str]]:
    """A button's label, and the text with one amount heard otherwise. The likeliest come first."""
    amounts = [(before, span) for before, span, _ in neighbours(parsed.spans) if is_amount(span)]
    each = [list(_hearings(before, span, parsed)) for before, span in amounts]
    several = sum(map(bool, each)) > 1
    for rank in zip_longest(*each):
        for (_, span), hearing in zip(amounts, rank, strict=True):
            if hearing:
                label, text = hearing
                heard = parsed.typed([span])
                which = tr("{amount}, not {heard}").format(amount=label, heard=heard)
                yield (which if several else label), text


def _hearings(before: Span, span: Span, parsed: Parsed) -> Iterator[tuple[str, str]]:
    amount, currency = parsed.money(span)
    currency = currency or parsed.currency
    mishearings = _mishearings(parsed.language)
    others = [(span, other) for other in _mistaken_for(amount, mishearings.alike)]
    if (whole := mishearings.homophones.get(before.word)) and amount in range(10, 100):
        others.insert(0, (before, whole + amount / 100))
    for first, other in others:
        written = f"{other:.2f}".removesuffix(".00") + f" {currency}" * span.has(S.MONEY)
        text = parsed.text[: first.start] + written + parsed.text[span.end :]
        # With no currency said, a trip's or the corrected row's may apply.
        bare = f"{other:,.{decimals(currency)}f}"
        yield format_amount(other, currency) if span.has(S.MONEY) else bare, text


def _mistaken_for(amount: Decimal, alike: dict[int, int]) -> Iterator[Decimal]:
    """1250 and 12.50 are both "twelve fifty"; "fifteen" and "fifty" differ by little."""
    whole, cents = divmod(int(amount * 100), 100)
    hundreds, rest = divmod(whole, 100)
    if cents and 0 < whole < 100:
        yield amount * 100
    elif rest and not cents and 0 < hundreds < 100:
        yield amount / 100
    for part, place in ((rest, 1), (cents, Decimal("0.01")), (0 if rest else hundreds, 100)):
        if part in alike:
            yield amount + (alike[part] - part) * place
