"""Lines and round parabolas: the losses whose sum has a minimizer in closed form."""

from abc import abstractmethod
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import ArrayLike

from regretlab._overflow import in_range
from regretlab._validation import Array, real_array
from regretlab.domains import Domain
from regretlab.losses.loss import Decider, Loss


class Quadratic(Loss):
    """Losses of the form ⟨slope, x⟩ + curvature/2·‖x‖² + constant.

    A sum of them has the same form, so two running totals describe the whole past.

    Examples:
        >>> loss = SquaredLosses(3)  # (x − 3)² = −6x + 2/2·x² + 9
        >>> float(loss.slope), float(loss.curvature)
        (-6.0, 2.0)
    """

    @property
    @abstractmethod
    def slope(self) -> Array:
        """The gradient at the origin."""

    @property
    @abstractmethod
    def curvature(self) -> Array | float:
        """The second derivative, the same in every direction."""

    def _curvatures(self) -> Array:
        return np.broadcast_to(
            self.curvature, self.leading_shape + (1,) * (self._decision_ndim or 0)
        )

    def _best(self, domain: Domain) -> Array:
        slope, curvature = in_range((self.slope.sum(axis=0), self._curvatures().sum(axis=0)))
        return domain.minimizer(slope, curvature, domain.center)

    def _hindsight_gain(self, domain: Domain, u: Array) -> Array:
        curvature = self._curvatures().cumsum(axis=0)
        step = domain.minimizer(self.slope.cumsum(axis=0), curvature, u) - u
        # Expanding around u, not 0, keeps the digits when the data lies far from the origin.
        gradient = np.broadcast_to(self.gradient(u), step.shape).cumsum(axis=0)
        return -self._dot(gradient + curvature / 2 * step, step, u)


class LinearLosses(Quadratic, NDArrayOperatorsMixin):
    """The losses f_t(x) = ⟨g_t, x⟩. With experts, g_t lists what each expert loses in round t.

    Args:
        g: The gradients, one a round.

    Examples:
        >>> LinearLosses([[1, 0], [0, 1]]).value([0.25, 0.75]).tolist()
        [0.25, 0.75]
    """

    __array_ufunc__: Any  # NumPy's stubs demand it; the mixin's operators need only `__array__`
    _vectors = ("g",)

    def __init__(self, g: ArrayLike) -> None:
        self.g = real_array(g, "g")

    def value(self, x: ArrayLike) -> Array:
        """Return ⟨g, x⟩."""
        return self._dot(self.g, np.asarray(x), x)

    def gradient(self, x: ArrayLike) -> Array:
        """Return g, wherever `x` is."""
        return self.g

    def gradient_for(self, learner: Decider) -> Array:
        """Return g, without asking the learner."""
        return self.g

    @property
    def slope(self) -> Array:
        """The gradient g."""
        return self.g

    @property
    def curvature(self) -> float:
        """Zero."""
        return 0.0

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        # A reader's learner may treat a linear loss as the array that stands for it.
        return np.array(self.g, dtype=dtype, copy=copy)


class SquaredLosses(Quadratic):
    """The losses f_t(x) = ‖x − y_t‖² of the guessing game.

    Args:
        y: The targets, one a round.

    Examples:
        >>> import regretlab as rl
        >>> float(SquaredLosses([0, 1]).best(rl.Reals()))
        0.5
    """

    _vectors = ("y",)

    def __init__(self, y: ArrayLike) -> None:
        self.y = real_array(y, "y")

    def value(self, x: ArrayLike) -> Array:
        """Return ‖x − y‖²."""
        if not self._is_vector(x):
            return (np.asarray(x) - self.y) ** 2  # NumPy squares it in place
        error = np.asarray(x) - self.y
        return self._dot(error, error, x)

    def gradient(self, x: ArrayLike) -> Array:
        """Return 2(x − y)."""
        return 2.0 * (np.asarray(x) - self.y)

    @property
    def slope(self) -> Array:
        """−2y."""
        return -2.0 * self.y

    @property
    def curvature(self) -> float:
        """Two."""
        return 2.0


class QuadraticLosses(Quadratic):
    """The losses f_t(x) = ⟨g_t, x⟩ + μ_t/2·‖x − c_t‖².

    Args:
        mu: The moduli μ_t: a number, or one a round. They may be negative.
        centers: The points c_t, one a round.
        g: The linear terms, shaped like `centers`; zero if left out.

    Examples:
        >>> QuadraticLosses(mu=[4, -1], centers=[1, 3]).value(0).tolist()
        [2.0, -4.5]
    """

    _vectors = ("centers", "g")
    _numbers = ("mu",)

    def __init__(self, mu: ArrayLike, centers: ArrayLike, g: ArrayLike | None = None) -> None:
        self.mu = real_array(mu, "mu")
        self.centers = real_array(centers, "centers")
        self.g = real_array(np.zeros(self.centers.shape) if g is None else g, "g")
        if self.g.shape != self.centers.shape:
            raise ValueError(f"g has shape {self.g.shape}, but centers {self.centers.shape}")

    def value(self, x: ArrayLike) -> Array:
        """Return ⟨g, x⟩ + μ/2·‖x − c‖²."""
        x = np.asarray(x)
        offset = x - self.centers
        return self._dot(self.g, x, x) + self.mu / 2 * self._dot(offset, offset, x)

    def gradient(self, x: ArrayLike) -> Array:
        """Return g + μ(x − c)."""
        return self.g + self.curvature * (np.asarray(x) - self.centers)

    @property
    def slope(self) -> Array:
        """g − μc."""
        return self.g - self.curvature * self.centers

    @property
    def curvature(self) -> Array:
        """The modulus μ."""
        return self._scaling(self.mu)
