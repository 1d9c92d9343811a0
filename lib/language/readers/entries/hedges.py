"""The words that keep a clause with an amount from being logged."""

from lib.language.details import period_in
from lib.language.english import lexicon, occurs
from lib.language.parsing import Parsed, is_amount
from lib.language.senses import AMOUNTS, S
from lib.language.spans import Span, any_has, having, neighbours, says, values
from lib.transactions import Kind

_HEAD_COUNTS = "2 3 4 5 6 two three four five six".split()


def is_unreal(clause: list[Span], parsed: Parsed) -> bool:
    """Denied, planned, still to come, a habit, or someone else's."""
    words = [span for span in clause if not span.has(S.LOG, S.TERM)]
    planned = any(not span.has(S.FILLER, S.PREPOSITION) for span in having(words, S.UNREAL))
    periods = (period_in(span, parsed) for span in having(words, S.WHEN))
    to_come = any(period and period.start > parsed.calendar.today for period in periods)
    return (
        planned or to_come or any(values(words, S.PER)) or _is_denied(words) or _is_anothers(words)
    )


def _is_denied(words: list[Span]) -> bool:
    """Not by the "no" of "no, lunch 12", nor by "30 instead of 45"."""
    return any(
        span.has(S.NOT)
        and not is_amount(after)
        and not (span is words[0] and span.has(S.CORRECTION))
        for _, span, after in neighbours(words)
    )


def _is_anothers(words: list[Span]) -> bool:
    """ "My brother paid 40", but not "my brother paid me 40" or "lunch with my brother was 40"."""
    verb = next(iter(having(words, S.PAID, S.SPEND, S.KIND, S.AUXILIARY, S.COPULA)), None)
    if verb is None or verb.has(S.KIND) or verb.senses.get(S.COPULA) == "past":
        return False
    before = words[: words.index(verb)]
    return any_has(before[-2:], S.SOMEONE) and not any_has(before, S.ME, S.PREPOSITION)


def may_be_misread(clause: list[Span]) -> bool:
    """Whether it is worth a question, though it reads as an entry."""
    may_be_a_plan = occurs("UNKNOWN spend|buy|pay", clause)  # "mght spend 500"
    recurs = any(span.opens_with("every", "each") for span in having(clause, S.EVERY))
    others = (_may_be_anothers, _may_be_no_income, _may_count_people)
    return may_be_a_plan or recurs or any(may_be(clause) for may_be in others)


def _may_count_people(clause: list[Span]) -> bool:
    """ "Dinner for 2", with no verb to make it a price and no other number."""
    if len(having(clause, *AMOUNTS)) != 1 or any_has(clause, S.PAID, S.SPEND, S.MONEY):
        return False
    return says(clause, *lexicon().meals, "meal", "table") and any(
        before.word == "for" and span.word in _HEAD_COUNTS for before, span, _ in neighbours(clause)
    )


def _may_be_anothers(clause: list[Span]) -> bool:
    """ "Sarah paid for dinner": it may yet be the household's money."""
    subject = clause[:2] if any_has(clause[:1], S.MY) else clause[:1]
    verb = clause[len(subject) : len(subject) + 1]
    named = any_has(subject, S.UNKNOWN) and says(verb, "paid", "bought", "spent", "covered")
    related = any_has(subject, S.SOMEONE) and any_has(verb, S.PAID, S.PLAIN)
    return (named or related) and not any_has(clause, S.ME, S.KIND)


def _may_be_no_income(clause: list[Span]) -> bool:
    """ "Bonus pack 6", "salary for the nanny", "received my Amazon order"."""
    for at, (_, span, after) in enumerate(neighbours(clause)):
        if not (span.has(S.KIND) or (span.has(S.TERM) and span[S.TERM].kind)):
            continue
        buys = any(not term.kind for term in values(clause[at + 1 :], S.TERM))
        paid_out = buys and after.word == "for" and span.senses.get(S.KIND) is not Kind.REFUND
        a_verb = span.word.endswith(("ed", " me", " back", "sold", "won", "paid"))
        delivered = buys and span.word == "received" and after.has(S.MY)
        if delivered or (not a_verb and (paid_out or after.has(S.THINGS, S.UNIT))):
            return True
    return False
