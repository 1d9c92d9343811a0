"""How far a statement's words show that the user's money changed hands."""

from lib.intents.reading import Evidence
from lib.language.parsing import Parsed, number_of
from lib.language.readers.entries.clauses import Clause
from lib.language.readers.entries.dates import days_of_a_comment, looks_ahead
from lib.language.readers.entries.marks import HEDGES, Mark, Number
from lib.language.readers.entries.numbers import count_in, is_bare, is_small
from lib.language.readers.entries.statements import Statement
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, having, values
from lib.language.traits import Trait, Word, is_a_merchant

_FEW = 10
_HOURS_IN_A_DAY = 24
_MOST_STRAYS = 3
_LONGEST_BARE_NAME = 2
_LONG_PROSE = 25  # words


def evidence_of(statements: list[Statement], *, ordered: bool) -> dict[Statement, Evidence]:
    """A verb of paying holds for the list after it: "spent 14 on lunch and 36 at Zorbo"."""
    found, told = {}, False
    for statement in statements:
        main = statement.main
        told = statement.is_told or (told and statement.continues)
        is_of_an_errand = main.frame == "total" and statement.names_something
        if main.frame in ("total", "part") and (statements[1:] or not is_of_an_errand):
            found[statement] = Evidence.FIRM if statements[1:] else Evidence.NONE
        elif main.retracts and all(s.has(Word.GRATUITY) for s in having(main.spans, Trait.OPEN)):
            found[statement] = Evidence.NONE  # it corrects an earlier message
        elif price := statement.price:
            is_asked = main.is_asked and not ordered
            evidence = _evidence(statement, price, told=told, is_asked=is_asked)
            is_vague = bool(statements[1:]) and not _has_its_own_object(statement, told=told)
            found[statement] = min(evidence, Evidence.THIN) if is_vague else evidence
            if is_vague and _restates(statement, statements[0], found):
                found[statement] = Evidence.NONE
    if any(found.values()):
        found |= {each: Evidence.THIN for each in found if not found[each] and _is_listed(each)}
    return found


def _restates(statement: Statement, first: Statement, found: dict[Statement, Evidence]) -> bool:
    """It is the user's part of the first amount, and no second one: "dinner 90, I paid 45"."""
    says_no_more = not any_has(statement.spans, Trait.OPEN) and any_has(statement.spans, S.ME)
    return says_no_more and statement is not first and bool(found.get(first))


def _is_listed(statement: Statement) -> bool:
    """Beside an entry, it is offered too, so that a yes loses no money."""
    price, main = statement.price, statement.main
    if not price or main.retracts or price.has(Number.PERCENTAGE, Number.MAY_BE_A_WORD):
        return False
    is_a_fact = "present" in values(main.spans, S.COPULA) or any_has(main.spans, S.FOREIGN)
    is_of_something = statement.names_something or (
        any_has(main.spans, Trait.OPEN) and (main.frame is not None or not is_bare(price))
    )
    return is_of_something and not (is_small(price) or is_a_fact)


def is_unreal(statement: Statement, parsed: Parsed) -> bool:
    """Denied, planned, still to come, a habit, someone else's, or only a price."""
    spans, main = statement.spans, statement.main
    to_come = is_to_come(statement, parsed)
    only_a_rate = any_has(spans, S.RATE) and count_in(spans) is None
    subject = [span for span in main.spans if not span.has(S.UNKNOWN)][:2]
    anothers = not main.frame and any_has(subject, S.SOMEONE) and not any_has(spans, S.ME)
    return to_come or only_a_rate or anothers or any_has(main.strays, *HEDGES)


def is_to_come(statement: Statement, parsed: Parsed) -> bool:
    spans, is_past = statement.spans, statement.has("tells", "does")
    labels = having(spans, Mark.LABELS_A_PAYMENT, Mark.OF_AN_EVENT, Mark.AHEAD) if is_past else []
    labels += days_of_a_comment(statement, parsed)
    return looks_ahead([span for span in spans if span not in labels], parsed)


def may_be_pasted(parsed: Parsed) -> bool:
    """Long prose with one sum of money, in which the user never speaks of themselves."""
    is_long = len(parsed.text.split()) >= _LONG_PROSE
    has_one_sum = len(having(parsed.spans, S.MONEY)) == 1 and "\n" not in parsed.text
    return is_long and has_one_sum and not any_has(parsed.spans, S.ME, S.MY)


def wants_a_price(statement: Statement, remarks: list[Clause]) -> bool:
    main = statement.main
    verbs = main.match.spans("tells", "does", "order")
    is_told = any_has(verbs, Mark.NEEDS_A_PRICE) and not any_has(main.spans, Mark.TAKES_TIME)
    doubted = any(any_has(each.spans, S.ASKS, S.UNREAL, Mark.UNPAID, *AMOUNTS) for each in remarks)
    of_something = main.names_something or any_has(verbs, S.BUYS)
    return main.frame is not None and is_told and of_something and not doubted


def _has_its_own_object(statement: Statement, *, told: bool) -> bool:
    """Else it may restate another amount of the message: "dinner was 100, but I paid 40"."""
    own = [span for clause in statement.clauses for span in clause.spans]
    if any_has(own, Trait.KNOWN, S.KIND, S.WHEN, Mark.PLACE, Mark.PURPOSE, Mark.BEFORE_ITS_PARTS):
        return True
    is_governed = told or _gives(statement) or any_has(own, S.PREPOSITION)
    return statement.main.is_a_heading or (is_governed and any_has(own, Trait.OPEN))


def _evidence(statement: Statement, price: Span, *, told: bool, is_asked: bool) -> Evidence:
    if price.has(Number.PERCENTAGE):
        return Evidence.NONE
    if not statement.main.frame:
        offered = not is_asked and _is_worth_offering(statement, price)
        return Evidence.THIN if offered else Evidence.NONE
    if is_asked:
        return Evidence.THIN if statement.names_something else Evidence.NONE
    to_someone = _gives(statement) and any_has(statement.spans, S.SOMEONE, Mark.RECIPIENT)
    if told or (to_someone and not is_small(price)):
        unsure = _may_be_a_word(price) or _may_be_a_count(statement, price)
        return Evidence.THIN if unsure else Evidence.FIRM
    if _known_in(statement):
        if not (statement.has("comes") or _has_no_unread_clause(statement, price)):
            return Evidence.NONE if is_small(price) else Evidence.THIN
        unsure = _may_be_no_price(statement, price) if is_bare(price) else _may_be_a_time(price)
        return Evidence.THIN if unsure else Evidence.FIRM
    return _by_a_name(statement, price)


def _has_no_unread_clause(statement: Statement, price: Span) -> bool:
    """A clause that fits no frame may still tell of an errand, whose cost the next one gives."""
    unfitted = [clause for clause in statement.clauses if not clause.frame]
    errands = all(any_has(clause.spans, S.PAID, Mark.GOES) for clause in unfitted)
    return not unfitted or (errands and not is_bare(price))


def _known_in(statement: Statement) -> list[Span]:
    asides = statement.filling("aside")
    known = [span for span in having(statement.spans, Trait.KNOWN) if span not in asides]
    return known or [span for span in asides if is_a_merchant(span)]


def _may_be_no_price(statement: Statement, price: Span) -> bool:
    """Of a bare number beside something known, with no verb of paying."""
    main, at_a_shop = statement.main, any(map(is_a_merchant, statement.spans))
    loose = [
        span for span in statement.filling("loose") if not span.has(Trait.KNOWN, Word.DESCRIBES)
    ]
    if not at_a_shop and any(is_small(price) or not span.has(Trait.NAME_LIKE) for span in loose):
        return True
    if price.has(Number.UNIT_PRICE):
        return False
    may_be_an_hour = is_small(price) and any_has(main.match.spans("does"), Mark.GOES)
    if may_be_an_hour or price.has(Number.MAY_BE_A_LABEL) or _may_be_a_word(price):
        return True
    if price.has(Number.MAY_BE_HEADS) and not price.has(Number.SMALL_PRICE):
        return not (at_a_shop and statement.has("does")) or any_has(main.spans, Trait.MEAL)
    is_money = _gives(statement) or any_has(main.spans, Word.OWN_MONEY, Word.EARNED)
    if price.has(Number.BEFORE_A_NOUN) and not price.has(Number.AFTER_A_THING):
        is_paid = is_money and not (is_small(price) or price.has(Number.BEFORE_A_PLURAL))
        return (statement.has("does") and not is_paid) or (
            number_of(price) < _FEW and not at_a_shop
        )
    # "Got 95 on the exam", where "got pizza for 22" names what was got.
    comes_first = having(main.spans, Number.PRICE, Trait.KNOWN)[:1] == [price]
    return main.frame == "did" and comes_first and not (is_money or at_a_shop)


def _may_be_a_count(statement: Statement, price: Span) -> bool:
    """As in "made 20 sandwiches" and "we won 3"."""
    verbs = having(statement.main.spans, Mark.TAKES_THINGS)
    if not verbs or not is_bare(price) or price.has(Number.AFTER_A_THING, Number.UNIT_PRICE):
        return False
    between = [each for each in statement.main.spans if verbs[0].start < each.start < price.start]
    if any_has(between, Trait.KNOWN, S.PREPOSITION, S.DETERMINER, S.MY):
        return False
    is_alone = is_small(price) and not any_has(statement.spans, S.TERM)
    return price.has(Number.BEFORE_A_PLURAL) or is_alone


def _may_be_a_time(price: Span) -> bool:
    is_labelled = price.has(Number.MAY_BE_A_LABEL) and not price.has(S.MONEY, Number.UNIT_PRICE)
    return is_labelled and number_of(price) < _HOURS_IN_A_DAY


def _may_be_a_word(price: Span) -> bool:
    return price.has(Number.MAY_BE_A_WORD) and not price.has(Number.AFTER_A_THING)


def _gives(statement: Statement) -> bool:
    return any_has(statement.filling("does"), S.SPEND, Mark.HANDS_OVER)


def _by_a_name(statement: Statement, price: Span) -> Evidence:
    """With nothing known and no verb of paying."""
    words = having(statement.spans, Trait.OPEN)
    names, places = having(words, Trait.NAME_LIKE), having(words, Mark.PLACE, Mark.PURPOSE)
    acts = statement.has("order", "comes") or _gives(statement)
    if price.has(S.MONEY):
        if names or places or (words and acts):
            return Evidence.FIRM
        return Evidence.THIN if words or acts or statement.main.frame == "did" else Evidence.NONE
    if any_has(names, Mark.PLACE) and not (is_small(price) or statement.has("loose", "does")):
        return Evidence.FIRM
    if not words or price.has(Number.MAY_BE_A_WORD, Number.MAY_BE_HEADS):
        return Evidence.NONE
    is_a_name = len(words) <= _LONGEST_BARE_NAME or words == names
    offered = acts or not is_bare(price) or (is_a_name and (names or not statement.has("does")))
    return Evidence.THIN if offered else Evidence.NONE


def _is_at_a_shop(price: Span, spans: list[Span]) -> bool:
    after = spans[spans.index(price) + 1 :][:2] if price in spans else []
    return any_has(after[:1], S.PREPOSITION) and any(map(is_a_merchant, after))


def _is_worth_offering(statement: Statement, price: Span) -> bool:
    """No frame fits, yet the evidence is there."""
    strays, spans = statement.main.strays, statement.main.spans
    if any_has(strays, S.ASKS, S.VERB, S.SWITCH):
        return False
    if statement.has("tells"):
        return not price.has(Number.MAY_BE_A_WORD)
    if any_has(strays, S.COPULA, Mark.ADDRESSES) or len(strays) > _MOST_STRAYS:
        return False
    if is_bare(price):
        is_backed = any_has(spans, S.SPEND, S.LOG, S.PAID) or _is_at_a_shop(price, spans)
        return is_backed and not is_small(price) and bool(_known_in(statement))
    return bool(_known_in(statement)) or any_has(spans, S.SPEND)
