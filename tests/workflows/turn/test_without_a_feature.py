"""A feature that no other stands on can be taken out of the registry."""

import pytest

from lib.replies.reply import ReplyKind
from workflows import turn
from workflows.features import context, highlights, memory, panel, registry
from workflows.state.feature import Features


def take_out(monkeypatch, *packages):
    gone = [package.FEATURE for package in packages]
    kept = (each for each in registry.FEATURES._features if each not in gone)
    monkeypatch.setattr(turn, "FEATURES", Features(*kept))


@pytest.mark.parametrize(
    ("package", "text"),
    [
        (panel, "open the panel"),
        (context, "what did we talk about"),
        (highlights, "turn off recall"),
        (memory, "list my memories"),
        (memory, "/export memories"),  # another feature reads this
    ],
)
async def test_its_words_are_not_understood_and_the_rest_works(chat, monkeypatch, package, text):
    assert (await chat.say(text)).kind is ReplyKind.INFO
    take_out(monkeypatch, package)
    assert (await chat.say(text)).kind in (ReplyKind.UNKNOWN, ReplyKind.CLARIFY)
    assert (await chat.say("lunch 12")).kind is ReplyKind.LOGGED
    assert (await chat.say("how much today?")).kind is ReplyKind.ANSWER


async def test_other_features_are_read_without_memory(chat, monkeypatch):
    take_out(monkeypatch, memory)
    for text in ("open the panel", "recap", "show my highlights", "list my files", "https://a.org"):
        assert (await chat.say(text)).kind is ReplyKind.INFO, text


async def test_a_button_whose_feature_is_gone_is_not_understood(chat, monkeypatch):
    await chat.say("/highlights")
    take_out(monkeypatch, highlights)
    assert "didn't understand" in (await chat.press("Conversations")).text
