"""The regret of online mirror descent."""

import math
from collections.abc import Callable
from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.adversaries import alternate_then_push
from regretlab.domains import Interval
from regretlab.game import Run, play
from regretlab.learners.omd import OMD
from regretlab.learners.regularizers import Entropy, Euclidean
from regretlab.losses import LinearLosses
from regretlab.theorems import games
from regretlab.theorems.common import (
    best_regret,
    convex_losses,
    first_game,
    is_constant,
    learner_is,
    linearize,
    regret,
)
from regretlab.theorems.ftrl import Regularized
from regretlab.theorems.symbols import Symbols, dot
from regretlab.theorems.theorem import AtLeast, AtMost, Hypothesis, Theorem


class Mirrored(Regularized):
    x_next = Symbols.x_next  # the learner's own last move, not a leader

    @cached_property
    def z(self) -> Array:
        """∇ψ at x_1, …, x_{T+1}, replayed: a weight that underflowed has lost its logarithm."""
        images = [self.learner.z]
        for eta, g in zip(self.eta, self.run.gradients, strict=True):
            images.append(self.learner.regularizer.from_mirror(images[-1] - eta * g)[1])
        return np.reshape(images, (self.T + 1, -1))

    @cached_property
    def b(self) -> Array:
        """The divergences b_t = B(u, x_t) for t = 1, …, T + 1."""
        return self.divergence(self.u, np.vstack([self.x[0], self.x_next]), self.z)

    @cached_property
    def progress(self) -> float:
        """Σ (b_t − b_{t+1})/η_t."""
        return float((-np.diff(self.b) / self.eta).sum())

    @cached_property
    def worst_moves(self) -> float:
        """Σ η_t‖g_t‖²/2, in the dual norm."""
        return float((self.eta / 2 * self.g_dual**2).sum())

    @cached_property
    def scale(self) -> float:
        """A divergence is a difference of terms as large as ψ and ⟨z, x⟩, divided by η."""
        reach = np.abs(self.x).sum(axis=1).max() + np.abs(self.u).sum()
        terms = reach * (reach + np.abs(self.z).max())
        return super().scale + 1e-5 * float((terms / self.eta).sum())

    def divergence(self, y: Array, x: Array, z: Array) -> Array:
        """B(y, x), given z = ∇ψ(x)."""
        return self.psi(y) - self.psi(x) - dot(z, y - x)


def late_bloomer(rounds: int) -> Array:
    """The first of two experts loses in the first quarter of the game, the second in the rest."""
    early = np.arange(rounds) < rounds // 4
    return np.column_stack([early, ~early]).astype(np.float64)


def _on_interval(eta: float | Callable[[int], float], g: Array, x0: float = 0) -> Run:
    return play(OMD(Euclidean(Interval(-1, 1), x0), eta), g)


def _on_late_bloomer(rounds: int, c: float) -> Run:
    return play(OMD(Entropy(2), lambda t: c / t**0.5), late_bloomer(rounds))


def _stale_until(rounds: int) -> int:
    """The round K up to which the second expert is sure to keep half of the weight."""
    return math.floor(rounds - 2 * math.sqrt(rounds) + 2)


_fresh_learner = [learner_is(OMD), first_game]
_worst_move = AtMost(
    r"P + \sum_t \frac{\eta_t}{2}\|g_t\|_*^2",
    "take the worst move",
    lambda s: s.progress + s.worst_moves,
)

fixed_step = Theorem(
    module=__name__,
    setting="convex losses, a fixed step, any norm",
    algorithm="OMD",
    symbols=Mirrored,
    hypotheses=[
        *_fresh_learner,
        Hypothesis("every round has the same step", lambda s: np.all(s.eta == s.eta[0])),
        convex_losses,
    ],
    steps=[
        regret,
        linearize,
        AtMost(
            r"P + \sum_t \Bigl(\langle g_t, v_t\rangle - \frac{B_\psi(x_{t+1}, x_t)}{\eta_t}\Bigr)",
            "optimality and the three-point identity",
            lambda s: (
                s.progress
                + (dot(s.g, s.x - s.x_next) - s.divergence(s.x_next, s.x, s.z[:-1]) / s.eta).sum()
            ),
        ),
        AtMost(
            r"P + \sum_t \Bigl(\langle g_t, v_t\rangle - \frac{\|v_t\|^2}{2\eta_t}\Bigr)",
            "a divergence is at least half the squared norm",
            lambda s: s.progress + (dot(s.g, s.x - s.x_next) - s.move**2 / (2 * s.eta)).sum(),
        ),
        _worst_move,
        AtMost(
            r"\frac{B_\psi(u, x_1)}{\eta} + \frac\eta2 \sum_t \|g_t\|_*^2",
            "telescope, and drop the last divergence",
            lambda s: s.b[0] / s.eta[0] + s.worst_moves,
        ),
    ],
    easy=lambda: play(OMD(Entropy(2), 0.05), np.tile([1, -1], (400, 1))),
    hard=lambda: _on_interval(0.05, alternate_then_push(400, push=20)),
    random_game=lambda rng: games.random_regularized_game(rng, OMD, power=0),
)

falling_steps = Theorem(
    module=__name__,
    setting="convex losses, steps that never rise, any norm",
    algorithm="OMD",
    symbols=Mirrored,
    hypotheses=[
        *_fresh_learner,
        Hypothesis("no step is larger than the one before", lambda s: np.all(np.diff(s.eta) <= 0)),
        convex_losses,
    ],
    steps=[
        regret,
        AtMost(_worst_move.formula, "add up the one-step lemma", _worst_move.value),
        AtMost(
            r"\frac{\max_t b_t}{\eta_T} + \sum_t \frac{\eta_t}{2}\|g_t\|_*^2",
            "regroup, and raise each divergence to the largest",
            lambda s: s.b[:-1].max() / s.eta[-1] + s.worst_moves,
        ),
    ],
    easy=lambda: play(OMD(Entropy(2), lambda t: t**-0.5), np.tile([0, 1], (400, 1))),
    hard=lambda: _on_interval(lambda t: t**-0.5, -alternate_then_push(400, push=40), x0=-1),
    random_game=lambda rng: games.random_regularized_game(
        rng, OMD, power=rng.choice([0, 0.5, 0.5, 1])
    ),
)

linear_regret = Theorem(
    module=__name__,
    setting="two experts, entropy, steps c/√t: a lower bound",
    algorithm="OMD",
    symbols=Mirrored,
    hypotheses=[
        *_fresh_learner,
        Hypothesis("the regularizer is entropy", lambda s: type(s.learner.regularizer) is Entropy),
        Hypothesis(
            "the step of round t is c/√t for some c",
            lambda s: is_constant(s.eta * np.sqrt(s.t)),
        ),
        Hypothesis(
            "the first of two experts loses in exactly the first quarter, the second in the rest",
            lambda s: (
                s.T % 4 == 0
                and isinstance(s.run.f, LinearLosses)
                and np.array_equal(s.g, late_bloomer(s.T))
            ),
        ),
    ],
    steps=[
        best_regret,
        AtLeast(
            r"\sum_{m < t \le K} p_{t,2} - m",
            "count only the rounds in which the old lead lasts",
            lambda s: s.x[s.T // 4 : _stale_until(s.T), 1].sum() - s.T / 4,
        ),
        AtLeast(
            r"\frac{K - m}{2} - m",
            "each of these weights is at least a half",
            lambda s: (_stale_until(s.T) - s.T / 4) / 2 - s.T / 4,
        ),
        AtLeast(r"\frac T8 - \sqrt T", "insert K and m", lambda s: s.T / 8 - math.sqrt(s.T)),
    ],
    easy=lambda: _on_late_bloomer(400, c=0.01),
    hard=lambda: _on_late_bloomer(400, c=1),
    random_game=lambda rng: _on_late_bloomer(4 * games.random_rounds(rng), games.random_scale(rng)),
)
