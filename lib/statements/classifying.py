"""What a bank's rows mean: merchant, kind and category, worked out once for each description."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from lib.names import ALIAS, ChatNames
from lib.statements.categories import ChatCategories
from lib.statements.far_ends import CASH, far_end
from lib.statements.meanings import Meaning, comes_in, with_credits_weighed, with_reversals
from lib.statements.merchant_codes import code_in
from lib.statements.merchants import Merchant, merchant_in, without_numbers
from lib.statements.topics import NAMING_NO_ONE, Topic, is_made_of, topics_in
from lib.statements.transfers import Clues, is_cash, is_for_saving, is_transfer
from lib.statements.unclear import account_digits, is_sent, names_no_one
from lib.values.query import Field, Term
from lib.values.transactions import SPENDING, UNSORTED, Kind, Transaction
from lib.values.words import key_of, words_of

_MACHINE = "ATM"
_EARNING = {Topic.SALARY, Topic.INTEREST, Topic.EARNING}
_SENT = {Topic.MOVING, Topic.PERSON_TO_PERSON, Topic.PAID_IN}
# A transfer marked "holiday" is as likely to be saved for one as to pay for one.
_SAVED_FOR = ("travel", "home", "gifts")


class _Wording(NamedTuple):
    """All that a row's meaning depends on."""

    payee: str
    description: str
    type: str
    category: str
    other_account: str
    comes_in: bool
    code: str  # the merchant category code
    digits: str  # of the account that a transfer names
    kind: Kind


def classify(
    rows: Sequence[Transaction],
    vocabulary: ChatNames,
    word_rules: Mapping[str, str],
    *,
    card: bool,
    account: str = "",
    types: Sequence[str] = (),
    codes: Sequence[str] = (),
    reversed_payers: Container[str] = (),
) -> list[Meaning]:
    """`word_rules` gives the category, or `Kind.TRANSFER`, for descriptions that hold a phrase.

    `account` is what the user calls the file's, and `types` and `codes` are the statement's.
    `reversed_payers` have transfers in the ledger only because a payment of theirs was reversed.
    """
    originals, types = [row.original for row in rows], types or [""] * len(rows)
    bare = without_numbers(originals)
    sent = {each for each in {*zip(bare, types, strict=True)} if is_sent(" ".join(each))}
    wordings = list(
        zip(
            without_numbers([row.merchant for row in rows]),
            bare,
            types,
            [row.category for row in rows],
            [row.other_account for row in rows],
            map(comes_in, rows),
            codes if any(codes) else map(code_in, originals),
            [
                account_digits(f"{row.merchant} {row.original}") if each in sent else ""
                for row, each in zip(rows, zip(bare, types, strict=True), strict=True)
            ],
            [row.kind for row in rows],
            strict=True,
        )
    )
    classifier = _Classifier(vocabulary, word_rules, reversed_payers, card=card)
    # Money out comes first, so that a credit from the same shop is seen as a refund.
    distinct = sorted(dict.fromkeys(wordings), key=lambda wording: wording[-1] is not Kind.EXPENSE)
    meanings = {wording: classifier.meaning(_Wording(*wording)) for wording in distinct}
    found = list(map(meanings.__getitem__, wordings))
    if any(each.supposed for each in meanings.values()):
        found = with_credits_weighed(rows, found)
    found = [
        meaning._replace(other_account=far_end(row, account, vocabulary))
        if meaning.kind is Kind.TRANSFER and not meaning.other_account
        else meaning
        for row, meaning in zip(rows, found, strict=True)
    ]
    return with_reversals(rows, found) if any(m.reverses for m in meanings.values()) else found


def _without_channel(text: str) -> str:
    """An "internet transfer" is no bill for the internet."""
    if Topic.MOVING not in topics_in(text):
        return text
    return " ".join(word for word in words_of(text) if not is_made_of(word, NAMING_NO_ONE))


def _is_nameless(row: Clues) -> bool:
    """Then what the chat did with earlier rows of that name says nothing of this one."""
    return is_sent(f"{row.text} {row.type}", row.code) and names_no_one(row.merchant.name)


class _Classifier:
    def __init__(
        self,
        vocabulary: ChatNames,
        word_rules: Mapping[str, str],
        reversed_payers: Container[str],
        *,
        card: bool,
    ) -> None:
        self._reversed_payers = reversed_payers
        self._vocabulary, self._word_rules, self._card = vocabulary, word_rules, card
        self._categories = ChatCategories(vocabulary)
        self._key = cache(key_of)
        self._paid: dict[str, str] = {}  # the category of each merchant that the file pays

    def meaning(self, row: _Wording) -> Meaning:
        merchant = merchant_in(row.payee, row.description, self._vocabulary)
        if not merchant.name and Topic.MOVING in topics_in(row.type):
            merchant = Merchant(row.type)  # with a name, it is offered for sorting
        if row.digits and names_no_one(merchant.name):
            merchant = Merchant(f"{merchant.name} …{row.digits}".lstrip())
        merchant = self._renamed(merchant)
        text = f"{row.payee} {row.description}"
        clues = Clues(text, row.type, row.category, merchant, row.comes_in, self._card, row.code)
        topics = clues.topics | topics_in(row.type)
        if not row.other_account and is_cash(clues):
            # Not the shop that it stands in, whose next purchase would pass for a transfer too.
            is_named = topics_in(merchant.name) & {Topic.CASH_MACHINE, Topic.MACHINE}
            name = merchant.name if is_named else _MACHINE
            meaning = Meaning(name, Kind.TRANSFER, "", other_account=CASH, inward=row.comes_in)
        elif (kind := self._kind(row, clues, topics)) is Kind.TRANSFER:
            other = row.other_account
            meaning = Meaning(merchant.name, kind, "", other_account=other, inward=row.comes_in)
        elif kind is Kind.INCOME:
            meaning = Meaning(merchant.name, kind, self._income_category(row, merchant, topics))
        else:
            category = self._spending_category(clues)
            is_said = row.kind is kind or self._card or Topic.REFUND in topics
            meaning = Meaning(merchant.name, kind, category, supposed=not is_said)
        return meaning._replace(reverses=Topic.REVERSAL in topics)

    def _renamed(self, merchant: Merchant) -> Merchant:
        alias: Term | None = self._vocabulary.phrases.get(self._key(merchant.name), ALIAS)
        return (
            merchant._replace(name=alias.name)
            if alias and alias.field is Field.MERCHANT
            else merchant
        )

    def _kind(self, row: _Wording, clues: Clues, topics: frozenset[str]) -> Kind:
        name = clues.merchant.name
        usual = None if _is_nameless(clues) else self._term(name)
        habit = usual.kind if usual else None
        earned = habit is Kind.INCOME or _EARNING & (topics | topics_in(row.category))
        pays_again = row.comes_in and name in self._reversed_payers
        is_usual = habit is Kind.TRANSFER and not (earned or pays_again)
        is_ruled = self._by_rule(name, clues.text) is Kind.TRANSFER
        is_said = row.kind is Kind.TRANSFER or (is_for_saving(row.description) and not earned)
        if is_said or is_ruled or is_usual or is_transfer(clues):
            return Kind.TRANSFER
        if not row.comes_in:  # income that is taken back is no spending
            return Kind.TRANSFER if earned and Topic.REVERSAL in topics else Kind.EXPENSE
        if row.kind is Kind.REFUND or (not earned and (self._card or Topic.REFUND in topics)):
            return Kind.REFUND
        is_shop = clues.merchant.category or name in self._paid or (usual and usual.category)
        is_filed_as_one = self._categories.is_of_shops(row.category)
        typed = topics_in(row.type)
        is_paid_in = _SENT & clues.topics or (_SENT & typed and Topic.ANY_CREDIT not in typed)
        is_returned = (is_shop or is_filed_as_one) and not (earned or is_paid_in)
        return Kind.REFUND if is_returned else Kind.INCOME

    def _spending_category(self, row: Clues) -> str:
        merchant, is_nameless = row.merchant, _is_nameless(row)
        category = (
            self._by_rule(merchant.name, row.text)
            or ("" if is_nameless else self._by_history(merchant.name, SPENDING))
            or self._categories.from_column(row.category, merchant.category)
            or self._paid.get(merchant.name if row.comes_in else "")
            or self._categories.own("" if is_nameless else merchant.category)
            or self._by_words(row)
            or UNSORTED
        )
        if merchant.name and not (
            row.comes_in or Topic.REVERSAL in topics_in(f"{row.type} {row.text}")
        ):
            self._paid.setdefault(merchant.name, category)
        return category

    def _by_words(self, row: Clues) -> str:
        name = _without_channel(row.merchant.name)
        is_financial = Topic.FINANCE in topics_in(name)  # "Plum Fintech" sells no fruit
        category = self._categories.general(
            name, only_categories=is_financial
        ) or self._categories.general(_without_channel(row.text), only_categories=True)
        may_be_saved = category in map(self._categories.own, _SAVED_FOR)
        return "" if may_be_saved and is_sent(f"{row.text} {row.type}") else category

    def _income_category(self, row: _Wording, merchant: Merchant, topics: frozenset[str]) -> str:
        topics |= topics_in(row.category)
        named = next((each for each in (Topic.SALARY, Topic.INTEREST) if each in topics), "")
        usual = self._by_history(merchant.name, (Kind.INCOME,))
        return usual or str(named) or self._categories.from_column(row.category, "")

    def _term(self, merchant: str) -> Term | None:
        term: Term | None = self._vocabulary.phrases.get(self._key(merchant), Field.MERCHANT)
        return term

    def _by_history(self, merchant: str, kinds: Sequence[Kind]) -> str:
        term = self._term(merchant)
        return term.category if term and (term.kind or Kind.EXPENSE) in kinds else ""

    def _by_rule(self, merchant: str, text: str) -> str:
        """A rule for the merchant, or for some of the description's words."""
        alias: Term | None = self._vocabulary.phrases.get(self._key(merchant), ALIAS)
        if alias and alias.category:
            return alias.category
        said = f" {key_of(text)} " if self._word_rules else ""
        return next(
            (name for phrase, name in self._word_rules.items() if f" {phrase} " in said), ""
        )
