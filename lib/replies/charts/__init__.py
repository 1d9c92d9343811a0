"""Pictures of answers: `shapes` says what to draw, and `drawing` draws it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from lib.replies.charts.shapes import Chart
from lib.replies.reply import File

# matplotlib is not thread-safe, and one chart at a time leaves the other threads to the database.
_STUDIO = ThreadPoolExecutor(max_workers=1, thread_name_prefix="charts")


async def picture_of(chart: Chart) -> File:
    png = await asyncio.get_running_loop().run_in_executor(_STUDIO, _drawn, chart)
    return File("chart.png", png, "image/png")


def _drawn(chart: Chart) -> bytes:
    from lib.replies.charts.drawing import draw  # importing matplotlib takes most of a second

    return draw(chart)
