"""Regret against a comparator that moves."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from regretlab._overflow import in_range, overflow_refused
from regretlab._rows import row_length, running_sums
from regretlab._validation import Array, count, real_array, require
from regretlab.run import Run, _plain

__all__ = ["best_switching", "dynamic_regret", "dynamic_regret_curve", "path_length"]


def dynamic_regret_curve(run: Run, path: ArrayLike) -> Array:
    """Return the running total of f_t(x_t) − f_t(u_t).

    Args:
        run: One game, or many.
        path: The comparators u_t, one a round: the same for all games, or a path for each.

    Examples:
        >>> import regretlab as rl
        >>> run = rl.play(rl.OGD(rl.Interval(-1, 1), eta=0.5), [1, 1, -1])
        >>> dynamic_regret_curve(run, [-1, -1, 1]).tolist()
        [1.0, 1.5, 3.5]
    """
    path, shape = real_array(path, "path"), (run.rounds, *run.domain.shape)
    if path.shape not in (shape, run.decisions.shape):
        raise ValueError(f"path must have a decision a round, shape {shape}, not {path.shape}")
    require(run.domain.contains(path), path, "path", f"in {run.domain}")
    with overflow_refused():
        return in_range((run.losses - run._values(path)).cumsum(axis=-1))


def dynamic_regret(run: Run, path: ArrayLike) -> Any:
    """Return the learner's total loss minus that of `path`, which has a decision a round.

    Examples:
        >>> import regretlab as rl
        >>> run = rl.play(rl.OGD(rl.Interval(-1, 1), eta=0.5), [1, 1, -1])
        >>> run.regret, dynamic_regret(run, [-1, -1, 1])
        (1.5, 3.5)
    """
    return _plain(dynamic_regret_curve(run, path)[..., -1])


def path_length(path: ArrayLike) -> float:
    """Return Σ ‖u_{t+1} − u_t‖ for one path of numbers or of vectors.

    Examples:
        >>> path_length([-1, -1, 1]), path_length([[0, 0], [3, 4], [3, 5]])
        (2.0, 6.0)
    """
    path = real_array(path, "path")
    if path.ndim not in (1, 2):
        raise ValueError(f"path must have a number or a vector a round, not shape {path.shape}")
    with overflow_refused():
        return in_range(float(row_length(np.diff(path.reshape(len(path), -1), axis=0)).sum()))


def best_switching(losses: ArrayLike, switches: int) -> NDArray[np.intp]:
    """Return the sequence of experts with the least total loss, among those that switch little.

    Args:
        losses: A table with a row a round and a column an expert.
        switches: The most changes of expert allowed. The time taken is in proportion to this
            number times the size of the table.

    Returns:
        A column index for each round. `Simplex.vertex` turns them into a path.

    Examples:
        >>> losses = [[0, 1], [1, 0], [0, 1], [0, 1], [1, 0], [1, 0]]
        >>> best_switching(losses, switches=1).tolist()
        [0, 0, 0, 0, 1, 1]
    """
    losses, switches = real_array(losses, "losses"), count(switches, "switches", least=0)
    if losses.ndim != 2:
        raise ValueError(f"losses must be a table of rounds by experts, not shape {losses.shape}")
    experts = losses.argmin(axis=1)
    if np.count_nonzero(np.diff(experts)) <= switches:
        return experts
    with overflow_refused():
        totals = running_sums(losses)
        # least[j][t] is the least loss of the first t rounds, cut into at most j stretches.
        least = [np.r_[0, np.full(len(losses), np.inf)]]
        for _ in range(switches):
            entry = np.minimum.accumulate(least[-1][:, None] - totals)
            least.append(in_range(entry + totals).min(axis=1))
        stop = len(losses)
        for before in reversed(least):  # read the stretches off, the last one first
            cost = before[: stop + 1, None] + totals[stop] - totals[: stop + 1]
            start, expert = divmod(int(cost.argmin()), losses.shape[1])
            experts[start:stop], stop = expert, start
    return experts
