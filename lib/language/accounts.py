"""A chat's accounts, and which of them a name means."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from lib.language.language import Language
from lib.values.accounts import Account, AccountType
from lib.values.query import Field, Term
from lib.values.words import key_of


@cache
def account_words(language: Language) -> dict[str, Any]:
    return language.folder.file("lexicon/accounts")


class Accounts:
    """Those that are kept as records, and those that are only named in rows."""

    def __init__(self, kept: Iterable[Account], in_rows: Iterable[str], language: Language) -> None:
        self.kept, self._language = tuple(kept), language
        self._by_key = {self._key(name): each for each in self.kept for name in each.names}
        self._by_spelling = {name: each for each in self.kept for name in each.names}
        for name in filter(None, in_rows):
            self._by_spelling[name] = self._by_key.setdefault(self._key(name), self.of(name))
        self.all = tuple(dict.fromkeys(self._by_spelling.values()))

    @property
    def followed(self) -> list[Account]:
        """The open ones that the user has said more of than a name."""
        return [each for each in self.kept if not (each.closed or each.is_spent)]

    @property
    def cash(self) -> Account:
        return self.of(account_words(self._language)["cash"])

    def of(self, name: str) -> Account:
        """The one that a row with this name is in, which may be new."""
        known = self._by_spelling.get(name) or self._by_key.get(self._key(name))
        return known or Account(name, self._type(name) or AccountType.BANK)

    def spellings(self, account: Account) -> list[str]:
        own = (name for name, each in self._by_spelling.items() if each.name == account.name)
        return list(dict.fromkeys([account.name, *own]))

    def term(self, name: str, accounts: Iterable[Account]) -> Term:
        """A filter for their rows."""
        return Term(
            Field.ACCOUNT, name, tuple(e for each in accounts for e in self.spellings(each))
        )

    def fitting(self, phrase: str) -> list[Account]:
        """Those that it may mean: "Visa" fits "Chase Visa", and "Chase Visa" fits "Visa"."""
        if exact := self._by_key.get(self._key(phrase)):
            return [exact]
        words, said = self._distinctive(phrase), self._type(phrase)
        if not words:
            return [each for each in self.followed if each.type is (said or AccountType.BANK)]
        found = [each for each in self.all if self._fits(words, said, each)]
        return [each for each in found if not each.closed] or found

    def _fits(self, words: set[str], said: AccountType | None, account: Account) -> bool:
        own = self._distinctive(" ".join(account.names))
        if words <= own:
            return said in (None, account.type) or not self._type(account.name)
        return bool(own) and own < words and account.type is (said or AccountType.BANK)

    def _key(self, name: str) -> str:
        key = f" {key_of(name) or name} "
        for word, same in account_words(self._language)["same"].items():
            key = key.replace(f" {word} ", f" {same} ")
        return key.strip()

    def _distinctive(self, name: str) -> set[str]:
        return set(self._key(name).split()).difference(account_words(self._language)["generic"])

    def _type(self, name: str) -> AccountType | None:
        words, types = set(self._key(name).split()), account_words(self._language)["types"]
        return next((AccountType(each) for each, own in types.items() if words & set(own)), None)
