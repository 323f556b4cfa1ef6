"""The regret of optimistic Hedge, and how fast self-play finds an equilibrium."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array
from regretlab.game import Learner, Run, play
from regretlab.learners import Hedge
from regretlab.learners.optimistic_hedge import OptimisticHedge
from regretlab.theorems import games, hedge
from regretlab.theorems.common import learner_is, linear_losses, regret
from regretlab.theorems.symbols import Symbols, dot
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Start, Theorem
from regretlab.zero_sum import SelfPlay, self_play


def _distance(p: Array, q: Array) -> Array:
    """‖p − q‖₁, row by row."""
    return np.abs(p - q).sum(axis=1)


class Hinted(hedge.Experts):
    """The w_t are the weights of plain Hedge."""

    @cached_property
    def h(self) -> Array:
        """The hints 0, ℓ_1, …, ℓ_{T−1}."""
        return np.insert(self.g[:-1], 0, 0, axis=0)

    def divergence(self, totals: Array) -> Array:
        """KL(p_t ‖ w), where w are the weights of these totals."""
        ln_p = self.ln_weights(self.L[:-1] + self.h)
        return dot(self.x, ln_p - self.ln_weights(totals))

    @cached_property
    def surprise(self) -> Array:
        """‖ℓ_t − h_t‖∞."""
        return np.abs(self.g - self.h).max(axis=1)

    @cached_property
    def a(self) -> Array:
        """‖p_t − w_{t+1}‖₁."""
        return _distance(self.x, np.exp(self.ln_weights(self.L[1:])))

    @cached_property
    def b(self) -> Array:
        """‖p_t − w_t‖₁."""
        return _distance(self.x, np.exp(self.ln_weights(self.L[:-1])))

    @cached_property
    def E(self) -> float:
        """The sum of the squared surprises."""
        return (self.surprise**2).sum()

    @cached_property
    def S(self) -> float:
        """The sum of the squared moves ‖p_{t+1} − p_t‖₁²."""
        return (_distance(self.x[1:], self.x[:-1]) ** 2).sum()


class TwoPlayers(Symbols):
    """A `SelfPlay`. In the formulas a prime marks the column player."""

    run: SelfPlay

    @cached_property
    def players(self) -> tuple[Hinted, Hinted]:
        return Hinted(self.run), Hinted(self.run.column)

    @cached_property
    def eta(self) -> float:
        return self.learner.eta

    @cached_property
    def ln_MN(self) -> float:
        return np.log(self.run.matrix.size)

    @cached_property
    def E(self) -> float:
        """E + E′."""
        return sum(player.E for player in self.players)

    @cached_property
    def S(self) -> float:
        """S + S′."""
        return sum(player.S for player in self.players)

    @cached_property
    def scale(self) -> float:
        return 1.0  # every line is a mean of numbers in [0, 1]


def _waves(period: int) -> Run:
    """Two experts whose losses swing between 0 and 1, in opposite phase."""
    wave = np.cos(2 * np.pi * np.arange(1000) / period)
    return play(OptimisticHedge(2, eta=0.1), np.column_stack([1 + wave, 1 - wave]) / 2)


def _random_game(rng: np.random.Generator) -> Run:
    run = hedge.hoeffding.random_game(rng)
    losses = (run.gradients - rng.choice([0, 0.5])) * rng.choice([-3, 1, 1])
    return play(OptimisticHedge(losses.shape[1], run.learner.eta), losses)


def _match(kind: Callable[[int, float], Learner], eta: float, A: ArrayLike, T: int) -> Run:
    M, N = np.shape(A)
    return self_play(kind(M, eta), kind(N, eta), A, T)


def _random_match(
    rng: np.random.Generator, kind: Callable[[int, float], Learner], rates: list[float]
) -> Run:
    noise = rng.random(rng.choice([1, 2, 2, 3, 10], size=2))
    A = [noise, noise < 0.5, _one_good_choice(*noise.shape)][rng.integers(3)]
    return _match(kind, float(rng.choice(rates)), A, games.random_rounds(rng))


def _one_good_choice(M: int, N: int) -> Array:
    """The first row and the first column are best whatever the other player does."""
    return ((np.arange(M) > 0)[:, None] + 1.0 * (np.arange(N) == 0)) / 2


def _both_are(kind: type) -> list[Hypothesis]:
    return [
        Hypothesis("the game is self-play", lambda s: isinstance(s.run, SelfPlay)),
        Hypothesis(
            f"both players are {kind.__name__}, with the same η",
            lambda s: all(type(p.learner) is kind and p.eta == s.eta for p in s.players),
        ),
        Hypothesis(
            "neither player has played before",
            lambda s: all(_is_new(p.learner) for p in s.players),
        ),
        Hypothesis(
            "every entry of the matrix lies in [0, 1]",
            lambda s: 0 <= s.run.matrix.min() <= s.run.matrix.max() <= 1,
        ),
    ]


def _is_new(learner: Hedge | OptimisticHedge) -> bool:
    return not (np.any(learner.past_loss) or np.any(getattr(learner, "hint", 0)))


_PENALTY_KICK = np.array([[0, 1], [0.5, 0]])

_hinted = [
    learner_is(OptimisticHedge),
    Hypothesis("the learner has not played before", lambda s: _is_new(s.learner)),
    linear_losses,
]
_up_to_the_divergences = [
    regret,
    AtMost(
        hedge.fee_and_gaps.formula,
        "Hedge's mix losses are within ln N/η of the best total",
        hedge.fee_and_gaps.value,
    ),
    Equals(
        r"\frac{\ln N}{\eta} + \frac1\eta \sum_t (K_t^+ - K_t^-)",
        "each gap is a difference of divergences",
        lambda s: (s.ln_N + (s.divergence(s.L[1:]) - s.divergence(s.L[:-1])).sum()) / s.eta,
    ),
]
_gap_is_regret = [
    Start(r"\Delta(\bar p, \bar q)", "the duality gap of the means", lambda s: s.run.gap),
    Equals(
        r"\frac{R_T + R_T'}T",
        "what one pays, the other wins",
        lambda s: (s.run.regret + s.run.column.regret) / s.T,
    ),
]

good_hints = Theorem(
    module=__name__,
    setting="experts, with the last losses as a hint",
    algorithm="Optimistic Hedge",
    symbols=Hinted,
    hypotheses=_hinted,
    steps=[
        *_up_to_the_divergences,
        AtMost(
            r"\frac{\ln N}{\eta} + \frac1\eta \sum_t K_t^+",
            "no divergence is negative",
            lambda s: (s.ln_N + s.divergence(s.L[1:]).sum()) / s.eta,
        ),
        AtMost(
            r"\frac{\ln N}{\eta} + \frac\eta2 \sum_t \|\ell_t - h_t\|_\infty^2",
            "Hoeffding's lemma for the error of the hint",
            lambda s: s.ln_N / s.eta + s.eta / 2 * s.E,
        ),
    ],
    easy=lambda: _waves(period=100),
    hard=lambda: _waves(period=2),
    random_game=_random_game,
)

moving_pays = Theorem(
    module=__name__,
    setting="experts, with squared hint errors E and squared moves S",
    algorithm="Optimistic Hedge",
    symbols=Hinted,
    hypotheses=_hinted,
    steps=[
        *_up_to_the_divergences,
        AtMost(
            r"\frac{\ln N}{\eta} + \sum_t \Bigl(a_t e_t - \frac{a_t^2 + b_t^2}{2\eta}\Bigr)",
            "Hölder's inequality once, and Pinsker's twice",
            lambda s: s.ln_N / s.eta + (s.a * s.surprise - (s.a**2 + s.b**2) / (2 * s.eta)).sum(),
        ),
        AtMost(
            r"\frac{\ln N}{\eta} + \eta E - \sum_t \frac{a_t^2 + 2b_t^2}{4\eta}",
            "Young's inequality in each round",
            lambda s: s.ln_N / s.eta + s.eta * s.E - (s.a**2 + 2 * s.b**2).sum() / (4 * s.eta),
        ),
        AtMost(
            r"\frac{\ln N}{\eta} + \eta E - \frac{S}{6\eta}",
            "a move is no longer than its detour through Hedge's weights",
            lambda s: s.ln_N / s.eta + s.eta * s.E - s.S / (6 * s.eta),
        ),
    ],
    easy=good_hints.easy,
    hard=good_hints.hard,
    random_game=_random_game,
)

slow_equilibrium = Theorem(
    module=__name__,
    setting="self-play in a zero-sum game",
    algorithm="Hedge",
    symbols=TwoPlayers,
    hypotheses=_both_are(Hedge),
    steps=[
        *_gap_is_regret,
        AtMost(
            r"\frac{\ln(MN)}{\eta T} + \frac\eta4",
            "Hedge's bound for each player",
            lambda s: s.ln_MN / (s.eta * s.T) + s.eta / 4,
        ),
    ],
    easy=lambda: _match(Hedge, np.sqrt(4 * np.log(4) / 200), _PENALTY_KICK, 200),
    hard=lambda: _match(Hedge, np.sqrt(4 * np.log(100) / 200), _one_good_choice(10, 10), 200),
    random_game=lambda rng: _random_match(rng, Hedge, [1e-3, 0.1, 0.5, 2, 30]),
)

fast_equilibrium = Theorem(
    module=__name__,
    setting="self-play in a zero-sum game",
    algorithm="Optimistic Hedge",
    symbols=TwoPlayers,
    hypotheses=[
        *_both_are(OptimisticHedge),
        Hypothesis("η² ≤ 2/3", lambda s: s.eta <= np.sqrt(2 / 3)),
    ],
    steps=[
        *_gap_is_regret,
        AtMost(
            r"\frac{\ln(MN)}{\eta T} - \frac{S + S'}{6\eta T} + \frac{\eta (E + E')}T",
            "the bound with a negative term, for each player",
            lambda s: (s.ln_MN / s.eta + s.eta * s.E - s.S / (6 * s.eta)) / s.T,
        ),
        AtMost(
            r"\frac{\ln(MN)}{\eta T} + \frac{2\eta}T - \frac{c\,(S + S')}T",
            "one player's surprises are the other's moves",
            lambda s: (s.ln_MN / s.eta + 2 * s.eta - (1 / (6 * s.eta) - s.eta / 4) * s.S) / s.T,
        ),
        AtMost(
            r"\frac1T \Bigl(\frac{\ln(MN)}\eta + 2\eta\Bigr)",
            "c = 1/(6η) − η/4 is not negative",
            lambda s: (s.ln_MN / s.eta + 2 * s.eta) / s.T,
        ),
    ],
    easy=lambda: _match(OptimisticHedge, 0.5, _PENALTY_KICK, 200),
    hard=lambda: _match(OptimisticHedge, 0.5, _one_good_choice(10, 10), 200),
    random_game=lambda rng: _random_match(rng, OptimisticHedge, [1e-3, 0.1, 0.5, 0.8]),
)
