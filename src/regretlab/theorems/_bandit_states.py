"""Exact expectations for a learner that remembers only how often each arm was pulled and lost."""

import copy
from collections.abc import Iterator
from typing import Any

import numpy as np

from regretlab._checked import unchecked_observe
from regretlab._pulls import Pull
from regretlab._validation import Array

_MOST_NUMBERS = 2_000_000


def every_state(learner: Any, means: Array, rounds: int) -> Iterator[tuple[Any, Array]]:
    """Before each round, yield the learner in all its possible states, and their probabilities.

    Its decision must be one arm, chosen from `pulls`, `past_loss` and the round.
    """
    learner, chances, N, work = copy.copy(learner), np.ones(1), len(means), 0
    learner.pulls, learner.past_loss = learner.pulls[None], learner.past_loss[None]
    for _ in range(rounds):
        work += learner.pulls.size
        if work > _MOST_NUMBERS:
            raise ValueError(f"{rounds} rounds of these {N} arms have too many outcomes to list")
        yield copy.copy(learner), chances

        # Each state branches on the toss, 0 or 1, along a new first axis.
        arm, toss = learner.decide().argmax(axis=-1, keepdims=True), np.array([[[0.0]], [[1.0]]])
        branches = (chances[:, None] * np.where(toss, means[arm], 1 - means[arm])).ravel()
        unchecked_observe(learner)(Pull._trusted(arm, toss))  # type: ignore[arg-type]
        both = np.concatenate(np.broadcast_arrays(learner.pulls, learner.past_loss), axis=-1)
        states, branches = both.reshape(-1, 2 * N)[branches > 0], branches[branches > 0]

        # Branches that meet in one state are merged.
        order = np.lexsort(states.T)
        states, branches = states[order], branches[order]
        firsts = np.flatnonzero(np.r_[True, (states[1:] != states[:-1]).any(axis=1)])
        learner.pulls, learner.past_loss = states[firsts, :N], states[firsts, N:]
        chances = np.add.reduceat(branches, firsts)
