"""Where two lists of decisions part."""

import numpy as np

from regretlab._validation import Array


def first_round(flags: np.ndarray) -> int:
    """The first round, counted from 1, with a true flag; 0 if there is none."""
    rounds = flags.reshape(len(flags), -1).any(axis=1)
    return int(np.argmax(rounds)) + 1 if rounds.any() else 0


def first_difference(one: Array, other: Array, rounding: float = 0.0) -> int:
    """The first round in which two lists of decisions differ by more than rounding, or 0."""
    size = np.maximum(np.abs(one), np.abs(other)).max()
    return first_round(np.abs(one - other) > 1e-9 * size + rounding)
