"""One game's total loss as a function to minimize, and the proof that a point minimizes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from regretlab._validation import Array
from regretlab.domains import Domain

if TYPE_CHECKING:
    from regretlab.losses.loss import Loss

ACCURACY = 1e-9
_ROUNDING = 1e-14


@dataclass(frozen=True)
class Total:
    """F(x) = Σ f_t(x) + ⟨slope, x⟩ + curvature/2·‖x‖². A number counts as a 1-vector."""

    domain: Domain
    stacks: Sequence["Loss"]
    slope: Array
    curvature: float

    @property
    def modulus(self) -> float:
        """A modulus of strong convexity: moduli add."""
        return self.curvature + sum(len(f) * f._modulus for f in self.stacks)

    def value(self, x: Array) -> float:
        return float(self._values(x).sum() + (self.slope + self.curvature / 2 * x) @ x)

    def gradient(self, x: Array) -> Array:
        return self._gradients(x).sum(axis=0) + self.slope + self.curvature * x

    def project(self, x: Array) -> Array:
        return np.ravel(self.domain.project(self._point(x)))

    def gap(self, x: Array) -> tuple[float, Array]:
        """Return a bound on F(x) − min F, and the move d from x that gives it.

        F(x + d) ≥ F(x) + ⟨g, d⟩ + m/2·‖d‖², and the right side has a minimum in closed form.
        """
        g, m = self.gradient(x), self.modulus
        d = np.ravel(self.domain.minimizer(self._point(g - m * x), m, self._point(x))) - x
        return float(-(g + m / 2 * d) @ d), d

    def tolerance(self, x: Array, start: Array) -> float:
        """Return the gap to accept: a share of Σ|f_t(x)|, plus what rounding alone can cause."""
        pulls = np.abs(self._gradients(x)).sum(axis=0) + np.abs(self.slope)
        rounded = np.abs(self._values(start)).sum() + pulls @ np.abs(x)
        return float(ACCURACY * np.abs(self._values(x)).sum() + _ROUNDING * rounded)

    def _values(self, x: Array) -> Array:
        return np.concatenate([f.value(self._point(x)) for f in self.stacks])

    def _gradients(self, x: Array) -> Array:
        return np.concatenate([f.gradient(self._point(x)).reshape(len(f), -1) for f in self.stacks])

    def _point(self, x: Array) -> Array:
        return x.reshape(self.domain.shape)
