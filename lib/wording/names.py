"""What ids are called in the chat's language. Ledgers, exports and the API keep the ids."""

from lib.translation import tr, tr_as, translatable, translatable_as
from lib.values.periods import Grain
from lib.values.query import Field, Term
from lib.values.transactions import FORGIVEN, LOAN, Kind, Transaction

# Each built-in category: its name, and the whole phrase for spending on it, unless it is income.
_CATEGORIES = {
    # Translators: the phrases with "on" follow an amount, as in "You spent $5 on groceries".
    "groceries": (translatable_as("category", "groceries"), translatable("on groceries")),
    "dining": (translatable_as("category", "dining"), translatable("on dining")),
    "coffee": (translatable_as("category", "coffee"), translatable("on coffee")),
    "transport": (translatable_as("category", "transport"), translatable("on transport")),
    "fuel": (translatable_as("category", "fuel"), translatable("on fuel")),
    "bills": (translatable_as("category", "bills"), translatable("on bills")),
    "rent": (translatable_as("category", "rent"), translatable("on rent")),
    "subscriptions": (
        translatable_as("category", "subscriptions"),
        translatable("on subscriptions"),
    ),
    "shopping": (translatable_as("category", "shopping"), translatable("on shopping")),
    "entertainment": (
        translatable_as("category", "entertainment"),
        translatable("on entertainment"),
    ),
    "health": (translatable_as("category", "health"), translatable("on health")),
    "travel": (translatable_as("category", "travel"), translatable("on travel")),
    "home": (translatable_as("category", "home"), translatable("on home")),
    "pets": (translatable_as("category", "pets"), translatable("on pets")),
    "gifts": (translatable_as("category", "gifts"), translatable("on gifts")),
    "education": (translatable_as("category", "education"), translatable("on education")),
    "other": (translatable_as("category", "other"), translatable("on other")),
    "salary": (translatable_as("category", "salary"), ""),
    "interest": (translatable_as("category", "interest"), ""),
}


def category_name(category: str) -> str:
    """One that the user made is called what the user called it."""
    if category in (LOAN, FORGIVEN):  # `kind_of` says it
        return ""
    return tr_as("category", category) if category in _CATEGORIES else category


def on_category(category: str) -> str:
    """ "on dining", or nothing for a category that is not built in."""
    return tr(_CATEGORIES[category][1]) if category in _CATEGORIES else ""


def term_name(term: Term) -> str:
    if term.field is Field.TAG:
        return f"#{term.name}"
    return category_name(term.name) if term.field is Field.CATEGORY else term.name


def kind_name(kind: Kind) -> str:
    return {
        Kind.EXPENSE: tr_as("kind of entry", "expense"),
        Kind.REFUND: tr_as("kind of entry", "refund"),
        Kind.INCOME: tr_as("kind of entry", "income"),
        Kind.TRANSFER: tr_as("kind of entry", "transfer"),
    }[kind]


def kind_of(row: Transaction) -> str:
    """A transfer between people is called what they would call it."""
    if row.kind is not Kind.TRANSFER or not row.shares:
        return kind_name(row.kind)
    names = {
        LOAN: tr_as("kind of entry", "loan"),
        FORGIVEN: tr_as("kind of entry", "forgiven debt"),
    }
    return names.get(row.category, tr_as("kind of entry", "repayment"))


def grouping_name(by: Field | Grain) -> str:
    return {
        # Translators: how a total is broken down.
        Field.CATEGORY: tr("by category"),
        Field.MERCHANT: tr("by merchant"),
        Field.TAG: tr("by tag"),
        Field.WORD: tr("by word"),
        Field.ACCOUNT: tr("by account"),
        Field.PAYER: tr("by payer"),
        Grain.DAY: tr("by day"),
        Grain.WEEK: tr("by week"),
        Grain.MONTH: tr("by month"),
        Grain.QUARTER: tr("by quarter"),
        Grain.HALF: tr("by half"),
        Grain.YEAR: tr("by year"),
    }[by]


def per_name(per: Grain | Kind | None) -> str:
    """To follow an amount: "a month". With no grain, it is for each row of that kind."""
    return {
        Grain.DAY: tr_as("amount per", "a day"),
        Grain.WEEK: tr_as("amount per", "a week"),
        Grain.MONTH: tr_as("amount per", "a month"),
        Grain.QUARTER: tr_as("amount per", "a quarter"),
        Grain.HALF: tr_as("amount per", "a half"),
        Grain.YEAR: tr_as("amount per", "a year"),
        Kind.INCOME: tr_as("amount per", "a payment"),
        Kind.REFUND: tr_as("amount per", "a refund"),
        Kind.TRANSFER: tr_as("amount per", "a transfer"),
        None: tr_as("amount per", "a purchase"),
    }[per]
