"""FTRL-Proximal, on whole losses and on tangents, and follow the leader on quadratized losses."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from regretlab._validation import Array
from regretlab.domains import Domain, Interval
from regretlab.game import Learner, Run, play
from regretlab.learners import FTRLProximal, Linearized
from regretlab.losses import LinearLosses, LogisticLosses, QuadraticLosses, SquaredLosses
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
from regretlab.theorems.symbols import Symbols, dot, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


class Proximal(Symbols):
    @cached_property
    def core(self) -> Any:
        """The learner, without its wrapper."""
        return self.learner.learner if type(self.learner) is Linearized else self.learner

    @cached_property
    def sigma(self) -> Array:
        return np.array([self.core.sigma(t) for t in range(1, self.T + 1)])

    @cached_property
    def lam(self) -> Array:
        """λ_t = σ_1 + … + σ_t."""
        return self.sigma.cumsum()

    @cached_property
    def G_tuned(self) -> float:
        """The gradient bound G for which λ_1 = G√2/D."""
        return self.lam[0] * self.D / np.sqrt(2)

    @cached_property
    def scale(self) -> float:
        return super().scale + float(self.proximal(self.u).sum())

    def proximal(self, x: Array) -> Array:
        """Return each σ_t/2·‖x − x_t‖²."""
        return self.sigma / 2 * square(x - self.x)

    def h(self, x: Array) -> Array:
        """Return each loss plus its proximal term."""
        return self.f(x) + self.proximal(x)

    def q(self, x: Array) -> Array:
        """Return each quadratized loss, less its value at x_t."""
        return dot(self.g, x - self.x) + self.proximal(x)


def _sees_tangents(s: Proximal) -> bool:
    wrapped = type(s.learner) is Linearized
    return type(s.core) is FTRLProximal and (wrapped or isinstance(s.run.f, LinearLosses))


def _above_parabolas(s: Proximal) -> bool:
    at_u, at_x, rise = s.f(s.u), s.f(s.x), s.q(s.u)
    return bool(np.all(at_u - at_x - rise >= -1e-12 * (abs(at_u) + abs(at_x) + s.scale / s.T)))


def _tuned_sigma(domain: Domain, G: float, T: int) -> Array:
    return np.diff(G * np.sqrt(2 * np.arange(T + 1)) / domain.diameter)


def _on_interval() -> FTRLProximal:
    domain = Interval(-1, 1)
    return FTRLProximal(domain, _tuned_sigma(domain, G=1, T=400))


def _steady() -> SquaredLosses:
    return SquaredLosses(np.full(400, 0.4))


def _late_crossing() -> Array:
    """Keep the learner swinging at one end, then make the other end the best."""
    return np.r_[np.tile([1, -1], 186), -np.ones(28)]


def _random_game(rng: np.random.Generator, wrap: Callable[[Learner], Learner]) -> Run:
    domain, T = games.random_domain(rng), games.random_rounds(rng)
    sigma = games.random_scale(rng) * rng.uniform(0.5, 2, T) * np.r_[1, rng.random(T - 1) < 0.7]
    x0, kind = games.random_points(rng, domain), rng.random()
    if kind < 0.2:  # one step that lands on the best decision: nothing is given away
        g = games.random_gradients(rng, domain, 1)
        losses = LinearLosses(sigma[0] * (x0 - domain.best_linear(g)))
        return play(wrap(FTRLProximal(domain, sigma, x0)), losses)
    learner = wrap(FTRLProximal(domain, sigma, x0))
    if kind < 0.3:
        features = rng.normal(size=(min(T, 5), *domain.shape)) / domain.diameter
        return play(learner, LogisticLosses(features, rng.choice([-1, 1], len(features))))
    return play(learner, games.random_convex_losses(rng, domain, T))


def _random_tuned_game(rng: np.random.Generator) -> Run:
    domain, T = games.random_domain(rng), games.random_rounds(rng)
    g = games.random_gradients(rng, domain, T)
    sigma = _tuned_sigma(domain, domain.norm(g).max() or 1.0, T)
    return play(FTRLProximal(domain, sigma, games.random_points(rng, domain)), g)


def _random_curved_game(rng: np.random.Generator) -> Run:
    domain, T = games.random_domain(rng), games.random_rounds(rng)
    mu = games.random_scale(rng) * rng.uniform(0.2, 2, T)
    g = games.random_gradients(rng, domain, T) * rng.integers(2)
    learner = FTRLProximal(domain, mu * rng.choice([1, 1, 0.5]), games.random_points(rng, domain))
    return play(Linearized(learner), QuadraticLosses(mu, games.random_points(rng, domain, T), g))


def _guessing(mu: float, y: Array) -> Run:
    return play(Linearized(FTRLProximal(Interval(0, 1), mu)), SquaredLosses(y))


_first_game = Hypothesis(first_game.statement, lambda s: s.core.t == 1)
_tangents = Hypothesis("the learner is FTRLProximal and sees only tangents", _sees_tangents)

_bound = AtMost(
    r"P(u) + \sum_t \frac{\|g_t\|^2}{2\lambda_t}",
    "the bound for the leader on strongly convex losses",
    lambda s: s.proximal(s.u).sum() + (square(s.g) / (2 * s.lam)).sum(),
)

general = Theorem(
    module=__name__,
    setting="convex losses, seen whole",
    algorithm="FTRL-Proximal",
    symbols=Proximal,
    hypotheses=[learner_is(FTRLProximal), _first_game, convex_losses],
    steps=[
        regret,
        Equals(
            r"P(u) + \sum_t \bigl(h_t(x_t) - h_t(u)\bigr)",
            "a proximal term is zero at its own decision",
            lambda s: s.proximal(s.u).sum() + (s.h(s.x) - s.h(s.u)).sum(),
        ),
        AtMost(
            r"P(u) + \sum_t \bigl(h_t(x_t) - h_t(x_{T+1})\bigr)",
            "the last leader is at least as good as u",
            lambda s: s.proximal(s.u).sum() + (s.h(s.x) - s.h(s.x_next[-1])).sum(),
        ),
        _bound,
    ],
    easy=lambda: play(_on_interval(), _steady()),
    hard=lambda: play(_on_interval(), _late_crossing()),
    random_game=lambda rng: _random_game(rng, wrap=lambda learner: learner),
)

linearized = Theorem(
    module=__name__,
    setting="convex losses, gradients only",
    algorithm="FTRL-Proximal",
    symbols=Proximal,
    hypotheses=[_tangents, _first_game, convex_losses],
    steps=[
        regret,
        linearize,
        Equals(
            r"P(u) + \sum_t \bigl(q_t(x_t) - q_t(u)\bigr)",
            "a proximal term is zero at its own decision",
            lambda s: s.proximal(s.u).sum() + (s.q(s.x) - s.q(s.u)).sum(),
        ),
        _bound,
    ],
    easy=lambda: play(Linearized(_on_interval()), _steady()),
    hard=general.hard,
    random_game=lambda rng: _random_game(rng, wrap=Linearized),
)

tuned = Theorem(
    module=__name__,
    setting="convex losses, bounded gradients, unknown horizon",
    algorithm="FTRL-Proximal",
    symbols=Proximal,
    hypotheses=[
        *linearized.hypotheses,
        bounded_domain,
        Hypothesis(
            "the strengths add up to G√(2t)/D for some G that bounds every gradient",
            lambda s: is_constant(s.lam / np.sqrt(s.t), rounding=1e-10) and at_most(s.G, s.G_tuned),
        ),
    ],
    steps=[
        *linearized.steps,
        AtMost(
            r"\frac{D^2 \lambda_T}{2} + \sum_t \frac{G^2}{2\lambda_t}",
            "distances are at most D, gradients at most G",
            lambda s: s.D**2 * s.lam[-1] / 2 + (s.G_tuned**2 / (2 * s.lam)).sum(),
        ),
        AtMost(
            r"DG\sqrt{2T}",
            "insert the strengths and bound the sum",
            lambda s: s.D * s.G_tuned * np.sqrt(2 * s.T),
        ),
    ],
    easy=lambda: play(_on_interval(), np.ones(400)),
    hard=general.hard,
    random_game=_random_tuned_game,
)

quadratized = Theorem(
    module=__name__,
    setting="strongly convex losses, gradients only",
    algorithm="FTRL-Proximal",
    symbols=Proximal,
    hypotheses=[
        _tangents,
        _first_game,
        Hypothesis("every loss lies above its parabola at u", _above_parabolas),
    ],
    steps=[
        regret,
        AtMost(
            r"\sum_t \bigl(q_t(x_t) - q_t(u)\bigr)",
            "each loss lies above its parabola",
            lambda s: (s.q(s.x) - s.q(s.u)).sum(),
        ),
        AtMost(
            r"\sum_t \frac{\|g_t\|^2}{2\lambda_t}",
            "the bound for the leader on strongly convex losses",
            lambda s: (square(s.g) / (2 * s.lam)).sum(),
        ),
    ],
    easy=lambda: _guessing(1.5, np.full(400, 0.9)),
    hard=lambda: _guessing(2, np.arange(400.0) % 2),
    random_game=_random_curved_game,
)
