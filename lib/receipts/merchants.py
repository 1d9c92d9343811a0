"""Who was paid: the name after "Paid to", or else the one that heads the receipt."""

import re
from collections.abc import Iterator, Sequence
from string import capwords

from lib.receipts.amounts import units_in
from lib.receipts.dates import TIME, dates_in
from lib.receipts.labels import Label, after, wording_of
from lib.receipts.layout import Cell, Row
from lib.receipts.receipt import Hints
from lib.statements.merchants import Merchant, merchant_in, without_numbers
from lib.statements.topics import Topic, is_a
from lib.values.query import Field
from lib.values.words import key_of

_HEAD = 8  # rows
_LONGEST_NAME = 7  # words
_CLEARLY_LARGER = 1.3
_NOBODY = ("us", "our")  # as in "Thank you for shopping with us"
_PLAIN_NAME = re.compile(r"[\w &'’-]+")
_WEBSITE = re.compile(r"(?i)\b([a-z-]+)\.(?:com?|de|fr)\b")
_PRICE = re.compile(r"\d[.,]\d\d\b|[$€£¥₹] ?\d")
_UP_TO_AMOUNT = re.compile(r".*\d\S*(?: [A-Z]{3}| €)? (?=\D+$)")
_ADDRESS_OR_NUMBER = re.compile(r"^\d+[a-zA-Z]?,? \S+ \S|\d{4}|\d%|@")
_LEGAL_FORM = re.compile(
    r"(?i),? (?:s\.[alpr]\.?[al]?\.?(?:[al]\.?)?|b\.v\.?|sp\. ?z ?o\. ?o\.?|ltda\.?|sdn\.? bhd\.?)$"
)


def merchant_of(rows: Sequence[Row], big_row: int | None, hints: Hints) -> str:
    """`big_row` is that of a payment app's one large amount, which has the name next to it."""
    introduced = list(_introduced(rows, Label.PAYEE))
    near = rows[:_HEAD]
    if big_row is not None:
        introduced += _introduced(rows, Label.TO)
        first = 1 if TIME.search(rows[0].text) else 0  # past the phone's status bar
        places = (at for step in (1, 2, 3) for at in (big_row - step, big_row + step))
        near = [rows[at] for at in places if first <= at < len(rows)]
    payees = (_merchant(text, hints).name for text in introduced)
    return (
        next(filter(None, payees), "") or _most_prominent(near, hints) or _by_website(rows, hints)
    )


def _most_prominent(rows: Sequence[Row], hints: Hints) -> str:
    named = [
        (cell, name) for cell in _possible_names(rows) if (name := _merchant(cell.text, hints)).name
    ]
    if not named:
        return ""
    tallest = max(cell.height for cell, _ in named)
    large = [name for cell, name in named if cell.height * _CLEARLY_LARGER > tallest]
    return next((name for name in large[:2] if name.category), large[0]).name


def _by_website(rows: Sequence[Row], hints: Hints) -> str:
    """A logo is often no text, but a well-known merchant's address gives it away."""
    sites = (site for row in rows for site in _WEBSITE.findall(row.text))
    merchants = (merchant_in("", site, hints.vocabulary) for site in sites)
    return next((merchant.name for merchant in merchants if merchant.category), "")


def _introduced(rows: Sequence[Row], label: Label) -> Iterator[str]:
    """What stands after the label: in its cell, to its right or under it."""
    for row, below in zip(rows, [*rows[1:], Row(())], strict=True):
        for at, cell in enumerate(row.cells):
            rest = after(label, cell.text)
            if rest is None and wording_of(cell.text).says(Label.PAID):  # "You paid $5 to Ann"
                rest = after(Label.TO, _UP_TO_AMOUNT.sub("", cell.text)) or None
            if rest:
                yield rest
            elif rest is not None:
                under = [other for other in below.cells if other.right > cell.left]
                yield from (other.text for other in (*row.cells[at + 1 : at + 2], *under))


def _possible_names(rows: Sequence[Row]) -> Iterator[Cell]:
    """The cells, less the buyer's name and the items."""
    buyer: list[Cell] = []
    for row in rows:
        taken = [row.under(cell) for cell in buyer]
        buyer = [cell for cell in row.cells if after(Label.BUYER, cell.text) is not None]
        if not _PRICE.search(row.text):
            yield from (cell for cell in row.cells if cell not in taken + buyer)


def _merchant(text: str, hints: Hints) -> Merchant:
    """One with no name, if the text is anything else."""
    name = _LEGAL_FORM.sub("", without_numbers([text])[0].strip(" !*=-"))
    wording = wording_of(name)
    is_other = (
        (wording.labels and not wording.unknown)
        or any(after(label, text) is not None for label in (Label.PROOF, Label.DONE, Label.DATED))
        or wording.says(Label.ADVERT)
        or sum(map(str.isalpha, name)) < 2
        or len(name.split()) > _LONGEST_NAME
        or name.split()[0].lower() in _NOBODY
        or _ADDRESS_OR_NUMBER.search(re.sub(r"#\s?\d+|(?<=[^\W\d] )\d{3,5}$", "", text))
        or _PRICE.search(text)
        or TIME.search(text)
        or units_in(text) == [text]
        or any(
            printed.has_year or printed.end - printed.start == len(text)
            for printed in dates_in(text, hints.today)
        )
    )
    return Merchant("") if is_other else _named(name, hints)


def _named(printed: str, hints: Hints) -> Merchant:
    """As the chat or the lexicon spells it, or else whole: a bank's rules make Cafe Roma "Cafe"."""
    merchant = merchant_in("", printed, hints.vocabulary)
    words = printed.split("  ")[0].split()
    while len(words) > 1 and _is_legal_form(key_of(words[-1])):
        words.pop()
    whole, key = " ".join(words).rstrip(","), key_of(merchant.name)
    head, found, tail = f" {key_of(whole)} ".partition(f" {key} ")
    lost = (head + tail).split()
    is_a_branch = merchant.category and all(is_a(Topic.OUTLET, word) for word in lost)
    is_the_chats = hints.vocabulary.phrases.get(key, Field.MERCHANT)
    if not (found and lost) or is_a_branch or is_the_chats or not _PLAIN_NAME.fullmatch(whole):
        return merchant
    return Merchant(capwords(whole) if whole.isupper() else whole)


def _is_legal_form(word: str) -> bool:
    return not word or (is_a(Topic.COMPANY, word) and not is_a(Topic.OUTLET, word))
