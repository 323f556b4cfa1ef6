"""The wealth and the regret of the Krichevsky–Trofimov bettor."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regretlab._rows import running_sums
from regretlab._validation import Array
from regretlab.domains import Ball, Reals
from regretlab.game import Run, play
from regretlab.learners import KTBettor
from regretlab.losses import AbsoluteLosses
from regretlab.theorems import games
from regretlab.theorems.common import (
    at_most,
    convex_losses,
    first_game,
    learner_is,
    linearize,
    regret,
)
from regretlab.theorems.symbols import Symbols, dot
from regretlab.theorems.theorem import AtLeast, AtMost, Equals, Hypothesis, Start, Theorem


def ln_potential(t: int, s: float) -> float:
    """Return ln F_t(s), the logarithm of the KT bettor's wealth after t coins ±1 with sum s.

    Examples:
        >>> round(math.exp(ln_potential(3, 3)), 6)
        2.5
    """
    heads, tails = (t + s) / 2, (t - s) / 2
    gammas = math.lgamma(heads + 0.5) + math.lgamma(tails + 0.5) - math.lgamma(t + 1)
    return t * math.log(2) + gammas - math.log(math.pi)


class Coins(Symbols):
    @cached_property
    def epsilon(self) -> float:
        return self.learner.wealth

    @cached_property
    def W(self) -> float:
        """The last wealth W_T."""
        return np.asarray(self.run.learner_after.wealth).item()

    @cached_property
    def c(self) -> Array:
        return -self.g / self.learner.G

    @cached_property
    def S(self) -> Array:
        """The sums S_0, …, S_T of the coins."""
        return running_sums(self.c)

    @cached_property
    def lead(self) -> float:
        """‖S_T‖."""
        return math.hypot(*self.S[-1])

    @cached_property
    def r(self) -> float:
        """‖u‖."""
        return math.hypot(*self.u)

    @cached_property
    def a(self) -> float:
        """The wealth that is guaranteed when the coins cancel."""
        return self.epsilon * math.sqrt(2 / (math.pi * (self.T + 1)))


class LogWealth(Coins):
    @cached_property
    def scale(self) -> float:
        return self.T  # no comparator is involved, and there may be none


def _bet_on(coins: ArrayLike) -> Run:
    return play(KTBettor(Reals()), -np.asarray(coins))


def _guess(y: ArrayLike) -> Run:
    return play(KTBettor(Reals()), AbsoluteLosses(y))


def _random_bettor(rng: np.random.Generator, domain: Reals, G: float) -> KTBettor:
    return KTBettor(domain, G * rng.choice([1, 1, 1.5]), wealth=games.random_scale(rng))


def _random_coins(rng: np.random.Generator) -> Run:
    ball = Ball(int(rng.choice([1, 1, 2, 7])), games.random_scale(rng))
    g = ball.project(games.random_gradients(rng, ball, games.random_rounds(rng)))
    return play(_random_bettor(rng, Reals(*ball.shape), ball.radius), g)


def _random_targets(rng: np.random.Generator) -> Run:
    dim = int(rng.choice([1, 1, 2, 7]))
    y = games.random_gradients(rng, Reals(dim), games.random_rounds(rng))
    return play(_random_bettor(rng, Reals(dim), math.sqrt(dim)), AbsoluteLosses(y))


_hypotheses = [
    learner_is(KTBettor),
    first_game,
    Hypothesis("no gradient is longer than G", lambda s: at_most(s.G, s.learner.G)),
]

wealth = Theorem(
    module=__name__,
    setting="betting on coins of length at most 1",
    algorithm="KTBettor",
    symbols=LogWealth,
    hypotheses=_hypotheses,
    steps=[
        Start(
            r"\ln\frac{W_T}\varepsilon",
            "the growth of the wealth",
            lambda s: np.log(s.W) - np.log(s.epsilon),
        ),
        Equals(
            r"\sum_t \ln\Bigl(1 + \frac{\langle c_t, S_{t-1}\rangle}t\Bigr)",
            "each round multiplies the wealth",
            lambda s: np.log(1 + dot(s.c, s.S[:-1]) / s.t).sum(),
        ),
        AtLeast(
            r"\ln F_T(\|S_T\|)",
            "the wealth keeps up with the potential",
            lambda s: ln_potential(s.T, s.lead),
        ),
        AtLeast(
            r"\frac{\|S_T\|^2}{2(T + 1)} - \frac12 \ln\frac{\pi(T + 1)}2",
            "compare with a Gaussian integral",
            lambda s: s.lead**2 / (2 * (s.T + 1)) - np.log(np.pi * (s.T + 1) / 2) / 2,
        ),
    ],
    easy=lambda: _bet_on(np.full(400, 0.2)),
    hard=lambda: _bet_on(np.resize([1, -1, 1, -1, 1], 400)),
    random_game=_random_coins,
)

unconstrained = Theorem(
    module=__name__,
    setting="convex losses, bounded gradients, the whole space",
    algorithm="KTBettor",
    symbols=Coins,
    hypotheses=[*_hypotheses, convex_losses],
    steps=[
        regret,
        linearize,
        Equals(
            r"G\,\bigl(\varepsilon + \langle S_T, u\rangle - W_T\bigr)",
            "the linear losses add up to the wealth lost",
            lambda s: s.learner.G * (s.epsilon + s.S[-1] @ s.u - s.W),
        ),
        AtMost(
            r"G\,\bigl(\varepsilon + \|u\|\|S_T\| - a\,e^{\|S_T\|^2/(2n)}\bigr)",
            "Cauchy–Schwarz, and the bound on the wealth",
            lambda s: (
                s.learner.G * (s.epsilon + s.r * s.lead - s.a * np.exp(s.lead**2 / (2 * (s.T + 1))))
            ),
        ),
        AtMost(
            r"G\varepsilon + G\|u\|"
            r"\sqrt{n \ln\Bigl(1 + \frac{\pi n^2 \|u\|^2}{2\varepsilon^2}\Bigr)}",
            "an exponential overtakes a line",
            lambda s: (
                s.learner.G
                * (
                    s.epsilon
                    + s.r
                    * np.sqrt((s.T + 1) * np.log1p(np.pi / 2 * ((s.T + 1) * s.r / s.epsilon) ** 2))
                )
            ),
        ),
    ],
    easy=lambda: _guess(np.full(400, 2)),
    hard=lambda: _guess(np.full(400, 100)),
    random_game=_random_targets,
)
