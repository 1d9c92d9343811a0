"""A vocabulary that follows the log of usages is the one that reading every row gives."""

import random

import pytest

from lib.language.vocabulary import Vocabulary
from lib.ledger import usage
from tests.support import Chat, scratch_database
from workflows.features.registry import FEATURES
from workflows.state.message import Message
from workflows.steps.context_enrichment import enrich
from workflows.steps.context_enrichment.vocabularies import Vocabularies
from workflows.turn import Workflow

SHOPS = ["Quill Market", "QuillMarket", "Quince Mill", "Zorba Market", "Zorba", "Safeway"]
THINGS = ["lunch", "groceries", "quill pens", "coffee #Work", "taxi #work", "refund", "salary"]
OTHERS = [
    *("undo", "undo", "redo", "delete that", "delete the first lunch", "that was groceries"),
    *("make it {amount}", "it was at {shop}", "rename dining to eats", "merge coffee into dining"),
    *("remember that {shop} is always health", "remember that qm means {shop}"),
]


async def vocabulary_of(chat, database, vocabularies):
    return (
        await enrich(Message(chat.number, chat.now), database, FEATURES, vocabularies)
    ).vocabulary


def contents(vocabulary: Vocabulary):
    phrases = vocabulary.phrases
    return (
        *(vocabulary.mentions.usages, phrases.senses, phrases.words, phrases.openings),
        *(vocabulary.spending_categories, vocabulary.has_accounts, vocabulary.aliases),
    )


@pytest.mark.parametrize("seed", range(4))
async def test_following_the_log_equals_a_rebuild_on_any_replica(seed):
    draw = random.Random(seed)
    async with scratch_database() as database:
        replicas, follower = [Chat(Workflow(database)), Chat(Workflow(database))], Vocabularies()
        await replicas[0].say("lunch 5")
        first = await vocabulary_of(replicas[0], database, follower)
        for _ in range(80):
            entry = f"{draw.choice(THINGS)} {{amount}} at {{shop}}{draw.choice(['', ' on Visa'])}"
            text = draw.choice([entry, draw.choice(OTHERS)])
            chat = draw.choice(replicas)
            await chat.say(text.format(amount=draw.randint(3, 9), shop=draw.choice(SHOPS)))
            if draw.random() < 0.7:
                followed = await vocabulary_of(chat, database, follower)
                assert followed is first
                rebuilt = await vocabulary_of(chat, database, Vocabularies())
                assert contents(followed) == contents(rebuilt), text
        assert len(first.mentions.usages) > 5


async def test_a_replica_that_the_log_has_left_behind_reads_every_row(monkeypatch):
    monkeypatch.setattr(usage, "_VERSIONS_LOGGED", 2)
    async with scratch_database() as database:
        chat, follower = Chat(Workflow(database)), Vocabularies()
        await chat.say("lunch 5")
        await vocabulary_of(chat, database, follower)
        for shop in SHOPS[2:]:
            await chat.say(f"lunch 5 at {shop}")
        followed = await vocabulary_of(chat, database, follower)
        assert contents(followed) == contents(await vocabulary_of(chat, database, Vocabularies()))
        assert "quince mill" in followed.phrases.senses
