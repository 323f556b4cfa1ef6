"""Regularizers: penalties that keep a leader from jumping."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import ArrayLike

from regretlab._rows import row_max, row_sum
from regretlab._validation import Array, positive_number, real_array, require
from regretlab.domains import Domain, Simplex
from regretlab.domains.domain import legal_domain
from regretlab.learners.hedge import exponential_weights


class Regularizer(ABC):
    """A function ψ on a domain that is 1-strongly convex in its own norm, with least value 0.

    Every method takes one point, or many points stacked along leading axes.

    Attributes:
        domain: The set V.

    Examples:
        >>> psi = Entropy(2)
        >>> float(psi.norm([3, -4])), float(psi.dual_norm([3, -4]))
        (7.0, 4.0)
    """

    domain: Domain

    @abstractmethod
    def value(self, x: ArrayLike) -> Array:
        """Return ψ(x)."""

    @abstractmethod
    def norm(self, x: ArrayLike) -> Array:
        """Return ‖x‖, the norm that measures moves."""

    @abstractmethod
    def dual_norm(self, g: ArrayLike) -> Array:
        """Return the largest ⟨g, x⟩ over ‖x‖ ≤ 1, the norm that measures gradients."""

    @abstractmethod
    def minimizer(self, theta: ArrayLike, eta: ArrayLike) -> Array:
        """Return the point of the domain that minimizes ⟨θ, x⟩ + ψ(x)/η."""

    def from_mirror(self, z: ArrayLike) -> tuple[Array, Array]:
        """Return the point x of the domain that minimizes ψ(x) − ⟨z, x⟩, and ∇ψ(x).

        Only mirror descent needs this method.
        """
        raise ValueError(f"mirror descent needs from_mirror, which {type(self).__name__} lacks")


class Euclidean(Regularizer):
    r"""Half the squared distance from a point. With it, FTRL is lazy gradient descent.

    $$\psi(x) = \tfrac12 \|x - x_1\|_2^2$$

    Args:
        domain: The set V.
        x0: The point where ψ is 0, and so the first decision. By default the center.

    Examples:
        >>> import regretlab as rl
        >>> Euclidean(rl.Ball(dim=2)).minimizer([6, 8], eta=0.5).round(4).tolist()
        [-0.6, -0.8]
    """

    def __init__(self, domain: Domain, x0: ArrayLike | None = None) -> None:
        self.domain = legal_domain(domain)
        self.x0 = domain.start(x0)

    def value(self, x: ArrayLike) -> Array:
        """Return half the squared distance from `x0`."""
        return self.norm(self.domain._points(x) - self.x0) ** 2 / 2

    def norm(self, x: ArrayLike) -> Array:
        """Return the Euclidean length."""
        length = self.domain.norm(self.domain._points(x))
        return length[..., 0] if self.domain.shape and length.ndim else length

    def dual_norm(self, g: ArrayLike) -> Array:
        """Return the Euclidean length, which is its own dual."""
        return self.norm(g)

    def minimizer(self, theta: ArrayLike, eta: ArrayLike) -> Array:
        """Step from `x0` against θ, then project."""
        theta, eta = self.domain._points(theta), _rates(eta)
        return self.domain.project(self.x0 - eta * theta)

    def from_mirror(self, z: ArrayLike) -> tuple[Array, Array]:
        """Project `x0 + z`. The gradient is the offset from `x0`."""
        x = self.domain.project(self.x0 + self.domain._points(z))
        return x, x - self.x0


class Entropy(Regularizer):
    r"""How far the entropy of `n` weights is below its maximum. With it, FTRL is Hedge.

    $$\psi(p) = \ln n + \sum_i p_i \ln p_i$$

    Args:
        n: The number of weights.

    Examples:
        >>> Entropy(2).minimizer([1, 0], eta=np.log(3)).round(4).tolist()
        [0.25, 0.75]
    """

    def __init__(self, n: int) -> None:
        self.domain = Simplex(n)

    def value(self, x: ArrayLike) -> Array:
        """Return Σ p ln(np), in which a weight of 0 adds 0."""
        p = self.domain._points(x)
        require(self.domain.contains(p), p, "x", f"in {self.domain}")
        return np.vecdot(p, np.log(np.where(p > 0, p / self.domain.center, 1)))

    def norm(self, x: ArrayLike) -> Array:
        """Return the sum of the absolute values."""
        return np.abs(self.domain._points(x)).sum(axis=-1)

    def dual_norm(self, g: ArrayLike) -> Array:
        """Return the largest absolute value."""
        return np.abs(self.domain._points(g)).max(axis=-1)

    def minimizer(self, theta: ArrayLike, eta: ArrayLike) -> Array:
        """Return weights proportional to exp(−ηθ)."""
        theta, eta = self.domain._points(theta), _rates(eta)
        return exponential_weights(theta, eta)

    def from_mirror(self, z: ArrayLike) -> tuple[Array, Array]:
        """Normalize exp(z). The gradient 1 + ln p stays accurate where p underflows to 0."""
        z = self.domain._points(z)
        z = z - row_max(z)
        weights = np.exp(z)
        total = row_sum(weights)
        return weights / total, z + (1 - np.log(total))


def legal_regularizer(regularizer: object) -> Regularizer:
    if not isinstance(regularizer, Regularizer):
        raise ValueError(
            f"regularizer must be one such as Euclidean(domain) or Entropy(n): {regularizer!r}"
        )
    return regularizer


def _rates(eta: ArrayLike) -> Array | float:
    if isinstance(eta, float):
        return positive_number(eta, "eta")
    rates = real_array(eta, "eta")
    require(rates > 0, rates, "eta", "positive")
    return rates
