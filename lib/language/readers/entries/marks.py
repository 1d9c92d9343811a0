"""The marks that only the reader of entries tests."""

from enum import StrEnum

from lib.language.senses import S


class Number(StrEnum):
    """Of marks/entry_numbers.toml, but for PRICE and OUTRANKED, which the reader gives."""

    PRICE = "PRICE"
    OUTRANKED = "OUTRANKED"  # taken for a LABEL, since the amount beside it has a currency
    HOUR = "HOUR"
    LABEL = "LABEL"
    HEADS = "HEADS"
    MAY_BE_HEADS = "MAY_BE_HEADS"
    COUNT = "COUNT"
    MULTIPLIER = "MULTIPLIER"
    BEFORE_A_NOUN = "BEFORE_A_NOUN"
    BEFORE_A_PLURAL = "BEFORE_A_PLURAL"
    AFTER_A_THING = "AFTER_A_THING"
    MAY_BE_A_WORD = "MAY_BE_A_WORD"
    MAY_BE_A_LABEL = "MAY_BE_A_LABEL"
    UNIT_PRICE = "UNIT_PRICE"
    MAY_BE_A_UNIT_PRICE = "MAY_BE_A_UNIT_PRICE"
    AT_A_RATE = "AT_A_RATE"
    SMALL_PRICE = "SMALL_PRICE"
    TENDERED = "TENDERED"
    CHANGE = "CHANGE"
    REJECTED = "REJECTED"
    DISCOUNT = "DISCOUNT"
    DEDUCTED = "DEDUCTED"  # a DISCOUNT that is still to come off the price
    MAY_BE_DEDUCTED = "MAY_BE_DEDUCTED"  # a DISCOUNT beside a price that may be the full one
    INCLUDED = "INCLUDED"
    EXTRA = "EXTRA"
    MAY_BE_INCLUDED = "MAY_BE_INCLUDED"
    MAY_BE_A_MEASURE = "MAY_BE_A_MEASURE"  # its currency's name is also a unit's: "22 pounds"
    PERCENTAGE = "PERCENTAGE"


class Mark(StrEnum):
    """Of marks/entry_words.toml."""

    OTHER_LANGUAGE = "OTHER_LANGUAGE"
    ABBREVIATES = "ABBREVIATES"  # a full stop that ends no sentence
    INTERJECTS = "INTERJECTS"  # an exclamation, which is no part of a note
    HEDGE = "HEDGE"
    UNPAID = "UNPAID"
    ADDRESSES = "ADDRESSES"  # it speaks to a person, or arranges something
    CHATS = "CHATS"  # beside it, an entry needs a verb of paying
    DOUBTFUL = "DOUBTFUL"  # beside it, even a verb of paying is not enough
    TAKES_THINGS = "TAKES_THINGS"  # a verb of paying or receiving, whose number may be a count
    RETRACTS = "RETRACTS"
    NEW_CLAUSE = "NEW_CLAUSE"
    CONCLUDES = "CONCLUDES"  # the "so" of "25 plus tip so 30"
    FEE = "FEE"  # what is added to a price or taken off it: tax, a coupon
    MAY_BE_PAID_OFF = "MAY_BE_PAID_OFF"  # a card, if nothing bought is named
    BY_MEANS_OF = "BY_MEANS_OF"  # an account that plainly paid, and was not paid
    REPORTS = "REPORTS"  # a verb of saying
    IS_A_NOUN = "IS_A_NOUN"  # here, though it may open a request: "the craft show"
    OPENS_A_COMMENT = "OPENS_A_COMMENT"  # after a price, in a clause that fits no frame
    LACKS_A_SUBJECT = "LACKS_A_SUBJECT"  # it opens a comment on the future: "gonna regret that"
    JUST_NOW = "JUST_NOW"  # so the entry doesn't share the day of the one before
    BOOKS = "BOOKS"  # what is paid for ahead of its day
    OF_AN_EVENT = "OF_AN_EVENT"  # a day that, if it is still to come, is not the payment's
    AHEAD = "AHEAD"  # a day that is never the payment's: "arriving Friday"
    OF_PAYMENTS = "OF_PAYMENTS"  # in a lead-in, it shows that the day is that of the entries
    THE_REST = "THE_REST"  # of a total, after its parts
    UNSURE_DAY = "UNSURE_DAY"
    YESTERDAY = "YESTERDAY"  # only where a day must be meant
    MONTH_OF_A_BILL = "MONTH_OF_A_BILL"  # which is all the date that it needs
    LABELS_A_PAYMENT = "LABELS_A_PAYMENT"  # "rent for February" says what was paid, and not when
    FOR_ALL = "FOR_ALL"
    HANDS_OVER = "HANDS_OVER"  # a verb with other uses, which pays if an amount follows it
    GOES = "GOES"  # a verb of going somewhere, after which a small number may be an hour
    PLACE = "PLACE"  # an unknown word where a shop's name stands
    NO_INCOME = "NO_INCOME"  # a word of income, which here may be of something bought
    TAKES_TIME = "TAKES_TIME"  # what was spent is hours or days
    BEFORE_ITS_PARTS = "BEFORE_ITS_PARTS"  # an amount that a list in brackets follows
    PURPOSE = "PURPOSE"  # an unknown word that an amount was for
    RECIPIENT = "RECIPIENT"
    SHARES = "SHARES"  # it opens a clause that divides the cost
    UNCLEAR = "UNCLEAR"  # the direction, even beside a verb of paying
    SOURCE = "SOURCE"  # where money came from
    OPENS_A_NOTE = "OPENS_A_NOTE"  # the rest of the message is the entry's note
    CHANGES_A_ROW = "CHANGES_A_ROW"  # an order that an entry beside it would leave undone
    NEEDS_A_PRICE = "NEEDS_A_PRICE"  # a verb that tells of a payment even with no amount


# With no place in a frame, one of these shows that the clause tells of no payment.
HEDGES = (S.UNREAL, S.NOT, S.OPINION, S.PER, S.LOW, S.HIGH, Mark.UNPAID)
