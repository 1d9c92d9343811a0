"""The name that a row has in exports, and keeps through edits and in any ledger that imports it.

It is `ledger-row`, or `ledger-row.part` for a part that was split off. It has no digits, which a
spreadsheet would count up when a row is filled down.
"""

import hashlib
import re
import secrets
from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_lowercase

_HEX_AS_LETTERS = str.maketrans("0123456789", "ghijklmnop")
_SPLITWISE = "splitwise"  # no ledger's letters can spell it
_LETTERS_AS_HEX = str.maketrans("ghijklmnop", "0123456789")
_IDENTITY = re.compile(r"[a-z]{1,20}-[a-z]{1,20}(?:\.[a-z]{1,20})?")


def _letters(number: int) -> str:
    return f"{number:x}".translate(_HEX_AS_LETTERS)


def _random() -> str:
    return _letters(secrets.randbits(40))


def fresh(ledger_id: int) -> Iterator[str]:
    """More than a file may have rows. Random, as row ids repeat once a backup is restored."""
    start = f"{of_ledger(ledger_id)}-{_random()}"
    return (start + "".join(end) for end in product(ascii_lowercase, repeat=4))


def derived(ledger_id: int, row_id: int) -> str:
    """For a row that was stored with none."""
    return f"{of_ledger(ledger_id)}-{_letters(row_id)}"


def in_splitwise(members: Iterable[str], row: str) -> str:
    """Its export has no ids, so a group is known by its members and a row by what it says."""
    texts = (str(sorted(members)), row)
    group, own = (hashlib.sha256(t.encode()).hexdigest().translate(_HEX_AS_LETTERS) for t in texts)
    return f"{_SPLITWISE}{group[:10]}-{own[:20]}"


def splitwise_group(identity: str) -> str:
    """Empty for a row from anywhere else."""
    return origin(identity) if identity.startswith(_SPLITWISE) else ""


def row_number(identity: str) -> int | None:
    """The row's id, should the identity be a derived one."""
    digits = identity.partition("-")[2].translate(_LETTERS_AS_HEX)
    return int(digits, 16) if re.fullmatch("[0-9a-f]{1,13}", digits) else None


def of_a_part(identity: str) -> str:
    return f"{whole(identity)}.{_random()}"


def whole(identity: str) -> str:
    """What all the parts of a split row share."""
    return identity.partition(".")[0]


def of_ledger(ledger_id: int) -> str:
    return _letters(ledger_id)


def origin(identity: str) -> str:
    """`of_ledger` of the ledger that first had the row."""
    return identity.partition("-")[0]


def read(cell: str) -> str:
    """Empty unless the cell holds one. Another program's row numbers identify nothing here."""
    text = cell.strip()
    return text if _IDENTITY.fullmatch(text) else ""
