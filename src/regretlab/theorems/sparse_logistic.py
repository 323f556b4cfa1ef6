"""Per-coordinate FTRL-Proximal with L1 and L2 penalties."""

from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.game import Run, play
from regretlab.learners.sparse_ftrl import SparseFTRL
from regretlab.losses import QuadraticLosses, SquaredLosses
from regretlab.theorems import games
from regretlab.theorems.common import convex_losses, first_game, learner_is, linearize, regret
from regretlab.theorems.symbols import Symbols, dot
from regretlab.theorems.theorem import AtMost, Equals, Theorem


class PerCoordinate(Symbols):
    @cached_property
    def r(self) -> Array:
        """r_{t,i}, the root of the sum of squared gradients up to round t."""
        return np.hypot.accumulate(np.abs(self.g))

    @cached_property
    def kappa(self) -> Array:
        """κ_{t,i} = λ₂ + (β + r_{t,i})/α."""
        return self.learner.l2 + (self.learner.beta + self.r) / self.learner.alpha

    @cached_property
    def psi(self) -> float:
        """ψ(u) = λ₁‖u‖₁ + κ_0/2·‖u‖²."""
        kappa_0 = self.learner.l2 + self.learner.beta / self.learner.alpha
        return float(np.sum(self.learner.l1 * np.abs(self.u) + kappa_0 / 2 * self.u**2))

    @cached_property
    def P(self) -> float:
        """P(u), what the proximal terms charge the comparator."""
        return float(self.proximal(self.u).sum())

    @cached_property
    def reach(self) -> Array:
        """D_i, the furthest that weight i was from u_i."""
        return np.abs(self.u - self.x).max(axis=0)

    @cached_property
    def scale(self) -> float:
        return super().scale + self.psi + self.P

    def proximal(self, x: Array) -> Array:
        """Return each round's Σ_i σ_{t,i}/2·(x_i − x_{t,i})²."""
        sigma = np.diff(self.r, axis=0, prepend=0) / self.learner.alpha
        return dot(sigma / 2, (x - self.x) ** 2)

    def q(self, x: Array) -> Array:
        """Return each quadratized loss."""
        return dot(self.g, x) + self.proximal(x)


def _learner() -> SparseFTRL:
    return SparseFTRL(dim=2, alpha=1, beta=1, l1=0.1)


def _swings() -> Array:
    """Signs that alternate: in every round for one coordinate, in every tenth for the other."""
    g = np.zeros((400, 2))
    g[:, 0], g[::10, 1] = np.resize([1, -1], 400), np.resize([1, -1], 40)
    return g


def _random_game(rng: np.random.Generator) -> Run:
    dim, T = int(rng.choice([1, 2, 5])), games.random_rounds(rng)
    alpha, beta, l1, l2 = (games.random_scale(rng) for _ in range(4))
    learner = SparseFTRL(dim, alpha, beta, l1 * rng.integers(2), l2 * rng.integers(2))
    g = games.random_gradients(rng, learner.domain, T) * (rng.random((T, dim)) < 0.7)
    # Some curvature, or the whole space would hold no best decision.
    mu = games.random_scale(rng) * rng.uniform(0.5, 2, T)
    return play(learner, QuadraticLosses(mu, games.random_points(rng, learner.domain, T), g))


per_coordinate = Theorem(
    module=__name__,
    setting="convex losses on the whole space, with L1 and L2 penalties",
    algorithm="per-coordinate FTRL-Proximal",
    symbols=PerCoordinate,
    hypotheses=[learner_is(SparseFTRL), first_game, convex_losses],
    steps=[
        regret,
        linearize,
        Equals(
            r"\sum_t \bigl(q_t(x_t) - q_t(u)\bigr) + P(u)",
            "a proximal term is zero at its own decision",
            lambda s: s.P + (s.q(s.x) - s.q(s.u)).sum(),
        ),
        AtMost(
            r"\psi(u) + P(u) + \sum_{t,i} \frac{g_{t,i}^2}{2\kappa_{t,i}}",
            "the bound for the leader, in each coordinate",
            lambda s: s.psi + s.P + (s.g**2 / (2 * s.kappa)).sum(),
        ),
        AtMost(
            r"\sum_i \Bigl(\frac{D_i^2}{2\alpha} + \alpha\Bigr) r_{T,i} + \psi(u)",
            "the strengths telescope, and the sum is at most a root",
            lambda s: (
                s.psi + ((s.reach**2 / (2 * s.learner.alpha) + s.learner.alpha) * s.r[-1]).sum()
            ),
        ),
    ],
    easy=lambda: play(_learner(), SquaredLosses(np.tile([0.4, 0], (400, 1)))),
    hard=lambda: play(_learner(), _swings()),
    random_game=_random_game,
)
