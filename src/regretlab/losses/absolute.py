"""Absolute errors."""

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array, real_array
from regretlab.domains import Box, Domain, Reals
from regretlab.losses.loss import Loss


class AbsoluteLosses(Loss):
    """The losses f_t(x) = |x − y_t|, summed over the coordinates of a vector.

    Args:
        y: The targets, one a round.

    Examples:
        >>> import regretlab as rl
        >>> float(AbsoluteLosses([0, 1, 100]).best(rl.Reals()))
        1.0

    However far away the targets are, a gradient in d dimensions has length at most √d. The best
    fixed decision is the median; it is available on an interval, a box or the whole space.
    """

    _vectors = ("y",)

    def __init__(self, y: ArrayLike) -> None:
        self.y = real_array(y, "y")

    def value(self, x: ArrayLike) -> Array:
        """Return the sum of |x − y| over the coordinates."""
        errors: Array = np.abs(np.asarray(x) - self.y)
        return errors.sum(axis=-1) if self._is_vector(x) else errors

    def gradient(self, x: ArrayLike) -> Array:
        """Return the sign of x − y, which is 0 at the corner."""
        return np.sign(np.asarray(x) - self.y)

    def _best(self, domain: Domain) -> Array:
        if not isinstance(domain, Box | Reals):
            raise ValueError(f"the best decision for absolute losses is not available on {domain}")
        return domain.project(np.median(self.y, axis=0))
