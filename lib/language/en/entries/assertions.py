"""Whether some words say that money really changed hands."""

from enum import Enum, auto

from lib.language.en.clauses import is_idle, pieces_of
from lib.language.en.details import period_in
from lib.language.en.entries.amounts import amounts_in, is_bare, times_bought
from lib.language.en.parsing import Parsed, is_amount
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, having, neighbours, says, values
from lib.query import Field
from lib.transactions import Kind


class Claim(Enum):
    SURE = auto()
    DOUBTFUL = auto()  # worth offering to log
    UNREAL = auto()  # a plan, a denial, someone else's money
    NONE = auto()  # a number, but nothing to say that it is money


def is_a_question(spans: list[Span]) -> bool:
    """ "Can you add 18 for parking?" is none, nor "Big W give me refund 35"."""
    for piece in pieces_of(spans):
        words = [span for span in piece if not is_idle(span)]
        asks = [span[S.ASKS] for span in having(words[:4], S.ASKS) if not span.has(S.TERM)]
        about_it = any_has(words, S.REFERS) and not any_has(words, S.HINT, S.OPERATION, S.VERSUS)
        an_order = asks == ["favour"] and (any_has(words, S.LOG, S.PAID) or about_it)
        inside = asks == ["request"] and any_has(words[:1], S.TERM) and any_has(words, S.KIND)
        inverted = says(words[:1], "was", "is", "were", "are") and says(spans, "?")
        if inverted or (asks and not (an_order or inside)):
            return True
    return any_has(spans, S.LIMIT, S.LOW, S.HIGH, S.GROUP) or says(spans, "how much")


def claim_of(part: list[Span], parsed: Parsed) -> Claim:
    amounts = amounts_in(part)
    if not amounts:
        return Claim.NONE
    clause = [span for span in _clause_of(amounts[0], part) if not is_idle(span)]
    if _is_unreal([span for span in clause if not span.has(S.LOG, S.TERM)], parsed):
        return Claim.UNREAL
    if any_has(clause, S.RATE) and times_bought(part, amounts[0]) == 1:
        return Claim.UNREAL
    asked = any(a.word == "?" for _, span, a in neighbours(part) if span is clause[-1])
    if asked and not any_has(parsed.spans, S.LOG, S.ASKS):
        return Claim.DOUBTFUL if any_has(part, S.TERM) else Claim.NONE
    if _may_be_anothers(clause) or _may_be_no_income(clause):
        return Claim.DOUBTFUL
    named = any_has(part, S.TERM, S.KIND) or any_has(
        having(part, S.UNKNOWN, S.THINGS), S.MAYBE_TERM
    )
    named = named or any(
        t.field is Field.MERCHANT and not t.unseen for t in values(part, S.MAYBE_TERM)
    )
    return _strength(clause, part, named=named, priced=not is_bare(amounts[0]))


def _clause_of(amount: Span, part: list[Span]) -> list[Span]:
    """The amount's own clause, and the one before if that is where the verb is."""
    pieces = pieces_of(part)
    at = next(index for index, piece in enumerate(pieces) if amount in piece)
    own = pieces[at]
    whole = any_has(own, S.PAID, S.LOG, S.KIND, S.TERM) and not any_has(own[:2], S.REFERS)
    hedged = at and any_has(pieces[at - 1], S.UNREAL) and not any_has(own, S.PAID, S.LOG, S.KIND)
    leans = at and (hedged or not whole) and not any_has(pieces[at - 1][:2], S.OPINION)
    clause = pieces[at - 1] + own if leans else own
    # "Didn't cook so got pizza for 22": the reason is another clause.
    reasons = [
        index
        for index, span in enumerate(clause[: clause.index(amount)])
        if span.word == "so" and any_has(clause[index : index + 4], S.PAID)
    ]
    return clause[max(reasons, default=0) :]


def _is_unreal(clause: list[Span], parsed: Parsed) -> bool:
    negated = any(
        span.has(S.NOT)
        and not is_amount(after)
        and not (span.has(S.CORRECTION) and span is clause[0])
        for _, span, after in neighbours(clause)
    )
    planned = any(not span.has(S.FILLER, S.PREPOSITION) for span in having(clause, S.UNREAL))
    today = parsed.calendar.today
    periods = (period_in(span, parsed) for span in having(clause, S.WHEN))
    to_come = any(period and period.start > today for period in periods)
    return negated or planned or to_come or any(values(clause, S.PER)) or _is_anothers(clause)


def _is_anothers(clause: list[Span]) -> bool:
    """ "My brother paid 40", but not "my brother paid me 40" or "lunch with my brother was 40"."""
    verb = next(iter(having(clause, S.PAID, S.SPEND, S.KIND, S.AUXILIARY, S.COPULA)), None)
    if verb is None or verb.has(S.KIND) or "past" in values([verb], S.COPULA):
        return False
    before = clause[: clause.index(verb)]
    return any_has(before[-2:], S.SOMEONE) and not any_has(before, S.ME, S.PREPOSITION)


def _may_be_anothers(clause: list[Span]) -> bool:
    """ "Sarah paid for dinner": it may yet be the household's money."""
    subject = clause[:2] if any_has(clause[:1], S.MY) else clause[:1]
    verb = clause[len(subject) : len(subject) + 1]
    named = any_has(subject, S.UNKNOWN) and says(verb, "paid", "bought", "spent", "covered")
    related = any_has(subject, S.SOMEONE) and any_has(verb, S.PAID, S.PLAIN)
    return (named or related) and not any_has(clause, S.ME, S.KIND)


def _may_be_no_income(clause: list[Span]) -> bool:
    """ "Bonus pack 6", "salary for the nanny", "received my order"."""
    for at, (_, span, after) in enumerate(neighbours(clause)):
        if span.has(S.KIND) or (span.has(S.TERM) and span[S.TERM].kind):
            a_noun = not span.word.endswith(("ed", " me", " back", "sold", "won", "paid"))
            bought = [term for term in values(clause[at + 1 :], S.TERM) if not term.kind]
            paid_out = after.word == "for" and span.senses.get(S.KIND) is not Kind.REFUND and bought
            if (a_noun and (after.has(S.THINGS, S.UNIT) or paid_out)) or (
                span.word == "received" and after.has(S.MY) and bought
            ):
                return True
    return False


def _strength(clause: list[Span], part: list[Span], *, named: bool, priced: bool) -> Claim:
    """`named`: a known thing or merchant is there. `priced`: the number has cents or a currency."""
    spends = any_has(clause, S.SPEND, S.KIND)
    foreign = any(not span.has(S.TERM, S.THINGS) for span in having(clause, S.FOREIGN))
    in_general = "present" in values(clause, S.COPULA) or any_has(
        clause, S.HABIT, S.USUALLY, S.OPINION
    )
    if foreign or (in_general and not any_has(clause, S.LOG)):
        worth_offering = (
            named and (spends or not foreign or clause[0].has(S.TERM)) and len(clause) < 7
        )
        return Claim.DOUBTFUL if worth_offering else Claim.NONE
    if any(
        b.has(S.UNKNOWN) and s.word in ("spend", "buy", "pay") for b, s, _ in neighbours(clause)
    ):
        return Claim.DOUBTFUL  # "mght spend 500": the word before may make it a plan
    if spends:
        plain = named or priced or any_has(clause, S.PREPOSITION) or len(clause) <= 3
        return Claim.SURE if plain else Claim.DOUBTFUL
    pairs = [(before, span) for before, span, _ in neighbours(clause)]
    if any(is_amount(before) and span.has(S.COPULA) for before, span in pairs) and not priced:
        return Claim.DOUBTFUL if named else Claim.NONE  # "bus 38 was late"
    if any_has(clause, S.MAYBE_KIND) and not any_has(clause, S.ROWS):
        made_money = any(before.has(S.MAYBE_KIND) and is_amount(span) for before, span in pairs)
        return Claim.SURE if made_money or priced else Claim.NONE
    if any_has(clause, S.LOG, S.COPULA, S.MAYBE_KIND) or any_has(part, S.PAID):
        to_someone = any(before.has(S.PAID) and span.has(S.SOMEONE) for before, span in pairs)
        return Claim.SURE if named or priced or to_someone else Claim.NONE
    return _strength_with_no_verb(clause, named=named, priced=priced)


def _strength_with_no_verb(clause: list[Span], *, named: bool, priced: bool) -> Claim:
    """ "Zorbo 14" is an entry. The more words around the number, the more it takes."""
    unknown = len(having(clause, S.UNKNOWN))
    a_sentence = any_has(
        clause, S.ME, S.AUXILIARY, S.REFERS, S.VERB, S.OPERATION, S.VERSUS, S.CLOCK
    )
    # "My daughter turns 7", "table for 4 at 8"
    a_sentence = a_sentence or (unknown and any_has(clause[:2], S.SOMEONE, S.MY))
    a_sentence = a_sentence or any(
        b.word == "at" and s.has(S.NUMBER) and not a.has(S.EACH) for b, s, a in neighbours(clause)
    )
    a_sentence = a_sentence or any_has(clause, S.CUE, S.NARROW, S.EXCLUDE, S.COMPARATIVE)
    if named and priced and any(b.has(S.ME) and s.has(S.UNKNOWN) for b, s, _ in neighbours(clause)):
        # "I found 20 dollars in my coat", but "I nicked a coat for 20 dollars"
        sold = any(b.word == "for" and is_amount(s) for b, s, _ in neighbours(clause))
        return Claim.SURE if sold or is_amount(clause[-1]) else Claim.DOUBTFUL
    if named and priced:
        fits = unknown <= 5
    elif named:
        fits = unknown <= 3 and len(clause) <= 7 and not a_sentence
    else:
        has_a_word = unknown or (priced and any_has(clause, S.SOMEONE, S.THINGS, S.MAYBE_TERM))
        fits = bool(has_a_word) and unknown <= (4 if priced else 2) and not a_sentence
        fits = fits or (any_has(clause, S.MAYBE_TERM) and len(clause) <= 3 and not a_sentence)
    return Claim.SURE if fits else Claim.NONE


def wants_an_amount(words: list[Span]) -> bool:
    """Whether they tell of a purchase, all but its price."""
    opening = words if any_has(words[:1], S.ME) else words[:4]
    verbs = [span for span in opening if span.has(S.PAID, S.LOG) or span.word == "got paid"]
    doubting = (S.NOT, S.UNREAL, S.FOREIGN, S.OPINION, S.SOMEONE, S.UNIT)
    asking = (S.HINT, S.OPERATION, S.WIDEN, S.TOO, S.COMPARATIVE, S.CUE, S.ASKS)
    if not verbs or any_has(words, *doubting, *asking) or says(verbs[:1], "spend", "pay"):
        return False
    heading = says(verbs[:1], "spent") and any_has(words, S.WHEN) and not any_has(words, S.ME)
    return not heading and (any_has(words, S.TERM, S.KIND) or any_has(verbs, S.BUYS))
