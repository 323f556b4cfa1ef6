"""Logarithmic regret on strongly convex losses."""

from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.domains import Interval, Reals
from regretlab.game import Learner, Run, play, play_against
from regretlab.learners import FTL, OGD
from regretlab.losses import Quadratic, QuadraticLosses, SquaredLosses
from regretlab.theorems import ftl, games
from regretlab.theorems._proximal_terms import Moduli
from regretlab.theorems.common import at_most, first_game, is_constant, learner_is, regret
from regretlab.theorems.symbols import dot, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


class Curved(Moduli):
    @cached_property
    def mu(self) -> float:
        """The largest μ with λ_t ≥ μt in every round."""
        return float((self.lam / self.t).min())

    @cached_property
    def lam(self) -> Array:
        """λ_t = μ_1 + … + μ_t, the modulus of F_{t+1} = f_1 + … + f_t."""
        return self.moduli.cumsum()

    @cached_property
    def scale(self) -> float:
        """Leaders are rounded at their own size, even when every loss is tiny."""
        return super().scale + float(np.abs(self.moduli) @ square(self.x))

    def drop(self, x: Array, y: Array) -> Array:
        """Return F_{t+1}(x) − F_{t+1}(y) for each t: a parabola's slope midway, times x − y."""
        slope_at_u = (self.g + self.moduli[:, None] * (self.u - self.x)).cumsum(axis=0)
        return dot(slope_at_u + self.lam[:, None] * ((x + y) / 2 - self.u), x - y)


class ShrinkingStep(Curved):
    @cached_property
    def mu(self) -> float:
        """The modulus for which the steps were chosen."""
        return 1 / self.learner.eta(1)


def _guessing(learner: Learner, y: Array) -> Run:
    return play(learner, SquaredLosses(y))


def _coins() -> Array:
    return np.random.default_rng(42).integers(0, 2, size=400).astype(float)


def _one_away(learner: Learner, rounds: int) -> Run:
    """Every target is at distance 1 from the guess, so every gradient has length 2."""
    return play_against(learner, lambda t, x: SquaredLosses(x + (-1) ** t), rounds)


def _random_game(rng: np.random.Generator, negative: bool = True) -> Run:
    domain, T = games.random_domain(rng), games.random_rounds(rng)
    lam = games.random_scale(rng) * rng.uniform(0.2, 2, size=T)
    mu = np.diff(lam, prepend=0) if negative and rng.random() < 0.5 else lam
    g = games.random_gradients(rng, domain, T) * rng.integers(2)
    losses = QuadraticLosses(mu, games.random_points(rng, domain, T), g)
    return play(FTL(domain, games.random_points(rng, domain)), losses)


def _random_or_tight_game(rng: np.random.Generator, negative: bool = True) -> Run:
    if rng.random() < 0.2:
        return _one_away(FTL(Reals(), rng.normal()), games.random_rounds(rng))
    return _random_game(rng, negative)


def _random_descent(rng: np.random.Generator) -> Run:
    run = _random_or_tight_game(rng, negative=False)
    mu = Curved(run).moduli.min() * rng.choice([1, 1, 0.5])
    return play(OGD(run.domain, lambda t: 1 / (mu * t), run.decisions[0]), run.f)


_harmonic = AtMost(
    r"\frac{G^2}{2\mu}(1 + \ln T)",
    "gradients are at most G; bound the harmonic sum",
    lambda s: s.G**2 / (2 * s.mu) * (1 + np.log(s.T)),
)

leader = Theorem(
    module=__name__,
    setting="strongly convex losses, moduli of any sign",
    algorithm="FTL",
    symbols=Curved,
    hypotheses=[
        *ftl.fresh_leader,
        Hypothesis("the losses are quadratic", lambda s: isinstance(s.run.f, Quadratic)),
        Hypothesis("every partial sum of the moduli is positive", lambda s: s.lam.min() > 0),
    ],
    steps=[
        regret,
        Equals(
            r"\sum_t \delta_t + F_{T+1}(x_{T+1}) - F_{T+1}(u)",
            "the FTRL equality",
            lambda s: s.drop(s.x, s.x_next).sum() + s.drop(s.x_next, s.u)[-1],
        ),
        AtMost(
            r"\sum_t \delta_t",
            "the last leader is at least as good as u",
            lambda s: s.drop(s.x, s.x_next).sum(),
        ),
        AtMost(
            r"\sum_t \Bigl(\langle g_t, v_t\rangle - \frac{\lambda_t}{2}\|v_t\|^2\Bigr)",
            "the stability lemma",
            lambda s: (dot(s.g, s.x - s.x_next) - s.lam / 2 * square(s.x - s.x_next)).sum(),
        ),
        AtMost(
            r"\sum_t \frac{\|g_t\|^2}{2\lambda_t}",
            "take the worst move",
            lambda s: (square(s.g) / (2 * s.lam)).sum(),
        ),
    ],
    easy=lambda: _guessing(FTL(Interval(0, 1)), np.full(400, 1.5)),
    hard=lambda: _guessing(FTL(Interval(0, 1)), np.arange(400.0) % 2),
    random_game=_random_game,
)

logarithmic = Theorem(
    module=__name__,
    setting="strongly convex losses, bounded gradients",
    algorithm="FTL",
    symbols=Curved,
    hypotheses=leader.hypotheses,
    steps=[
        *leader.steps,
        AtMost(
            r"\sum_t \frac{\|g_t\|^2}{2\mu t}",
            "the first t moduli add up to at least μt",
            lambda s: (square(s.g) / (2 * s.mu * s.t)).sum(),
        ),
        _harmonic,
    ],
    easy=lambda: _guessing(FTL(Interval(0, 1)), _coins()),
    hard=lambda: _one_away(FTL(Reals()), 400),
    random_game=_random_or_tight_game,
)

be_the_leader = Theorem(
    module=__name__,
    setting="the guessing game, by be-the-leader",
    algorithm="FTL",
    symbols=ftl.logarithmic.symbols,
    hypotheses=ftl.logarithmic.hypotheses,
    steps=[
        regret,
        AtMost(
            r"\sum_t \bigl(f_t(x_t) - f_t(x_{t+1})\bigr)",
            "the be-the-leader lemma",
            lambda s: (s.f(s.x) - s.f(s.x_next)).sum(),
        ),
        AtMost(
            r"\sum_t 2|x_t - x_{t+1}|",
            "no slope is steeper than two",
            lambda s: 2 * np.abs(s.x - s.x_next).sum(),
        ),
        AtMost(r"\sum_t \frac4t", "a mean moves little", lambda s: (4 / s.t).sum()),
        AtMost(r"4 + 4\ln T", "compare the sum with an integral", lambda s: 4 + 4 * np.log(s.T)),
    ],
    easy=ftl.logarithmic.easy,
    hard=ftl.logarithmic.hard,
    random_game=ftl.logarithmic.random_game,
)

descent = Theorem(
    module=__name__,
    setting="strongly convex losses, step 1/(μt)",
    algorithm="OGD",
    symbols=ShrinkingStep,
    hypotheses=[
        learner_is(OGD),
        first_game,
        Hypothesis(
            "the step size is 1/(μt) for some μ",
            lambda s: is_constant(s.learner.eta.each(s.t) * s.t),
        ),
        Hypothesis("every loss is μ-strongly convex", lambda s: at_most(s.mu, s.moduli.min())),
    ],
    steps=[
        regret,
        AtMost(
            r"\sum_t \Bigl(\langle g_t, x_t - u\rangle - \frac\mu2 a_t\Bigr)",
            "a strongly convex function lies above a parabola",
            lambda s: (dot(s.g, s.x - s.u) - s.mu / 2 * square(s.x - s.u)).sum(),
        ),
        AtMost(
            r"\frac\mu2 \sum_t \bigl((t-1) a_t - t a_{t+1}\bigr) + \sum_t \frac{\|g_t\|^2}{2\mu t}",
            "expand the square and project",
            lambda s: (
                s.mu / 2 * ((s.t - 1) * square(s.x - s.u) - s.t * square(s.x_next - s.u)).sum()
                + (square(s.g) / (2 * s.mu * s.t)).sum()
            ),
        ),
        AtMost(
            r"\sum_t \frac{\|g_t\|^2}{2\mu t}",
            "telescope, and drop the last distance",
            lambda s: (square(s.g) / (2 * s.mu * s.t)).sum(),
        ),
        _harmonic,
    ],
    easy=lambda: _guessing(OGD(Interval(0, 1), lambda t: 1 / (2 * t)), _coins()),
    hard=lambda: _one_away(OGD(Reals(), lambda t: 1 / (2 * t)), 400),
    random_game=_random_descent,
)
