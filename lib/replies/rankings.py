"""The headings of rankings, for each order and kind of row. None is spending."""

from lib.translation import tr, tr_count
from lib.values.operations import Operation
from lib.values.transactions import Kind


def of_one(operation: Operation, kind: Kind | None) -> str:
    return {
        (Operation.LARGEST, None): tr("Your biggest purchase{scope}:"),
        (Operation.LARGEST, Kind.INCOME): tr("Your biggest payment{scope}:"),
        (Operation.LARGEST, Kind.REFUND): tr("Your biggest refund{scope}:"),
        (Operation.LARGEST, Kind.TRANSFER): tr("Your biggest transfer{scope}:"),
        (Operation.SMALLEST, None): tr("Your smallest purchase{scope}:"),
        (Operation.SMALLEST, Kind.INCOME): tr("Your smallest payment{scope}:"),
        (Operation.SMALLEST, Kind.REFUND): tr("Your smallest refund{scope}:"),
        (Operation.SMALLEST, Kind.TRANSFER): tr("Your smallest transfer{scope}:"),
        (Operation.LATEST, None): tr("Your latest purchase{scope}:"),
        (Operation.LATEST, Kind.INCOME): tr("Your latest payment{scope}:"),
        (Operation.LATEST, Kind.REFUND): tr("Your latest refund{scope}:"),
        (Operation.LATEST, Kind.TRANSFER): tr("Your latest transfer{scope}:"),
        (Operation.EARLIEST, None): tr("Your first purchase{scope}:"),
        (Operation.EARLIEST, Kind.INCOME): tr("Your first payment{scope}:"),
        (Operation.EARLIEST, Kind.REFUND): tr("Your first refund{scope}:"),
        (Operation.EARLIEST, Kind.TRANSFER): tr("Your first transfer{scope}:"),
    }[operation, kind]


def of_several(operation: Operation, kind: Kind | None, count: int) -> str:
    return {
        (Operation.LARGEST, None): tr_count(
            "Your {count} biggest purchase{scope} comes to {amount}:",
            "Your {count} biggest purchases{scope} come to {amount}:",
            count,
        ),
        (Operation.LARGEST, Kind.INCOME): tr_count(
            "Your {count} biggest payment{scope} comes to {amount}:",
            "Your {count} biggest payments{scope} come to {amount}:",
            count,
        ),
        (Operation.LARGEST, Kind.REFUND): tr_count(
            "Your {count} biggest refund{scope} comes to {amount}:",
            "Your {count} biggest refunds{scope} come to {amount}:",
            count,
        ),
        (Operation.LARGEST, Kind.TRANSFER): tr_count(
            "Your {count} biggest transfer{scope} comes to {amount}:",
            "Your {count} biggest transfers{scope} come to {amount}:",
            count,
        ),
        (Operation.SMALLEST, None): tr_count(
            "Your {count} smallest purchase{scope} comes to {amount}:",
            "Your {count} smallest purchases{scope} come to {amount}:",
            count,
        ),
        (Operation.SMALLEST, Kind.INCOME): tr_count(
            "Your {count} smallest payment{scope} comes to {amount}:",
            "Your {count} smallest payments{scope} come to {amount}:",
            count,
        ),
        (Operation.SMALLEST, Kind.REFUND): tr_count(
            "Your {count} smallest refund{scope} comes to {amount}:",
            "Your {count} smallest refunds{scope} come to {amount}:",
            count,
        ),
        (Operation.SMALLEST, Kind.TRANSFER): tr_count(
            "Your {count} smallest transfer{scope} comes to {amount}:",
            "Your {count} smallest transfers{scope} come to {amount}:",
            count,
        ),
        (Operation.LATEST, None): tr_count(
            "Your {count} latest purchase{scope} comes to {amount}:",
            "Your {count} latest purchases{scope} come to {amount}:",
            count,
        ),
        (Operation.LATEST, Kind.INCOME): tr_count(
            "Your {count} latest payment{scope} comes to {amount}:",
            "Your {count} latest payments{scope} come to {amount}:",
            count,
        ),
        (Operation.LATEST, Kind.REFUND): tr_count(
            "Your {count} latest refund{scope} comes to {amount}:",
            "Your {count} latest refunds{scope} come to {amount}:",
            count,
        ),
        (Operation.LATEST, Kind.TRANSFER): tr_count(
            "Your {count} latest transfer{scope} comes to {amount}:",
            "Your {count} latest transfers{scope} come to {amount}:",
            count,
        ),
        (Operation.EARLIEST, None): tr_count(
            "Your {count} first purchase{scope} comes to {amount}:",
            "Your {count} first purchases{scope} come to {amount}:",
            count,
        ),
        (Operation.EARLIEST, Kind.INCOME): tr_count(
            "Your {count} first payment{scope} comes to {amount}:",
            "Your {count} first payments{scope} come to {amount}:",
            count,
        ),
        (Operation.EARLIEST, Kind.REFUND): tr_count(
            "Your {count} first refund{scope} comes to {amount}:",
            "Your {count} first refunds{scope} come to {amount}:",
            count,
        ),
        (Operation.EARLIEST, Kind.TRANSFER): tr_count(
            "Your {count} first transfer{scope} comes to {amount}:",
            "Your {count} first transfers{scope} come to {amount}:",
            count,
        ),
    }[operation, kind]
