"""Whether some words say that money really changed hands."""

from enum import Enum, auto

from lib.language.clauses import is_idle, is_inverted, pieces_of
from lib.language.english import occurs
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.entries.amounts import amounts_in, is_bare, times_bought
from lib.language.readers.entries.hedges import is_unreal, may_be_misread
from lib.language.senses import S
from lib.language.spans import Span, any_has, having, neighbours, says, values
from lib.query import Field

_AMOUNT = "MONEY|NUMBER|SPELLED"
_LONGEST_OFFER = 6
_OF_A_SENTENCE = (
    *(S.ME, S.AUXILIARY, S.REFERS, S.VERB, S.CLOCK),
    *(S.OPERATION, S.VERSUS, S.COMPARATIVE, S.CUE, S.NARROW, S.EXCLUDE),
)


class Claim(Enum):
    SURE = auto()
    DOUBTFUL = auto()  # worth offering to log
    UNREAL = auto()  # a plan, a denial, someone else's money
    NONE = auto()  # a number, but nothing to say that it is money


def is_a_question(spans: list[Span]) -> bool:
    if any_has(spans, S.LIMIT, S.LOW, S.HIGH, S.GROUP) or says(spans, "how much"):
        return True
    pieces = ([span for span in piece if not is_idle(span)] for piece in pieces_of(spans))
    asks = says(spans, "?")
    return any(_opens_a_question(words) or (asks and is_inverted(words)) for words in pieces)


def _opens_a_question(words: list[Span]) -> bool:
    asks = [span[S.ASKS] for span in having(words[:4], S.ASKS) if not span.has(S.TERM)]
    if asks == ["favour"]:  # "can you add 18 for parking?", "can you jot that down?"
        about_it = any_has(words, S.REFERS) and not any_has(words, S.HINT, S.OPERATION, S.VERSUS)
        return not (about_it or any_has(words, S.LOG, S.PAID))
    if asks == ["request"]:  # "Big W give me refund 35"
        return not (any_has(words[:1], S.TERM) and any_has(words, S.KIND))
    return bool(asks)


def claim_of(part: list[Span], parsed: Parsed) -> Claim:
    if not (amounts := amounts_in(part)):
        return Claim.NONE
    clause = [span for span in _clause_of(amounts[0], part) if not is_idle(span)]
    only_a_price = any_has(clause, S.RATE) and times_bought(part, amounts[0]) == 1
    if only_a_price or is_unreal(clause, parsed):
        return Claim.UNREAL
    wonders = any(span is clause[-1] and after.word == "?" for _, span, after in neighbours(part))
    if wonders and not any_has(parsed.spans, S.LOG, S.ASKS):  # "lunch 12?"
        return Claim.DOUBTFUL if any_has(part, S.TERM) else Claim.NONE
    if may_be_misread(clause):
        return Claim.DOUBTFUL
    return _strength(clause, part, named=_names_a_thing(part), priced=not is_bare(amounts[0]))


def _names_a_thing(part: list[Span]) -> bool:
    doubtful = values(part, S.MAYBE_TERM)
    own_merchant = any(term.field is Field.MERCHANT and not term.unseen for term in doubtful)
    no_other_use = any_has(having(part, S.UNKNOWN, S.THINGS), S.MAYBE_TERM)
    return any_has(part, S.TERM, S.KIND) or own_merchant or no_other_use


def _clause_of(amount: Span, part: list[Span]) -> list[Span]:
    """The amount's own clause, and the one before if that is where the verb is."""
    pieces = pieces_of(part)
    at = next(index for index, piece in enumerate(pieces) if amount in piece)
    clause, earlier = pieces[at], pieces[at - 1] if at else []
    has_a_verb = any_has(clause, S.PAID, S.LOG, S.KIND)
    whole = (has_a_verb or any_has(clause, S.TERM)) and not any_has(clause[:2], S.REFERS)
    hedged = any_has(earlier, S.UNREAL) and not has_a_verb
    if (hedged or not whole) and not any_has(earlier[:2], S.OPINION):
        clause = earlier + clause
    # "Didn't cook so got pizza for 22": the reason is another clause.
    results = (
        index
        for index, span in enumerate(clause[: clause.index(amount)])
        if span.word == "so" and any_has(clause[index : index + 4], S.PAID)
    )
    return clause[max(results, default=0) :]


def _strength(clause: list[Span], part: list[Span], *, named: bool, priced: bool) -> Claim:
    """`named`: a known thing or merchant is there. `priced`: the number has cents or a currency."""
    spends = any_has(clause, S.SPEND, S.KIND)
    foreign = any(not span.has(S.TERM, S.THINGS) for span in having(clause, S.FOREIGN))
    habitual = any_has(clause, S.HABIT, S.USUALLY, S.OPINION)
    in_general = (habitual or "present" in values(clause, S.COPULA)) and not any_has(clause, S.LOG)
    if foreign or in_general:
        like_an_entry = spends or not foreign or clause[0].has(S.TERM)
        worth_offering = named and like_an_entry and len(clause) <= _LONGEST_OFFER
        return Claim.DOUBTFUL if worth_offering else Claim.NONE
    if spends:
        plain = named or priced or any_has(clause, S.PREPOSITION) or len(clause) <= 3
        return Claim.SURE if plain else Claim.DOUBTFUL
    if not priced and occurs(f"{_AMOUNT} COPULA", clause):  # "bus 38 was late"
        return Claim.DOUBTFUL if named else Claim.NONE
    if any_has(clause, S.MAYBE_KIND) and not any_has(clause, S.ROWS):  # "made dinner for 12"
        return Claim.SURE if priced or occurs(f"MAYBE_KIND {_AMOUNT}", clause) else Claim.NONE
    if any_has(clause, S.LOG, S.COPULA, S.MAYBE_KIND) or any_has(part, S.PAID):
        return Claim.SURE if named or priced or occurs("PAID SOMEONE", clause) else Claim.NONE
    if named and priced and occurs("ME UNKNOWN", clause):
        # "I nicked a coat for 20 dollars", but not "I found 20 dollars in my coat".
        sold = occurs(f"for {_AMOUNT}", clause) or is_amount(clause[-1])
        return Claim.SURE if sold else Claim.DOUBTFUL
    return Claim.SURE if _is_terse(clause, named=named, priced=priced) else Claim.NONE


def _is_terse(clause: list[Span], *, named: bool, priced: bool) -> bool:
    """ "Zorbo 14" needs no verb. The more that says it is money, the more words it can bear."""
    unknown = len(having(clause, S.UNKNOWN))
    if named and priced:
        return unknown <= 5
    tells_of_someone = unknown and any_has(clause[:2], S.SOMEONE, S.MY)  # "my daughter turns 7"
    at_an_hour = occurs("at NUMBER", clause) and not occurs("at NUMBER EACH", clause)
    if tells_of_someone or at_an_hour or any_has(clause, *_OF_A_SENTENCE):
        return False
    if named:
        return unknown <= 3 and len(clause) <= 7
    if any_has(clause, S.MAYBE_TERM) and len(clause) <= 3:
        return True
    has_a_word = unknown > 0 or (priced and any_has(clause, S.SOMEONE, S.THINGS, S.MAYBE_TERM))
    return has_a_word and unknown <= (4 if priced else 2)


def wants_an_amount(words: list[Span]) -> bool:
    """Whether they tell of a purchase, all but its price."""
    if occurs("add a|an|my? TERM at TERM", words[:5]) and not any_has(words, S.REFERS, S.TOO):
        return True  # and not "add Target", which widens a question
    opening = words if any_has(words[:1], S.ME) else words[:4]
    verbs = [span for span in opening if span.has(S.PAID, S.LOG) or span.word == "got paid"]
    doubting = (S.NOT, S.UNREAL, S.FOREIGN, S.OPINION, S.SOMEONE, S.UNIT)
    asking = (S.HINT, S.OPERATION, S.WIDEN, S.TOO, S.COMPARATIVE, S.CUE, S.ASKS)
    if not verbs or any_has(words, *doubting, *asking) or says(verbs[:1], "spend", "pay"):
        return False
    heading = says(verbs[:1], "spent") and any_has(words, S.WHEN) and not any_has(words, S.ME)
    return not heading and (any_has(words, S.TERM, S.KIND) or any_has(verbs, S.BUYS))
