"""The pseudo-regret of explore-then-commit and of UCB, on arms that are biased coins."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array
from regretlab.bandits import BanditRun, play_bandit
from regretlab.learners.explore_then_commit import ExploreThenCommit
from regretlab.learners.ucb import UCB
from regretlab.losses.bernoulli_arms import BernoulliArms
from regretlab.theorems._bandit_states import every_state
from regretlab.theorems.common import learner_is
from regretlab.theorems.symbols import Weights
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Start, Theorem


class Coins(Weights):
    """Expectations over all tables that the coins can produce, not only the one of this run."""

    @cached_property
    def mu(self) -> Array:
        return self.run.f.means  # type: ignore[attr-defined]

    @cached_property
    def Delta(self) -> Array:
        return self.mu - self.mu.min()

    @cached_property
    def states(self) -> list[tuple[Any, Array]]:
        return list(every_state(self.learner, self.mu, self.T))

    @cached_property
    def pulled(self) -> Array:
        """Pr(I_t = i), with a row a round."""
        return np.array([chances @ learner.decide() for learner, chances in self.states])


class Trials(Coins):
    @cached_property
    def m(self) -> int:
        return self.learner.trials

    @cached_property
    def rest(self) -> int:
        """The rounds after the trials, T − mN."""
        return self.T - self.m * self.N

    @cached_property
    def after_trials(self) -> tuple[Any, Array]:
        return list(every_state(self.learner, self.mu, self.m * self.N + 1))[-1]

    @cached_property
    def chosen(self) -> Array:
        """Pr(J = i)."""
        learner, chances = self.after_trials
        return chances @ learner.decide()

    @cached_property
    def looks_as_good(self) -> Array:
        """Pr(S_i ≤ S_*)."""
        learner, chances = self.after_trials
        return chances @ (learner.past_loss <= learner.past_loss[:, [self.mu.argmin()]])


class Confidence(Coins):
    @cached_property
    def alpha(self) -> float:
        return self.learner.alpha

    @cached_property
    def one_over_gaps(self) -> float:
        """Σ 1/Δ_i over the arms that are not best."""
        return float(np.sum(1 / self.Delta[self.Delta > 0]))

    @cached_property
    def misleading(self) -> Array:
        """E M_i: in how many rounds the best arm looks too bad, or arm i too good."""
        total = np.zeros(self.N)
        for learner, chances in self.states[self.N :]:
            error = learner.past_loss / learner.pulls - self.mu
            radius = np.sqrt(self.alpha * np.log(learner.t) / learner.pulls)
            total += chances @ ((error > radius)[:, [self.mu.argmin()]] | (error < -radius))
        return total


def _game(learner: Any, means: ArrayLike, rounds: int) -> BanditRun:
    return play_bandit(learner, BernoulliArms(means, rounds, seed=0), seed=0)


def _random_means(rng: np.random.Generator) -> Array:
    N = int(rng.choice([1, 2, 2, 2, 3]))
    return [rng.random(N), rng.choice([0, 0.5, 1], N), rng.permutation(N) > 0][rng.integers(3)]


def _random_trials(rng: np.random.Generator) -> BanditRun:
    means, m = _random_means(rng), int(rng.choice([1, 1, 2, 4]))
    rounds = m * len(means) + int(rng.choice([0, 1, 5, 20]))
    return _game(ExploreThenCommit(len(means), m), means, rounds)


def _random_confidence(rng: np.random.Generator) -> BanditRun:
    means, alpha = _random_means(rng), float(rng.choice([1.01, 1.5, 2, 8]))
    return _game(UCB(len(means), alpha), means, int(rng.choice([1, 2, 3, 5, 10, 16])))


_fresh_on_coins = [
    Hypothesis("no arm has been pulled yet", lambda s: not s.learner.pulls.any()),
    Hypothesis("the losses are independent coin tosses", lambda s: type(s.run.f) is BernoulliArms),
]

_by_arm = [
    Start(r"\bar R_T", "the pseudo-regret", lambda s: (s.pulled @ s.mu).sum() - s.T * s.mu.min()),
    Equals(
        r"\sum_i \Delta_i\,\mathbb{E}n_{T,i}",
        "each pull costs its gap",
        lambda s: s.Delta @ s.pulled.sum(axis=0),
    ),
]

explore_then_commit = Theorem(
    module=__name__,
    setting="stochastic bandits, m trials of each arm",
    algorithm="explore-then-commit",
    symbols=Trials,
    hypotheses=[
        learner_is(ExploreThenCommit),
        *_fresh_on_coins,
        Hypothesis("the trials fit into the game", lambda s: s.rest >= 0),
    ],
    steps=[
        *_by_arm,
        Equals(
            r"\sum_i \Delta_i \bigl(m + T' \Pr(J = i)\bigr)",
            "the trials, then the chosen arm",
            lambda s: s.Delta @ (s.m + s.rest * s.chosen),
        ),
        AtMost(
            r"\sum_i \Delta_i \bigl(m + T' \Pr(S_i \le S_*)\bigr)",
            "the chosen arm did as well as the best",
            lambda s: s.Delta @ (s.m + s.rest * s.looks_as_good),
        ),
        AtMost(
            r"\sum_i \Delta_i \bigl(m + T' e^{-m\Delta_i^2}\bigr)",
            "Hoeffding's inequality for the trials of two arms",
            lambda s: s.Delta @ (s.m + s.rest * np.exp(-s.m * s.Delta**2)),
        ),
    ],
    easy=lambda: _game(ExploreThenCommit(2, trials=10), [0.9, 0.1], 400),
    hard=lambda: _game(ExploreThenCommit(2, trials=10), [0.6, 0.4], 400),
    random_game=_random_trials,
)

_LOGARITHM = r"\sum_{\Delta_i > 0} \Bigl(\frac{4\alpha \ln T}{\Delta_i} + "

ucb = Theorem(
    module=__name__,
    setting="stochastic bandits, unknown gaps",
    algorithm="UCB",
    symbols=Confidence,
    hypotheses=[learner_is(UCB), *_fresh_on_coins, Hypothesis("α > 1", lambda s: s.alpha > 1)],
    steps=[
        *_by_arm,
        AtMost(
            _LOGARITHM + r"\Delta_i (1 + \mathbb{E}M_i)\Bigr)",
            "a bad arm with a small radius is pulled only in a misleading round",
            lambda s: 4 * s.alpha * np.log(s.T) * s.one_over_gaps + s.Delta @ (1 + s.misleading),
        ),
        AtMost(
            _LOGARITHM + r"\frac{\alpha \Delta_i}{\alpha - 1}\Bigr)",
            "misleading rounds are rare",
            lambda s: (
                4 * s.alpha * np.log(s.T) * s.one_over_gaps
                + s.alpha / (s.alpha - 1) * s.Delta.sum()
            ),
        ),
    ],
    easy=lambda: _game(UCB(2), [1, 0], 200),
    hard=lambda: _game(UCB(2), [0.5, 0], 200),
    random_game=_random_confidence,
)
