"""What some spans say of one transaction: its merchant, category, note, date and kind."""

from datetime import date

from lib.intents.changing import Details
from lib.language.en.lexicon import lexicon
from lib.language.en.parsing import Parsed
from lib.language.en.senses import S
from lib.language.spans import Span, any_has, having, values
from lib.query import Field, Term
from lib.transactions import Kind

_FOOD = ("groceries", "dining", "coffee")
_SELL_ANYTHING = (*_FOOD, "shopping", "fuel", "travel", "health", "entertainment")
_NOT_SOLD_IN_SHOPS = ("bills", "other", "subscriptions")
_LONGEST_NAME = 4
_NAME_ENDS = (
    *(S.BREAK, S.PREPOSITION, S.WHEN, S.MONEY, S.NUMBER, S.SPELLED, S.HASHTAG, S.AND, S.ME),
    *(S.COPULA, S.PAID, S.FILLER, S.REFERS, S.NOT, S.ACCOUNT, S.KIND, S.CLOCK, S.AUXILIARY),
)


def details_of(spans: list[Span], parsed: Parsed, *, terse: bool) -> Details:
    """In a terse entry every unknown word is kept, as the note; in a chatty one only known things."""
    merchant, name_spans = merchant_in(spans, parsed, terse=terse)
    rest = [span for span in spans if span not in name_spans]
    things = [span for span in having(rest, S.TERM) if span[S.TERM].field is not Field.TAG]
    maybe = [term for term in values(rest, S.MAYBE_TERM) if term.field is not Field.MERCHANT]
    terms = [span[S.TERM] for span in things]
    kind = kind_in(spans, [*terms, *filter(None, [merchant])])
    category = _category(terms, merchant, maybe, kind)
    if kind is Kind.INCOME and not category and any(_is_pay(s.word) for s in having(spans, S.KIND)):
        category = parsed.dictionary.category("salary").name
    accounts = [span for span in having(rest, S.ACCOUNT) if kind is not Kind.TRANSFER]
    return Details(
        kind=kind,
        merchant=merchant.name if merchant else None,
        category=category or None,
        note=_note(rest, things, parsed, terse=terse, has_merchant=bool(merchant)) or None,
        account=parsed.dictionary.account(accounts[0].word).name if accounts else None,
        tags=tags_in(spans),
    )


def tags_in(spans: list[Span]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values(spans, S.HASHTAG)))


def day_in(span: Span, parsed: Parsed) -> date | None:
    """None if the span is longer than a day."""
    period = span[S.WHEN].resolve(parsed.calendar)
    return period.start if period.days == 1 else None


def kind_in(spans: list[Span], terms: list[Term]) -> Kind | None:
    kinds: list[Kind] = values(spans, S.KIND)
    words = [span.word for span in spans]
    got = next(
        (i for i, word in enumerate(words) if word in ("got", "get", "gave", "gave me")), None
    )
    if Kind.REFUND in kinds or (got is not None and "back" in words[got + 2 :]):
        returned = [s for s in having(spans, S.KIND) if s.word == "return"]
        if len(returned) < len(kinds) or not returned or len(spans) < 2 or "to" not in words:
            return Kind.REFUND
    if Kind.TRANSFER in kinds:
        return Kind.TRANSFER
    if Kind.INCOME in kinds or (
        words and "made" in words[:2] and not any_has(spans, S.SPEND, S.ROWS)
    ):
        return Kind.INCOME
    implied = {term.kind for term in terms}
    spends = any(span.word in ("spent", "bought", "paid") for span in spans)
    return implied.pop() if len(implied) == 1 and not spends else None


def _is_pay(word: str) -> bool:
    return word.startswith(("salar", "wage", "pay", "got paid", "was paid", "been paid", "my pay"))


def merchant_in(
    spans: list[Span], parsed: Parsed, *, terse: bool
) -> tuple[Term | None, list[Span]]:
    for index, span in enumerate(spans):
        if span.word in ("at", "from", "@") or (span.word in ("to", "in") and not terse):
            name = _name_from(spans[index + 1 :], parsed, sure=span.word in ("at", "from", "@"))
            if name:
                return _named(name, parsed), name
    for index, span in enumerate(spans):
        term = span.senses.get(S.TERM) or (span.has(S.UNKNOWN) and span.senses.get(S.MAYBE_TERM))
        neighbours = spans[max(0, index - 1) : index] + spans[index + 1 : index + 2]
        part_of_more = span.has(S.PART) and (any_has(neighbours, S.UNKNOWN, S.TERM) or not terse)
        if (
            term
            and term.field is Field.MERCHANT
            and not part_of_more
            and (terse or span.has(S.TERM))
        ):
            return term, [span]
    for index, span in enumerate(spans):
        after_a_verb = index and spans[index - 1].word in ("paid", "to")
        placed = not index or not spans[index - 1].has(S.PREPOSITION, S.DETERMINER, S.MY)
        if (
            span.has(S.UNKNOWN)
            and ((terse and placed) or after_a_verb)
            and _is_proper(span, parsed)
        ):
            name = _name_from(spans[index:], parsed, sure=True)
            return _named(name, parsed), name
    return None, []


def _is_proper(span: Span, parsed: Parsed) -> bool:
    capital = parsed.text[span.start].isupper() and span.start > 0 and not parsed.text.isupper()
    return span.word[0].isalpha() and (capital or not parsed.dictionary.is_common(span.word))


def _name_from(spans: list[Span], parsed: Parsed, *, sure: bool) -> list[Span]:
    """The name that starts here, if one does: "Zorbo", "Joe's Pizza", but not "the pub"."""
    article = spans[:1] if spans and spans[0].has(S.DETERMINER, S.MY) else []
    run: list[Span] = []
    for span in spans[len(article) :][:_LONGEST_NAME]:
        capital = parsed.text[span.start : span.end][:1].isupper()
        known = span.senses.get(S.TERM)
        if span.has(*_NAME_ENDS) or (run and not (capital or span.has(S.UNKNOWN) or _trade(known))):
            break
        if not run and known and known.field is Field.MERCHANT and not span.has(S.PART):
            return [span]
        run.append(span)
    if not run:
        return []
    first = run[0]
    if first.has(S.PART) and len(run) == 1:
        return run
    proper = (first.has(S.UNKNOWN, S.TERM, S.PLAIN) or len(run) > 1) and _is_proper(first, parsed)
    if first.has(S.TERM) and not first.has(S.PART):
        return run if len(run) > 1 and (proper or run[1].has(S.UNKNOWN)) and sure else []
    return run if proper or (sure and not article and first.has(S.UNKNOWN, S.PART)) else []


def _trade(term: Term | None) -> bool:
    """The "pizza" of "Joe's pizza"."""
    return term is not None and term.field is Field.WORD and term.name not in lexicon().meals


def _named(name: list[Span], parsed: Parsed) -> Term:
    only = name[0].senses.get(S.TERM) or name[0].senses.get(S.MAYBE_TERM)
    if len(name) == 1 and isinstance(only, Term) and only.field is Field.MERCHANT:
        return only
    typed = parsed.typed(name)
    spelled = (
        " ".join(word[:1].upper() + word[1:] for word in typed.split())
        if typed.islower()
        else typed
    )
    trades = [span[S.TERM].category for span in having(name, S.TERM) if not span.has(S.PART)]
    return Term(Field.MERCHANT, spelled, (spelled,), next(iter(trades), ""), unseen=True)


def _category(
    terms: list[Term], merchant: Term | None, maybe: list[Term], kind: Kind | None
) -> str:
    """The message's word first, then the chat's habit with the merchant, then general knowledge."""
    usual = merchant.category if merchant else ""
    if kind in (Kind.INCOME, Kind.TRANSFER):
        own = [term.category for term in [*terms, *filter(None, [merchant])] if term.kind is kind]
        return next(iter(own), "")
    named = [term for term in terms if term.field is Field.CATEGORY and len(term.values) == 1]
    # "Uber home" and "shopping at Aldi" name no category.
    named = [term for term in named if not (usual and term.name in ("home", "shopping"))]
    items = [term for term in terms if term.field is Field.WORD and term.category]
    if named and not (named[0].name == "home" and items):
        return named[0].name
    for item in items:
        food_by_shop = (
            item.category in _FOOD and usual in _FOOD and item.name not in lexicon().meals
        )
        specialist = usual not in _SELL_ANYTHING and item.name not in lexicon().meals
        if not (usual and (food_by_shop or specialist or item.category in _NOT_SOLD_IN_SHOPS)):
            return item.category
    food = (
        ["dining"]
        if any(len(term.values) > 1 for term in terms if term.field is Field.CATEGORY)
        else []
    )
    return usual or next(iter([*food, *(term.category for term in maybe)]), "")


def _note(spans: list[Span], things: list[Span], parsed: Parsed, *, terse: bool, has_merchant: bool) -> str:
    """With no merchant and nothing narrower, the user's own word for the category is kept."""
    kept = [span for span in things if span[S.TERM].field is Field.WORD or span.has(S.PART)]
    if terse:
        kept += having(spans, S.UNKNOWN, S.SOMEONE, S.MAYBE_TERM)
    else:
        kept += _objects(spans)
    kept = kept or ([] if has_merchant else things or having(spans, S.KIND, S.THINGS))
    if not kept:
        return ""
    order = sorted({*kept, *things} if terse else set(kept), key=lambda span: span.start)
    words = [_as_typed(order[0], parsed)]
    for before, span in zip(order, order[1:], strict=False):
        between = spans[spans.index(before) + 1 : spans.index(span)]
        joins = all(each.has(S.AND, S.PREPOSITION, S.DETERMINER, S.MY, S.PLAIN) for each in between)
        words += [each.word for each in between if joins] + [_as_typed(span, parsed)]
    return " ".join(words)


def _objects(spans: list[Span]) -> list[Span]:
    """The unknown words of "spent 20 on …" and "bought a …"."""
    found: list[Span] = []
    expecting = False
    for span in spans:
        if span.has(S.UNKNOWN) and expecting:
            found.append(span)
        elif not span.has(S.DETERMINER, S.MY, S.PLAIN, S.TERM) or span.has(S.PAID):
            expecting = span.word in ("on", "for") or span.has(S.PAID, S.KIND)
    return found


def _as_typed(span: Span, parsed: Parsed) -> str:
    """A repaired typo is kept repaired, so that a search finds it."""
    typed = parsed.typed([span])
    letters = "".join(filter(str.isalnum, typed.casefold()))
    return typed if letters == span.word.replace(" ", "") or not typed.isascii() else span.word
