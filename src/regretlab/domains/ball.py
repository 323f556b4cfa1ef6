"""Euclidean balls."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regretlab._overflow import in_range
from regretlab._rows import at_least, row_length, where
from regretlab._validation import Array, count, positive_number
from regretlab.domains.domain import Domain


class Ball(Domain):
    """The vectors of `dim` coordinates with ‖x‖ ≤ radius.

    Examples:
        >>> Ball(dim=2, radius=2.5).project([3, 4]).tolist()
        [1.5, 2.0]
    """

    _rounding = 1e-7  # admits points that were stored as float32

    def __init__(self, dim: int, radius: float = 1.0) -> None:
        self.shape = (count(dim, "dim"),)
        self.radius = positive_number(radius, "radius")
        self.center = np.zeros(self.shape)
        self.diameter = 2 * self.radius

    def project(self, x: ArrayLike) -> Array:
        """Shrink `x` until it fits."""
        x = self._points(x)
        length = self.norm(x)
        if x.ndim == 1 and length <= self.radius:
            return x.copy()
        return x / in_range(at_least(length / self.radius, 1.0))

    def best_linear(self, g: ArrayLike) -> Array:
        """Go against `g`, as far as the sphere."""
        g = self._points(g)
        length = in_range(row_length(g))
        return self.radius * (0 - g / where(length > 0, length, 1))

    def contains(self, x: ArrayLike) -> NDArray[np.bool_]:
        """Tell whether ‖x‖ is at most the radius, up to rounding."""
        x = self._points(x)
        return np.sqrt(np.vecdot(x, x)) <= self.radius + self._rounding * self.diameter

    def __repr__(self) -> str:
        return f"Ball(dim={self.shape[0]}, radius={self.radius})"
