"""The regret that random signs force on every learner.

A run supplies the learner and the kind of game. The expectations are exact: that learner is played
again on every sequence of signs.
"""

import math
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array, count, real_array, require
from regretlab.adversaries import random_signs
from regretlab.domains import Ball, Box, Domain, Interval, Simplex
from regretlab.game import Learner, Run, play
from regretlab.learners import FTL, FTRL, OGD, AdaHedge, Euclidean, Hedge
from regretlab.theorems import games
from regretlab.theorems.common import bounded_domain, linear_losses
from regretlab.theorems.symbols import Symbols, Weights
from regretlab.theorems.theorem import AtLeast, Equals, Hypothesis, Start, Theorem

MOST_ROUNDS, MOST_COORDINATES = 12, 64


def all_signs(rounds: int) -> Array:
    """Every sequence of ±1, one a row, in dictionary order."""
    if count(rounds, "rounds") > MOST_ROUNDS:
        raise ValueError(f"rounds must be at most {MOST_ROUNDS} to list every sequence: {rounds}")
    return 2.0 * (np.arange(2**rounds)[:, None] >> np.arange(rounds)[::-1] & 1) - 1


def mean_distance(n: int) -> float:
    """m_n, the mean of |σ_1 + … + σ_n| for fair signs."""
    h = count(n, "n", least=0) // 2
    return int(n) * math.comb(2 * h, h) / (1 << 2 * h)


def expert_losses(signs: ArrayLike, n_experts: int) -> Array:
    """Deal the rounds to ⌊log₂ N⌋ groups. In group j, bit j of an expert's number is its bet."""
    signs = np.atleast_1d(real_array(signs, "signs"))
    require(np.abs(signs) == 1, signs, "signs", "1 or -1")
    k = count(n_experts, "n_experts", least=2).bit_length() - 1
    group = np.arange(signs.shape[-1]) % k
    bets = 1 - 2 * (np.arange(n_experts) >> group[:, None] & 1)
    return (1 + signs[..., None] * bets) / 2


class Signs(Symbols):
    """The games whose gradients are ±g_1."""

    @cached_property
    def sigma(self) -> Array:
        return all_signs(self.T)

    @cached_property
    def outcomes(self) -> Run:
        return play(self.learner, self.gradients(self.sigma), self.run.domain)

    @cached_property
    def scale(self) -> float:
        return float(np.abs(self.g).sum() * (np.abs(self.outcomes.decisions).max() + self.D))

    def gradients(self, sigma: Array) -> Array:
        return np.multiply.outer(sigma, self.run.gradients[0])

    def is_along_a_diameter(self) -> bool:
        g, V = self.run.gradients[0], self.run.domain
        width = np.sum(g * (V.best_linear(-g) - V.best_linear(g)))
        is_signed = (self.g == self.g[0]).all(axis=1) | (self.g == -self.g[0]).all(axis=1)
        return bool(is_signed.all()) and math.isclose(width, self.D * self.G, rel_tol=1e-10)

    def is_online(self) -> bool:
        """In dictionary order, the outcomes that share t signs are neighbors."""
        x = self.outcomes.decisions
        alike = (x[:, t].reshape(2**t, 2 ** (self.T - t), -1) for t in range(self.T))
        return all(np.abs(same - same[:, :1]).max() <= 1e-12 * np.abs(x).max() for same in alike)


class Groups(Signs, Weights):
    """The games of `expert_losses`."""

    @cached_property
    def k(self) -> int:
        return self.N.bit_length() - 1

    @cached_property
    def groups(self) -> list[Array]:
        """The signs of each group, in every outcome."""
        return [self.sigma[:, j :: self.k] for j in range(self.k)]

    def gradients(self, sigma: Array) -> Array:
        return expert_losses(sigma, self.N)


def _random_learner(rng: np.random.Generator, V: Domain) -> Learner:
    eta, x0 = games.random_scale(rng), games.random_points(rng, V)
    learners: list[Learner] = [FTL(V), OGD(V, eta, x0), FTRL(Euclidean(V, x0), eta)]
    if isinstance(V, Simplex):
        learners += [Hedge(V.n, eta), AdaHedge(V.n)]
    return learners[rng.integers(len(learners))]


def _random_convex_game(rng: np.random.Generator) -> Run:
    V = games.random_domain(rng)
    if isinstance(V, Box):
        diameter = V.high - V.low
    elif isinstance(V, Simplex):
        diameter = V.vertex(0) - V.vertex(1)
    else:
        diameter = rng.normal(size=V.shape)  # of a ball
    signs = games.random_scale(rng) * random_signs(int(rng.integers(1, 8)), seed=rng)
    return play(_random_learner(rng, V), np.multiply.outer(signs, diameter))


def _random_expert_game(rng: np.random.Generator) -> Run:
    N = int(rng.choice([2, 3, 3, 4, 7, 8]))
    signs = random_signs(N.bit_length() - 1 + int(rng.integers(5)), seed=rng)
    return play(_random_learner(rng, Simplex(N)), expert_losses(signs, N))


_can_be_replayed = [
    Hypothesis(
        "the decisions are those of a learner that sees whole losses",
        lambda s: type(s.run) is Run and s.learner is not None,
    ),
    linear_losses,
    Hypothesis(
        f"the outcomes can be listed: at most {MOST_ROUNDS} rounds, {MOST_COORDINATES} coordinates",
        lambda s: s.T <= MOST_ROUNDS and s.x.shape[1] <= MOST_COORDINATES,
    ),
]
_online = Hypothesis("each decision is a function of the earlier signs", lambda s: s.is_online())
_mean_regret = Start(
    r"\mathbb E R_T", "the mean over all sequences of signs", lambda s: s.outcomes.regret.mean()
)

convex = Theorem(
    module=__name__,
    setting="random signs along a diameter: a lower bound",
    algorithm="any learner",
    symbols=Signs,
    hypotheses=[
        *_can_be_replayed,
        bounded_domain,
        Hypothesis(
            "the gradients are one vector along a diameter, up to sign",
            lambda s: s.is_along_a_diameter(),
        ),
        _online,
    ],
    steps=[
        _mean_regret,
        Equals(
            r"-\mathbb E \min_u \sum_t \langle g_t, u\rangle",
            "the learner expects to lose nothing",
            lambda s: -s.outcomes.comparator_loss.mean(),
        ),
        Equals(
            r"\frac{DG}2\,\mathbb E|S_T|",
            "hindsight picks the better end",
            lambda s: s.D * s.G / 2 * np.abs(s.sigma.sum(axis=1)).mean(),
        ),
        Equals(
            r"\frac{DG}2\,\frac{T}{4^h}\binom{2h}{h}",
            "the mean distance of a walk",
            lambda s: s.D * s.G / 2 * mean_distance(s.T),
        ),
        AtLeast(
            r"DG\sqrt{T/8}",
            "a walk strays at least √(T/2) on average",
            lambda s: s.D * s.G * math.sqrt(s.T / 8),
        ),
    ],
    easy=lambda: play(FTL(Interval(-1, 1)), np.ones(12)),
    hard=lambda: play(OGD(Ball(2), eta=0.5), [[0.6, 0.8]] * 2),
    random_game=_random_convex_game,
)

experts = Theorem(
    module=__name__,
    setting="experts who bet on random signs: a lower bound",
    algorithm="any learner",
    symbols=Groups,
    hypotheses=[
        *_can_be_replayed,
        Hypothesis(
            "there are N ≥ 2 experts and at least ⌊log₂ N⌋ rounds",
            lambda s: isinstance(s.run.domain, Simplex) and 1 <= s.k <= s.T,
        ),
        Hypothesis(
            "each expert bets on the signs by the bits of its number",
            lambda s: np.array_equal(s.g, s.gradients(np.where(s.g[:, 0], 1, -1))),
        ),
        _online,
    ],
    steps=[
        _mean_regret,
        Equals(
            r"\frac T2 - \mathbb E \min_i \sum_t \ell_{t,i}",
            "the learner expects to lose half of the rounds",
            lambda s: s.T / 2 - s.outcomes.comparator_loss.mean(),
        ),
        Equals(
            r"\frac12 \sum_j m_{T_j}",
            "some expert is on the better side in every group",
            lambda s: sum(mean_distance(group.shape[1]) for group in s.groups) / 2,
        ),
        AtLeast(r"\sqrt{kT/8}", "the groups are nearly equal", lambda s: math.sqrt(s.k * s.T / 8)),
        AtLeast(
            r"\tfrac13\sqrt{T \ln N}",
            "compare k with ln N",
            lambda s: math.sqrt(s.T * math.log(s.N)) / 3,
        ),
    ],
    easy=lambda: play(Hedge(8, eta=1), expert_losses(np.ones(9), 8)),
    hard=lambda: play(Hedge(3, eta=1), expert_losses(np.ones(2), 3)),
    random_game=_random_expert_game,
)
