"""What a chart looks like whoever draws it: matplotlib in `plots`, or a script in the browser."""

from itertools import count
from typing import Any

import numpy as np

from regretlab._validation import Array
from regretlab.charts import Bars, Chart

# Each has a contrast of 3:1 on a white page and on a dark one. The first four follow Okabe and
# Ito's palette for color-blind readers.
PALETTE = ("#1a7fc9", "#d55e00", "#009e73", "#cc79a7", "#8c6d31", "#8a5cf0", "#858585")
COLUMNS = 400  # detail finer than this across the axes cannot be seen
_GRID = COLUMNS // 2, COLUMNS // 4  # cells across and upwards, for heat maps and clouds of dots


def colors(chart: Chart) -> list[str]:
    """Give a mark that names no color the first one that no mark before it has."""
    places: list[int] = []
    for mark in chart.marks:
        unused = next(place for place in count() if place not in places)
        places.append(unused if mark.color is None else mark.color)
    return [PALETTE[place % len(PALETTE)] for place in places]


def visible(x: Array, *curves: Array, log_x: bool) -> Any:
    """Index the ends of long curves, and their lowest and highest points in each thin column."""
    if len(x) <= 2 * COLUMNS or np.any(x[1:] < x[:-1]):
        return slice(None)
    edges = (np.geomspace if log_x else np.linspace)(x[0], x[-1], COLUMNS, endpoint=False)
    starts = np.unique(np.searchsorted(x, edges))
    kept = [0, len(x) - 1]
    for y in curves:
        for start, column in zip(starts, np.split(y, starts[1:]), strict=True):
            kept += [start + column.argmin(), start + column.argmax()]
    return np.unique(kept)


def apart(x: Array, y: Array) -> Any:
    """Index one dot of a large cloud in each cell of a grid that is finer than a dot."""
    if len(x) <= 2 * COLUMNS:
        return slice(None)
    across, up = (
        np.digitize(values, np.linspace(values.min(), values.max(), cells))
        for values, cells in zip((x, y), _GRID, strict=True)
    )
    return np.unique(across + 1j * up, return_index=True)[1]


def pixels(values: Array) -> Array:
    """Return a heat map's rows from the bottom up, averaged down to what can be seen."""
    across, up = _GRID
    return _averaged(_averaged(values, across).T, up)


def bar_names(chart: Chart) -> list[str]:
    """Return the names at 0, 1, … on the horizontal axis."""
    return [name for name, _ in _slots(chart)]


def bar_places(mark: Bars, chart: Chart) -> tuple[list[float], float]:
    """Return the middles of a mark's bars and their width; those of one name stand side by side."""
    group, slots = _all_bars(chart), _slots(chart)
    width = 0.8 / len(group)
    shift = width * (group.index(mark) - (len(group) - 1) / 2)
    return [slots.index(key) + shift for key in _numbered(mark.names)], width


def _averaged(table: Array, most: int) -> Array:
    """Average neighboring rows until at most `most` are left."""
    groups = np.arange(len(table)) * min(most, len(table)) // len(table)
    _, starts, sizes = np.unique(groups, return_index=True, return_counts=True)
    return np.add.reduceat(table, starts) / sizes[:, None]


def _all_bars(chart: Chart) -> list[Bars]:
    return [mark for mark in chart.marks if isinstance(mark, Bars)]


def _slots(chart: Chart) -> list[tuple[str, int]]:
    return list(dict.fromkeys(key for mark in _all_bars(chart) for key in _numbered(mark.names)))


def _numbered(names: tuple[str, ...]) -> list[tuple[str, int]]:
    """Tell apart bars of one name, which would otherwise hide each other."""
    return [(name, names[:i].count(name)) for i, name in enumerate(names)]
