"""Everything that a span can mean. The lexicon and the rules use these names."""


class S:
    """Plain strings: a message looks up some thousands, and an enum's are several times slower."""

    # The frame of a sentence
    EDGE = "EDGE"  # where the message starts and ends
    BREAK = "BREAK"  # between clauses: a mark, "but", an edge
    REASON = "REASON"  # a break after which a remark comes: "because"
    UNKNOWN = "UNKNOWN"
    AND = "AND"
    OR = "OR"
    NOT = "NOT"
    DETERMINER = "DETERMINER"
    PREPOSITION = "PREPOSITION"
    AUXILIARY = "AUXILIARY"  # did, have, been
    COPULA = "COPULA"  # was, is: "past" or "present"
    ME = "ME"  # I, we
    MY = "MY"
    SOMEONE = "SOMEONE"  # who is not the user
    REFERS = "REFERS"  # it, that, them, there
    ONE = "ONE"  # as in "the second one"
    FILLER = "FILLER"  # changes nothing, anywhere
    PLAIN = "PLAIN"  # an everyday word that changes no figure, such as "quick" or "went"
    OPINION = "OPINION"  # opens a remark: "I feel", "that seems"
    EXCLAIMS = "EXCLAIMS"  # opens one, but only at the start of a clause: "too much"
    UNREAL = "UNREAL"  # a plan, a wish or an if
    FORBIDS = "FORBIDS"  # "don't log this"
    FOREIGN = "FOREIGN"  # something that a ledger can't tell, such as a balance

    # Numbers and money
    DIGITS = "DIGITS"
    SPELLED = "SPELLED"  # a number below a hundred, in words
    SCALE = "SCALE"  # hundred, k, lakh
    MAYBE_SCALE = "MAYBE_SCALE"  # m, cr: also metres, and a credit
    NUMBER = "NUMBER"
    UNSURE = "UNSURE"  # an amount that could be read another way: "2 300", "5m"
    CODE = "CODE"  # digits that are no number: X4021, a phone number. Also UNKNOWN
    ADDRESS = "ADDRESS"  # a link or an email address
    ATTACHED = "ATTACHED"  # for the rules of numbers: no space parts it from the span before
    THOUSANDS = "THOUSANDS"  # for the rules of numbers: the 500 of "1 500"
    PAIR = "PAIR"  # "twelve fifty"
    SHORT_OF_THOUSANDS = "SHORT_OF_THOUSANDS"  # a mark: with no small change, 25 is 25,000
    ORDINAL = "ORDINAL"
    YEAR = "YEAR"
    CURRENCY = "CURRENCY"  # the codes that it may stand for, the likeliest first
    SUFFIX = "SUFFIX"  # means something only beside a number
    CENTS = "CENTS"
    BANKNOTE = "BANKNOTE"  # a fiver
    MONEY = "MONEY"  # an amount with its currency's codes
    UNIT = "UNIT"  # what a number may count that isn't money
    EACH = "EACH"
    RATE = "RATE"  # "a litre": a price, and no payment unless a count comes with it
    ABOVE = "ABOVE"  # whether the bound itself is included
    BELOW = "BELOW"
    OR_ABOVE = "OR_ABOVE"  # after the amount: "or more"
    OR_BELOW = "OR_BELOW"
    LOW = "LOW"
    HIGH = "HIGH"

    # Time
    WRITTEN_DATE = "WRITTEN_DATE"
    PACKED_DATE = "PACKED_DATE"  # the day that a CODE such as 20260316 may be
    SLASHED = "SLASHED"
    CLOCK = "CLOCK"  # a time of day
    GRAIN = "GRAIN"
    MONTH = "MONTH"
    SEASON = "SEASON"  # its first month. Also VAGUE_TIME, unless a question's rules date it
    WEEKDAY = "WEEKDAY"
    HOLIDAY = "HOLIDAY"
    THIS = "THIS"
    LAST = "LAST"
    PAST = "PAST"
    PREVIOUS = "PREVIOUS"
    NEXT = "NEXT"
    UNTIL = "UNTIL"
    SINCE = "SINCE"
    AGO = "AGO"  # a grain and a count
    ROLLING = "ROLLING"  # a grain and a count
    ALL_TIME = "ALL_TIME"
    SAME_TIME = "SAME_TIME"  # "that period"
    WHEN = "WHEN"
    START = "START"  # of a period: the beginning of March
    DAYS = "DAYS"  # weekdays, weekends
    VAGUE_TIME = "VAGUE_TIME"  # summer, morning

    # What is named
    HASHTAG = "HASHTAG"
    TERM = "TERM"
    MAYBE_TERM = "MAYBE_TERM"  # an ordinary word too, so believed only where a name would stand
    NAME_IN_DIGITS = "NAME_IN_DIGITS"  # a number that a rule finds to be a merchant's name
    PART = "PART"  # of a merchant's name
    TERMS = "TERMS"  # a list of them, in a question
    ACCOUNT = "ACCOUNT"  # a way of paying
    KIND = "KIND"
    MAYBE_KIND = "MAYBE_KIND"  # "make", "get": income only with nothing else made or got
    ROWS = "ROWS"  # purchases, transactions
    THINGS = "THINGS"  # rides, meals: rows of whatever is being talked about
    SPEND = "SPEND"  # any tense
    BUYS = "BUYS"
    PAID = "PAID"  # a past spending verb
    LOG = "LOG"  # "add", "forgot"

    # Questions
    ASKS = "ASKS"  # opens a question: what, how, whether, a request, a favour
    OPERATION = "OPERATION"
    HINT = "HINT"  # an operation, if no other is named
    MOST = "MOST"  # the most, the least
    LIMIT = "LIMIT"
    DIMENSION = "DIMENSION"  # category, merchant
    GROUP = "GROUP"
    PER = "PER"  # "per month": an average
    EVERY = "EVERY"  # "each month": an average or a breakdown
    HABIT = "HABIT"  # "do I"
    USUALLY = "USUALLY"
    SIZE = "SIZE"  # "the big ones", which a limit must go on to define
    CHART = "CHART"
    VERSUS = "VERSUS"
    COMPARATIVE = "COMPARATIVE"
    CUE = "CUE"
    LINK = "LINK"  # joins a follow-up, if it opens the message
    WEAK_LINK = "WEAK_LINK"  # joins one, unless the question is complete
    NARROW = "NARROW"
    EXCLUDE = "EXCLUDE"
    WIDEN = "WIDEN"
    TOO = "TOO"
    EXCLUDED = "EXCLUDED"
    NARROWED = "NARROWED"
    ADDED = "ADDED"
    RETRACTED = "RETRACTED"  # the June of "not June, July"

    # Changes
    CORRECTION = "CORRECTION"  # oops, actually
    MEANT = "MEANT"
    VERB = "VERB"  # show, edit, delete
    SWITCH = "SWITCH"  # "make it": a row or the question
    REMOVE = "REMOVE"  # a row, or a term from the question
    BECOMES = "BECOMES"  # "should be"
    ASPECT = "ASPECT"  # amount, date, merchant, note
    POSITION = "POSITION"
    ALL_ROWS = "ALL_ROWS"
    REQUEST = "REQUEST"  # a whole message's meaning: undo, help, yes


NAMES = (S.TERMS, S.EXCLUDED, S.ADDED, S.NARROWED)
AMOUNTS = (S.MONEY, S.NUMBER, S.SPELLED)
# A phrase with one of these is no name, whatever a note or a part of a merchant's name holds.
FUNCTION_WORDS = frozenset(
    [
        *(S.BREAK, S.AND, S.OR, S.NOT, S.DETERMINER, S.PREPOSITION, S.AUXILIARY, S.COPULA),
        *(S.ME, S.MY, S.REFERS, S.ASKS, S.SPEND, S.ROWS, S.GRAIN),
    ]
)
