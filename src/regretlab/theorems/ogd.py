"""The regret of online gradient descent."""

from functools import cached_property
from typing import Any

import numpy as np

from regretlab._validation import Array
from regretlab.adversaries import alternate_then_push
from regretlab.domains import Interval
from regretlab.game import Run, play
from regretlab.learners import OGD
from regretlab.theorems import games
from regretlab.theorems.common import (
    at_most,
    bounded_domain,
    convex_losses,
    is_constant,
    learner_is,
    linearize,
    regret,
)
from regretlab.theorems.symbols import Symbols, square
from regretlab.theorems.theorem import ROUNDING, AtMost, Equals, Hypothesis, Theorem


class Descent(Symbols):
    """In the formulas, r_t = ‖x_t − u‖, and y_t = x_t − η g_t is the point before projection."""

    eta: Any

    @cached_property
    def scale(self) -> float:
        # With a tiny or a huge step these terms all but cancel, leaving their last digits.
        cancelled = (square(self.x) + square(self.u)) / self.eta + self.eta * square(self.g)
        return super().scale + 8 * np.finfo(float).eps / ROUNDING * cancelled.sum()


class FixedStep(Descent):
    @cached_property
    def eta(self) -> float:
        return self.learner.eta(1)

    @cached_property
    def G_tuned(self) -> float:
        """The gradient bound G for which η = D/(G√T)."""
        return self.D / (self.eta * np.sqrt(self.T))


class ShrinkingStep(Descent):
    @cached_property
    def eta(self) -> Array:
        end = self.learner.t + self.T
        return np.array([self.learner.eta(t) for t in range(self.learner.t, end)])

    @cached_property
    def G_tuned(self) -> float:
        """The gradient bound G for which η_1 = D/G."""
        return self.D / self.eta[0]


def _on_interval(g: Array) -> Run:
    return play(OGD(Interval(-1, 1), eta=2 / np.sqrt(len(g))), g)


def _shrinking_from_the_edge(g: Array) -> Run:
    return play(OGD(Interval(-1, 1), eta=lambda t: 2 / np.sqrt(t), x0=1), g)


def _random_game(rng: np.random.Generator) -> Run:
    domain = games.random_domain(rng)
    learner = OGD(domain, games.random_scale(rng), games.random_points(rng, domain))
    return play(learner, games.random_convex_losses(rng, domain, games.random_rounds(rng)))


def _random_tuned_game(rng: np.random.Generator) -> Run:
    domain, T = games.random_domain(rng), games.random_rounds(rng)
    g = games.random_gradients(rng, domain, T)
    G = domain.norm(g).max() or 1.0
    return play(
        OGD(domain, domain.diameter / (G * np.sqrt(T)), games.random_points(rng, domain)), g
    )


def _random_shrinking_game(rng: np.random.Generator) -> Run:
    tuned = _random_tuned_game(rng)
    first_step = tuned.learner.eta(1) * np.sqrt(tuned.rounds)
    return play(OGD(tuned.domain, lambda t: first_step / np.sqrt(t), tuned.learner.x), tuned.f)


any_step = Theorem(
    module=__name__,
    setting="convex losses, any fixed step",
    algorithm="OGD",
    symbols=FixedStep,
    hypotheses=[
        learner_is(OGD),
        Hypothesis("the step size is fixed", lambda s: s.learner.eta.is_constant),
        convex_losses,
    ],
    steps=[
        regret,
        linearize,
        Equals(
            r"\sum_t \frac{r_t^2 - \|y_t - u\|^2 + \eta^2 \|g_t\|^2}{2\eta}",
            "expand the square",
            lambda s: (
                (square(s.x - s.u) - square(s.x - s.eta * s.g - s.u)).sum() / (2 * s.eta)
                + s.eta / 2 * square(s.g).sum()
            ),
        ),
        AtMost(
            r"\sum_t \frac{r_t^2 - r_{t+1}^2 + \eta^2 \|g_t\|^2}{2\eta}",
            "projecting brings a point no further from u",
            lambda s: (
                (square(s.x - s.u) - square(s.x_next - s.u)).sum() / (2 * s.eta)
                + s.eta / 2 * square(s.g).sum()
            ),
        ),
        AtMost(
            r"\frac{\|x_1 - u\|^2}{2\eta} + \frac\eta2 \sum_t \|g_t\|^2",
            "telescope, and drop the last distance",
            lambda s: square(s.x[0] - s.u) / (2 * s.eta) + s.eta / 2 * square(s.g).sum(),
        ),
    ],
    easy=lambda: _on_interval(np.ones(400)),
    hard=lambda: _on_interval(alternate_then_push(400)),
    random_game=_random_game,
)

tuned_step = Theorem(
    module=__name__,
    setting="convex losses, bounded gradients",
    algorithm="OGD",
    symbols=FixedStep,
    hypotheses=[
        *any_step.hypotheses,
        bounded_domain,
        Hypothesis(
            "η = D/(G√T) for some G that bounds every gradient",
            lambda s: at_most(s.G, s.G_tuned),
        ),
    ],
    steps=[
        *any_step.steps,
        AtMost(
            r"\frac{D^2}{2\eta} + \frac{\eta G^2 T}{2}",
            "distances are at most D, gradients at most G",
            lambda s: s.D**2 / (2 * s.eta) + s.eta * s.G_tuned**2 * s.T / 2,
        ),
        Equals(r"DG\sqrt T", "insert the step size", lambda s: s.D * s.G_tuned * np.sqrt(s.T)),
    ],
    easy=any_step.easy,
    hard=lambda: play(OGD(Interval(-1, 1), eta=0.1, x0=1), alternate_then_push(400, push=20)),
    random_game=_random_tuned_game,
)

shrinking_step = Theorem(
    module=__name__,
    setting="convex losses, bounded gradients, unknown horizon",
    algorithm="OGD",
    symbols=ShrinkingStep,
    hypotheses=[
        learner_is(OGD),
        convex_losses,
        bounded_domain,
        Hypothesis(
            "the step of round t is D/(G√t) for some G that bounds every gradient",
            lambda s: is_constant(s.eta * np.sqrt(s.t)) and at_most(s.G, s.G_tuned),
        ),
    ],
    steps=[
        regret,
        linearize,
        AtMost(
            r"\sum_t \frac{r_t^2 - r_{t+1}^2 + \eta_t^2 \|g_t\|^2}{2\eta_t}",
            "expand the square, then project",
            lambda s: (
                ((square(s.x - s.u) - square(s.x_next - s.u)) / (2 * s.eta)).sum()
                + (s.eta / 2 * square(s.g)).sum()
            ),
        ),
        AtMost(
            r"\frac{D^2}{2\eta_T} + \sum_t \frac{\eta_t}2 \|g_t\|^2",
            "regroup by distance; each is at most D",
            lambda s: s.D**2 / (2 * s.eta[-1]) + (s.eta / 2 * square(s.g)).sum(),
        ),
        AtMost(
            r"\frac{DG}2 \Bigl(\sqrt T + \sum_t \frac1{\sqrt t}\Bigr)",
            "insert the steps; gradients are at most G",
            lambda s: s.D * s.G_tuned / 2 * (np.sqrt(s.T) + (1 / np.sqrt(s.t)).sum()),
        ),
        AtMost(
            r"\frac32 DG\sqrt T",
            "the sum of 1/√t is at most 2√T",
            lambda s: 3 / 2 * s.D * s.G_tuned * np.sqrt(s.T),
        ),
    ],
    easy=lambda: _shrinking_from_the_edge(np.ones(400)),
    hard=lambda: _shrinking_from_the_edge(np.r_[-1, alternate_then_push(399, push=13)]),
    random_game=_random_shrinking_game,
)
