"""Which row a wrapped line belongs to: banks set the amount first, last or halfway down."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from lib.statements.formats.pdf.cells import Cells

# In heights of the text.
_FARTHEST = 1.9
_CLEARLY_WIDER = 0.12


def wrapped_around(
    rows: Sequence[Cells], gaps: Sequence[list[Cells]]
) -> list[tuple[list[Cells], list[Cells]]]:
    """The lines before and after each row's amount. `gaps` has one more, for after the last row."""
    edge = _edge(rows, gaps)
    amounts_last = any(
        not row.date and any(cells.date and cells.text for cells in gap)
        for gap, row in zip(gaps, rows, strict=False)
    )
    befores, afters = [], []
    for above, gap, below in zip([None, *rows], gaps, [*rows, None], strict=True):
        texts = [c for c in gap if c.text and (c.date or c.text.left > edge - c.text.height)]
        cut = _cut(above, texts, below, amounts_last=amounts_last)
        if above:
            afters.append(_run_from(above, list(takewhile(_is_no_row, texts[:cut]))))
        if below:
            befores.append(_run_from(below, texts[cut:][::-1])[::-1])
    return list(zip(befores, afters, strict=True))


def _edge(rows: Sequence[Cells], gaps: Sequence[list[Cells]]) -> float:
    """Where descriptions start. A footer starts further left."""
    between = [cells for gap in gaps[1:-1] for cells in gap]
    lefts = [cells.text.left for cells in (*rows, *(c for c in between if c.date)) if cells.text]
    lefts = sorted(lefts or (cells.text.left for cells in between if cells.text))
    return lefts[len(lefts) // 10] if lefts else 0


def _cut(
    above: Cells | None, texts: list[Cells], below: Cells | None, *, amounts_last: bool
) -> int:
    """How many of the lines between two rows belong to the first."""
    if not (above and below):
        return len(texts) if above else 0
    dated = [at for at, cells in enumerate(texts) if cells.date]
    if dated and amounts_last and not below.date:
        return dated[-1]
    lines = [cells.line for cells in (above, *texts, below)]
    steps = [b.y - a.y if a.page == b.page else float("inf") for a, b in pairwise(lines)]
    leeway = _CLEARLY_WIDER * above.line.words[0].height
    widest = [at for at, step in enumerate(steps) if step >= max(steps) - leeway]
    return widest[0] if amounts_last else widest[-1]


def _is_no_row(cells: Cells) -> bool:
    """A date and a figure may be a row whose amount is out of its column."""
    return not (cells.date and cells.text and re.search(r"\d[.,]\d\d\b(?![.,])", cells.text.text))


def _run_from(start: Cells, others: Sequence[Cells]) -> list[Cells]:
    """Those that follow one another closely."""
    run = [start]
    for cells in others:
        if abs(cells.line.below(run[-1].line)) > _FARTHEST:
            break
        run.append(cells)
    return run[1:]
