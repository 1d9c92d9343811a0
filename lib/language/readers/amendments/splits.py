""" "30 of that was home", "split 30 off the Costco one into home"."""

from lib.intents.changing import Verb
from lib.language.english import occurs
from lib.language.parsing import Parsed, is_amount
from lib.language.readers.amendments.orders import Order, asks_a_question, order_at
from lib.language.readers.amendments.targets import Target, stated_target, target_after
from lib.language.readers.amendments.values import new_details
from lib.language.senses import S
from lib.language.spans import Span, any_has, says
from lib.reading import Amendment, Reading


def read_split(words: list[Span], parsed: Parsed) -> Order | None:
    amounts = [span for span in words if is_amount(span) and not span.has(S.ONE)]
    if len(amounts) != 1 or asks_a_question(words):
        return None
    at = words.index(amounts[0])
    ordered = any(span.opens_with("split", "carve") for span in words[:at])
    if not (ordered or _assigns_a_part(words, at)):
        return None
    if says(words[at + 1 : at + 2], "of", "off", "from"):
        target = target_after(words, at + 1)
    else:
        target = stated_target(words[:at], 1 if ordered else None) or Target([])
    details = new_details([span for span in words[at:] if span not in target.spans], [], parsed)
    if not (details.amount and details.category):
        return None
    return Order(Reading(Amendment(Verb.SPLIT, target.reference(parsed), details)), sure=True)


def _assigns_a_part(words: list[Span], amount_at: int) -> bool:
    of_a_row = words[amount_at + 1].opens_with("of", "out")
    of_a_row |= occurs("EDGE and NUMBER|MONEY COPULA", words)  # after another part
    of_a_row |= says(words[:amount_at], "of that", "of it", "of this", "from this", "from that")
    of_a_row |= occurs("from|of REFERS", words[:amount_at])
    terse = occurs("EDGE NUMBER|MONEY of_it|of_that|of REFERS? TERM EDGE", words)  # "25 of it pets"
    assigns = terse or any_has(words, S.COPULA, S.BECOMES) or order_at(words, Verb.EDIT) is not None
    return of_a_row and assigns
