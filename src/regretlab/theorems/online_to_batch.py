"""From regret to risk, and the Perceptron's mistakes.

The first two theorems read a run as a population: a loss is drawn uniformly from the run's own
rounds. They replay its learner on every possible sample of T draws, so each expectation is exact.
"""

from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from regretlab._validation import Array
from regretlab.domains import Interval
from regretlab.game import Run, play
from regretlab.learners import OGD
from regretlab.learners.perceptron import Perceptron
from regretlab.losses import LinearLosses, Loss, SquaredLosses
from regretlab.losses.hinge import HingeLosses
from regretlab.theorems import games
from regretlab.theorems.common import convex_losses, learner_is
from regretlab.theorems.ogd import FixedStep, any_step
from regretlab.theorems.symbols import Symbols, dot, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Start, Theorem

MOST_SAMPLES = 4096


class EverySample(FixedStep):
    """Arrays here have a row for each possible sample."""

    @cached_property
    def population(self) -> tuple[Loss, Array]:
        """The distinct losses, and the probability of each."""
        f = self.run.f
        data = np.hstack([getattr(f, name).reshape(self.T, -1) for name in f._vectors + f._numbers])
        _, first, counts = np.unique(data, axis=0, return_index=True, return_counts=True)
        return f[first], counts / self.T

    @cached_property
    def draws(self) -> NDArray[np.intp]:
        return np.array(list(product(range(len(self.population[0])), repeat=self.T)))

    @cached_property
    def runs(self) -> Run:
        return play(self.learner, self.population[0][self.draws], self.run.domain)

    @cached_property
    def regrets(self) -> Array:
        """f_t(x_t) − f_t(u)."""
        return self.runs.losses - self.runs.f.value(self.u.reshape(self.run.domain.shape))

    @cached_property
    def gradients(self) -> Array:
        """All the gradients of a sample, end to end."""
        g = np.broadcast_to(self.runs.gradients, self.runs.decisions.shape)
        return g.reshape(len(self.draws), -1)

    @cached_property
    def excess_of_average(self) -> Array:
        return self.excess(self.runs.decisions.mean(axis=1))

    @cached_property
    def excess_of_each(self) -> Array:
        return self.excess(self.runs.decisions)

    @cached_property
    def largest_loss(self) -> float:
        return float(np.abs(self.runs.losses).max() + np.abs(self.f(self.u)).max())

    @cached_property
    def scale(self) -> float:
        return self.largest_loss

    def excess(self, x: Array) -> Array:
        """F(x) − F(u)."""
        (f, p), shape = self.population, self.run.domain.shape
        return (f.value(np.expand_dims(x, -1 - len(shape))) - f.value(self.u.reshape(shape))) @ p

    def E(self, values: Array) -> float:
        """The expectation of a quantity with one value a sample."""
        return float(self.population[1][self.draws].prod(axis=1) @ values)


class Tail(EverySample):
    delta = 1 / 4

    @cached_property
    def C(self) -> float:
        """A bound on every |f_t(x_t) − f_t(u)|, with room for rounding."""
        return float(np.abs(self.regrets).max() + 1e-9 * self.largest_loss) or 1.0

    @cached_property
    def a(self) -> float:
        return self.C * np.sqrt(2 * self.T * np.log(1 / self.delta))

    @cached_property
    def lam(self) -> float:
        return self.a / self.C / (self.T * self.C)

    @cached_property
    def S(self) -> Array:
        """Z_1 + … + Z_T."""
        return (self.excess_of_each - self.regrets).sum(axis=1)

    @cached_property
    def scale(self) -> float:
        return 1.0  # every line is a probability, or bounds one


class Mistakes(Symbols):
    @cached_property
    def u(self) -> Array:
        """The comparator given, or else the Perceptron's own last weights."""
        return self.x_next[-1] if self._u is None else self.run.domain.start(self._u, "u")

    @cached_property
    def signed(self) -> Array:
        """y_t·z_t."""
        return self.run.f.labels[:, None] * self.run.f.features  # type: ignore[attr-defined]

    @cached_property
    def wrong(self) -> NDArray[np.bool_]:
        return self.run.f.margin(self.x) <= 0  # type: ignore[attr-defined]

    @cached_property
    def L(self) -> float:
        """The total hinge loss of u."""
        return float(np.maximum(0, 1 - dot(self.signed, self.u)).sum())

    @cached_property
    def G(self) -> float:
        """The largest ‖z_t‖."""
        return float(np.sqrt(square(self.signed).max()))

    @cached_property
    def norm_u(self) -> float:
        return float(np.linalg.norm(self.u))

    @cached_property
    def scale(self) -> float:
        return self.L + self.G * self.norm_u * float(self.wrong.sum())


def _coin() -> Run:
    return play(OGD(Interval(0, 1), eta=1 / (2 * np.sqrt(10))), SquaredLosses([1] * 3 + [0] * 7))


def _random_population(rng: np.random.Generator) -> Run:
    domain, T = games.random_domain(rng), int(rng.choice([1, 2, 3, 4, 6]))
    f = games.random_convex_losses(rng, domain, 3).on(domain)[rng.integers(3, size=T)]
    return play(OGD(domain, games.random_scale(rng), games.random_points(rng, domain)), f)


def _two_clusters() -> Run:
    angle, labels = np.linspace(-1, 1, 100), np.resize([1, -1], 100)
    features = labels[:, None] * np.c_[np.cos(angle), np.sin(angle)]
    return play(Perceptron(2), HingeLosses(features, labels))


def _random_examples(rng: np.random.Generator) -> Run:
    dim, T = int(rng.choice([1, 2, 5])), games.random_rounds(rng)
    features = games.random_scale(rng) * rng.normal(size=(T, dim))
    noisy = features @ rng.normal(size=dim) * np.where(rng.random(T) < rng.choice([0, 0.3]), -1, 1)
    return play(Perceptron(dim), HingeLosses(features, np.where(noisy < 0, -1, 1)))


few_samples = Hypothesis(
    f"there are at most {MOST_SAMPLES} possible samples, so that all can be played",
    lambda s: len(s.population[0]) ** s.T <= MOST_SAMPLES,
)

in_expectation = Theorem(
    module=__name__,
    setting="independent convex losses, expected risk",
    algorithm="averaged OGD",
    symbols=EverySample,
    hypotheses=[*any_step.hypotheses, few_samples],
    steps=[
        Start(
            r"\mathbb E F(\bar x) - F(u)",
            "the expected excess risk",
            lambda s: s.E(s.excess_of_average),
        ),
        AtMost(
            r"\frac1T \sum_t \mathbb E F(x_t) - F(u)",
            "the risk of an average is at most the average risk",
            lambda s: s.E(s.excess_of_each.sum(axis=1)) / s.T,
        ),
        Equals(
            r"\frac{\mathbb E R_T(u)}T",
            "each loss is independent of the decision that it tests",
            lambda s: s.E(s.regrets.sum(axis=1)) / s.T,
        ),
        AtMost(
            r"\frac{\|x_1 - u\|^2}{2\eta T} + \frac\eta{2T} \sum_t \mathbb E\|g_t\|^2",
            "the regret bound of OGD holds on every sample",
            lambda s: (
                square(s.x[0] - s.u) / (2 * s.eta * s.T)
                + s.eta / (2 * s.T) * s.E(square(s.gradients))
            ),
        ),
    ],
    easy=_coin,
    hard=lambda: play(OGD(Interval(-1, 1), eta=1 / np.sqrt(10)), LinearLosses([1] * 7 + [-1] * 3)),
    random_game=_random_population,
)

with_high_probability = Theorem(
    module=__name__,
    setting="independent convex losses, risk with high probability",
    algorithm="averaged OGD",
    symbols=Tail,
    hypotheses=[learner_is(OGD), convex_losses, few_samples],
    steps=[
        Start(
            r"\Pr\bigl(F(\bar x) - F(u) > (R_T(u) + a)/T\bigr)",
            "the chance that the bound fails",
            lambda s: s.E(s.excess_of_average > (s.regrets.sum(axis=1) + s.a) / s.T),
        ),
        AtMost(
            r"\Pr(S_T > a)",
            "the risk of an average is at most the average risk",
            lambda s: s.E(s.a < s.S),
        ),
        AtMost(
            r"\mathbb E\, e^{\lambda (S_T - a)}",
            "an exponential lies above a step",
            lambda s: s.E(np.exp(s.lam * (s.S - s.a))),
        ),
        AtMost(
            r"e^{T \lambda^2 C^2/2 - \lambda a}",
            "Hoeffding's lemma, one round at a time",
            lambda s: np.exp(s.T * (s.lam * s.C) ** 2 / 2 - s.lam * s.a),
        ),
        Equals(r"\delta", "insert λ and a", lambda s: s.delta),
    ],
    easy=_coin,
    hard=lambda: play(OGD(Interval(-1, 1), eta=0.001, x0=1), LinearLosses([1, -1] * 5)),
    random_game=_random_population,
)

mistake_bound = Theorem(
    module=__name__,
    setting="linear classification, number of mistakes",
    algorithm="Perceptron",
    symbols=Mistakes,
    hypotheses=[
        learner_is(Perceptron),
        Hypothesis("the weights start at zero", lambda s: not s.x[0].any()),
    ],
    steps=[
        Start("M", "the number of mistakes", lambda s: s.wrong.sum()),
        AtMost(
            r"L + \sum_{t \in \mathcal M} y_t \langle z_t, u\rangle",
            "hinge loss plus margin is at least 1",
            lambda s: s.L + dot(s.signed[s.wrong], s.u).sum(),
        ),
        Equals(
            r"L + \langle x_{T+1}, u\rangle",
            "the weights are the sum of the updates",
            lambda s: s.L + dot(s.x_next[-1], s.u),
        ),
        AtMost(
            r"L + \|u\|\, \|x_{T+1}\|",
            "an inner product is at most the product of the lengths",
            lambda s: s.L + s.norm_u * np.linalg.norm(s.x_next[-1]),
        ),
        AtMost(
            r"L + G \|u\| \sqrt M",
            "a mistake adds at most G² to the squared length",
            lambda s: s.L + s.G * s.norm_u * np.sqrt(s.wrong.sum()),
        ),
        AtMost(
            r"L + G \|u\| \sqrt L + G^2 \|u\|^2",
            "solve for √M, and insert the result",
            lambda s: s.L + s.G * s.norm_u * np.sqrt(s.L) + (s.G * s.norm_u) ** 2,
        ),
    ],
    easy=_two_clusters,
    hard=lambda: play(Perceptron(25), HingeLosses(np.eye(25), np.resize([1, -1], 25))),
    random_game=_random_examples,
)
