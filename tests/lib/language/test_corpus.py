"""Each language reads its own corpus as that says."""

from functools import cache
from importlib.resources import files
from unittest.mock import patch

import pytest

from lib.language.explanation import summary
from lib.language.frames import Frames
from lib.language.language import language
from tests.lib.language.corpus import Corpus, unmet

LANGUAGES = [
    language(each.name) for each in files("lib.languages").iterdir() if (each / "senses").is_dir()
]


def each_file(subfolder):
    found = [(each, name) for each in LANGUAGES for name in each.folder.names(subfolder)]
    return pytest.mark.parametrize(
        ("spoken", "name"), [pytest.param(*each, id=f"{each[0].code}-{each[1]}") for each in found]
    )


def with_parts(spans):
    for span in spans:
        yield span
        yield from with_parts(span.parts)


def made_by(rule, text, corpus):
    parsed = corpus.parse(text)
    spans = with_parts([*parsed.with_lists, *parsed.with_references])
    return [corpus.describe(dict(span.senses)) for span in spans if span.source == rule]


@pytest.mark.parametrize("spoken", LANGUAGES, ids=lambda each: each.code)
def test_every_pattern_compiles_and_can_open_a_match(spoken):
    """Patterns are compiled when first tried, so a bad one would otherwise fail only in a turn."""
    rules = (rule for stage in spoken.folder.names("rules") for rule in spoken.grammar(stage).rules)
    frames = (
        frame for group in spoken.folder.names("frames") for frame in spoken.frames(group).frames
    )
    patterns = [each.pattern for each in (*rules, *spoken.marks.marks, *frames)]
    assert patterns
    assert [pattern.text for pattern in patterns if not pattern.opening] == []


@each_file("corpus/rules")
def test_rules_make_what_their_examples_say(spoken, name):
    corpus, misses = Corpus(spoken, f"rules/{name}"), []
    for rule, examples in corpus.sections.items():
        misses += [(rule, text) for text in examples["not"] if made_by(rule, text, corpus)]
        for text, expected in examples["gives"].items():
            made = made_by(rule, text, corpus)
            if all(unmet(expected, each) for each in made):
                misses.append((rule, text, made))
    assert not misses


@cache
def read_through(spoken, name):
    """What was misread in a file of the corpus, and the frames that fitted its messages."""
    corpus, misses, used = Corpus(spoken, f"readings/{name}"), [], set()

    def noting(search):
        def searched(frames, spans):
            for frame, match in search(frames, spans):
                used.add((frames, frame))
                yield frame, match

        return searched

    with patch.multiple(Frames, fitting=noting(Frames.fitting), within=noting(Frames.within)):
        for examples in corpus.sections.values():
            for text, expected in examples.items():
                reading = summary(corpus.read(text), corpus.calendar)
                if wanted := unmet(expected, reading):
                    misses.append(f"{text!r} wants {wanted}, and is {reading}")
    return misses, used


@each_file("corpus/readings")
def test_messages_are_read_as_the_corpus_says(spoken, name):
    misses, _ = read_through(spoken, name)
    assert not misses, "\n".join(misses)


@each_file("corpus/frames")
def test_frames_that_no_reader_tries_fit_their_examples(spoken, name):
    corpus = Corpus(spoken, f"frames/{name}")

    def fits(frame, text):
        return frame in dict(spoken.frames(name).fitting(corpus.parse(text).inner))

    for frame, examples in corpus.sections.items():
        tried = [*examples["fits"], *examples["not"]]
        assert [text for text in tried if fits(frame, text)] == examples["fits"]


@pytest.mark.parametrize("spoken", LANGUAGES, ids=lambda each: each.code)
def test_every_frame_fits_a_message_of_the_corpus(spoken):
    names = spoken.folder.names("corpus/readings")
    used = {frame for name in names for frame in read_through(spoken, name)[1]}
    unused = {
        f"{group}: {frame.name}"
        for group in spoken.folder.names("frames")
        if group not in spoken.folder.names("corpus/frames")
        for frame in spoken.frames(group).frames
        if (spoken.frames(group), frame.name) not in used
    }
    assert not unused, ", ".join(sorted(unused))
