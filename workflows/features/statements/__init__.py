"""Banks' statements in, and exports out."""

import time

from lib.intents.changing import OfferSorting
from lib.intents.housekeeping import Export, Import
from lib.language.commands import Command
from lib.ledger import imports
from workflows.features.statements.completing import complete, read_further
from workflows.features.statements.exporting import Exported, export
from workflows.features.statements.importing import (
    FileImported,
    FileInDoubt,
    FileUnread,
    import_attachment,
    import_held,
)
from workflows.features.statements.intents import (
    FindImportToUndo,
    ImportHeld,
    LooseEnds,
    OfferMerchants,
    SettleLikeness,
    SortMerchant,
    UndoImport,
    Unlock,
    UnsortedMerchant,
)
from workflows.features.statements.loose_ends import (
    offer_merchants,
    offer_sorting,
    settle_likeness,
    sort_merchant,
)
from workflows.features.statements.pdfs import may_hold_a_statement, unlock
from workflows.features.statements.planning import read_again
from workflows.features.statements.reading import candidates
from workflows.features.statements.records import Imports
from workflows.features.statements.recovering_overlaps import recover
from workflows.features.statements.undoing import find_import_to_undo, undo_import
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"import": Command.of(Import()), "export": Command(Export)},
    readers=[candidates],
    read_further=read_further,
    complete=complete,
    actions={
        Import: import_attachment,
        ImportHeld: import_held,
        Unlock: unlock,
        SettleLikeness: settle_likeness,
        OfferMerchants: offer_merchants,
        SortMerchant: sort_merchant,
        OfferSorting: offer_sorting,
        UndoImport: undo_import,
        FindImportToUndo: find_import_to_undo,
        Export: export,
    },
    records=[Imports()],
    sweep=lambda database: imports.sweep(database, time.time()),
)


__all__ = [
    "FEATURE",
    "Exported",
    "FileImported",
    "FileInDoubt",
    "FileUnread",
    "LooseEnds",
    "SortMerchant",
    "UnsortedMerchant",
    "may_hold_a_statement",
    "read_again",
    "recover",
]
