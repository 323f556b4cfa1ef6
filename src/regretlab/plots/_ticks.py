"""Where an axis has ticks, and what they say."""

from typing import Any

import numpy as np
from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.axis import Axis

from regretlab import _chart_layout as layout
from regretlab.charts import Band, Chart, Heatmap, Line, Points
from regretlab.plots._style import FONT, WIDTH
from regretlab.plots._text import text_width, wrapped


def place_ticks(axes: Axes, chart: Chart) -> None:
    """Put ticks at round numbers, or under the bars."""
    heatmap = any(isinstance(mark, Heatmap) for mark in chart.marks)
    rounds = all(np.all(m.x % 1 == 0) for m in chart.marks if isinstance(m, Line | Points | Band))
    for axis, whole in ((axes.xaxis, rounds and not chart.equal_axes), (axes.yaxis, heatmap)):
        if axis.get_scale() == "log":
            _place_log_ticks(axis)
        else:
            steps = [1, 2, 5, 10]
            axis.set_major_locator(ticker.MaxNLocator(6, steps=steps, integer=whole, min_n_ticks=1))
    if names := layout.bar_names(chart):
        _name_bars(axes, names)


def _name_bars(axes: Axes, names: list[str]) -> None:
    room = 0.8 * WIDTH / len(names)
    labels = [wrapped(name, room, break_words=False) for name in names]
    crowded = max(map(text_width, labels)) > room
    every = int(np.ceil(1.5 * FONT / room))
    slanted: dict[str, Any] = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"}
    places = range(0, len(names), every)
    axes.set_xticks(places, (names if crowded else labels)[::every], **slanted if crowded else {})
    axes.grid(False, axis="x")


def _place_log_ticks(axis: Axis) -> None:
    """Label a logarithmic axis in plain text; matplotlib's own labels are mathtext."""
    low, high = axis.get_view_interval()

    def label(value: float, _: float) -> str:
        if value == 1 or 1e-4 < low < high < 1e5:  # one notation for the whole axis
            return f"{value:g}"
        digits, power = f"{value:e}".split("e")
        raised = str(int(power)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
        return f"{float(digits):g}×10{raised}".removeprefix("1×")

    if high / low < 5:
        axis.set_major_locator(ticker.MaxNLocator(4))
    else:
        multiples = (1, 2, 5) if high / low < 120 else (1,)
        axis.set_major_locator(ticker.LogLocator(subs=multiples, numticks=8))
    axis.set_major_formatter(label)
    axis.set_minor_locator(ticker.NullLocator())
