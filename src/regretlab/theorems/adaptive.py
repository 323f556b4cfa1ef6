"""The regret of the doubling trick and of AdaGrad."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array
from regretlab.adversaries import alternate_then_push
from regretlab.domains import Box, Domain, Interval
from regretlab.game import Run, play
from regretlab.learners import OGD, AdaGrad, DiagonalAdaGrad, Doubling
from regretlab.losses import SquaredLosses
from regretlab.theorems import games
from regretlab.theorems.common import (
    at_most,
    bounded_domain,
    convex_losses,
    first_game,
    is_constant,
    learner_is,
    linearize,
    regret,
)
from regretlab.theorems.symbols import Symbols, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


def _ratio(a: Array, b: Array) -> Array:
    """a/b, with 0/0 read as 0."""
    return a / np.where(b > 0, b, 1)


class Epochs(Symbols):
    """Epoch k = 0, …, K starts in round 2^k."""

    @cached_property
    def K(self) -> int:
        return self.T.bit_length() - 1

    @cached_property
    def H(self) -> Any:
        """The horizon of each epoch, which is also its first round."""
        return 2 ** np.arange(self.K + 1)

    @cached_property
    def inner(self) -> list[Any]:
        return [self.learner.make_learner(horizon) for horizon in self.H.tolist()]

    @cached_property
    def eta(self) -> Array:
        return np.array([learner.eta(1) for learner in self.inner])

    @cached_property
    def G_tuned(self) -> float:
        """The gradient bound G for which the first step is D/G."""
        return self.D / self.eta[0]

    @cached_property
    def A(self) -> Array:
        """The sum of ‖g_t‖² over each epoch."""
        return np.add.reduceat(square(self.g), self.H - 1)


class SquaredGradients(Symbols):
    @cached_property
    def A(self) -> Array:
        """The running sums A_t of ‖g_t‖²."""
        return square(self.g).cumsum()

    @cached_property
    def A_each(self) -> Array:
        """The running sums A_{t,i} of each coordinate's squares."""
        return (self.g**2).cumsum(axis=0)

    @cached_property
    def D_each(self) -> Array:
        return np.ravel(self.learner.sides)

    @cached_property
    def L_u(self) -> float:
        return float(self.f(self.u).sum())

    @cached_property
    def beta(self) -> float:
        """The least β for which ‖g_t‖² ≤ 2β f_t(x_t) in every round."""
        return float(_ratio(square(self.g), 2 * self.run.losses).max())


def _doubling_ogd(domain: Domain, G: float, x0: ArrayLike) -> Doubling:
    return Doubling(lambda horizon: OGD(domain, domain.diameter / (G * np.sqrt(horizon)), x0))


def _every_epoch_is_hard() -> Array:
    return np.concatenate([alternate_then_push(2**k, round(2 ** (k / 2))) for k in range(9)])


def _swing_then_cross() -> Array:
    return np.r_[-1, alternate_then_push(399, push=19)]


def _on_square(g: Array) -> Run:
    return play(DiagonalAdaGrad(Box([-1, -1], [1, 1]), x0=[1, 1]), np.outer(g, [1, 0.5]))


def _guessing(y: ArrayLike) -> Run:
    return play(AdaGrad(Interval(0, 1)), SquaredLosses(y))


def _random_doubling_game(rng: np.random.Generator) -> Run:
    domain = games.random_domain(rng)
    g = games.random_gradients(rng, domain, games.random_rounds(rng))
    G = float(domain.norm(g).max()) or 1.0
    return play(_doubling_ogd(domain, G, games.random_points(rng, domain)), g)


def _random_norm_game(rng: np.random.Generator) -> Run:
    domain = games.random_domain(rng)
    learner = AdaGrad(domain, games.random_points(rng, domain))
    return play(learner, games.random_convex_losses(rng, domain, games.random_rounds(rng)))


def _random_diagonal_game(rng: np.random.Generator) -> Run:
    while not isinstance(box := games.random_domain(rng), Box):
        pass
    learner = DiagonalAdaGrad(box, games.random_points(rng, box))
    return play(learner, games.random_convex_losses(rng, box, games.random_rounds(rng)))


def _random_smooth_game(rng: np.random.Generator) -> Run:
    domain = games.random_domain(rng)
    targets = games.random_points(rng, domain, games.random_rounds(rng))
    return play(AdaGrad(domain, games.random_points(rng, domain)), SquaredLosses(targets))


_no_gradient_yet = Hypothesis(
    "the sums of squared gradients start at zero", lambda s: not s.learner.root.any()
)

doubling = Theorem(
    module=__name__,
    setting="convex losses, bounded gradients, unknown horizon",
    algorithm="Doubling(OGD)",
    symbols=Epochs,
    hypotheses=[
        learner_is(Doubling),
        first_game,
        convex_losses,
        bounded_domain,
        Hypothesis(
            "the learner for horizon H is OGD with η = D/(G√H), where G bounds every gradient",
            lambda s: (
                all(type(inner) is OGD and inner.eta.is_constant for inner in s.inner)
                and is_constant(s.eta * np.sqrt(s.H))
                and at_most(s.G, s.G_tuned)
            ),
        ),
    ],
    steps=[
        regret,
        AtMost(
            r"\sum_k \Bigl(\frac{D^2}{2\eta_k} + \frac{\eta_k}2 \sum_{t \in I_k} \|g_t\|^2\Bigr)",
            "the bound of OGD in each epoch",
            lambda s: (s.D**2 / (2 * s.eta) + s.eta / 2 * s.A).sum(),
        ),
        AtMost(
            r"DG \sum_{k=0}^K \sqrt{2^k}",
            "insert the steps; gradients are at most G",
            lambda s: s.D * s.G_tuned * np.sqrt(s.H).sum(),
        ),
        Equals(
            r"DG\,\frac{\sqrt{2^{K+1}} - 1}{\sqrt2 - 1}",
            "sum the geometric series",
            lambda s: s.D * s.G_tuned * (np.sqrt(2 ** (s.K + 1)) - 1) / (np.sqrt(2) - 1),
        ),
        AtMost(
            r"(2 + \sqrt2)\,DG\sqrt T",
            "the last epoch has begun by round T",
            lambda s: (2 + np.sqrt(2)) * s.D * s.G_tuned * np.sqrt(s.T),
        ),
    ],
    easy=lambda: play(_doubling_ogd(Interval(-1, 1), G=1, x0=1), np.ones(511)),
    hard=lambda: play(_doubling_ogd(Interval(-1, 1), G=1, x0=1), _every_epoch_is_hard()),
    random_game=_random_doubling_game,
)

norm = Theorem(
    module=__name__,
    setting="convex losses, gradients of unknown size",
    algorithm="AdaGrad",
    symbols=SquaredGradients,
    hypotheses=[learner_is(AdaGrad), _no_gradient_yet, convex_losses],
    steps=[
        regret,
        linearize,
        AtMost(
            r"\frac{D^2}{2\eta_T} + \sum_t \frac{\eta_t}2 \|g_t\|^2",
            "the bound of OGD with shrinking steps",
            lambda s: (
                s.D * np.sqrt(s.A[-1] / 2) + s.D / 2 * _ratio(square(s.g), np.sqrt(2 * s.A)).sum()
            ),
        ),
        AtMost(
            r"D\sqrt{2A_T}",
            "the sum of a/√A is at most 2√A",
            lambda s: s.D * np.sqrt(2 * s.A[-1]),
        ),
    ],
    easy=lambda: play(AdaGrad(Interval(-1, 1), x0=1), 1 / np.arange(1, 401)),
    hard=lambda: play(AdaGrad(Interval(-1, 1), x0=1), _swing_then_cross()),
    random_game=_random_norm_game,
)

diagonal = Theorem(
    module=__name__,
    setting="convex losses on a box, gradients of unknown size",
    algorithm="DiagonalAdaGrad",
    symbols=SquaredGradients,
    hypotheses=[learner_is(DiagonalAdaGrad), *norm.hypotheses[1:]],
    steps=[
        regret,
        linearize,
        AtMost(
            r"\sum_i \Bigl(\frac{D_i^2}{2\eta_{T,i}} + \sum_t \frac{\eta_{t,i}}2 g_{t,i}^2\Bigr)",
            "each coordinate plays a game of its own",
            lambda s: (
                s.D_each
                @ (
                    np.sqrt(s.A_each[-1] / 2)
                    + _ratio(s.g**2, np.sqrt(2 * s.A_each)).sum(axis=0) / 2
                )
            ),
        ),
        AtMost(
            r"\sum_i D_i \sqrt{2A_{T,i}}",
            "the sum of a/√A is at most 2√A",
            lambda s: s.D_each @ np.sqrt(2 * s.A_each[-1]),
        ),
    ],
    easy=lambda: _on_square(1 / np.arange(1, 401)),
    hard=lambda: _on_square(_swing_then_cross()),
    random_game=_random_diagonal_game,
)

small_loss = Theorem(
    module=__name__,
    setting="smooth losses, a comparator that loses little",
    algorithm="AdaGrad",
    symbols=SquaredGradients,
    hypotheses=[
        *norm.hypotheses,
        Hypothesis(
            "no loss is negative, and a loss of zero has no gradient",
            lambda s: (
                min(s.run.losses.min(), s.f(s.u).min()) >= 0
                and not square(s.g)[s.run.losses == 0].any()
            ),
        ),
    ],
    steps=[
        regret,
        AtMost(r"D\sqrt{2A_T}", "the bound of AdaGrad", norm.steps[-1].value),
        AtMost(
            r"2D\sqrt{\beta\,(L_T(u) + R_T(u))}",
            "a small loss has a small gradient",
            lambda s: 2 * s.D * np.sqrt(s.beta * s.run.loss),
        ),
        AtMost(
            r"2D\sqrt{\beta L_T(u)} + 4\beta D^2",
            "solve the quadratic inequality",
            lambda s: 2 * s.D * np.sqrt(s.beta * s.L_u) + 4 * s.beta * s.D**2,
        ),
    ],
    easy=lambda: _guessing(np.full(400, 0.9)),
    hard=lambda: _guessing(np.arange(400) % 2),
    random_game=_random_smooth_game,
)
