"""Intervals, and their products."""

import math

import numpy as np
from numpy.typing import ArrayLike

from regretlab._rows import clipped
from regretlab._validation import Array, real_array, real_number, require
from regretlab.domains.domain import Domain


class Box(Domain):
    """The points with low ≤ x ≤ high in every coordinate.

    Args:
        low: The least value of each coordinate.
        high: The greatest value of each coordinate.

    Examples:
        >>> box = Box([0, 0], [3, 4])
        >>> box.project([5, 1]).tolist(), box.diameter
        ([3.0, 1.0], 5.0)
    """

    def __init__(self, low: ArrayLike, high: ArrayLike) -> None:
        self.low, self.high = real_array(low, "low")[()], real_array(high, "high")[()]
        self.shape = self.low.shape
        if len(self.shape) > 1 or self.high.shape != self.shape:
            shapes = f"{self.shape} and {self.high.shape}"
            raise ValueError(f"low and high must be vectors of one length, not of shapes {shapes}")
        require(self.high >= self.low, self.high, "high", "at least low")
        self.center = self.low / 2 + self.high / 2
        self.diameter = math.dist(self.low.ravel(), self.high.ravel())

    def project(self, x: ArrayLike) -> Array:
        """Clip each coordinate."""
        return clipped(self._points(x), self.low, self.high)

    def best_linear(self, g: ArrayLike) -> Array:
        """Go against the sign of each coordinate of `g`."""
        g = self._points(g)
        return np.where(g > 0, self.low, np.where(g < 0, self.high, self.center))[()]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.low.tolist()}, {self.high.tolist()})"


class Interval(Box):
    """The numbers from `low` to `high`. A decision is a number, not a vector.

    Examples:
        >>> float(Interval(-1, 1).best_linear(0.5))
        -1.0
    """

    def __init__(self, low: float, high: float) -> None:
        super().__init__(real_number(low, "low"), real_number(high, "high"))
