"""The Reply value and its wording."""
