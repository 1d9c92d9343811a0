"""Short names for accounts. A whole account number is never kept."""

import re

_IBAN = r"\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?\d{1,3})?\b"
_MASKED = r"[*xX•]{4}[*xX• -]{0,16}\d{4,5}\b"
_LABELLED = r"(?i:account|konto|compte|cuenta|conto|rekening)\D{0,20}\d[\d -]{7,30}\d(?![.,/]\d)"
_NUMBER = re.compile(f"{_IBAN}|{_MASKED}|{_LABELLED}")


def account_name(text: str, label: str = "Account") -> str:
    """A name as it is; a number as the label and its last four digits."""
    digits = re.sub(r"\D", "", text.partition("/")[0] if re.search(r"/\d{4}$", text) else text)
    if len(digits) > 4 or (digits and not re.search(r"[^\W\dxX]", text)):
        return f"{label} {digits[-4:]}"
    return text


def account_in(title: str) -> str:
    """The number that a statement's title gives, if any."""
    number = _NUMBER.search(title)
    return re.sub(r"\D", "", number[0]) if number else ""


def as_called(own: str, called: str) -> str:
    """ "Card 1234", called Visa, is "Visa 1234". An account that the file names keeps its name."""
    label, _, digits = own.partition(" ")
    if called and label in ("", "Account", "Card"):
        return called if digits in called else f"{called} {digits}"
    return own
