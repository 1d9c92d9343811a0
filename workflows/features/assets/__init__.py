"""Files and links that a chat keeps."""

from lib.language.commands import Command
from lib.memory.assets import SWEEP
from workflows.features.assets.actions import (
    delete_asset,
    edit_asset,
    keep_asset,
    list_assets,
    show_asset,
)
from workflows.features.assets.finding import find_asset, send_asset, show_receipt
from workflows.features.assets.intents import (
    DeleteAsset,
    EditAsset,
    FindAsset,
    KeepAsset,
    ListAssets,
    LogWithFile,
    SendAsset,
    ShowAsset,
    ShowReceipt,
    SwitchAsset,
    UseStatement,
)
from workflows.features.assets.keeping import attached, entry_replied_to, new_asset, storing
from workflows.features.assets.reading import candidates
from workflows.features.assets.records import Assets
from workflows.features.assets.sent_files import keeping_what_was_sent, log_with_file, read_file
from workflows.features.assets.using import switch_asset, use_statement
from workflows.state.feature import Feature

FEATURE = Feature(
    commands={"assets": Command.of(ListAssets())},
    readers=[candidates],
    read_further=read_file,
    actions={
        KeepAsset: keep_asset,
        ListAssets: list_assets,
        ShowAsset: show_asset,
        SendAsset: send_asset,
        ShowReceipt: show_receipt,
        FindAsset: find_asset,
        EditAsset: edit_asset,
        DeleteAsset: delete_asset,
        SwitchAsset: switch_asset,
        UseStatement: use_statement,
        LogWithFile: log_with_file,
    },
    observers=[keeping_what_was_sent],
    records=[Assets()],
    sweep=lambda database: database.execute(SWEEP),
)


__all__ = [
    "FEATURE",
    "DeleteAsset",
    "EditAsset",
    "FindAsset",
    "KeepAsset",
    "ListAssets",
    "SendAsset",
    "ShowReceipt",
    "SwitchAsset",
    "UseStatement",
    "attached",
    "entry_replied_to",
    "new_asset",
    "storing",
]
