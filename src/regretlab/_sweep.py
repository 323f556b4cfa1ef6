"""A stretch of rounds at once, for a learner whose decision is a function of running sums."""

import copy
import math
from typing import Any

import numpy as np

from regretlab._checked import is_checked, unchecked_observe
from regretlab._rows import accumulate
from regretlab._validation import Array
from regretlab.losses import Loss


def can_sweep(learner: Any, losses: Loss) -> bool:
    """A learner sweeps if, on these losses, `observe` only adds to its `running_sums`."""
    return is_checked(learner) and isinstance(losses, getattr(learner, "sums_over", ()))


def sweep(learner: Any, losses: Loss, decisions: Array) -> None:
    """Play a stretch of rounds with one `observe` and one `decide`, treating rounds as runs."""
    rounds = copy.copy(learner)
    for name in learner.running_sums:
        setattr(rounds, name, 0.0)
    unchecked_observe(rounds)(losses)  # each sum now holds what each round adds to it

    a_number_a_round = losses.leading_shape + (1,) * len(learner.domain.shape)
    for name in learner.running_sums:
        added, start = getattr(rounds, name), getattr(learner, name)
        length, *row = np.broadcast_shapes(np.shape(added), np.shape(start), a_number_a_round)
        # NumPy reduces a short last axis slowly; with rounds innermost it never has to.
        sums = np.empty((length + 1, *row), order="F" if length > math.prod(row) else "C")
        sums[0], sums[1:] = start, added
        accumulate(sums)
        setattr(rounds, name, sums[:-1])
        setattr(learner, name, sums[-1].copy())
    decisions[:] = rounds.decide()
