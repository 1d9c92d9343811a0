"""Pictures of answers: `shapes` says what to draw, and `drawing` draws it."""

from contextvars import copy_context

from lib.heavy_work import OwnThread
from lib.replies.reply import File
from workflows.features.charts.shapes import Chart

# matplotlib is not thread-safe, and one chart at a time leaves the other threads to the database.
_on_the_drawing_thread = OwnThread("charts")


async def picture_of(chart: Chart) -> File:
    context = copy_context()  # holds the chat's language
    png = await _on_the_drawing_thread(lambda: context.run(_drawn, chart))
    return File("chart.png", png, "image/png")


def _drawn(chart: Chart) -> bytes:
    from workflows.features.charts.drawing import draw

    return draw(chart)
