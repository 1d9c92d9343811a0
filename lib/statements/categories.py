"""The category that a file's own column, or a merchant's name, stands for."""

import re
from functools import cache

from lib.names import ALIAS
from lib.names import ChatNames as ChatNames
from lib.statements.topics import CATEGORY, Topic, is_a, phrases, said_in
from lib.statements.unclear import is_sent, names_no_one
from lib.values.limits import LONGEST_CATEGORY
from lib.values.query import Field, Term
from lib.values.transactions import UNSORTED
from lib.values.words import key_of, words_of

_GROUP_HYPHEN = re.compile(r"(?<=\w{5})-")  # as in "Travel-Airline", but not "Non-Food"
_OF_SHOPS = ("groceries", "dining", "coffee", "fuel", "shopping", "pets")


class ChatCategories:
    def __init__(self, vocabulary: ChatNames) -> None:
        self._vocabulary, self._phrases = vocabulary, vocabulary.phrases
        self._category_of = cache(self._named)
        self.own, self.from_column = cache(self._own), cache(self._from_column)

    def _own(self, category: str) -> str:
        """What the chat calls a built-in category."""
        terms = (self._phrases.get(category, sense) for sense in (ALIAS, Field.CATEGORY))
        return next(
            (term.name for term in terms if term and term.field is Field.CATEGORY), category
        )

    def is_of_shops(self, cell: str) -> bool:
        """Whether a file's category is one in which money comes in only as a refund."""
        return self.from_column(cell, "") in map(self.own, _OF_SHOPS)

    def general(self, name: str, *, only_categories: bool = False) -> str:
        """From the last word that says anything: an "Apple Tree Dentist" sells no fruit."""
        said = words_of(name)
        for end in range(len(said), 0, -1):
            for start in range(max(end - 2, 0), end):
                phrase = " ".join(said[start:end])
                if category := self._category_of(phrase, only_categories=only_categories):
                    return self.own(category)
        return ""

    def _named(self, phrase: str, *, only_categories: bool = False) -> str:
        """The built-in category of a phrase, or of the item that it names."""
        names = self._vocabulary.shipped
        if listed := phrases().get(phrase, CATEGORY):
            return str(listed)
        if (named := names.get(phrase, Field.CATEGORY)) and len(named) == 1:
            return "" if named[0] == UNSORTED else str(named[0])
        if only_categories:
            return ""
        items = (names.get(form, Field.WORD) for form in [phrase, *self._vocabulary.bases(phrase)])
        return next((item.category for item in items if item), "")

    def _from_column(self, cell: str, merchants: str) -> str:
        """Of "Group: Name", the name counts first. An unknown one is kept as it is.

        Of the categories that a word such as "Food" spans, the merchant's is preferred.
        """
        names = [
            " ".join(name.split()) for name in reversed(re.split(r"[:>]", cell.replace("_", " ")))
        ]
        if _names_no_category(names[0]):
            return ""
        halves = _GROUP_HYPHEN.split(names[0])[::-1]
        for key in map(key_of, names + halves):
            term: Term | None = self._phrases.get(key, Field.CATEGORY) or self._phrases.get(
                key, ALIAS
            )
            if term and term.field is Field.CATEGORY and term.category:
                return term.category
            if category := self._category_of(key):
                return self.own(category)
            spanned: list[str] = list(self._vocabulary.shipped.get(key, Field.CATEGORY) or [])
            if len(spanned) > 1:
                return self.own(merchants if merchants in spanned else spanned[0])
        name = halves[0] if len(set(halves)) == 1 else names[0]
        return re.sub(r"^\W+", "", name).lower()[:LONGEST_CATEGORY]


def _names_no_category(name: str) -> bool:
    """Some banks file rows by how they were paid."""
    key = " ".join(said_in(name))
    has_letters = re.search(r"[^\W\d_]", name)
    is_a_way = is_a(Topic.PREAMBLE, key) or (is_sent(key) and names_no_one(key))
    return is_a(Topic.NO_CATEGORY, key) or is_a_way or not has_letters
