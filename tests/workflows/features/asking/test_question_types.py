import pytest

from lib.language.language import language
from lib.language.senses import S
from lib.values.operations import INSIGHTS
from lib.values.settings import ChatSettings
from workflows.features.registry import FEATURES


@pytest.mark.parametrize("insight", INSIGHTS)
def test_an_insight_has_words_and_an_answer(insight):
    lexicon = language(ChatSettings().language).lexicon
    assert insight in {senses.get(S.OPERATION) for senses in lexicon.grammar.senses.values()}
    assert insight in FEATURES.answers
