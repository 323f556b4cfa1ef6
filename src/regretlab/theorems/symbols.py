"""The notation of the proofs, read off a run."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from regretlab._rows import running_sums
from regretlab._validation import Array
from regretlab.run import Run


def dot(a: Array, b: Array) -> Array:
    """⟨a, b⟩, row by row."""
    return np.vecdot(a, b)


def square(a: Array) -> Array:
    """‖a‖², row by row."""
    return dot(a, a)


class Symbols:
    """One game in the book's notation, with a row a round. A number counts as a 1-vector.

    A theorem that needs more letters adds them in a subclass.

    Attributes:
        run: The game.
        learner: The learner before round 1.
        T: The number of rounds.
        t: The rounds 1, …, T.
        x: The decisions x_1, …, x_T.
        D: The diameter of the domain.

    Examples:
        >>> import regretlab as rl
        >>> s = Symbols(rl.play(rl.FTL(rl.Interval(0, 1)), rl.SquaredLosses([0, 1])))
        >>> s.x.tolist(), s.x_next.tolist(), s.u.tolist(), s.G
        ([[0.5], [0.0]], [[0.0], [0.5]], [0.5], 2.0)
    """

    def __init__(self, run: Run, u: ArrayLike | None = None) -> None:
        self.run, self.learner, self.T = run, run.learner, run.rounds
        self.t = np.arange(1, self.T + 1)
        self.x = run.decisions.reshape(self.T, -1)
        self.D = run.domain.diameter
        self._u = u

    @cached_property
    def u(self) -> Array:
        """The comparator: the one given, or else the best in hindsight."""
        given = self._u is not None
        return np.ravel(self.run.domain.start(self._u, "u") if given else self.run.comparator)

    @cached_property
    def regret(self) -> float:
        """R_T(u)."""
        return float(np.sum(self.run.losses - self.f(self.u)))

    @cached_property
    def x_next(self) -> Array:
        """The decisions x_2, …, x_{T+1}."""
        return np.vstack([self.x[1:], np.ravel(self.run.learner_after.decide())])

    @cached_property
    def g(self) -> Array:
        """The gradients g_1, …, g_T."""
        return self.run.gradients.reshape(self.T, -1)

    @cached_property
    def G(self) -> float:
        """The largest ‖g_t‖."""
        return float(np.sqrt(square(self.g).max()))

    @cached_property
    def scale(self) -> float:
        """The size of the numbers that were added up, against which rounding is judged."""
        return float(np.abs(self.run.losses).sum() + np.abs(self.f(self.u)).sum())

    def f(self, x: Array) -> Array:
        """Return each f_t at one point, or at its own row of `x`."""
        return self.run.f.value(self._points(x))

    def _points(self, x: Array) -> Array:
        """Undo the reading of a number as a 1-vector."""
        return x if self.run.domain.shape else x[..., 0]


class Weights(Symbols):
    """A game of N experts or arms: the weights p_t are `x`, and the losses ℓ_t are `g`."""

    @cached_property
    def N(self) -> int:
        return self.x.shape[1]

    @cached_property
    def ln_N(self) -> float:
        return np.log(self.N)

    @cached_property
    def L(self) -> Array:
        """The totals L_0, …, L_T."""
        return running_sums(self.g)
