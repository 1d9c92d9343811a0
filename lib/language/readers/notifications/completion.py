"""Evidence that money has moved. The weaker it is, the fewer unknown words may stand beside it."""

from lib.language.readers.notifications.marks import VERBS, Mark
from lib.language.readers.notifications.notice import Notice
from lib.language.spans import Span, any_has, having

_MOST_UNKNOWN_BESIDE_A_VERB, _MOST_UNKNOWN_BESIDE_A_STATUS = 2, 1


def has_happened(notice: Notice, amount: Span) -> bool:
    if notice.fits("sales_talk") and not notice.is_booked:
        return False
    body, sentence = notice.body(amount), notice.sentence(amount)
    unknown, told = _unknown(sentence, notice), notice.filling("way", "told", "signed")
    if verbs := [span for span in sentence if span in body and span in told]:
        is_tied = any(not _has_another_object(verb, amount, unknown) for verb in verbs)
        is_tied &= notice.filling("what", "thing_received").isdisjoint(unknown)
        return len(unknown) <= (_MOST_UNKNOWN_BESIDE_A_VERB if is_tied else 0)
    if not set(sentence) <= set(body) or _may_only_be_arranged(body, notice):
        return False
    if any_has(sentence, Mark.DONE):
        return len(unknown) <= _MOST_UNKNOWN_BESIDE_A_STATUS
    is_a_record = notice.is_booked or any_has(body, Mark.DATE, Mark.DONE, *VERBS)
    return is_a_record and not unknown


def _has_another_object(verb: Span, amount: Span, unknown: list[Span]) -> bool:
    """As in "sent you a link for Rs 900"."""
    return any(verb.start < span.start < amount.start for span in unknown)


def _may_only_be_arranged(body: list[Span], notice: Notice) -> bool:
    """A mandate is "successful" when it is set up, and a code "approves" a purchase."""
    arrangements = notice.covered_by("arrangement") - notice.filling("what", "carried_out")
    return not any_has(body, *VERBS) and not arrangements.isdisjoint(body)


def _unknown(sentence: list[Span], notice: Notice) -> list[Span]:
    """A word with a capital is taken for a name."""
    names = notice.filling("name", "merchant", "payee", "payer", "description", "address")
    words = (span for span in having(sentence, Mark.NAME) if span not in names)
    return [span for span in words if notice.parsed.typed([span]).islower()]
