"""Figures as plain data, so that one description serves a file, a page and the browser."""

import copy
from collections.abc import Callable, Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array, real_array, require

__all__ = ["Band", "Bars", "Chart", "Heatmap", "Line", "Mark", "Points"]


class Mark:
    """Something drawn in a chart.

    Attributes:
        label: Its name in the legend; if empty, it has no entry there.
        color: Its place in the palette, from 0; if `None`, the next one.

    Examples:
        >>> Line([1, 2], label="regret").translated(str.upper).label
        'REGRET'
    """

    def __init__(self, label: str, color: int | None) -> None:
        self.label, self.color = label, color

    def translated(self, translate: Callable[[str], str]) -> Self:
        """Return a copy with its text passed through `translate`."""
        mark = copy.copy(self)
        mark.label = translate(self.label)
        return mark


class Line(Mark):
    """A curve through the values `y`, at the places `x`: by default the rounds 1, 2, ….

    Examples:
        >>> Line([5, 3, 4], label="bound", dashed=True).x.tolist()
        [1.0, 2.0, 3.0]
    """

    def __init__(
        self,
        y: ArrayLike,
        *,
        x: ArrayLike | None = None,
        label: str = "",
        color: int | None = None,
        dashed: bool = False,
    ) -> None:
        super().__init__(label, color)
        self.x, self.y = _series(x, y, "y")
        self.dashed = dashed


class Points(Mark):
    """A dot for each value of `y`, at the places `x`: by default the rounds 1, 2, ….

    Examples:
        >>> Points([0, 1], x=[2, 4]).y.tolist()
        [0.0, 1.0]
    """

    def __init__(
        self, y: ArrayLike, *, x: ArrayLike | None = None, label: str = "", color: int | None = None
    ) -> None:
        super().__init__(label, color)
        self.x, self.y = _series(x, y, "y")


class Band(Mark):
    """The shaded region between two curves, such as a mean plus and minus its error.

    Examples:
        >>> Band([0, 1], [2, 3]).high.tolist()
        [2.0, 3.0]
    """

    def __init__(
        self,
        low: ArrayLike,
        high: ArrayLike,
        *,
        x: ArrayLike | None = None,
        label: str = "",
        color: int | None = None,
    ) -> None:
        super().__init__(label, color)
        self.x, self.low = _series(x, low, "low")
        _, self.high = _series(self.x, high, "high")


class Bars(Mark):
    """A bar for each of `values`, under its name.

    Examples:
        >>> Bars([3, 1], names=["FTL", "OGD"]).names
        ('FTL', 'OGD')
    """

    def __init__(
        self, values: ArrayLike, *, names: Sequence[str], label: str = "", color: int | None = None
    ) -> None:
        super().__init__(label, color)
        _, self.values = _series(None, values, "values")
        self.names = tuple(map(str, names))
        if len(self.names) != len(self.values):
            raise ValueError(f"there are {len(self.names)} names for {len(self.values)} values")

    def translated(self, translate: Callable[[str], str]) -> Self:
        """Return a copy with its label and names passed through `translate`."""
        bars = super().translated(translate)
        bars.names = tuple(map(translate, self.names))
        return bars


class Heatmap(Mark):
    """A table of values as colors: its first axis runs across from 1, its second upwards from 1.

    So `Heatmap(run.decisions)` shows rounds across and experts upwards. `label` names the scale.

    Examples:
        >>> Heatmap([[0.5, 0.5], [0.2, 0.8], [0.1, 0.9]], label="weight").values.shape
        (3, 2)
    """

    def __init__(self, values: ArrayLike, *, label: str = "") -> None:
        super().__init__(label, None)
        self.values = real_array(values, "values")
        if self.values.ndim != 2:
            raise ValueError(f"values must be a table, not of shape {self.values.shape}")


class Chart:
    """Marks on one pair of axes. `regretlab.plots` draws it; a notebook shows it by itself.

    Args:
        *marks: What to draw, from back to front.
        title: A heading above the figure.
        x_label: The name of the horizontal axis.
        y_label: The name of the vertical axis.
        log_x: Whether the horizontal axis is logarithmic.
        log_y: Whether the vertical axis is logarithmic.
        equal_axes: Whether both axes have one scale, as a picture of the plane needs.

    Examples:
        >>> Chart(Line([1, 2, 2.5], label="FTL"), y_label="regret")
        Chart(regret against round: FTL)
    """

    def __init__(
        self,
        *marks: Mark,
        title: str = "",
        x_label: str = "round",
        y_label: str = "",
        log_x: bool = False,
        log_y: bool = False,
        equal_axes: bool = False,
    ) -> None:
        if not marks or not all(isinstance(mark, Mark) for mark in marks):
            raise ValueError("a chart takes one or more marks, such as Line(y)")
        self.marks, self.title, self.x_label, self.y_label = marks, title, x_label, y_label
        self.log_x, self.log_y, self.equal_axes = log_x, log_y, equal_axes
        on_log_axes = ("x",) * log_x + ("y", "low", "high") * log_y
        for mark in marks:
            for name in vars(mark).keys() & on_log_axes:
                values = getattr(mark, name)
                require(values > 0, values, name, "positive on a logarithmic axis")

    def translated(self, translate: Callable[[str], str]) -> Self:
        """Return a copy with all its text passed through `translate`."""
        chart = copy.copy(self)
        chart.marks = tuple(mark.translated(translate) for mark in self.marks)
        chart.title, chart.x_label = translate(self.title), translate(self.x_label)
        chart.y_label = translate(self.y_label)
        return chart

    def __repr__(self) -> str:
        labels = ", ".join(mark.label or type(mark).__name__ for mark in self.marks)
        return f"Chart({self.y_label or 'y'} against {self.x_label or 'x'}: {labels})"

    def _repr_svg_(self) -> str:
        from regretlab.plots import svg  # matplotlib loads only when something is drawn

        # Jupyter shows it as an image, which takes no font or color from a dark theme.
        paper = "background: white; color: black; font-family: sans-serif"
        return svg(self).replace("<svg ", f'<svg style="{paper}" ', 1)


def _series(x: ArrayLike | None, y: ArrayLike, name: str) -> tuple[Array, Array]:
    y = np.atleast_1d(real_array(y, name))
    x = np.arange(1.0, len(y) + 1) if x is None else np.atleast_1d(real_array(x, "x"))
    if y.ndim != 1 or x.shape != y.shape:
        raise ValueError(f"x and {name} must be of one length, not of shapes {x.shape}, {y.shape}")
    return x, y
