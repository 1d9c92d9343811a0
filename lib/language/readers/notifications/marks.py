"""What the spans of a bank's message may be. The language's data has the words."""

from enum import StrEnum


class Mark(StrEnum):
    """Those that the code sets or tests. Frames use further ones."""

    SHORTENED = "SHORTENED"  # a dot after it ends no sentence
    STOP = "STOP"
    NAME = "NAME"  # a word that is not one of the banks' own
    FOREIGN = "FOREIGN"  # a word of another language than the chat's

    # What digits look like
    SHORT = "SHORT"  # one or two
    GROUP = "GROUP"  # up to three, which thousands may follow
    DECIMAL = "DECIMAL"
    PACKED = "PACKED"  # six or eight, which may be a date
    NUMBERED = "NUMBERED"  # they may number an account or a reference
    GLUED = "GLUED"  # to the letters before them
    LONG = "LONG"  # more than people type: a reference or a telephone's number
    MASK = "MASK"  # XX, XX4021, 301****552

    # What rules make
    DATE = "DATE"
    MASKED = "MASKED"  # an account or a card, by its number
    REFERENCED = "REFERENCED"

    # Signs of who wrote it
    JARGON = "JARGON"
    BANK = "BANK"
    GREETING = "GREETING"
    FOOTER = "FOOTER"
    CHATTY = "CHATTY"
    QUERIED = "QUERIED"  # the user asks about the message

    BALANCE = "BALANCE"  # or a limit, or a sum that is due
    ACCOUNT = "ACCOUNT"
    CARD = "CARD"
    NICKNAME = "NICKNAME"  # of an account or a card: Visa, savings

    # Money that moved
    WENT_OUT = "WENT_OUT"
    SENT = "SENT"  # out, unless it was sent to the user
    CAME_IN = "CAME_IN"
    DEBIT = "DEBIT"
    CREDIT = "CREDIT"
    OUTGOING = "OUTGOING"  # a noun: a purchase
    DEALING = "DEALING"  # a transaction, in no direction
    TRANSFER = "TRANSFER"
    RETURNED = "RETURNED"
    REFUND = "REFUND"
    EARNED = "EARNED"
    CASH = "CASH"
    DONE = "DONE"  # successful, made, posted

    # Money that didn't
    FAILED = "FAILED"
    NEGATION = "NEGATION"
    PASSCODE = "PASSCODE"
    NOT_YET = "NOT_YET"  # due, planned or asked for
    LURE = "LURE"  # an advert or a prize


VERBS = (Mark.WENT_OUT, Mark.SENT, Mark.CAME_IN, Mark.RETURNED)
