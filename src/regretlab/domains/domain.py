"""What every domain can do."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regretlab._overflow import in_range
from regretlab._rows import row_length
from regretlab._validation import Array, all_finite, everywhere, real_array, require

_ARRAYS, _FLOAT64 = (np.ndarray, np.float64), np.dtype(np.float64)


class Domain(ABC):
    """A closed convex set of decisions.

    Every method takes one point, or many points stacked along leading axes.

    Attributes:
        shape: The shape of one decision: `()` for a number, `(d,)` for a vector.
        center: The point where learners start.
        diameter: The largest Euclidean distance between two points.

    Examples:
        >>> import regretlab as rl
        >>> rl.Interval(-1, 1).project([-3, 0.5, 2]).tolist()
        [-1.0, 0.5, 1.0]
    """

    shape: tuple[int, ...]
    center: Array
    diameter: float
    _rounding = 1e-12

    @abstractmethod
    def project(self, x: ArrayLike) -> Array:
        """Return the point of the domain nearest to `x`."""

    @abstractmethod
    def best_linear(self, g: ArrayLike) -> Array:
        """Return a point that minimizes ⟨g, x⟩; on a tie, the one nearest the center."""

    def minimizer(self, slope: Array, curvature: ArrayLike, tie: Array) -> Array:
        """Return a point that minimizes ⟨slope, x⟩ + curvature/2·‖x‖², or `tie` if all do."""
        curvature = curvature if isinstance(curvature, float) else np.asarray(curvature)[()]
        curved = curvature > 0
        if everywhere(curved):
            return self.project(slope / -curvature)
        if np.any(curvature < 0):
            raise ValueError("the total loss is not convex: its curvature is negative")
        vertex = self.project(-slope / np.where(curved, curvature, np.inf))
        line = np.where(curved, 0.0, slope)
        if not line.any():
            return np.where(curved, vertex, tie)[()]
        tilted = np.any(line, axis=-1, keepdims=True) if self.shape else line != 0
        return np.where(curved, vertex, np.where(tilted, self.best_linear(line), tie))[()]

    def dot(self, a: Array, b: Array) -> Array:
        """Return ⟨a, b⟩, shaped so that it can multiply the points."""
        if not self.shape:
            return a * b
        one_pair = type(a) is type(b) is np.ndarray and a.ndim == b.ndim == 1
        return a.dot(b) if one_pair else np.vecdot(a, b)[..., None]

    def norm(self, x: Array) -> Array:
        """Return ‖x‖, shaped so that it can multiply the points."""
        if not self.shape:
            return abs(x)
        return in_range(row_length(x) if x.ndim == 1 else np.sqrt(self.dot(x, x)))

    def contains(self, x: ArrayLike) -> NDArray[np.bool_]:
        """Tell whether `x` lies in the domain, up to rounding."""
        x = self._points(x)
        nearest = self.project(x)
        if everywhere(x == nearest) and all_finite(x):  # the usual case, which needs no tolerance
            return np.full(x.shape[: x.ndim - len(self.shape)], True)[()]
        axis = -1 if self.shape else ()
        size = np.max(np.abs(nearest), axis) + np.nan_to_num(self.diameter, posinf=0)
        return np.max(np.abs(x - nearest), axis) <= self._rounding * size

    def start(self, x0: ArrayLike | None = None, name: str = "x0") -> Array:
        """Return `x0` as a first decision, or the center if it is `None`."""
        if x0 is None:
            return self.center.copy()
        x = real_array(x0, name)
        if x.shape != self.shape:
            raise ValueError(f"{name} must have shape {self.shape} in {self}, not {x.shape}")
        require(self.contains(x), x, name, f"in {self}")
        return self.project(x)

    def _points(self, x: ArrayLike) -> Array:
        # Learners come here every round with arrays that need no conversion.
        points: Any = x
        if not (type(x) in _ARRAYS and (points.dtype is _FLOAT64 or points.dtype == _FLOAT64)):
            points = real_array(x, "x")
        if self.shape and (shape := points.shape) != self.shape and shape[-1:] != self.shape:
            raise ValueError(f"a point of {self} has shape {self.shape}, not {shape}")
        return points

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))


def legal_domain(domain: object) -> Domain:
    if not isinstance(domain, Domain):
        raise ValueError(f"domain must be a domain such as Interval(-1, 1), not {domain!r}")
    return domain
