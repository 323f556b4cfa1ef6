"""The regret of ML-Poly."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from regretlab._validation import Array
from regretlab.game import Run, play
from regretlab.learners.ml_poly import MLPoly
from regretlab.losses import SquaredLosses
from regretlab.theorems import games
from regretlab.theorems.common import convex_losses, learner_is, regret
from regretlab.theorems.symbols import Weights, dot
from regretlab.theorems.theorem import AtMost, Hypothesis, Theorem


class Regrets(Weights):
    """Rounds before the first that is not a tie are left out of `r`."""

    @cached_property
    def r(self) -> Array:
        """The instant regrets r_{t,i}, worked out from the weights that were played."""
        ell = self.g - self.g[:, :1]
        r = dot(self.x, ell)[:, None] - ell
        return r[r.any(axis=1).cumsum() > 0]

    @cached_property
    def B(self) -> Array:
        """The largest |r| so far, B_t."""
        return np.maximum.accumulate(np.abs(self.r).max(axis=1))

    @cached_property
    def S(self) -> Array:
        return self.B[:, None] ** 2 + (self.r**2).cumsum(axis=0)

    @cached_property
    def Phi(self) -> float:
        """The last potential."""
        return float((np.maximum(self.r.sum(axis=0), 0) ** 2 / self.S[-1:]).sum())

    @cached_property
    def S_u(self) -> float:
        return float((self.S[-1:] @ self.u**2).sum())

    @cached_property
    def calm(self) -> NDArray[np.bool_]:
        """Which rounds after the first at most double B²."""
        return self.B[1:] ** 2 <= 2 * self.B[:-1] ** 2

    @cached_property
    def K(self) -> int:
        """The number of surprises."""
        return len(self.r) - int(self.calm.sum())

    @cached_property
    def calm_growth(self) -> float:
        """X = Σ r²/S over the calm rounds and the experts."""
        return float((self.r[1:][self.calm] ** 2 / self.S[:-1][self.calm]).sum())

    @cached_property
    def ln_S(self) -> float:
        """L = Σ ln(S_{T,i}/b²)."""
        return float(np.log(self.S[-1:] / self.B[:1, None] ** 2).sum())

    @cached_property
    def ln_range(self) -> float:
        """ln(B_T/b)."""
        return float(np.log(self.B[-1:] / self.B[:1]).sum())

    @cached_property
    def scale(self) -> float:
        return super().scale + float(np.abs(self.g).max(axis=1).sum())


def _chase() -> Run:
    """Two experts take turns to lose; then the first never loses again."""
    return play(MLPoly(2), [[0.5, 0]] + [[0, 1], [1, 0]] * 180 + [[0, 1]] * 39)


def _random_game(rng: np.random.Generator) -> Run:
    T, N = games.random_rounds(rng), int(rng.choice([1, 2, 2, 3, 10]))
    if rng.random() < 0.3:  # one surprise and a few calm rounds, which leave little slack
        return play(MLPoly(2), [[0, 1], *rng.integers(2, size=(rng.integers(15), 2)) / 2])
    noise = rng.normal(size=(T, N))
    data = games.random_wild_table(rng, noise, noise < 0) * games.random_scale(rng)
    return play(MLPoly(N), SquaredLosses(noise) if rng.random() < 0.2 else data)


ml_poly = Theorem(
    module=__name__,
    setting="convex losses on the simplex, of any size",
    algorithm="ML-Poly",
    symbols=Regrets,
    hypotheses=[
        learner_is(MLPoly),
        Hypothesis("the sums of squares start at zero", lambda s: not s.learner.squares.any()),
        convex_losses,
    ],
    steps=[
        regret,
        AtMost(
            r"\sum_i u_i R_{T,i}",
            "a convex function lies above its tangent",
            lambda s: s.r.sum(axis=0) @ s.u,
        ),
        AtMost(
            r"\sqrt{S(u)\,\Phi_T}",
            "Cauchy–Schwarz over the experts",
            lambda s: np.sqrt(s.S_u * s.Phi),
        ),
        AtMost(
            r"\sqrt{S(u) (NK + X)}",
            "the growth of the potential in each round",
            lambda s: np.sqrt(s.S_u * (s.N * s.K + s.calm_growth)),
        ),
        AtMost(
            r"\sqrt{S(u) (NK + 2L)}",
            "the calm rounds add up to a logarithm",
            lambda s: np.sqrt(s.S_u * (s.N * s.K + 2 * s.ln_S)),
        ),
        AtMost(
            r"\sqrt{S(u)\,N\Lambda}",
            "count the surprises, and bound each square",
            lambda s: np.sqrt(s.S_u * s.N * (1 + 2 * np.log(1 + s.T) + 7 * s.ln_range)),
        ),
    ],
    easy=lambda: play(MLPoly(2), [[0, 1]] * 400),
    hard=_chase,
    random_game=_random_game,
)
