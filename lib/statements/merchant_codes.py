"""The merchant category codes (ISO 18245) that say that nothing was bought."""

import re

CASH_CODES = frozenset({"6010", "6011"})  # at a counter, and at a machine
# Currency and other quasi-cash, securities, and loading a wallet or a prepaid card.
OWN_MONEY_CODES = frozenset({"6050", "6051", "6211", "6540"})
# Money sent from a card or paid to a bank, which may be the user's own or someone else's.
SENDING_CODES = frozenset({"4829", "6012", "6536", "6537", "6538"})
_LABELLED = re.compile(r"(?i)\b(?:MCC|МСС)\W{0,3}(\d{4})\b")


def code_in(text: str) -> str:
    """Some banks end a description with it."""
    return found[1] if (found := _LABELLED.search(text)) else ""
