"""Exchange rates: those that a chat states, and the ECB's newer ones."""

from workflows.features.rates.actions import state_rate
from workflows.features.rates.intents import StateRate
from workflows.features.rates.records import Rates
from workflows.features.rates.refreshing import keep_rates_fresh
from workflows.state.feature import Feature

FEATURE = Feature(
    actions={StateRate: state_rate},
    records=[Rates()],
)


__all__ = ["FEATURE", "StateRate", "keep_rates_fresh"]
