"""Regret on a stretch of consecutive rounds."""

import numpy as np

from regretlab._overflow import in_range, overflow_refused
from regretlab._rows import running_sums
from regretlab._validation import count
from regretlab.domains import Simplex
from regretlab.losses import LinearLosses
from regretlab.run import Run

__all__ = ["interval_regret", "worst_interval"]


def interval_regret(run: Run, first: int, last: int) -> float:
    """Return the regret on some rounds of one game, against the best decision for those rounds.

    Args:
        run: The game.
        first: The first round of the interval, counting from 1.
        last: Its last round, which is included.

    Examples:
        >>> import regretlab as rl
        >>> run = rl.play(rl.OGD(rl.Interval(-1, 1), eta=0.5), [1, 1, -1])
        >>> interval_regret(run, 1, 3), interval_regret(run, 3, 3)
        (1.5, 2.0)
    """
    _refuse_many(run)
    first = count(first, "first")
    if count(last, "last", least=first) > run.rounds:
        raise ValueError(f"last must be at most the {run.rounds} rounds, not {last}")
    rounds = slice(first - 1, last)
    return Run(run.domain, run.f[rounds], run.decisions[rounds]).regret


def worst_interval(run: Run) -> tuple[int, int]:
    """Return the first and last round of an interval with the largest regret, in a game of experts.

    Examples:
        >>> import regretlab as rl
        >>> worst_interval(rl.play(rl.Hedge(2, eta=1), [[0, 1]] * 3 + [[1, 0]] * 2))
        (4, 5)
    """
    _refuse_many(run)
    if not (isinstance(run.domain, Simplex) and isinstance(run.f, LinearLosses)):
        raise ValueError(f"run must have linear losses on a Simplex, not {run.f} on {run.domain}")
    with overflow_refused():
        # Against one expert, the regret on an interval is a rise of the running regret.
        running = running_sums(run.losses[:, None] - run.f.g)
        rise = in_range(running[1:] - np.minimum.accumulate(running[:-1]))
    end, expert = divmod(int(rise.argmax()), run.domain.n)
    return int(running[: end + 1, expert].argmin()) + 1, end + 1


def _refuse_many(run: Run) -> None:
    if run.losses.ndim > 1:
        raise ValueError("run must be one game, but it holds many")
