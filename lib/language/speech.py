"""What is particular to a transcript: words that nobody said, and amounts that sound alike."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import zip_longest

from lib.language.parsing import Parsed, is_amount
from lib.language.senses import S
from lib.language.spans import Span, neighbours
from lib.money import decimals, format_amount
from lib.words import key_of

# Speech models learnt from subtitles, and give what those hold where nobody speaks.
_SOUNDS = re.compile(r"\[[^][]*]|\([^()\d]*\)|\*[^*\d]*\*|[♪♫]")
_SUBTITLES = re.compile(
    r"(?:you|so|uh|um|hmm|bye|thank you|thanks?(?: you)?(?: so much)? for watching"
    r"|please subscribe|subtitles by .*| )*"
)
_DOLLARS = r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
_CENTS = r"(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
# Punctuation is the model's guess. These marks would change what is read, so they are taken back.
_MARKS = {
    # "twelve-fifty"
    re.compile(r"(?<=[a-z])-(?=(?:\w+ty|\w+teen|oh)\b)"): " ",
    # "four, seventy-five"
    re.compile(rf"(?i)\b({_DOLLARS}),(?= {_CENTS}\b)"): r"\1",
    # "hashtag Lisbon"
    re.compile(r"(?i)(?<=[\w,.] )(?<!the )(?<!a )hash ?tag (?=[^\W\d])"): "#",
    # "No. Fifteen."
    re.compile(r"(?i)^(no|sorry|oops|wait|actually)[.!] "): r"\1, ",
    # "Lunch 12:50" and "lunch 12-50", with no other number and no sign of a time or date
    re.compile(
        r"(?i)^(?!.*(?:\?|\b(?:at|from|between|on|in|the) (?:\w+ )?\d))"
        r"(\D*\d\d?)(?:[-: ]|[.,] )(\d\d)(?! ?[ap]\.?m\b)(\D*)$"
    ): r"\1.\2\3",
}
_HEARD_AS_A_WORD = {"for": 4, "to": 2, "too": 2, "ate": 8}
_TEENS = {10 + unit: 10 * unit for unit in range(3, 10)}
_SOUND_ALIKE = _TEENS | {tens: teen for teen, tens in _TEENS.items()}


def words_heard(transcript: str) -> str:
    """Empty if nobody spoke."""
    text = " ".join(_SOUNDS.sub(" ", transcript).split())
    if _SUBTITLES.fullmatch(key_of(text)):
        return ""
    for mark, instead in _MARKS.items():
        text = mark.sub(instead, text)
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
                yield (f"{label}, not {parsed.typed([span])}" if several else label), text


def _hearings(before: Span, span: Span, parsed: Parsed) -> Iterator[tuple[str, str]]:
    amount, currency = parsed.money(span)
    currency = currency or parsed.currency
    others = [(span, other) for other in _mistaken_for(amount)]
    if before.word in _HEARD_AS_A_WORD and amount in range(10, 100):  # "coffee for 75"
        others.insert(0, (before, _HEARD_AS_A_WORD[before.word] + amount / 100))
    for first, other in others:
        written = f"{other:.2f}".removesuffix(".00") + f" {currency}" * span.has(S.MONEY)
        text = parsed.text[: first.start] + written + parsed.text[span.end :]
        # With no currency said, a trip's or the corrected row's may apply.
        bare = f"{other:,.{decimals(currency)}f}"
        yield format_amount(other, currency) if span.has(S.MONEY) else bare, text


def _mistaken_for(amount: Decimal) -> Iterator[Decimal]:
    """1250 and 12.50 are both "twelve fifty"; "fifteen" and "fifty" differ by little."""
    whole, cents = divmod(int(amount * 100), 100)
    hundreds, rest = divmod(whole, 100)
    if cents and 0 < whole < 100:
        yield amount * 100
    elif rest and not cents and 0 < hundreds < 100:
        yield amount / 100
    for part, place in ((rest, 1), (cents, Decimal("0.01")), (0 if rest else hundreds, 100)):
        if part in _SOUND_ALIKE:
            yield amount + (_SOUND_ALIKE[part] - part) * place
