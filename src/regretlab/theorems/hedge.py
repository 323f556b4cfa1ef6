"""The regret of Hedge."""

from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.adversaries import halves_in_turn
from regretlab.game import Run, play
from regretlab.learners import Hedge
from regretlab.theorems import games
from regretlab.theorems.common import learner_is, linear_losses, regret
from regretlab.theorems.symbols import Weights, dot
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


def _ln_sum_exp(exponents: Array) -> Array:
    return np.logaddexp.reduce(exponents, axis=-1)


class Experts(Weights):
    @cached_property
    def eta(self) -> float:
        return self.learner.eta

    @cached_property
    def Phi(self) -> float:
        """The soft minimum of the totals, Φ_T = −ln(Σ_i exp(−η L_{T,i}) / N) / η."""
        return float(self.ln_N - _ln_sum_exp(-self.eta * self.g.sum(axis=0))) / self.eta

    @cached_property
    def ln_p(self) -> Array:
        """ln p_t, from the totals: a weight that has underflowed to 0 may still count."""
        return self.ln_weights(self.L[:-1])

    @cached_property
    def m(self) -> Array:
        """The mix losses, m_t = −ln(Σ_i p_{t,i} exp(−η ℓ_{t,i})) / η."""
        return -_ln_sum_exp(self.ln_p - self.eta * self.g) / self.eta

    def ln_weights(self, totals: Array) -> Array:
        """Return the logarithms of Hedge's weights, for each row of totals."""
        exponents = -self.eta * (totals - totals.min(axis=1, keepdims=True))
        return exponents - _ln_sum_exp(exponents)[:, None]


def _tuned_game(constant: int, push: int) -> Run:
    T, N = 2000, 60
    return play(Hedge(N, eta=np.sqrt(constant * np.log(N) / T)), halves_in_turn(T, N, push))


def _random_game(rng: np.random.Generator) -> Run:
    T, N = games.random_rounds(rng), int(rng.choice([1, 2, 2, 3, 10, 60]))
    noise, eta = rng.random((T, N)), games.random_rate(rng)
    return play(Hedge(N, eta), games.random_table(rng, noise, noise < 0.5, np.ones((T, N))))


unit_losses = [
    linear_losses,
    Hypothesis("every expert's loss lies in [0, 1]", lambda s: 0 <= s.g.min() <= s.g.max() <= 1),
]
_hypotheses = [
    learner_is(Hedge),
    Hypothesis("the weights start equal", lambda s: np.ptp(s.learner.past_loss) == 0),
    *unit_losses,
]

fee_and_gaps = Equals(
    r"\frac{\ln N}{\eta} + \sum_t \bigl(\langle p_t, \ell_t\rangle - m_t\bigr)",
    "the mix losses add up to the soft minimum",
    lambda s: s.ln_N / s.eta + (dot(s.x, s.g) - s.m).sum(),
)
fee_and_squares = AtMost(
    r"\frac{\ln N}{\eta} + \frac\eta2 \sum_{t,i} p_{t,i}\,\ell_{t,i}^2",
    "bound the exponential by a parabola, the logarithm by a line",
    lambda s: s.ln_N / s.eta + s.eta / 2 * dot(s.x, s.g**2).sum(),
)
_up_to_the_gaps = [
    regret,
    AtMost(
        r"\frac{\ln N}{\eta} + \sum_t \langle p_t, \ell_t\rangle - \Phi_T",
        "the soft minimum is within ln N/η of the best total",
        lambda s: s.ln_N / s.eta + dot(s.x, s.g).sum() - s.Phi,
    ),
    fee_and_gaps,
]

second_order = Theorem(
    module=__name__,
    setting="experts with losses in [0, 1], second-order argument",
    algorithm="Hedge",
    symbols=Experts,
    hypotheses=_hypotheses,
    steps=[
        *_up_to_the_gaps,
        fee_and_squares,
        AtMost(
            r"\frac{\ln N}{\eta} + \frac{\eta T}{2}",
            "no squared loss exceeds 1",
            lambda s: s.ln_N / s.eta + s.eta * s.T / 2,
        ),
    ],
    easy=lambda: _tuned_game(2, push=2000),
    hard=lambda: _tuned_game(2, push=140),
    random_game=_random_game,
)

hoeffding = Theorem(
    module=__name__,
    setting="experts with losses in [0, 1], Hoeffding's lemma",
    algorithm="Hedge",
    symbols=Experts,
    hypotheses=_hypotheses,
    steps=[
        *_up_to_the_gaps,
        AtMost(
            r"\frac{\ln N}{\eta} + \frac{\eta T}{8}",
            "Hoeffding's lemma in each round",
            lambda s: s.ln_N / s.eta + s.eta * s.T / 8,
        ),
    ],
    easy=lambda: _tuned_game(8, push=2000),
    hard=lambda: _tuned_game(8, push=64),
    random_game=_random_game,
)
