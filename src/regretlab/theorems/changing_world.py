"""Regret against comparators that move, and on intervals."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from regretlab._validation import Array, real_array, require
from regretlab.adversaries import halves_in_turn
from regretlab.domains import Interval
from regretlab.dynamic import best_switching, path_length
from regretlab.game import Run, play
from regretlab.intervals import interval_regret, worst_interval
from regretlab.learners import OGD
from regretlab.learners.ader import Ader
from regretlab.learners.fixed_share import FixedShare
from regretlab.theorems import games, hedge, ogd
from regretlab.theorems.common import at_most, bounded_domain, convex_losses, learner_is, linearize
from regretlab.theorems.symbols import Symbols, dot, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Start, Theorem


class Moving(Symbols):
    """The comparator `u` has a row a round. A theorem takes a path, or a point that stays put."""

    @cached_property
    def u(self) -> Array:
        domain = self.run.domain
        u = self.default_path() if self._u is None else real_array(self._u, "u")
        if u.shape not in (domain.shape, self.run.decisions.shape):
            raise ValueError(f"u must be one decision or one a round, not of shape {u.shape}")
        require(domain.contains(u), u, "u", f"in {domain}")
        return np.broadcast_to(u, self.run.decisions.shape).reshape(self.T, -1)

    def default_path(self) -> Array:
        """The best decision of each round."""
        return self.run.f[:, None].best(self.run.domain)

    @cached_property
    def P(self) -> float:
        return path_length(self.u)


class Sharing(hedge.Experts):
    """The weights v_t come after the loss of round t, and before sharing."""

    @cached_property
    def alpha(self) -> float:
        return self.learner.alpha

    @cached_property
    def ln_p(self) -> Array:
        return np.log(self.x)

    @cached_property
    def ln_v(self) -> Array:
        scores = self.ln_p - self.eta * self.g
        return scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)

    @cached_property
    def switch(self) -> float:
        """The price of a switch, ln(N/α)."""
        return self.ln_N - np.log(self.alpha)

    @cached_property
    def stay(self) -> float:
        """The price of a round without one, −ln(1 − α)."""
        return -np.log1p(-self.alpha)


class Tracking(Moving, Sharing):
    def default_path(self) -> Array:
        """The best sequence of experts with the α(T − 1) switches that the learner expects."""
        experts = best_switching(self.g, round(self.alpha * (self.T - 1)))
        return self.learner.domain.vertex(experts)

    @cached_property
    def k(self) -> int:
        return int(np.count_nonzero(np.diff(self.u.argmax(axis=1))))


class WorstInterval(Sharing):
    """The interval I, of n rounds, has the largest regret, and i is its best expert."""

    @cached_property
    def ends(self) -> tuple[int, int]:
        return worst_interval(self.run)

    @cached_property
    def n(self) -> int:
        return self.ends[1] - self.ends[0] + 1

    @cached_property
    def ln_growth(self) -> Array:
        """ln(v_{t,i}/p_{t,i}) for t in I."""
        rounds = slice(self.ends[0] - 1, self.ends[1])
        return (self.ln_v - self.ln_p)[rounds, self.g[rounds].sum(axis=0).argmin()]


class MovingDescent(Moving, ogd.FixedStep):
    @cached_property
    def steps_cost(self) -> float:
        """η/2 · Σ ‖g_t‖²."""
        return self.eta / 2 * square(self.g).sum()


class Copies(Moving):
    """Copy i has the step nearest to the best one, which is ρ times the smallest."""

    @cached_property
    def G(self) -> float:
        return self.learner.gradient_bound

    @cached_property
    def rho(self) -> float:
        return np.sqrt(1 + 2 * self.P / self.D)

    @cached_property
    def i(self) -> int:
        return 1 + round(np.log2(self.rho))

    @cached_property
    def eta(self) -> float:
        return self.learner.steps[self.i - 1]

    @cached_property
    def x_i(self) -> Array:
        copy = play(OGD(self.run.domain, self.eta), self.run.gradients)
        return copy.decisions.reshape(self.T, -1)

    @cached_property
    def B(self) -> float:
        """The bound of gradient descent when it is told the path length."""
        return self.G * np.sqrt(self.T * (self.D**2 + 2 * self.D * self.P))

    @cached_property
    def M(self) -> float:
        """The price of finding copy i."""
        return self.D * self.G * np.sqrt(self.T / 8) * (1 + np.log(self.i * (self.i + 1)))


def _lead(expert: int, rounds: int, N: int) -> Array:
    """One expert loses 0 and the others 1."""
    return np.tile(np.arange(N) != expert, (rounds, 1))


def _four_leaders(push: int) -> Run:
    """The halves take loss 1 in turn; at the end four experts lead for `push` rounds each."""
    T, N, k = 1600, 8, 3
    losses = halves_in_turn(T, N, push=0)
    losses[T - 4 * push :] = np.vstack([_lead(i, push, N) for i in range(4)])
    C = (k + 1) * np.log(N) + k * np.log(np.e * (T - 1) / k)
    return play(FixedShare(N, np.sqrt(8 * C / T), k / (T - 1)), losses)


def _overtaking(turns: int) -> Run:
    """One expert leads and the other catches up. They take loss 1 in turn, and the other wins."""
    T, N = 1000, 2
    losses = [_lead(1, 76, N), _lead(0, 24, N), halves_in_turn(900, N, push=900 - turns)]
    return play(FixedShare(N, np.sqrt(8 * (1 + np.log(N * T)) / T), 1 / T), np.vstack(losses))


def _random_sharing_game(rng: np.random.Generator) -> Run:
    run = hedge.hoeffding.random_game(rng)
    losses = run.gradients.copy()
    losses[run.rounds // 2 :] = np.roll(losses[run.rounds // 2 :], rng.integers(2), axis=1)
    alpha = float(rng.choice([1e-6, 0.01, 0.1, 0.5, 0.9]))
    return play(FixedShare(losses.shape[1], run.learner.eta, alpha), losses)


def _slopes(stretch: int) -> Array:
    """400 slopes of 1 and −1, which change sign after every `stretch` rounds."""
    return np.where(np.arange(400) // stretch % 2, -1.0, 1.0)


def _random_ader_game(rng: np.random.Generator) -> Run:
    domain, T = games.random_domain(rng), games.random_rounds(rng)
    f = games.random_convex_losses(rng, domain, T).on(domain)
    # Over the domain, a gradient differs from that at the center by at most curvature × D.
    longest = domain.norm(f.gradient(domain.center)).max()
    G = longest + np.max(getattr(f, "curvature", 0)) * domain.diameter
    return play(Ader(domain, T, G or 1.0), f)


def _has_not_played(learner: Ader) -> bool:
    new = Ader(learner.domain, learner.rounds, learner.gradient_bound)
    return np.array_equal(learner.copies, new.copies) and not np.ptp(learner.penalty - new.penalty)


_sharing = [
    learner_is(FixedShare),
    Hypothesis("α lies strictly between 0 and 1", lambda s: 0 < s.alpha < 1),
    *hedge.unit_losses,
]
_dynamic_regret = Start(r"R_T(u_{1:T})", "the dynamic regret", lambda s: s.regret)
_linearize = replace(linearize, formula=r"\sum_t \langle g_t, x_t - u_t\rangle")

tracking = Theorem(
    module=__name__,
    setting="experts, against a sequence with k switches",
    algorithm="Fixed Share",
    symbols=Tracking,
    hypotheses=[
        *_sharing,
        Hypothesis("the weights start equal", lambda s: np.ptp(s.x[0]) == 0),
        Hypothesis(
            "the comparator follows one expert a round", lambda s: np.isin(s.u, (0, 1)).all()
        ),
    ],
    steps=[
        _dynamic_regret,
        AtMost(
            r"\frac{\eta T}8 + \sum_t (m_t - \ell_{t,i_t})",
            "Hoeffding's lemma in each round",
            lambda s: s.eta * s.T / 8 + (s.m - dot(s.u, s.g)).sum(),
        ),
        Equals(
            r"\frac{\eta T}8 + \frac1\eta \sum_t \ln\frac{v_{t,i_t}}{p_{t,i_t}}",
            "an expert gains weight by beating the mix loss",
            lambda s: s.eta * s.T / 8 + dot(s.u, s.ln_v - s.ln_p).sum() / s.eta,
        ),
        AtMost(
            r"\frac{\eta T}8 + \frac{\ln N + k a}\eta + \frac{(T - 1 - k) b}\eta",
            "a switch costs a = ln(N/α), and staying costs b = −ln(1 − α)",
            lambda s: (
                s.eta * s.T / 8 + (s.ln_N + s.k * s.switch + (s.T - 1 - s.k) * s.stay) / s.eta
            ),
        ),
    ],
    easy=lambda: _four_leaders(push=400),
    hard=lambda: _four_leaders(push=50),
    random_game=_random_sharing_game,
)

every_interval = Theorem(
    module=__name__,
    setting="experts, on every interval",
    algorithm="Fixed Share",
    symbols=WorstInterval,
    hypotheses=_sharing,
    steps=[
        Start("R_I", "the regret on the worst interval", lambda s: interval_regret(s.run, *s.ends)),
        AtMost(
            r"\frac{\eta n}8 + \frac1\eta \sum_{t \in I} \ln\frac{v_{t,i}}{p_{t,i}}",
            "Hoeffding's lemma in each round",
            lambda s: s.eta * s.n / 8 + s.ln_growth.sum() / s.eta,
        ),
        AtMost(
            r"\frac{\eta n}8 + \frac{a + (n - 1) b}\eta",
            "entering costs a = ln(N/α), and staying costs b = −ln(1 − α)",
            lambda s: s.eta * s.n / 8 + (s.switch + (s.n - 1) * s.stay) / s.eta,
        ),
        AtMost(
            r"\frac{\eta T}8 + \frac{a + (T - 1) b}\eta",
            "no interval is longer than the game",
            lambda s: s.eta * s.T / 8 + (s.switch + (s.T - 1) * s.stay) / s.eta,
        ),
    ],
    easy=lambda: _overtaking(turns=0),
    hard=lambda: _overtaking(turns=876),
    random_game=_random_sharing_game,
)

moving_comparator = Theorem(
    module=__name__,
    setting="convex losses, against a path of length P",
    algorithm="OGD",
    symbols=MovingDescent,
    hypotheses=[*ogd.any_step.hypotheses, bounded_domain],
    steps=[
        _dynamic_regret,
        _linearize,
        AtMost(
            r"\sum_t \frac{r_t^2 - s_t^2 + \eta^2 \|g_t\|^2}{2\eta}",
            "expand the square, then project",
            lambda s: (
                (square(s.x - s.u) - square(s.x_next - s.u)).sum() / (2 * s.eta) + s.steps_cost
            ),
        ),
        AtMost(
            r"\frac{D^2 + 2DP}{2\eta} + \frac\eta2 \sum_t \|g_t\|^2",
            "telescope; each move of the comparator costs 2D times its length",
            lambda s: (s.D**2 + 2 * s.D * s.P) / (2 * s.eta) + s.steps_cost,
        ),
    ],
    easy=lambda: play(OGD(Interval(-1, 1), eta=0.1, x0=1), _slopes(400)),
    hard=lambda: play(OGD(Interval(-1, 1), eta=0.1, x0=1), _slopes(20)),
    random_game=ogd.any_step.random_game,
)

unknown_path = Theorem(
    module=__name__,
    setting="convex losses, against every path at once",
    algorithm="Ader",
    symbols=Copies,
    hypotheses=[
        learner_is(Ader),
        convex_losses,
        bounded_domain,
        Hypothesis("the domain has more than one point", lambda s: s.D > 0),
        Hypothesis("the learner has not played before", lambda s: _has_not_played(s.learner)),
        Hypothesis(
            "the game lasts the T rounds that Ader was told", lambda s: s.learner.rounds == s.T
        ),
        Hypothesis(
            "no gradient is longer than the G that Ader was told",
            lambda s: at_most(np.sqrt(square(s.g).max()), s.G),
        ),
    ],
    steps=[
        _dynamic_regret,
        _linearize,
        AtMost(
            r"M_i + \sum_t \langle g_t, x_{t,i} - u_t\rangle",
            "Hedge finds copy i",
            lambda s: s.M + dot(s.g, s.x_i - s.u).sum(),
        ),
        AtMost(
            r"M_i + \frac{D^2 + 2DP}{2\eta_i} + \frac{\eta_i G^2 T}2",
            "copy i is gradient descent",
            lambda s: s.M + (s.D**2 + 2 * s.D * s.P) / (2 * s.eta) + s.eta * s.G**2 * s.T / 2,
        ),
        AtMost(
            r"M_i + \frac3{2\sqrt2} B",
            "its step is within a factor √2 of the best",
            lambda s: s.M + 3 / (2 * np.sqrt(2)) * s.B,
        ),
        AtMost(
            r"\frac5{2\sqrt2}\, G\sqrt{T(D^2 + 2DP)}",
            "a late copy is needed only for a long path",
            lambda s: 5 / (2 * np.sqrt(2)) * s.B,
        ),
    ],
    easy=lambda: play(Ader(Interval(-1, 1), 400, 1), _slopes(400)),
    hard=lambda: play(Ader(Interval(-1, 1), 400, 1), _slopes(2)),
    random_game=_random_ader_game,
)
