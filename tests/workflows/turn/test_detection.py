import pytest

from lib.conversation.context import Context
from lib.conversation.detection import detect
from lib.values.query import Query
from tests.workflows.turn.language import read

ASKED = Context().asking(Query())


@pytest.mark.parametrize(
    ("text", "kind", "confidence", "reason"),
    [
        ("how about dining?", "category change", "high", "linking word"),
        ("dining", "category change", "medium", "bare subject"),
        ("and last week?", "timeframe change", "high", "linking word"),
        ("last week", "timeframe change", "medium", "bare subject or period"),
        ("compared to last month", "comparison", "high", "comparison"),
        ("which ones?", "elaboration", "high", "reference"),
        ("by merchant", "elaboration", "medium", "neither subject nor period"),
        ("how about tacos?", "category change", "low", "not known"),
        ("how much on dining last month?", None, "high", "its own period"),
        ("lunch 12.50", None, "high", "not a question"),
    ],
)
def test_detection_gives_a_type_a_confidence_and_a_reason(text, kind, confidence, reason):
    detection = detect(read(text), ASKED)
    assert (detection.type, detection.confidence) == (kind, confidence)
    assert reason in detection.reason


def test_nothing_follows_up_on_nothing():
    assert not detect(read("how about dining?"), Context()).follows_up
