"""The regret of AdaHedge."""

from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.adversaries import halves_in_turn
from regretlab.game import Run, play
from regretlab.learners import AdaHedge
from regretlab.theorems import games
from regretlab.theorems.common import learner_is, linear_losses, regret
from regretlab.theorems.symbols import Weights, dot
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


class Gaps(Weights):
    @cached_property
    def L_u(self) -> float:
        return float(self.L[-1] @ self.u)

    def Phi(self, t: int, Delta: float) -> float:
        """The soft minimum of the totals L_t at the temperature Δ/ln N."""
        least = self.L[t].min()
        if Delta == 0:
            return least
        temperature = Delta / self.ln_N
        return least - temperature * np.log(np.exp((least - self.L[t]) / temperature).mean())

    @cached_property
    def Delta(self) -> Array:
        """The sums of gaps Δ_0, …, Δ_T, worked out from the weights that were played."""
        sums = [0.0]
        for t, (p, losses) in enumerate(zip(self.x, self.g, strict=True), start=1):
            mix_loss = self.Phi(t, sums[-1]) - self.Phi(t - 1, sums[-1])
            sums.append(sums[-1] + (max(p @ losses - mix_loss, 0) if np.ptp(losses) else 0))
        return np.array(sums)

    @cached_property
    def delta(self) -> Array:
        return np.diff(self.Delta)

    @cached_property
    def spread(self) -> Array:
        """The spreads s_t: each round's largest loss minus its least."""
        return np.ptp(self.g, axis=1)

    @cached_property
    def S(self) -> float:
        return float(self.spread.max())

    @cached_property
    def B(self) -> float:
        """The largest loss."""
        return float(self.g.max())

    @cached_property
    def scale(self) -> float:
        return float(np.abs(self.g).max(axis=1).sum())


def _game(push: int) -> Run:
    return play(AdaHedge(60), halves_in_turn(2000, 60, push))


def _random_game(rng: np.random.Generator, signed: bool = False) -> Run:
    T, N = games.random_rounds(rng), int(rng.choice([1, 2, 2, 3, 10, 60]))
    noise = rng.random((T, N))
    losses = games.random_wild_table(rng, noise, noise < 0.5)
    return play(AdaHedge(N), games.random_scale(rng) * (losses - signed * rng.normal(size=(T, 1))))


_hypotheses = [
    learner_is(AdaHedge),
    Hypothesis("the sum of gaps starts at zero", lambda s: not s.learner.gap.any()),
    linear_losses,
]

any_range = Theorem(
    module=__name__,
    setting="experts with losses of any size and sign",
    algorithm="AdaHedge",
    symbols=Gaps,
    hypotheses=_hypotheses,
    steps=[
        regret,
        AtMost(
            r"\Delta_T + \Phi_T(\lambda_T) - L_T(u)",
            "the soft minimum rises with the temperature",
            lambda s: s.Delta[-1] + s.Phi(s.T, s.Delta[-2]) - s.L_u,
        ),
        AtMost(r"2\Delta_T", "the entry fee is at most the sum of gaps", lambda s: 2 * s.Delta[-1]),
        Equals(
            r"2\sqrt{\sum_t (2\Delta_{t-1}\delta_t + \delta_t^2)}",
            "the squares telescope",
            lambda s: 2 * np.sqrt((2 * s.Delta[:-1] * s.delta + s.delta**2).sum()),
        ),
        AtMost(
            r"2\sqrt{\frac{\ln N}4 \sum_t s_t^2 + S\Delta_T}",
            "Hoeffding's lemma in each round",
            lambda s: 2 * np.sqrt(s.ln_N / 4 * dot(s.spread, s.spread) + s.S * s.Delta[-1]),
        ),
        AtMost(
            r"\sqrt{(\ln N) \sum_t s_t^2} + 2S",
            "solve the quadratic inequality",
            lambda s: np.sqrt(s.ln_N * dot(s.spread, s.spread)) + 2 * s.S,
        ),
    ],
    easy=lambda: _game(push=2000),
    hard=lambda: _game(push=100),
    random_game=lambda rng: _random_game(rng, signed=True),
)

small_loss = Theorem(
    module=__name__,
    setting="experts, one of whom loses little",
    algorithm="AdaHedge",
    symbols=Gaps,
    hypotheses=[*_hypotheses, Hypothesis("no expert's loss is negative", lambda s: s.g.min() >= 0)],
    steps=[
        regret,
        AtMost(r"2\Delta_T", "the regret is at most twice the gaps", lambda s: 2 * s.Delta[-1]),
        AtMost(
            r"2\sqrt{B\,(\ln N) \sum_t \langle p_t, \ell_t\rangle + B\Delta_T}",
            "the second-order bound on each gap",
            lambda s: 2 * np.sqrt(s.B * s.ln_N * s.run.loss + s.B * s.Delta[-1]),
        ),
        AtMost(
            r"2\sqrt{B\,(\ln N)(L^* + 2\Delta_T) + B\Delta_T}",
            "the regret is at most twice the gaps",
            lambda s: (
                2 * np.sqrt(s.B * s.ln_N * (s.L[-1].min() + 2 * s.Delta[-1]) + s.B * s.Delta[-1])
            ),
        ),
        AtMost(
            r"2\sqrt{B L^* \ln N} + B\,(4 \ln N + 2)",
            "solve the quadratic inequality",
            lambda s: 2 * np.sqrt(s.B * s.L[-1].min() * s.ln_N) + s.B * (4 * s.ln_N + 2),
        ),
    ],
    easy=any_range.easy,
    hard=any_range.hard,
    random_game=_random_game,
)
