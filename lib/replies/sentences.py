"""The sentences of answers, for each kind of row. None is spending."""

from lib.translation import translatable
from lib.values.transactions import Kind

TOTAL = {
    None: translatable("You spent {amount}{scope} {when}."),
    Kind.INCOME: translatable("You received {amount}{scope} {when}."),
    Kind.REFUND: translatable("You got back {amount}{scope} {when}."),
    Kind.TRANSFER: translatable("You moved {amount}{scope} {when}."),
}
PAYERS_TOTAL = {
    None: translatable("{name} spent {amount}{scope} {when}."),
    Kind.INCOME: translatable("{name} received {amount}{scope} {when}."),
    Kind.REFUND: translatable("{name} got back {amount}{scope} {when}."),
    Kind.TRANSFER: translatable("{name} moved {amount}{scope} {when}."),
}
PAID = translatable("You paid {amount}{scope} {when}.")
PAYER_PAID = translatable("{name} paid {amount}{scope} {when}.")
SHARE = {
    None: translatable("{percent} of what you spent {when} was{scope}: {part} of {whole}."),
    Kind.INCOME: translatable(
        "{percent} of what you received {when} was{scope}: {part} of {whole}."
    ),
    Kind.REFUND: translatable(
        "{percent} of what you got back {when} was{scope}: {part} of {whole}."
    ),
    Kind.TRANSFER: translatable(
        "{percent} of what you moved {when} was{scope}: {part} of {whole}."
    ),
}
NO_SHARE = {
    None: translatable("You spent nothing {when}, so there is no share."),
    Kind.INCOME: translatable("You received nothing {when}, so there is no share."),
    Kind.REFUND: translatable("You got back nothing {when}, so there is no share."),
    Kind.TRANSFER: translatable("You moved nothing {when}, so there is no share."),
}
NO_AVERAGE = {
    None: translatable("No purchases{scope} {when}, so there is no average."),
    Kind.INCOME: translatable("No payments{scope} {when}, so there is no average."),
    Kind.REFUND: translatable("No refunds{scope} {when}, so there is no average."),
    Kind.TRANSFER: translatable("No transfers{scope} {when}, so there is no average."),
}
NONE_TO_RANK = {
    None: translatable("No purchases{scope}."),
    Kind.INCOME: translatable("No payments{scope}."),
    Kind.REFUND: translatable("No refunds{scope}."),
    Kind.TRANSFER: translatable("No transfers{scope}."),
}
