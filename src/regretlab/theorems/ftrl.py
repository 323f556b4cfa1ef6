"""The regret of follow the regularized leader."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.adversaries import alternate_then_push
from regretlab.domains import Interval
from regretlab.game import Run, play
from regretlab.learners import FTRL, Euclidean, FTRLProximal
from regretlab.losses import QuadraticLosses
from regretlab.theorems import games
from regretlab.theorems._proximal_terms import Anchored, ProximalTerms
from regretlab.theorems.common import (
    convex_losses,
    first_game,
    is_constant,
    learner_is,
    linearize,
    regret,
)
from regretlab.theorems.symbols import Symbols, dot, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


class Regularized(Symbols):
    @cached_property
    def eta(self) -> Array:
        """The rates η_1, …, η_T."""
        return np.zeros(self.T) + self.learner.eta.each(self.t)

    @cached_property
    def theta(self) -> Array:
        """The sums g_1 + … + g_t."""
        return self.g.cumsum(axis=0)

    @cached_property
    def x_next(self) -> Array:
        """The decisions x_2, …, x_T, and a leader x_{T+1} that keeps the rate of round T."""
        last = self.learner.regularizer.minimizer(self._points(self.theta[-1]), self.eta[-1])
        return np.vstack([self.x[1:], np.ravel(last)])

    @cached_property
    def delta(self) -> Array:
        """δ_t = F_t(x_t) + ⟨g_t, x_t⟩ − F_{t+1}(x_{t+1})."""
        return self.psi(self.x) / self.eta + dot(self.theta, self.x) - self.F_next(self.x_next)

    @cached_property
    def g_dual(self) -> Array:
        """The dual norms of the gradients."""
        return self.learner.regularizer.dual_norm(self._points(self.g))

    @cached_property
    def move(self) -> Array:
        """The lengths ‖x_t − x_{t+1}‖, in the regularizer's norm."""
        return self.learner.regularizer.norm(self._points(self.x - self.x_next))

    @cached_property
    def scale(self) -> float:
        """A move is rounded at the size of the decisions, and then divided by η."""
        sizes = self.learner.regularizer.norm(self._points(self.x))
        return super().scale + 1e-5 * float((sizes**2 / self.eta).sum())

    def psi(self, x: Array) -> Array:
        return self.learner.regularizer.value(self._points(x))

    def F_next(self, x: Array) -> Array:
        """Return each F_{t+1} at one point, or at its own row of `x`."""
        return self.psi(x) / np.r_[self.eta[1:], self.eta[-1]] + dot(self.theta, x)


def _on_interval(eta: float | Callable[[int], float], g: Array) -> Run:
    return play(FTRL(Euclidean(Interval(-1, 1)), eta), g)


def _anchored_on_interval(g: Array) -> Run:
    return play(Anchored(Interval(-1, 1), sigma=1, psi_1=QuadraticLosses(1, 0), c=1), g)


def _random_proximal_game(rng: np.random.Generator) -> Run:
    domain, T, size = games.random_domain(rng), games.random_rounds(rng), games.random_scale(rng)
    sigma = size * rng.uniform(0.5, 2, T)
    losses = games.random_convex_losses(rng, domain, T)
    if rng.random() < 0.4:  # some losses are concave, but their total is not
        mu = np.diff(size * rng.uniform(0.2, 2, T), prepend=0)
        losses = QuadraticLosses(mu, games.random_points(rng, domain, T))
    if rng.random() < 0.3:
        return play(FTRLProximal(domain, sigma, games.random_points(rng, domain)), losses)
    tilt = games.random_gradients(rng, domain, 1)[0]
    psi_1 = QuadraticLosses(size, games.random_points(rng, domain), tilt)
    return play(Anchored(domain, sigma, psi_1, c=size * rng.normal()), losses)


proximal_terms = Theorem(
    module=__name__,
    setting="proximal regularizers, strongly convex totals",
    algorithm="FTRL",
    symbols=ProximalTerms,
    hypotheses=[
        Hypothesis(
            "the learner is FTRLProximal, with or without a first regularizer",
            lambda s: type(s.learner) in (FTRLProximal, Anchored),
        ),
        first_game,
        Hypothesis(
            "the regularized total is strongly convex after every round", lambda s: s.lam.min() > 0
        ),
    ],
    steps=[
        regret,
        Equals(
            r"\psi_{T+1}(u) - \psi_1(x_1) + \sum_t \delta_t + F_{T+1}(x_{T+1}) - F_{T+1}(u)",
            "the FTRL equality",
            lambda s: s.penalty + s.delta.sum() + s.F(s.T + 1, s.x_next[-1]) - s.F(s.T + 1, s.u),
        ),
        AtMost(
            r"\psi_{T+1}(u) - \psi_1(x_1) + \sum_t \delta_t",
            "the last leader is at least as good as u",
            lambda s: s.penalty + s.delta.sum(),
        ),
        Equals(
            r"\psi_{T+1}(u) - \psi_1(x_1) + \sum_t F_{t+1}(x_t) - \sum_t F_{t+1}(x_{t+1})"
            r" + {\sum_t (\psi_t - \psi_{t+1})(x_t)}",
            "split each stability term",
            lambda s: s.penalty + (s.F_next(s.x) - s.F_next(s.x_next)).sum() + s.refund.sum(),
        ),
        AtMost(
            r"\psi_{T+1}(u) - \psi_1(x_1) + \sum_t \frac{\|g_t\|_*^2}{2\lambda_t}"
            r" + {\sum_t (\psi_t - \psi_{t+1})(x_t)}",
            "the stability lemma",
            lambda s: s.penalty + (square(s.g) / (2 * s.lam)).sum() + s.refund.sum(),
        ),
    ],
    easy=lambda: _anchored_on_interval(np.ones(20)),
    hard=lambda: _anchored_on_interval(np.arange(2, 22) / 20),
    random_game=_random_proximal_game,
)

any_rate = Theorem(
    module=__name__,
    setting="convex losses, rates that never rise",
    algorithm="FTRL",
    symbols=Regularized,
    hypotheses=[
        learner_is(FTRL),
        first_game,
        Hypothesis("the learning rate never rises", lambda s: np.all(np.diff(s.eta) <= 0)),
        convex_losses,
    ],
    steps=[
        regret,
        linearize,
        Equals(
            r"\frac{\psi(u)}{\eta_T} + \sum_t \delta_t + F_{T+1}(x_{T+1}) - F_{T+1}(u)",
            "the FTRL equality",
            lambda s: (
                s.psi(s.u) / s.eta[-1] + s.delta.sum() + (s.F_next(s.x_next) - s.F_next(s.u))[-1]
            ),
        ),
        AtMost(
            r"\frac{\psi(u)}{\eta_T} + \sum_t \delta_t",
            "the last leader is at least as good as u",
            lambda s: s.psi(s.u) / s.eta[-1] + s.delta.sum(),
        ),
        AtMost(
            r"\frac{\psi(u)}{\eta_T} + \sum_t \langle g_t, v_t\rangle"
            r" - \sum_t \frac{\|v_t\|^2}{2\eta_t}",
            "the regularizer never shrinks; the stability lemma",
            lambda s: (
                s.psi(s.u) / s.eta[-1] + (dot(s.g, s.x - s.x_next) - s.move**2 / (2 * s.eta)).sum()
            ),
        ),
        AtMost(
            r"\frac{\psi(u)}{\eta_T} + \sum_t \frac{\eta_t}{2}\|g_t\|_*^2",
            "take the worst move",
            lambda s: s.psi(s.u) / s.eta[-1] + (s.eta / 2 * s.g_dual**2).sum(),
        ),
    ],
    easy=lambda: _on_interval(0.05, np.ones(400)),
    hard=lambda: _on_interval(0.05, alternate_then_push(400, push=20)),
    random_game=lambda rng: games.random_regularized_game(
        rng, FTRL, power=rng.choice([0, 0, 0.5, 1])
    ),
)

anytime = Theorem(
    module=__name__,
    setting="convex losses, bounded gradients, unknown horizon",
    algorithm="FTRL",
    symbols=Regularized,
    hypotheses=[
        *any_rate.hypotheses,
        Hypothesis(
            "the rate of round t is c/√t for some c",
            lambda s: is_constant(s.eta * np.sqrt(s.t)),
        ),
    ],
    steps=[
        *any_rate.steps,
        AtMost(
            r"\Bigl(\frac{\psi(u)}{c} + cG^2\Bigr)\sqrt T",
            "insert the rates and bound the sum",
            lambda s: (s.psi(s.u) / s.eta[0] + s.eta[0] * s.g_dual.max() ** 2) * np.sqrt(s.T),
        ),
    ],
    easy=lambda: _on_interval(lambda t: (2 * t) ** -0.5, np.ones(400)),
    hard=lambda: _on_interval(lambda t: (2 * t) ** -0.5, alternate_then_push(400, push=28)),
    random_game=lambda rng: games.random_regularized_game(rng, FTRL, power=0.5),
)
