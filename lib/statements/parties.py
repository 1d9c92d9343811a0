"""Who a bank's rows are between: payees, descriptions, accounts, and moves between those."""

from collections.abc import Sequence
from functools import cache

from lib.statements.accounts import account_name
from lib.statements.assembly import map_distinct
from lib.statements.rows import is_balance_line
from lib.statements.table import Column, Role, Table
from lib.statements.transfers import is_a_move
from lib.statements.vocabulary import fold, is_neutral, mentions, stated_direction, words
from lib.values.transactions import Kind

# How budgeting apps name the other side of a move between one's own accounts.
_OWN_ACCOUNT = "Transfer : "


def texts(
    table: Table, descriptions: Column, directions: Sequence[int]
) -> tuple[Column, Column, Column]:
    """Each row's merchant, note and original."""
    payees, notes = table[Role.PAYEE], table[Role.NOTE]
    if Role.SOURCE in table:
        recipients = _either(table[Role.DESTINATION], payees)
        payees = _by_direction(directions, recipients, table[Role.SOURCE])
    elif Role.SENDER in table:
        # A request is from whoever gets the money.
        turns = map_distinct(lambda cell: fold(cell) in words("request"), table[Role.TYPE])
        ways = [-way if turned else way for way, turned in zip(directions, turns, strict=True)]
        payees = _by_direction(ways, payees, _either(table[Role.SENDER], payees))
    if Role.ORIGINAL in table:
        payees = _either(payees, descriptions)
        descriptions = _either(table[Role.ORIGINAL], descriptions)
    originals = _either(descriptions, payees)
    if not all(originals):
        originals = _either(_either(originals, notes), table[Role.TYPE])
        notes = ["" if note == own else note for note, own in zip(notes, originals, strict=True)]
    return payees, notes, originals


def accounts(table: Table, directions: Sequence[int], *, card: bool) -> Column:
    cells = table[Role.ACCOUNT] if Role.ACCOUNT in table or not card else table[Role.CARD]
    if Role.SOURCE in table:
        cells = _by_direction(directions, table[Role.SOURCE], table[Role.DESTINATION])
    label = "Card" if card else "Account"
    return map_distinct(lambda cell: account_name(cell or table.account, label), cells)


def other_accounts(table: Table, directions: Sequence[int]) -> Column:
    """A payee is an account if the row calls it one, or if it has the row's mirror image."""
    if Role.SOURCE in table:
        ends = _by_direction(directions, table[Role.DESTINATION], table[Role.SOURCE])
        moves = map_distinct(lambda cell: fold(cell) in words("transfer"), table[Role.TYPE])
        return [account_name(end) if moved else "" for end, moved in zip(ends, moves, strict=True)]
    if Role.PAYEE not in table:
        return table[Role.OTHER_ACCOUNT]
    sides = list(zip(table[Role.ACCOUNT], table[Role.PAYEE], strict=True))
    mirrored = {(payee, account) for account, payee in set(sides) if "" != payee != account != ""}

    def other(side: tuple[str, str]) -> str:
        is_own = side in mirrored or side[1].startswith(_OWN_ACCOUNT)
        return account_name(side[1].removeprefix(_OWN_ACCOUNT)) if is_own else ""

    found = map_distinct(other, sides)
    if Role.ACCOUNT not in table:
        return found
    rows = zip(found, sides, table[Role.DESCRIPTION], strict=True)
    return [own or (account_name(s[1]) if _names_both(text, *s) else "") for own, s, text in rows]


def _names_both(text: str, account: str, payee: str) -> bool:
    """As in "From Main Account to Holidays"."""
    if not (account and payee and account in text and payee in text.replace(account, "")):
        return False
    return fold(text.replace(account, " ").replace(payee, " ")) in words("from_to")


def kinds(table: Table, directions: Sequence[int], others: Column) -> list[Kind]:
    """As far as the file's own columns say."""
    moves = own_moves(table)

    @cache
    def kind(direction: int, type_: str, mark: str, other_account: str, to_self: bool) -> Kind:
        if other_account or to_self or type_ in moves or (is_neutral(mark) and direction < 0):
            return Kind.TRANSFER
        if direction < 0:
            return Kind.EXPENSE
        return Kind.REFUND if mentions(type_, "refund") else Kind.INCOME

    marks = table[Role.DIRECTION]
    own = _to_oneself(table) if Role.SOURCE in table or Role.SENDER in table else _to_holder(table)
    return list(map(kind, directions, table[Role.TYPE], marks, others, own))


def _to_holder(table: Table) -> list[bool]:
    """Some banks also put the owner's name on a salary or a fee."""
    owner = fold(table.holder)
    named = map_distinct(lambda payee: bool(owner) and fold(payee) == owner, table[Role.PAYEE])
    rows = zip(named, table[Role.TYPE], table[Role.DESCRIPTION], strict=True)
    return [is_named and is_a_move(f"{type_} {text}") for is_named, type_, text in rows]


def _to_oneself(table: Table) -> list[bool]:
    """Whether each row's sender is its recipient. If all are, both columns name the other party."""
    ends = (Role.SOURCE, Role.DESTINATION) if Role.SOURCE in table else (Role.SENDER, Role.PAYEE)
    pairs = list(zip(table[ends[0]], table[ends[1]], strict=True))
    differ = any(sender and to and sender != to for sender, to in pairs)
    return [differ and "" != sender.casefold() == to.casefold() for sender, to in pairs]


def own_moves(table: Table) -> set[str]:
    """Beside only "expense" and "income", a transfer is one's own. A bank's is any payment."""
    types = set(table[Role.TYPE]) - {""}
    moves = {cell for cell in types if mentions(cell, "transfer")}
    rest = {cell for cell in types - moves if not is_balance_line(cell)}
    of_books = any(fold(cell) in words("book_type") for cell in rest)
    return moves if of_books and all(map(stated_direction, rest)) else set()


def _by_direction(directions: Sequence[int], outgoing: Column, incoming: Column) -> Column:
    rows = zip(directions, outgoing, incoming, strict=True)
    return [out if direction < 0 else back for direction, out, back in rows]


def _either(first: Column, second: Column) -> Column:
    return [one or other for one, other in zip(first, second, strict=True)]
