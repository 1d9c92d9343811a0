"""Memories and a chat's vocabulary, brought into agreement."""

from dataclasses import replace

from lib.intents.effects import Effect, Filing, LeaveOut, Naming, Project, Usual
from lib.language.vocabulary import Vocabulary
from lib.memory.recollection import Recollection
from lib.names import ALIAS
from lib.values.query import Field, Term
from lib.values.transactions import Kind
from lib.values.words import key_of, ways_to_write


def teach(vocabulary: Vocabulary, recollection: Recollection) -> Recollection:
    """Add the names that enabled memories give, and return the memories in today's names."""
    memories = tuple(
        replace(memory, effect=_current(memory.effect, vocabulary))
        for memory in recollection.memories
    )
    for effect in (memory.effect for memory in memories if memory.enabled):
        match effect:
            case Naming(phrase, term):
                vocabulary.teach(phrase, ALIAS, term)
                if term.field is Field.MERCHANT:
                    vocabulary.teach(key_of(term.name), Field.MERCHANT, term)
            case Project(tag):
                for form in vocabulary.language.lexicon.project_names:
                    phrase = key_of(form.format(tag=tag))
                    vocabulary.teach(phrase, ALIAS, Term(Field.TAG, tag, (tag,)))
            case Filing(Term(field=Field.MERCHANT) as merchant, category, as_transfer):
                usual = None if merchant.kind is Kind.TRANSFER else merchant.kind
                kind = Kind.TRANSFER if as_transfer else usual
                for phrase in {way for name in merchant.values for way in ways_to_write(name)}:
                    filed = replace(merchant, category=category, kind=kind)
                    vocabulary.teach(phrase, Field.MERCHANT, filed, overrules=True)
    return replace(recollection, memories=memories)


def _current(effect: Effect | None, vocabulary: Vocabulary) -> Effect | None:
    """Since it was kept, a category may have been renamed, or a merchant spelled a new way."""

    def now(term: Term) -> Term:
        if term.field is Field.CATEGORY:
            return vocabulary.category_now(term)
        seen: Term | None = vocabulary.phrases.get(key_of(term.name), term.field)
        if not seen or (term.field is Field.WORD and not term.unseen):
            return term
        values = tuple(dict.fromkeys(term.values + seen.values))
        return replace(seen, values=values, category=seen.category or term.category)

    match effect:
        case Naming(phrase, term):
            return Naming(phrase, now(term))
        case LeaveOut(terms):
            return LeaveOut(tuple(map(now, terms)))
        case Filing(subject, category, as_transfer):
            return Filing(now(subject), now(Term.of_category(category)).name, as_transfer)
        case Usual(entry, name) if entry.category:
            return Usual(replace(entry, category=now(Term.of_category(entry.category)).name), name)
    return effect
