"""Draw each kind of mark with shapes, never as a bitmap, so that it prints sharply."""

from typing import Any, cast

import numpy as np
from matplotlib import colormaps
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.path import Path
from numpy.typing import NDArray

from regretlab import _chart_layout as layout
from regretlab.charts import Band, Bars, Chart, Heatmap, Line, Mark, Points
from regretlab.plots._style import HEIGHT
from regretlab.plots._text import wrapped

_SHADES = 64  # of a heat map; neighbors of one shade merge, which keeps the file small
_SEAMLESS: dict[str, Any] = {"edgecolor": "face", "linewidth": 0.4}  # neighbors overlap


def draw_mark(axes: Axes, mark: Mark, color: str, chart: Chart) -> Artist | None:
    """Draw one mark, and return what stands for it in the legend."""
    match mark:
        case Line(x=x, y=y):
            kept = layout.visible(x, y, log_x=chart.log_x)
            dashes, dot = "--" if mark.dashed else "-", "o" if len(x) == 1 else ""
            return axes.plot(x[kept], y[kept], dot + dashes, color=color)[0]
        case Band(x=x, low=low, high=high):
            kept = layout.visible(x, low, high, log_x=chart.log_x)
            return axes.fill_between(x[kept], low[kept], high[kept], color=color, alpha=0.25, lw=0)
        case Points(x=x, y=y):
            kept = layout.apart(np.log(x) if chart.log_x else x, np.log(y) if chart.log_y else y)
            size = 6 if len(x) <= 50 else 4
            return axes.plot(x[kept], y[kept], "o", color=color, ms=size, mew=0)[0]
        case Bars():
            places, width = layout.bar_places(mark, chart)
            return axes.bar(places, mark.values, width, color=color)[0]
        case Heatmap():
            _draw_heatmap(axes, mark)
            return None
    raise ValueError(f"cannot draw a {type(mark).__name__}")


def _draw_heatmap(axes: Axes, mark: Heatmap) -> None:
    cells = PathCollection([], cmap=colormaps["viridis"].resampled(_SHADES), **_SEAMLESS)
    cells.set_clim(mark.values.min(), mark.values.max())
    scale = axes.figure.colorbar(cells, ax=axes, label=wrapped(mark.label, 0.85 * HEIGHT), pad=0.03)
    cast(Artist, scale.solids).set(rasterized=False, **_SEAMLESS)

    fractions = np.asarray(cells.norm(layout.pixels(mark.values)))
    shades = np.clip(fractions * _SHADES, 0, _SHADES - 1).astype(int)
    cell = np.divide(mark.values.shape, shades.T.shape)
    used, counts = np.unique(shades, return_counts=True)
    used = used[np.argsort(-counts)]
    # The commonest shade fills the whole map, so that the page shows through no seam.
    whole = _runs(np.array([[True]])) * shades.T.shape
    areas = [whole, *(_runs(shades == shade) for shade in used[1:])]
    cells.set_paths([Path.make_compound_path_from_polys(0.5 + cell * area) for area in areas])
    cells.set_array(np.interp(used + 0.5, (0, _SHADES), cells.get_clim()))
    cells.sticky_edges.x[:], cells.sticky_edges.y[:] = ((0.5, n + 0.5) for n in mark.values.shape)
    axes.add_collection(cells)
    axes.autoscale_view()
    axes.grid(False)


def _runs(chosen: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Return the corners of one rectangle for each run of chosen cells in a row."""
    row, edge = np.nonzero(np.diff(chosen, prepend=False, append=False))
    left, right, bottom, top = edge[::2], edge[1::2], row[::2], row[::2] + 1
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top)]).transpose(2, 0, 1)
