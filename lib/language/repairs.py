"""Shorthand written out, and typos mended. A real word is never turned into another."""

import re
from collections.abc import Sequence

from lib.language.dictionary import ChatDictionary
from lib.language.morphology import Morphology
from lib.language.senses import S
from lib.language.spelling import IN_A_PHRASE, WordList, is_one_slip, is_plainly_mistyped, near
from lib.language.tokens import Shape, Token
from lib.values.query import Field, Term

# Searching for a repair is the dearest step, and a message of nothing but typos is none of ours.
_MOST_REPAIRS = 40
_LONGEST_WORD = 30
_LONGEST_ACRONYM = 5
_SHORT = 4
_STRETCHED = re.compile(r"(.)\1{2,}")
_REPEATED = re.compile(r"(.{2,4}?)\1+")
_APOSTROPHE = re.compile("[’‘`´]")


def repaired(tokens: Sequence[Token], text: str, dictionary: ChatDictionary) -> list[Token]:
    lexicon, morphology = dictionary.lexicon, dictionary.lexicon.morphology
    tokens = [each for token in tokens for each in _without_clitic(token, text, morphology)]
    result: list[Token] = []
    attempts = 0
    for index, token in enumerate(tokens):
        before = result[-1].word if result else ""
        after = tokens[index + 1].word if index + 1 < len(tokens) else ""
        words = [token.word]
        if morphology.has_cases and (base := _as_in_a_name(token.word, result, after, dictionary)):
            result.append(token._replace(word=base))
            continue
        if result and _ends_shorthand(token, result[-1]):
            continue
        if token.shape is not Shape.WORD or token.word in dictionary.vocabulary.phrases.senses:
            pass
        elif written_out := morphology.contractions.get(_with_apostrophes(token, text)):
            words = written_out.split()
        elif token.word in lexicon.respellings and (tokens[1:] or token.word[3:]):
            touches = _touches_digits(index, tokens, morphology)
            touches = touches or _is_an_initial(index, tokens, dictionary)
            words = words if touches else [lexicon.respellings[token.word]]
        elif _is_known(token.word, before, after, dictionary):
            pass
        elif bases := _base_forms(token.word, dictionary):
            words = bases
        elif plain := _unstretched(token.word, dictionary):
            words = [plain]
        elif attempts < _MOST_REPAIRS:
            attempts += 1
            mended = _mended(token.word, before, after, dictionary)
            words = mended if mended and not _is_meant(token, mended, text) else words
        result += [token if word == token.word else _as(word, token) for word in words]
    return result


def _with_apostrophes(token: Token, text: str) -> str:
    return _APOSTROPHE.sub("'", text[token.start : token.end].lower())


def _without_clitic(token: Token, text: str, morphology: Morphology) -> list[Token]:
    """The "ll" of "I'll" is a word of its own."""
    if token.shape is not Shape.WORD or not token.word.endswith(morphology.clitics):
        return [token]
    host, _, clitic = _with_apostrophes(token, text).rpartition("'")
    if not host or clitic not in morphology.clitics:
        return [token]
    cut = token.end - len(clitic)
    return [
        token._replace(word=token.word.removesuffix(clitic), end=cut - 1),
        token._replace(word=clitic, start=cut),
    ]


def _as_in_a_name(
    word: str, before: list[Token], after: str, dictionary: ChatDictionary
) -> str | None:
    """The form in which a name has the word. It is no repair, so it raises no doubt."""
    lexicon, bases = dictionary.lexicon, dictionary.lexicon.morphology.bases
    if word in lexicon.grammar.senses or word in lexicon.respellings:
        return None
    books, forms = (dictionary.vocabulary.phrases, lexicon.names), [word, *bases(word)]
    heads = [" ".join(token.word for token in before[-count:]) for count in (1, 2)]
    tails = [after, *bases(after)]
    for form in forms:
        pairs = [*(f"{head} {form}" for head in heads), *(f"{form} {tail}" for tail in tails)]
        if any(pair in book.senses or pair in book.openings for book in books for pair in pairs):
            return form
    alone = () if dictionary.senses_of(word) else forms
    return next((form for form in alone if any(form in book.senses for book in books)), None)


def _base_forms(word: str, dictionary: ChatDictionary) -> list[str]:
    """The known word that this is a form of, or else the two that it is a compound of."""
    morphology = dictionary.lexicon.morphology

    def listed(form: str) -> str | None:
        forms = [form, *morphology.bases(form)] if morphology.reduces_to_base else [form]
        return next((f for f in forms if any(f in book.words for book in dictionary.books)), None)

    if morphology.reduces_to_base and (base := listed(word)):
        return [base]
    for halves in morphology.halves(word):
        first, last = map(listed, halves)
        if first and last and dictionary.senses_of(first) and dictionary.senses_of(last):
            return [first, last]
    return []


def _unstretched(word: str, dictionary: ChatDictionary) -> str | None:
    """ "Muchhhh", "coffeeee", "nonono"."""
    lexicon = dictionary.lexicon
    if _STRETCHED.search(word):
        forms = [_STRETCHED.sub(kept, word) for kept in (r"\1\1", r"\1")]
        written_out = (lexicon.respellings.get(form, form) for form in forms)
        books = dictionary.books
        return next((f for f in written_out if any(f in book.words for book in books)), None)
    repeated = _REPEATED.fullmatch(word)
    if repeated and S.CORRECTION in lexicon.grammar.senses.get(repeated[1], ()):
        return repeated[1]
    return None


def _as(word: str, token: Token) -> Token:
    return token._replace(word=word, spellings=(token.word,))


def near_miss(word: str, dictionary: ChatDictionary) -> Term | None:
    """A category or merchant that a real word is one slip from: worth asking, never assuming."""
    vocabulary = dictionary.vocabulary
    names = WordList([*vocabulary.spending_categories, *vocabulary.phrases.words], shortest=4)
    found = (dictionary.senses_of(name).get(S.TERM) for name in near(word, [names], bool))
    return next((term for term in found if term and term.field is not Field.WORD), None)


def _is_meant(token: Token, mended: list[str], text: str) -> bool:
    """ "CSAT" is no typo for "cat", nor "Kidspace" two words."""
    typed = text[token.start : token.end]
    an_acronym = typed.isupper() and not text.isupper() and len(typed) <= _LONGEST_ACRONYM
    return an_acronym or (len(mended) > 1 and typed.istitle() and token.start > 0)


def _touches_digits(index: int, tokens: Sequence[Token], morphology: Morphology) -> bool:
    """The "nd" of "2nd", the "R" of "R 250"."""
    token, before, after = (
        tokens[index],
        tokens[max(0, index - 1) : index],
        tokens[index + 1 : index + 2],
    )
    suffix = any(t.shape is Shape.DIGITS and t.end == token.start for t in before)
    prefix = any(
        t.shape is Shape.DIGITS
        and (t.start == token.end or token.word in morphology.kept_before_a_number)
        for t in after
    )
    return suffix or prefix


def _is_an_initial(index: int, tokens: Sequence[Token], dictionary: ChatDictionary) -> bool:
    """The "w" of "w/o", "A&W" and "W H Smith"."""
    letter = tokens[index]
    if letter.word[1:]:
        return False
    if index and tokens[index - 1].word == "&" and tokens[index - 1].end == letter.start:
        return True
    following = next((t.word for t in tokens[index + 1 : index + 3] if t.shape is Shape.WORD), "")
    pair = f"{letter.word} {following}"
    return any(pair in book.senses or pair in book.openings for book in dictionary.books)


def _ends_shorthand(mark: Token, before: Token) -> bool:
    """The slash of "w/"."""
    is_a_letter = bool(before.spellings) and before.end - before.start == 1
    return mark.word == "/" and mark.start == before.end and is_a_letter


def _is_known(word: str, before: str, after: str, dictionary: ChatDictionary) -> bool:
    """A word of a well-known name counts only beside the rest of that name."""
    listed = word in dictionary.lexicon.grammar.words or word in dictionary.vocabulary.phrases.words
    if listed or len(word) > _LONGEST_WORD or dictionary.senses_of(word):
        return True
    pairs = (f"{before} {word}".strip(), f"{word} {after}".strip())
    return any(" " in p and (dictionary.may_go_on(p) or dictionary.senses_of(p)) for p in pairs)


def _mended(word: str, before: str, after: str, dictionary: ChatDictionary) -> list[str]:
    if not (dictionary.lexicon.word_list or dictionary.lexicon.own_common_words):
        return []  # a typo can't be told from a real word

    def fit(candidate: str) -> int:
        pairs = (f"{before} {candidate}", f"{candidate} {after}")
        in_a_phrase = any(pair in book.senses for pair in pairs for book in dictionary.books)
        in_a_phrase = in_a_phrase or dictionary.inseparable(before, candidate)  # "this weel"
        return IN_A_PHRASE * in_a_phrase + bool(dictionary.senses_of(candidate))

    lexicon = dictionary.lexicon
    lists = [
        WordList(dictionary.vocabulary.phrases.words, shortest=4),
        WordList(lexicon.core_words),
        WordList(
            dictionary.lexicon.name_words, dictionary.lexicon.shortest_mended_name, most_edits=1
        ),
    ]
    # Three letters say too little, unless the word beside them completes a name.
    own = near(word, [WordList(dictionary.vocabulary.phrases.words)], fit) if len(word) == 3 else []
    candidates = [each for each in own if fit(each) > 1] or near(word, lists, fit)
    if before and len(word) <= _SHORT:  # yes, no and the like are whole messages
        candidates = [each for each in candidates if S.REQUEST not in dictionary.senses_of(each)]
    if len(word) < _SHORT:  # any three letters are near some currency's code
        candidates = [each for each in candidates if S.CURRENCY not in dictionary.senses_of(each)]
    if not dictionary.lexicon.word_list:  # a short list lacks many real words
        candidates = [each for each in candidates if is_plainly_mistyped(word, each)]
    # A verb of paying is evidence enough to write, so it is not guessed from two slips.
    candidates = [c for c in candidates if is_one_slip(word, c) or not _pays(c, dictionary)]
    may_be_two = dictionary.lexicon.word_list and not candidates
    halves = _run_together(word, dictionary) if may_be_two else []
    if (candidates or halves) and not dictionary.is_common(word):
        one_meaning = len({dictionary.senses_of(each).get(S.TERM) for each in candidates}) == 1
        return [min(candidates)] if one_meaning else halves
    longer = dictionary.names.shortened(word)
    return [longer.name] if longer else []


def _pays(word: str, dictionary: ChatDictionary) -> bool:
    return not dictionary.senses_of(word).keys().isdisjoint((S.PAID, S.KIND))


def _run_together(word: str, dictionary: ChatDictionary) -> list[str]:
    """ "Lastmonth"."""
    for cut in range(2, len(word) - 1):
        halves = [word[:cut], word[cut:]]
        if all(
            half in dictionary.lexicon.grammar.senses or dictionary.names.taught(half)
            for half in halves
        ):
            return halves
    return []
