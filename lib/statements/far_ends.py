"""Which of the user's accounts a transfer's description names."""

from lib.names import ChatNames as ChatNames
from lib.statements.topics import Topic, is_a, phrases_in
from lib.values.query import Field, Term
from lib.values.transactions import Transaction
from lib.values.words import words_of

CASH = "cash"


def far_end(row: Transaction, called: str, vocabulary: ChatNames) -> str:
    """Empty unless just one fits. `called` is the user's name for the row's own account."""
    text = f"{row.merchant} {row.original}"
    own = set(words_of(f"{called} {row.account}"))
    for phrase in phrases_in(words_of(text), vocabulary.phrases):
        term: Term | None = vocabulary.phrases.get(phrase, Field.ACCOUNT)
        if not term or all(map(_tells_nothing, phrase.split())):
            continue
        others = [name for name in term.values if not own.issuperset(words_of(name))]
        if len(others) == 1 and not own.issuperset(phrase.split()):
            return others[0]
    return ""


def _tells_nothing(word: str) -> bool:
    return is_a(Topic.FILLER, word) or (word.isdigit() and len(word) != 4)
