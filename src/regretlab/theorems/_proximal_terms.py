"""FTRL with proximal terms in full: a learner with every part of ψ_t, and the proof's letters."""

from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array
from regretlab.domains import Domain
from regretlab.learners import FTRLProximal
from regretlab.losses import Quadratic, QuadraticLosses
from regretlab.theorems.symbols import Symbols, square


class Moduli(Symbols):
    @cached_property
    def moduli(self) -> Array:
        """The moduli μ_1, …, μ_T. A loss that is not quadratic is only known to be convex."""
        f = self.run.f
        return np.zeros(self.T) + (np.ravel(f.curvature) if isinstance(f, Quadratic) else 0)


class Anchored(FTRLProximal):
    """FTRL-Proximal from a parabola ψ_1, with ψ_{t+1} = ψ_t + σ_t/2·‖x − x_t‖² + c.

    The constant c moves no decision, but the bound must take it back out of ψ_{T+1}.
    """

    def __init__(
        self,
        domain: Domain,
        sigma: ArrayLike | Callable[[int], float],
        psi_1: QuadraticLosses,
        c: float,
    ) -> None:
        super().__init__(domain, sigma)
        self.psi_1, self.c = psi_1.on(domain), c
        self.learner.observe(self.psi_1)
        self.x = self.learner.decide()


class ProximalTerms(Moduli):
    """Rounds count from 1, as in the proof. Plain FTRL-Proximal has ψ_1 = 0 and c = 0."""

    @cached_property
    def sigma(self) -> Array:
        return np.array([self.learner.sigma(t) for t in range(1, self.T + 1)])

    @cached_property
    def lam(self) -> Array:
        """λ_t, the modulus of F_{t+1}."""
        return self.learner.learner.curvature + (self.sigma + self.moduli).cumsum()

    @cached_property
    def penalty(self) -> float:
        """ψ_{T+1}(u) − ψ_1(x_1)."""
        return self.psi(self.T + 1, self.u) - self.psi(1, self.x[0])

    @cached_property
    def delta(self) -> Array:
        """δ_t = F_t(x_t) + f_t(x_t) − F_{t+1}(x_{t+1})."""
        return self.each(self.F, self.t, self.x) + self.f(self.x) - self.F_next(self.x_next)

    @cached_property
    def refund(self) -> Array:
        """ψ_t(x_t) − ψ_{t+1}(x_t)."""
        return self.each(self.psi, self.t, self.x) - self.each(self.psi, self.t + 1, self.x)

    @cached_property
    def scale(self) -> float:
        """The δ_t are differences of whole totals, at leaders rounded to their own size."""
        totals = [
            abs(self.psi(self.T + 1, x)) + abs(self.psi(1, x)) + np.abs(self.f(x)).sum()
            for x in (*self.x, self.x_next[-1], self.u)
        ]
        return super().scale + 1e-4 * float(sum(totals) + self.lam @ square(self.x))

    def psi(self, t: int, x: Array) -> float:
        """ψ_t(x)."""
        springs = float((self.sigma / 2 * square(x - self.x))[: t - 1].sum())
        if type(self.learner) is not Anchored:
            return springs
        first = self.learner.psi_1.value(x.reshape(self.run.domain.shape))
        return float(first) + springs + (t - 1) * self.learner.c

    def F(self, t: int, x: Array) -> float:
        """F_t(x)."""
        return self.psi(t, x) + float(self.f(x)[: t - 1].sum())

    def F_next(self, x: Array) -> Array:
        """Return each F_{t+1} at its own row of `x`."""
        return self.each(self.F, self.t + 1, x)

    @staticmethod
    def each(function: Callable[[int, Array], float], rounds: Iterable[int], x: Array) -> Array:
        """Return the function of each round at its own row of `x`."""
        return np.array(list(map(function, rounds, x)))
