import io
import subprocess
import sys
import threading
import warnings
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from PIL import Image

from tests.support import labels
from tests.workflows.features.year import (
    FEBRUARY,
    MARCH,
    NOVEMBER,
    TODAY,
    Row,
    as_file,
    earned,
    spent,
)
from workflows.features.charts import drawing
from workflows.features.charts.lettering import compact, legible
from workflows.features.charts.shapes import Bars, Columns, Level, RunningTotals


@pytest.fixture
def plots(monkeypatch):
    """What was drawn. Drawing must be off the event loop, and warn of nothing."""
    drawn, draw = [], drawing.draw

    def noting(chart):
        assert threading.current_thread() is not threading.main_thread()
        drawn.append(chart.plot)
        with warnings.catch_warnings(action="error"):
            return draw(chart)

    monkeypatch.setattr(drawing, "draw", noting)
    return drawn


@pytest.mark.parametrize(
    ("question", "shape"),
    [
        ("dining this month", RunningTotals),
        ("dining vs groceries last year", RunningTotals),
        ("am I on track?", RunningTotals),
        ("spending by category", Bars),
        ("spending yesterday", Bars),
        ("top 5 purchases last month", Bars),
        ("what share of my spending is dining?", Bars),
        ("why was November so high?", Bars),
        ("cash flow last month", Bars),
        ("cash flow last year", Columns),
        ("groceries by week this year", Columns),
        ("coffee by day last year", Columns),
        ("how much on fuel ever?", Columns),
    ],
)
async def test_the_picture_suits_the_question_and_changes_no_figure(chat, plots, question, shape):
    plain = await chat.say(question)
    charted = await chat.say("chart it")
    assert (charted.figures, charted.rows) == (plain.figures, plain.rows)
    assert charted.text.startswith(plain.text)
    assert [type(plot) for plot in plots] == [shape]
    assert Image.open(io.BytesIO(charted.files[0].content)).width == 1080
    assert not plain.files


async def test_the_button_draws_this_month_against_the_last_with_the_budget(chat, plots):
    await chat.say("budget 400 for dining")
    await chat.say("dining this month")
    reply = await chat.press("Chart")
    (plot,) = plots
    for series, (first, last) in ((plot.own, MARCH), (plot.other, FEBRUARY)):
        days = (first + timedelta(n) for n in range(last.day))
        assert series.values == tuple(spent((first, day), "dining") for day in days)
    assert (len(plot.labels), plot.level) == (31, Level("Budget", 400))
    assert f"Last month: ${spent(FEBRUARY, 'dining')}" in reply.text
    assert "Chart" not in labels(reply)


async def test_a_trend_is_drawn_unasked(chat, plots):
    await chat.say("dining trend")
    assert plots[0].labels == ("Oct", "Nov", "Dec", "Jan", "Feb", "Mar")
    assert plots[0].series[0].values[-2:] == (spent(FEBRUARY, "dining"), spent(MARCH, "dining"))


async def test_bars_add_up_to_the_total_however_many_groups_there_are(chat, plots):
    await chat.say("chart last month by merchant")
    assert len(plots[0].bars) == 10
    assert sum(value for _, value in plots[0].bars) == spent(FEBRUARY)


async def test_cash_flow_by_month(chat, plots):
    await chat.say("chart my cash flow last year")
    assert [each.values[10] for each in plots[0].series] == [earned(NOVEMBER), spent(NOVEMBER)]


async def test_any_name_can_be_drawn(newcomer, plots):
    names = [r"$\frac{$ Bar", "_under", "寿司屋", "Tacos 🌮", "W" * 200, "Ça Va"]
    rows = [Row(TODAY, "expense", Decimal(9), name, "dining") for name in names]
    await newcomer.send(as_file([*rows, Row(date(2026, 3, 2), "refund", 5, "Zed", "dining")]))
    assert (await newcomer.say("chart this month by merchant")).files
    assert len(plots[0].bars) == 7


async def test_another_currency_is_not_drawn_as_the_chats_own(newcomer):
    assert not (await newcomer.say("chart my spending")).files
    await newcomer.say("taxi 900 KES")
    reply = await newcomer.say("chart my spending")
    assert not reply.files
    assert "nothing to chart" in reply.note


def test_lettering():
    assert [legible(name, 9, "?") for name in ("Tacos 🌮", "寿司 Bar", "🌮")] == ["Tacos", "?", "?"]
    assert [compact(n, "USD") for n in (0, 4.5, 417.2, 1250, 999.9, -2e6)] == (
        "$0 $4.50 $417 $1.25k $1k -$2M".split()
    )


def test_starting_does_not_import_matplotlib():
    script = "import sys, workflows.turn; sys.exit('matplotlib' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[4])
