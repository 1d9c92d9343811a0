import cmath
import math
from dataclasses import replace

import pytest

from lib.receipts.judging import receipt_in
from lib.receipts.layout import rows_of
from tests.lib.receipts.samples import batches, hints_for, words_on
from tests.lib.receipts.trial import verdicts

SAMPLES = [sample for batch in batches().values() for sample in batch]
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)


@each_sample
def test_a_flawless_reading_gives_what_is_printed(sample):
    read = receipt_in(rows_of([words_on(sample.text)]), hints_for(sample.chat))
    misses = [name for name, found in verdicts(sample.expected, read).items() if found != "right"]
    assert misses == sample.beyond_the_rules.split(), read


@pytest.mark.parametrize("degrees", [-14, 3, 90, 180, 262])
def test_rows_are_the_same_at_any_angle_and_in_any_order(degrees):
    turn = cmath.rect(1, math.radians(degrees))
    for sample in SAMPLES[:10]:
        words = words_on(sample.text)
        turned = [replace(w, centre=w.centre * turn, run=w.run * turn) for w in reversed(words)]
        assert [row.text for row in rows_of([turned])] == [row.text for row in rows_of([words])]
