"""Accounts: their balances, net worth, what is safe to spend, and withdrawn cash."""

from lib.language.commands import Command
from workflows.features.accounts.answering import ask_balances
from workflows.features.accounts.follow_ups import after_a_balance
from workflows.features.accounts.history import worth_over_time
from workflows.features.accounts.intents import (
    AskBalances,
    AskSafeToSpend,
    ChangeAccount,
    CountWithdrawals,
    RenameAccount,
    StateBalances,
)
from workflows.features.accounts.managing import change_account, rename_account
from workflows.features.accounts.placing import complete, offering_accounts
from workflows.features.accounts.reading import candidates
from workflows.features.accounts.reconciling import taking_balances
from workflows.features.accounts.records import Accounts, StatedBalances
from workflows.features.accounts.safe_to_spend import Spendable, left_to_spend, safe_to_spend
from workflows.features.accounts.stating import balances_of, state_balances
from workflows.features.accounts.withdrawals import count_withdrawals, watch_cash
from workflows.features.accounts.wording import gap_between, left_out
from workflows.features.accounts.worth import worth_of
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"accounts": Command.of(AskBalances())},
    readers=[candidates],
    in_situation=after_a_balance,
    complete=complete,
    actions={
        StateBalances: state_balances,
        AskBalances: ask_balances,
        AskSafeToSpend: safe_to_spend,
        RenameAccount: rename_account,
        ChangeAccount: change_account,
        CountWithdrawals: count_withdrawals,
    },
    observers=[offering_accounts, taking_balances, watch_cash],
    records=[Accounts(), StatedBalances()],
)


__all__ = [
    "FEATURE",
    "AskBalances",
    "Spendable",
    "balances_of",
    "gap_between",
    "left_out",
    "left_to_spend",
    "worth_of",
    "worth_over_time",
]
