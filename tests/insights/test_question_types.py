import pytest

from lib.language.english import lexicon
from lib.language.senses import S
from lib.operations import INSIGHTS
from workflows.answering.insights import ANSWERERS


@pytest.mark.parametrize("insight", INSIGHTS)
def test_an_insight_has_words_and_an_answer(insight):
    assert insight in {senses.get(S.OPERATION) for senses in lexicon().grammar.senses.values()}
    assert insight in ANSWERERS
