"""The marks that only a question tests. Their patterns are in a language's `marks/questions`."""

from enum import StrEnum, auto


class Asks(StrEnum):
    """The values of S.ASKS: what a question's opening word asks for."""

    ABOUT = auto()
    HOW = auto()
    WHAT = auto()
    WHICH = auto()
    WHEN = auto()
    WHERE = auto()
    WHO = auto()
    WHETHER = auto()
    FAVOUR = auto()
    REQUEST = auto()


class Q(StrEnum):
    # Whose money. These two are senses, so that they show inside a phrase too
    ONE_SPEAKER = "ONE_SPEAKER"
    SEVERAL_SPEAKERS = "SEVERAL_SPEAKERS"
    ONLY_THE_SPEAKER = "ONLY_THE_SPEAKER"
    IMPLIES_THE_SPEAKER = "IMPLIES_THE_SPEAKER"  # a verb that needs no "I" or "we"

    # Names
    IN_A_NAMES_PLACE = "IN_A_NAMES_PLACE"
    IN_A_NOUNS_PLACE = "IN_A_NOUNS_PLACE"
    DESCRIBES_A_THING = "DESCRIBES_A_THING"  # and is no part of a merchant's name here
    ANY_BILL = "ANY_BILL"
    WAY_OF_PAYING = "WAY_OF_PAYING"  # though the word may also mean money in general
    ANY_ACCOUNT = "ANY_ACCOUNT"  # "on all my cards"
    MANY = "MANY"  # a noun in the plural

    # Operations
    ANY_ROW = "ANY_ROW"
    KNOWN_AMOUNT = "KNOWN_AMOUNT"  # of a row that is looked for
    ASKS_FOR_ROWS = "ASKS_FOR_ROWS"
    ROW_NOUN = "ROW_NOUN"
    MERELY_SHOWS = "MERELY_SHOWS"
    SORTS = "SORTS"
    HOW_MANY_SHOWN = "HOW_MANY_SHOWN"
    ONE_ROW = "ONE_ROW"
    OUTGOINGS = "OUTGOINGS"  # spending as a whole, which income may be set against
    ALL_MONEY = "ALL_MONEY"
    MONEY_GOES = "MONEY_GOES"
    STANDING = "STANDING"  # "where" asks how things stand, and for no place
    EACH_IN_TURN = "EACH_IN_TURN"
    SERIES = "SERIES"

    # Comparisons
    PICKS_ONE = "PICKS_ONE"
    LESSER = "LESSER"
    MAY_PART_SIDES = "MAY_PART_SIDES"
    BEFORE_ONE_SIDE = "BEFORE_ONE_SIDE"
    COMPARES = "COMPARES"
    ORDERS_A_COMPARISON = "ORDERS_A_COMPARISON"
    AGAINST_THE_USUAL = "AGAINST_THE_USUAL"
    RUNNING_PERIOD = "RUNNING_PERIOD"

    # Its place in the conversation
    STANDS_FOR_ROWS = "STANDS_FOR_ROWS"
    THOSE_SHOWN = "THOSE_SHOWN"
    IN_TOTAL = "IN_TOTAL"
    OF_EVERYTHING = "OF_EVERYTHING"
    OF_THE_ANSWER = "OF_THE_ANSWER"
    ABOUT_THE_ANSWER = "ABOUT_THE_ANSWER"
    PERIOD_JUST_NAMED = "PERIOD_JUST_NAMED"
    THAT_UNIT = "THAT_UNIT"
    LIKEWISE = "LIKEWISE"
    UP_TO_TODAY = "UP_TO_TODAY"  # with no period beside it, all time
    TIME_OF_ASKING = "TIME_OF_ASKING"
    ALONE_MEANS = "ALONE_MEANS"  # a cue, if the word is the whole question
    ALL_THREE = "ALL_THREE"
    ADDS_THEM_UP = "ADDS_THEM_UP"
    BOTH_ANSWERS = "BOTH_ANSWERS"  # even beside a period: "the two together in May"
    MAY_BE_AN_ENTRY = "MAY_BE_AN_ENTRY"
    QUALIFIES = "QUALIFIES"
    PURPOSE = "PURPOSE"
    NAMED_WHOLE = (
        "NAMED_WHOLE"  # its words are no order: "so I can make a budget", "undo the filter"
    )
    WISH = "WISH"
    OF_EXCESS = "OF_EXCESS"  # a remark on too much of something, which the question is then about
    LOOKS_AHEAD = "LOOKS_AHEAD"  # so the remark's day is still to come
    DONE_WITH = "DONE_WITH"  # so the remark's subject is not the question's: "rent is paid"
    AND_THE_LIKE = "AND_THE_LIKE"  # so the names beside it are only examples
    INVITES_A_FIGURE = "INVITES_A_FIGURE"  # a remark that names a subject and a period

    # The account of its words
    ADDS_NOTHING = "ADDS_NOTHING"
    NAMES_A_DATE = "NAMES_A_DATE"
    VERB_OF_AN_ORDER = "VERB_OF_AN_ORDER"
    OUTSIDE_THE_LEDGER = "OUTSIDE_THE_LEDGER"
