"""Probability vectors."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regretlab._rows import index_hit, row_max, row_min, row_sum
from regretlab._validation import Array, Seed, count, generator, real_array, require
from regretlab.domains.domain import Domain


class Simplex(Domain):
    """The vectors of `n` non-negative weights that sum to 1.

    Examples:
        >>> Simplex(3).project([1, 0.5, -1]).tolist()
        [0.75, 0.25, 0.0]
    """

    _rounding = 1e-7  # admits weights that were stored as float32

    def __init__(self, n: int) -> None:
        self.n = count(n, "n")
        self.shape = (self.n,)
        self._counts = np.arange(1.0, self.n + 1)
        self.center = np.full(self.n, 1 / self.n)
        self.diameter = math.sqrt(2) if self.n > 1 else 0.0

    def project(self, x: ArrayLike) -> Array:
        """Lower every coordinate by one level, chosen so that the positive parts sum to 1."""
        x = self._points(x)
        x = x - row_max(x)  # or a large common offset would swallow the 1
        largest_first = np.sort(x, axis=-1)[..., ::-1]
        levels = (np.add.accumulate(largest_first, axis=-1) - 1.0) / self._counts
        return np.maximum(x - row_max(levels), 0.0)

    def best_linear(self, g: ArrayLike) -> Array:
        """Share the weight equally among the smallest coordinates of `g`."""
        g = self._points(g)
        leaders = g == row_min(g)
        return leaders / row_sum(leaders)

    def contains(self, x: ArrayLike) -> NDArray[np.bool_]:
        """Tell whether the weights are non-negative and sum to 1, up to rounding."""
        x = self._points(x)
        inside = np.abs(x @ np.ones(self.n) - 1) <= self._rounding
        return inside if x.min() >= 0 else inside & (x.min(axis=-1) >= -self._rounding)

    def sample(self, p: ArrayLike, seed: Seed) -> NDArray[np.intp]:
        """Draw index i with probability `p[i]`, independently for each row of `p`."""
        p = self._points(real_array(p, "p"))
        require(self.contains(p), p, "p", f"in {self}")
        return np.asarray(index_hit(p, generator(seed).random(p.shape[:-1])), np.intp)[()]

    def vertex(self, index: ArrayLike) -> Array:
        """Return the point that puts all weight on `index`."""
        index = real_array(index, "index")
        chosen = np.arange(self.n) == index[..., None]
        require(chosen.any(axis=-1), index, "index", f"one of 0 to {self.n - 1}")
        return chosen.astype(np.float64)

    def __repr__(self) -> str:
        return f"Simplex({self.n})"
