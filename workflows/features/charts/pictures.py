"""Pictures of answers: `shapes` says what to draw, and `drawing` draws it."""

from lib.heavy_work import OwnThread
from lib.replies.reply import File
from workflows.features.charts.shapes import Chart

# matplotlib is not thread-safe, and one chart at a time leaves the other threads to the database.
_in_the_studio = OwnThread("charts")


async def picture_of(chart: Chart) -> File:
    png = await _in_the_studio(_drawn, chart)
    return File("chart.png", png, "image/png")


def _drawn(chart: Chart) -> bytes:
    from workflows.features.charts.drawing import draw

    return draw(chart)
