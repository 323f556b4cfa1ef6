"""Two learners who play a matrix game against each other."""

import copy

import numpy as np
from numpy.typing import ArrayLike

from regretlab._overflow import in_range, overflow_refused
from regretlab._rounds import domain_of, one_round
from regretlab._validation import Array, count, real_array, require
from regretlab.domains import Simplex
from regretlab.game import Learner, _record, _refuse_outside, play_against, take_turns
from regretlab.losses import LinearLosses
from regretlab.run import Run

__all__ = ["SelfPlay", "duality_gap", "self_play", "value_bounds"]


def value_bounds(matrix: ArrayLike, p: ArrayLike, q: ArrayLike) -> tuple[Array, Array]:
    """Return the least that `q` wins and the most that `p` pays. The game's value lies between.

    Args:
        matrix: What the row player pays the column player.
        p: Weights on the rows. Leading axes hold many strategies.
        q: Weights on the columns, likewise.

    Examples:
        >>> low, high = value_bounds([[0, 1], [0.5, 0]], [0.5, 0.5], [0.5, 0.5])
        >>> float(low), float(high)
        (0.25, 0.5)
    """
    A = _matrix(matrix)
    p, q = _strategy(p, "p", A.shape[0]), _strategy(q, "q", A.shape[1])
    try:
        np.broadcast_shapes(p.shape[:-1], q.shape[:-1])
    except ValueError:
        raise ValueError(f"p and q do not pair up: their shapes are {p.shape}, {q.shape}") from None
    return (q @ A.T).min(axis=-1), (p @ A).max(axis=-1)


def duality_gap(matrix: ArrayLike, p: ArrayLike, q: ArrayLike) -> Array:
    """Return the distance between the `value_bounds`, which is 0 exactly at an equilibrium.

    Examples:
        >>> float(duality_gap([[0, 1], [0.5, 0]], [0.5, 0.5], [0.5, 0.5]))
        0.25
    """
    low, high = value_bounds(matrix, p, q)
    with overflow_refused():
        return in_range(high - low)


class SelfPlay(Run):
    """The result of `self_play`: the row player's `Run`, with the other side of the game.

    Attributes:
        matrix: What the row player pays the column player.
        column: The column player's `Run`.
        p_mean: The mean of the row player's weights up to each round.
        q_mean: The same for the column player.
        gap_curve: The duality gap of these means after each round.
        gap: Its last value.

    Examples:
        >>> import regretlab as rl
        >>> game = self_play(rl.Hedge(2, eta=1), rl.Hedge(2, eta=1), [[0, 1], [0.5, 0]], rounds=1)
        >>> game.regret, game.column.regret, game.gap
        (0.125, 0.125, 0.25)
    """

    def __init__(self, matrix: Array, row: Run, column: Run) -> None:
        super().__init__(row.domain, row.f, row.decisions, row.learner, row.learner_after)
        self.matrix, self.column = matrix, column
        t = np.arange(1, self.rounds + 1)[:, None]
        self.p_mean, self.q_mean = (run.decisions.cumsum(axis=0) / t for run in (row, column))
        self.gap_curve = duality_gap(matrix, self.p_mean, self.q_mean)
        self.gap = float(self.gap_curve[-1])


def self_play(row: Learner, column: Learner, matrix: ArrayLike, rounds: int) -> SelfPlay:
    """Play copies of two learners against each other. Both decide before either observes.

    With weights p and q, the rows lose Aq and the columns lose 1 − Aᵀp. The 1 changes no regret,
    and keeps the losses in [0, 1] if the entries of A are.

    Args:
        row: Chooses weights on the rows, and wants to pay little. It is left as it was.
        column: Chooses weights on the columns, and wants to win much. It is left as it was.
        matrix: The table A of what the row player pays the column player.
        rounds: How many rounds to play.

    Examples:
        >>> import regretlab as rl
        >>> player = rl.OptimisticHedge(2, eta=0.5)
        >>> game = self_play(player, player, [[0, 1], [0.5, 0]], rounds=500)
        >>> game.p_mean[-1].round(2).tolist(), game.q_mean[-1].round(1).tolist()
        ([0.33, 0.67], [0.7, 0.3])
    """
    A = _matrix(matrix)
    rows, columns = domain_of(row, Simplex(A.shape[0])), domain_of(column, Simplex(A.shape[1]))
    rival, q = copy.deepcopy(column), np.empty((count(rounds, "rounds"), A.shape[1]))
    column_losses = np.empty_like(q)

    def opponent(t: int, p: Array) -> Array:
        column_losses[t - 1] = 1 - p @ A
        loss = one_round(column_losses[t - 1], columns)
        take_turns(rival, rival.observe, lambda _: loss, q, range(t - 1, t))
        _refuse_outside(columns, q[t - 1 : t], first_round=t)
        return A @ q[t - 1]

    row_run = play_against(row, opponent, rounds, rows)
    column_run = _record(column, rival, columns, LinearLosses(column_losses).on(columns), q)
    return SelfPlay(A, row_run, column_run)


def _matrix(matrix: ArrayLike) -> Array:
    A = real_array(matrix, "matrix")
    if A.ndim != 2:
        raise ValueError(f"matrix must be a table of rows by columns, not of shape {A.shape}")
    return A


def _strategy(weights: ArrayLike, name: str, size: int) -> Array:
    weights = real_array(weights, name)
    if weights.shape[-1:] != (size,):
        raise ValueError(f"{name} must have {size} weights, not shape {weights.shape}")
    require(Simplex(size).contains(weights), weights, name, f"in {Simplex(size)}")
    return weights
