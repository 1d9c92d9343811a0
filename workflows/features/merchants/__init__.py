"""A chat's own names for merchants."""

from workflows.features.merchants.renaming import RenameMerchant, candidates, rename_merchant
from workflows.state.feature import Feature

FEATURE = Feature(readers=[candidates], actions={RenameMerchant: rename_merchant})
