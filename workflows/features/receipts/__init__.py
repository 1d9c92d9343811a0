"""A picture or a PDF of a receipt becomes an entry, or is attached to the one that it is for."""

from workflows.features.receipts.actions import log_receipt, offer_receipt, saying_why_not
from workflows.features.receipts.intents import LogReceipt
from workflows.features.receipts.reading import read_receipt
from workflows.state.feature import Feature

FEATURE = Feature(
    read_further=read_receipt,
    actions={LogReceipt: log_receipt},
    offers={LogReceipt: offer_receipt},
    observers=[saying_why_not],
)
