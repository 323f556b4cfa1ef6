"""The regret of Exp3."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.bandits import NEGLIGIBLE, BanditRun, every_outcome, play_bandit
from regretlab.learners.exp3 import Exp3
from regretlab.theorems import games
from regretlab.theorems.common import learner_is
from regretlab.theorems.hedge import Experts, fee_and_gaps, fee_and_squares
from regretlab.theorems.symbols import dot
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Start, Theorem


def estimates(run: BanditRun) -> Array:
    """The estimated losses: ℓ/p for the arm that was pulled, 0 for the others."""
    pulled = run.pulled.decisions > 0
    return np.divide(run.gradients, run.decisions, where=pulled, out=np.zeros(pulled.shape))


class Estimated(Experts):
    """The game as Hedge sees it: `g` holds the estimates, and `ell` the true losses."""

    run: BanditRun

    @cached_property
    def ell(self) -> Array:
        return self.run.gradients

    @cached_property
    def g(self) -> Array:
        return estimates(self.run)

    @cached_property
    def outcomes(self) -> tuple[BanditRun, Array]:
        return every_outcome(self.learner, self.ell)

    @cached_property
    def p(self) -> Array:
        """The distributions p_t in every outcome."""
        return self.outcomes[0].decisions

    @cached_property
    def ell_hat(self) -> Array:
        """The estimates in every outcome."""
        return estimates(self.outcomes[0])

    @cached_property
    def too_rare(self) -> Array:
        """ℓ where a pull is too unlikely for float64. It still adds p·(ℓ/p) = ℓ to a mean."""
        return np.where(self.p > NEGLIGIBLE, 0, self.ell)

    def E(self, by_round: Array) -> float:
        """The expectation of a sum over the rounds."""
        return float(self.outcomes[1] @ by_round.sum(axis=-1))


def _tuned_game(losses: Array) -> BanditRun:
    T, N = losses.shape
    return play_bandit(Exp3(N, eta=np.sqrt(2 * np.log(N) / (N * T))), losses, seed=0)


def _one_good_arm(rounds: int, arms: int, start: int) -> Array:
    """Every loss is 1, except that the first arm loses nothing after round `start`."""
    losses = np.ones((rounds, arms))
    losses[start:, 0] = 0
    return losses


def _random_game(rng: np.random.Generator) -> BanditRun:
    T, N = int(rng.choice([1, 1, 2, 3, 5])), int(rng.choice([1, 2, 2, 3]))
    noise = rng.random((T, N))
    tables = [noise, noise < 0.5, _one_good_arm(T, N, 0), np.ones((T, N))]
    return play_bandit(Exp3(N, games.random_rate(rng)), tables[rng.integers(len(tables))], rng)


_exp3_from_the_start = [
    learner_is(Exp3),
    Hypothesis("the weights start equal", lambda s: np.ptp(s.learner.estimated_loss) == 0),
]

on_estimates = Theorem(
    module=__name__,
    setting="bandits with nonnegative losses, in every outcome",
    algorithm="Exp3",
    symbols=Estimated,
    hypotheses=[
        *_exp3_from_the_start,
        Hypothesis("no arm's loss is negative", lambda s: s.ell.min() >= 0),
    ],
    steps=[
        Start(
            r"\sum_t \langle p_t - u, \hat\ell_t\rangle",
            "the regret on the estimates",
            lambda s: dot(s.x - s.u, s.g).sum(),
        ),
        AtMost(
            r"\frac{\ln N}{\eta} + \sum_t \bigl(\langle p_t, \hat\ell_t\rangle - m_t\bigr)",
            "Hedge's entry fee and gaps",
            fee_and_gaps.value,
        ),
        replace(
            fee_and_squares,
            formula=r"\frac{\ln N}{\eta} + \frac\eta2 \sum_{t,i} p_{t,i}\,\hat\ell_{t,i}^2",
        ),
    ],
    easy=lambda: _tuned_game(_one_good_arm(500, 5, start=0)),
    hard=lambda: _tuned_game(_one_good_arm(500, 5, start=300)),
    random_game=_random_game,
)

in_expectation = Theorem(
    module=__name__,
    setting="bandits with losses in [0, 1] fixed in advance",
    algorithm="Exp3",
    symbols=Estimated,
    hypotheses=[
        *_exp3_from_the_start,
        Hypothesis(
            "every arm's loss lies in [0, 1]", lambda s: 0 <= s.ell.min() <= s.ell.max() <= 1
        ),
    ],
    steps=[
        Start(
            r"\mathbb{E}R_T(u)",
            "the expected regret",
            lambda s: s.E(dot(s.p - s.u, s.ell)),
        ),
        Equals(
            r"\mathbb{E}\sum_t \langle p_t - u, \hat\ell_t\rangle",
            "the estimates are unbiased",
            lambda s: s.E(dot(s.p - s.u, s.ell_hat) - dot(s.u, s.too_rare)),
        ),
        AtMost(
            r"\frac{\ln N}{\eta} + \frac\eta2\,\mathbb{E}\sum_{t,i} p_{t,i}\,\hat\ell_{t,i}^2",
            "Hedge's bound holds in every outcome",
            lambda s: (
                s.ln_N / s.eta + s.eta / 2 * s.E((s.p * s.ell_hat**2 + s.too_rare**2).sum(axis=-1))
            ),
        ),
        Equals(
            r"\frac{\ln N}{\eta} + \frac\eta2 \sum_{t,i} \ell_{t,i}^2",
            "the probabilities cancel",
            lambda s: s.ln_N / s.eta + s.eta / 2 * (s.ell**2).sum(),
        ),
        AtMost(
            r"\frac{\ln N}{\eta} + \frac{\eta N T}{2}",
            "no squared loss exceeds 1",
            lambda s: s.ln_N / s.eta + s.eta * s.N * s.T / 2,
        ),
    ],
    easy=lambda: _tuned_game(_one_good_arm(12, 2, start=0) / 4),
    hard=lambda: _tuned_game(_one_good_arm(12, 2, start=0)),
    random_game=_random_game,
)
