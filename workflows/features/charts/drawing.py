"""A chart as a PNG, with few and large words: a phone shows it a third as wide as it is drawn."""

import io
from collections.abc import Sequence
from math import ceil

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from lib.translation import tr
from workflows.features.charts.lettering import brief, compact, legible, rounded, style
from workflows.features.charts.shapes import Bars, Chart, Columns, Level, RunningTotals

_INK, _QUIET, _GRID = "#1c2430", "#667085", "#e6e9ef"
_BLUE, _GREY, _GREEN, _ORANGE = "#2f6fed", "#a3acba", "#12a073", "#e8590c"
_DPI = 200
_WIDTH, _HEIGHT, _MARGIN, _HEADING, _BAR = 5.4, 4.5, 0.28, 1.0, 0.5  # inches
_MOST_TICKS, _MOST_FIGURES = 7, 8
_ROOM_FOR_TICKS = 40  # letters
_ABOVE, _BESIDE, _BELOW = (0, 6), (7, -4), (7, -13)  # points
_GUTTER = 0.28  # of a line's length


def draw(chart: Chart) -> bytes:
    figure = Figure(figsize=(_WIDTH, _HEIGHT), dpi=_DPI, facecolor="white")
    match chart.plot:
        case Bars() as bars:
            _bars(figure, bars, chart.currency)
        case Columns() as columns:
            _columns(figure, columns, chart.currency)
        case RunningTotals() as totals:
            _running_totals(figure, totals, chart.currency)
    _write(figure, 0.47, legible(chart.title, 32, tr("Your spending")), 16, _INK, bold=True)
    _write(figure, 0.76, legible(chart.subtitle, 52), 11.5, _QUIET)
    png = io.BytesIO()
    FigureCanvasAgg(figure).print_png(png)  # type: ignore[no-untyped-call]
    return png.getvalue()


def _write(
    figure: Figure, down: float, text: str, size: float, colour: str, *, bold: bool = False
) -> None:
    left, height = _MARGIN / _WIDTH, 1 - down / figure.get_figheight()
    figure.text(left, height, text, **style(size, colour, bold=bold))


def _axes(figure: Figure, left: float, bottom: float, top: float) -> Axes:
    """The margins are in inches."""
    height = figure.get_figheight()
    across, up = (_WIDTH - left - _MARGIN) / _WIDTH, (height - bottom - top) / height
    axes = figure.add_axes((left / _WIDTH, bottom / height, across, up))
    axes.set_frame_on(False)
    axes.tick_params(length=0, pad=7)
    return axes


def _bars(figure: Figure, plot: Bars, currency: str) -> None:
    """A name stands over its bar, where it has the whole width."""
    figure.set_figheight(_HEADING + _BAR * len(plot.bars) + _MARGIN / 2)
    axes = _axes(figure, _MARGIN, _MARGIN / 2, _HEADING)
    values = [float(value) for _, value in plot.bars]
    low, high = min(0, *values), max(0, *values)
    axes.set(xlim=(low, high if high > low else 1), ylim=(len(values), 0), xticks=[], yticks=[])
    across = axes.get_yaxis_transform()
    rises, falls = (_ORANGE, _GREEN) if plot.signed else (_BLUE, _ORANGE)
    for place, (name, value) in enumerate(plot.bars):
        colour = falls if value < 0 else rises
        axes.barh(place + 0.66, high - low, 0.26, left=low, color=_GRID, alpha=0.55)
        axes.barh(place + 0.66, float(value), 0.26, color=colour)
        label = legible(name, 34, tr("No. {number} in the caption").format(number=place + 1))
        axes.text(0, place + 0.4, label, transform=across, **style(12, _INK))
        amount = "+" * (plot.signed and value > 0) + rounded(value, currency)
        axes.text(
            1, place + 0.4, amount, ha="right", transform=across, **style(12, _INK, bold=True)
        )


def _columns(figure: Figure, plot: Columns, currency: str) -> None:
    count, paired = len(plot.labels), len(plot.series) > 1
    axes = _over_time(figure, plot.labels, has_legend=paired or bool(plot.level))
    width, keys = 0.7 / len(plot.series), []
    for number, series in enumerate(plot.series):
        colour = _GREEN if paired and not number else _BLUE
        places = [at + (number - (len(plot.series) - 1) / 2) * width for at in range(count)]
        columns = axes.bar(places, list(map(float, series.values)), width, color=colour, zorder=2)
        if plot.last_is_running:
            columns[-1].set_alpha(0.45)
        if paired:
            keys.append((series.name, columns[0]))
        elif count <= _MOST_FIGURES:
            for at, value in enumerate(series.values):
                _mark(axes, (at, max(0, float(value))), compact(value, currency), _ABOVE, _INK)
    axes.set_xlim(-0.6, count - 0.4)
    _finish(axes, keys, plot.level, currency)


def _running_totals(figure: Figure, plot: RunningTotals, currency: str) -> None:
    axes = _over_time(figure, plot.labels, has_legend=True)
    own, last = list(map(float, plot.own.values)), len(plot.labels) - 1
    today, so_far = len(own) - 1, plot.own.values[-1]
    axes.fill_between(range(len(own)), own, color=_BLUE, alpha=0.09, linewidth=0)
    (line,) = axes.plot(own, color=_BLUE, linewidth=3, solid_capstyle="round", zorder=4)
    axes.plot(today, own[-1], "o", color=_BLUE, markersize=9, mec="white", mew=1.5, zorder=5)
    keys: list[tuple[str, Artist]] = [(plot.own.name, line)]
    if plot.other:
        (line,) = axes.plot(list(map(float, plot.other.values)), color=_GREY, linewidth=2, zorder=3)
        keys.append((plot.other.name, line))
        last = max(last, len(plot.other.values) - 1)
    marked = today
    if plot.estimate is not None:
        marked, estimate = len(plot.labels) - 1, float(plot.estimate)
        dots = (0, (1, 1.4))
        axes.plot([today, marked], [own[-1], estimate], color=_BLUE, lw=2.5, ls=dots, zorder=4)
        _mark(axes, (marked, estimate), f"≈{brief(plot.estimate, currency)}", _BESIDE, _BLUE)
    if plot.estimate is None or today < (1 - _GUTTER) * last:
        where = _BESIDE if plot.estimate is None else _BELOW
        _mark(axes, (today, own[-1]), brief(so_far, currency), where, _BLUE)
    # The last figure stands to the right of its line, where no other line can cross it.
    end = max(1.02 * last, marked + _GUTTER * last)
    axes.set_xlim(-0.02 * last, end)
    _finish(axes, keys, plot.level, currency, reach=last / end)


def _over_time(figure: Figure, labels: Sequence[str], *, has_legend: bool) -> Axes:
    axes = _axes(figure, 0.95, 0.5, _HEADING + 0.35 * has_legend)
    fitting = min(_MOST_TICKS, _ROOM_FOR_TICKS // (max(map(len, labels)) + 2))
    step = ceil(len(labels) / fitting)
    axes.set_xticks(range(0, len(labels), step), labels[::step], **style(10.5, _QUIET))
    axes.grid(axis="y", color=_GRID, linewidth=1)
    axes.set_axisbelow(True)
    return axes


def _mark(
    axes: Axes, point: tuple[float, float], text: str, offset: tuple[int, int], colour: str
) -> None:
    axes.annotate(
        text,
        point,
        offset,
        textcoords="offset points",
        ha="left" if offset[0] else "center",
        path_effects=[withStroke(linewidth=4, foreground="white")],
        zorder=6,
        **style(12 if offset[0] else 10.5, colour, bold=True),
    )


def _finish(
    axes: Axes,
    keys: Sequence[tuple[str, Artist]],
    level: Level | None,
    currency: str,
    reach: float = 1,
) -> None:
    """The level, the scale and the legend, once all else is drawn."""
    low, high = min(0, axes.dataLim.y0), max(1, axes.dataLim.y1, float(level.value) if level else 0)
    if level:
        line = axes.axhline(
            float(level.value), xmax=reach, color=_ORANGE, linewidth=1.6, dashes=(4, 2.5)
        )
        keys = [*keys, (f"{level.name} {rounded(level.value, currency)}", line)]
    high += 0.13 * (high - low)
    ticks = MaxNLocator(6, steps=[1, 2, 2.5, 5, 10], integer=True).tick_values(low, high)
    ticks = [tick for tick in ticks if low <= tick <= high]
    axes.set_yticks(ticks, [compact(tick, currency) for tick in ticks], **style(10.5, _QUIET))
    axes.set_ylim(low, high)
    axes.axhline(0, color=_GREY, linewidth=1, clip_on=False, zorder=3)
    if keys:
        _legend(axes, keys)


def _legend(axes: Axes, keys: Sequence[tuple[str, Artist]]) -> None:
    lettering = style(10.5, _INK)
    legend = axes.legend(
        [artist for _, artist in keys],
        [
            legible(name, 48 // len(keys), tr("No. {number}").format(number=n))
            for n, (name, _) in enumerate(keys, 1)
        ],
        loc="lower left",
        bbox_to_anchor=(_MARGIN / _WIDTH, 1 - (_HEADING + 0.22) / _HEIGHT),
        bbox_transform=axes.figure.transFigure,
        ncols=len(keys),
        prop=lettering["fontproperties"],
        frameon=False,
        borderpad=0,
        borderaxespad=0,
        handlelength=1.3,
        handletextpad=0.5,
        columnspacing=1.2,
    )
    for text in legend.get_texts():
        text.update(lettering)
