"""The regret of the online Newton step, and of two more ways to choose a portfolio."""

from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.domains import Simplex
from regretlab.game import Run, play
from regretlab.learners import Hedge
from regretlab.learners.ons import ONS
from regretlab.learners.universal_portfolio import UniversalPortfolio
from regretlab.losses import LogisticLosses, SquaredLosses
from regretlab.losses.log_wealth import LogWealthLosses
from regretlab.theorems import games
from regretlab.theorems.common import at_most, learner_is, linearize, regret
from regretlab.theorems.symbols import Symbols, Weights, dot, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


class Newton(Symbols):
    @cached_property
    def gamma(self) -> float:
        return self.learner.gamma

    @cached_property
    def eps(self) -> float:
        return self.learner.epsilon

    @cached_property
    def d(self) -> int:
        return self.x.shape[1]

    @cached_property
    def z(self) -> Array:
        """⟨g_t, x_t − u⟩."""
        return dot(self.g, self.x - self.u)

    @cached_property
    def A(self) -> Array:
        return self.eps * np.eye(self.d) + np.einsum("ti,tj->tij", self.g, self.g).cumsum(axis=0)

    @cached_property
    def w(self) -> Array:
        """⟨g_t, A_t⁻¹g_t⟩."""
        return np.vecdot(self.g, np.linalg.solve(self.A, self.g[..., None])[..., 0])

    @cached_property
    def inverse_alpha(self) -> float:
        """The least 1/α for which every f_t is α-exp-concave between x_t and u, or a bound."""
        worst = max(self.run.losses.max(), self.f(self.u).max())
        if type(self.run.f) is LogisticLosses:
            return float(np.expm1(worst))  # exp(−margin)
        return float(2 * worst) if type(self.run.f) is SquaredLosses else 1.0

    @cached_property
    def scale(self) -> float:
        return super().scale + float(self.gamma * self.distance(self.x).sum())

    def distance(self, x: Array) -> Array:
        """‖x − u‖² in the norm of A_t, row by row."""
        return np.einsum("ti,tij,tj->t", x - self.u, self.A, x - self.u)


class Market(Weights):
    @cached_property
    def rho(self) -> float:
        """The largest ratio of two price relatives in one round."""
        r = self.run.f.price_relatives  # type: ignore[attr-defined]
        return float((r.max(axis=1) / r.min(axis=1)).max())


class Polynomial(Symbols):
    """The terms of W_T(b) = Σ c_k·b^k·(1 − b)^(T − k), as logarithms."""

    @cached_property
    def log_c(self) -> Array:
        log_c = np.zeros(1)
        for first, second in np.log(self.run.f.price_relatives):  # type: ignore[attr-defined]
            log_c = np.logaddexp(np.r_[-np.inf, log_c + first], np.r_[log_c + second, -np.inf])
        return log_c

    @cached_property
    def log_choose(self) -> Array:
        return np.r_[0, np.log(self.t[::-1] / self.t).cumsum()]

    @cached_property
    def log_powers(self) -> Array:
        """ln(v^k·(1 − v)^(T − k)) for u = (v, 1 − v), with 0⁰ = 1."""
        with np.errstate(divide="ignore"):
            first, second = (np.r_[0, self.t * log] for log in np.log(self.u))
        return first + second[::-1]

    @cached_property
    def scale(self) -> float:
        return super().scale + self.T

    def log_sum(self, log_weights: Array) -> float:
        """ln Σ c_k·weight_k."""
        return float(np.logaddexp.reduce(self.log_c + log_weights))


def _steady() -> LogWealthLosses:
    return LogWealthLosses(np.tile([1, 2], (100, 1)))


def _swinging() -> LogWealthLosses:
    return LogWealthLosses(np.tile([[1, 2], [1, 0.5]], (50, 1)))


def _random_market(rng: np.random.Generator, n: int) -> LogWealthLosses:
    noise = rng.normal(size=(games.random_rounds(rng), n)) + rng.normal(size=n)
    return LogWealthLosses(np.exp(rng.choice([0.02, 0.3, 1.5]) * noise))


def _random_newton_game(rng: np.random.Generator) -> Run:
    domain, T, kind = games.random_domain(rng), games.random_rounds(rng), rng.integers(4)
    D = domain.diameter
    f: SquaredLosses | LogisticLosses | LogWealthLosses
    if kind == 0:
        f, gamma = SquaredLosses(games.random_points(rng, domain, T)), 1 / (4 * D**2)
    elif kind == 1:
        reach = np.linalg.norm(domain.center) + D  # bounds ‖x‖, so every |margin| is at most 1
        features = rng.uniform(-1, 1, (T, *domain.shape)) / (reach * np.sqrt(domain.center.size))
        f, gamma = LogisticLosses(features, rng.choice([-1, 1], T)), 1 / (np.e + 1)
    else:
        domain = Simplex(int(rng.choice([2, 2, 3, 6])))
        f, D = _random_market(rng, domain.n), domain.diameter
        gamma = (f.price_relatives.min(axis=1) / f.price_relatives.max(axis=1)).min()
    epsilon = games.random_scale(rng) / (gamma * D) ** 2
    return play(ONS(domain, gamma, epsilon, games.random_points(rng, domain)), f)


def _random_gradient_game(rng: np.random.Generator) -> Run:
    n = int(rng.choice([2, 2, 3, 6]))
    return play(Hedge(n, games.random_scale(rng)), _random_market(rng, n))


log_wealth = Hypothesis(
    "the losses are LogWealthLosses", lambda s: type(s.run.f) is LogWealthLosses
)

newton = Theorem(
    module=__name__,
    setting="exp-concave losses",
    algorithm="ONS",
    symbols=Newton,
    hypotheses=[
        learner_is(ONS),
        Hypothesis(
            "the matrix starts at εI",
            lambda s: np.array_equal(np.ravel(s.learner.A), np.ravel(s.eps * np.eye(s.d))),
        ),
        Hypothesis(
            "the losses are squared, logistic or of log wealth, whose α is known",
            lambda s: type(s.run.f) in (SquaredLosses, LogisticLosses, LogWealthLosses),
        ),
        Hypothesis(
            "γ ≤ 1/(1/α + B), where B ≥ 0 bounds every ⟨g, x − u⟩",
            lambda s: at_most(s.gamma * (s.inverse_alpha + max(s.z.max(), 0)), 1),
        ),
    ],
    steps=[
        regret,
        AtMost(
            r"\sum_t \Bigl(z_t - \frac\gamma2 z_t^2\Bigr)",
            "an exp-concave loss lies above a parabola",
            lambda s: (s.z - s.gamma / 2 * s.z**2).sum(),
        ),
        AtMost(
            r"\frac\gamma2 \sum_t \bigl({\|x_t - u\|_{A_t}^2} - z_t^2"
            r" - {\|x_{t+1} - u\|_{A_t}^2}\bigr) + \sum_t \frac{w_t}{2\gamma}",
            "expand the square and project, in the norm of A",
            lambda s: (
                s.gamma / 2 * (s.distance(s.x) - s.z**2 - s.distance(s.x_next)).sum()
                + s.w.sum() / (2 * s.gamma)
            ),
        ),
        AtMost(
            r"\frac{\gamma\varepsilon}2 \|x_1 - u\|^2 + \sum_t \frac{w_t}{2\gamma}",
            "telescope, and drop the last distance",
            lambda s: s.gamma * s.eps / 2 * square(s.x[0] - s.u) + s.w.sum() / (2 * s.gamma),
        ),
        AtMost(
            r"\frac{\gamma\varepsilon}2 \|x_1 - u\|^2"
            r" + \frac1{2\gamma} \ln\frac{\det A_T}{\varepsilon^d}",
            "each gradient makes the determinant grow",
            lambda s: (
                s.gamma * s.eps / 2 * square(s.x[0] - s.u)
                + np.linalg.slogdet(s.A[-1] / s.eps).logabsdet / (2 * s.gamma)
            ),
        ),
        AtMost(
            r"\frac{\gamma\varepsilon}2 \|x_1 - u\|^2"
            r" + {\frac d{2\gamma} \ln\Bigl(1 + \frac{TG^2}{d\varepsilon}\Bigr)}",
            "bound the determinant by the trace",
            lambda s: (
                s.gamma * s.eps / 2 * square(s.x[0] - s.u)
                + s.d / (2 * s.gamma) * np.log1p(s.T * s.G**2 / (s.d * s.eps))
            ),
        ),
    ],
    easy=lambda: play(ONS(Simplex(2), gamma=1 / 2, epsilon=4), _steady()),
    hard=lambda: play(ONS(Simplex(2), gamma=1 / 2, epsilon=4), _swinging()),
    random_game=_random_newton_game,
)

exponentiated_gradient = Theorem(
    module=__name__,
    setting="portfolios, bounded price swings",
    algorithm="Hedge",
    symbols=Market,
    hypotheses=[
        learner_is(Hedge),
        Hypothesis("the first portfolio is uniform", lambda s: np.ptp(s.learner.past_loss) == 0),
        log_wealth,
    ],
    steps=[
        regret,
        linearize,
        AtMost(
            r"\frac{\ln N}\eta + \frac{\eta T (\rho - 1)^2}8",
            "Hedge's bound, on gradients that spread over at most ρ − 1",
            lambda s: s.ln_N / s.learner.eta + s.learner.eta * s.T * (s.rho - 1) ** 2 / 8,
        ),
    ],
    easy=lambda: play(Hedge(2, eta=np.sqrt(8 * np.log(2) / 100)), _swinging()),
    hard=lambda: play(Hedge(2, eta=np.sqrt(8 * np.log(2) / 100)), _steady()),
    random_game=_random_gradient_game,
)

universal = Theorem(
    module=__name__,
    setting="portfolios of two assets, any prices",
    algorithm="universal portfolio",
    symbols=Polynomial,
    hypotheses=[
        learner_is(UniversalPortfolio),
        Hypothesis("there are two assets", lambda s: s.run.domain.shape == (2,)),
        Hypothesis("the learner has seen no prices yet", lambda s: s.learner.log_q.size == 1),
    ],
    steps=[
        regret,
        Equals(
            r"\ln \frac{\sum_k c_k\, v^k (1 - v)^{T-k}}{\frac1{T+1} \sum_k c_k / \binom Tk}",
            "the learner's wealth is the mean wealth; integrate each term",
            lambda s: s.log_sum(s.log_powers) - s.log_sum(-s.log_choose - np.log(s.T + 1)),
        ),
        AtMost(
            r"\ln(T + 1)",
            "a binomial probability is at most 1",
            lambda s: np.log(s.T + 1),
        ),
    ],
    easy=lambda: play(UniversalPortfolio(), _swinging()),
    hard=lambda: play(UniversalPortfolio(), LogWealthLosses(np.tile([1, 1e-3], (100, 1)))),
    random_game=lambda rng: play(UniversalPortfolio(), _random_market(rng, 2)),
)
