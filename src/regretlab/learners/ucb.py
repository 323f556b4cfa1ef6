"""Optimism in the face of uncertainty."""

import math

import numpy as np

from regretlab._pulls import Pull, checked_pull
from regretlab._rows import added_at, one_hot, row_argmin
from regretlab._validation import Array, count, everywhere, positive_number
from regretlab.domains import Simplex


class UCB:
    r"""UCB: pull the arm whose mean loss could plausibly be the lowest.

    $$I_t = \arg\min_i\ \hat\mu_i - \sqrt{\alpha \ln t / n_i}$$

    Args:
        n_arms: The number of arms N.
        alpha: How much to explore. The guarantee needs α > 1 and losses in [0, 1].

    Examples:
        >>> learner = UCB(n_arms=2)
        >>> learner.observe(Pull(arm=0, loss=1))
        >>> learner.observe(Pull(arm=1, loss=0))
        >>> learner.decide().tolist(), learner.lower_bounds().round(2).tolist()
        ([0.0, 1.0], [-0.48, -1.48])

    With α = 2 this is UCB1 of Auer, Cesa-Bianchi and Fischer (2002): their upper confidence bound
    on a reward is a lower one on a loss. A tie goes to the first arm.
    """

    def __init__(self, n_arms: int, alpha: float = 2.0) -> None:
        self.domain = Simplex(count(n_arms, "n_arms"))
        self.alpha = positive_number(alpha, "alpha")
        self.pulls = np.zeros(self.domain.shape)
        self.past_loss = np.zeros(self.domain.shape)
        self.t = 1

    def lower_bounds(self) -> Array:
        """Return each arm's average loss minus its radius; −∞ for an arm not yet pulled."""
        all_tried = everywhere(self.pulls)
        n = self.pulls if all_tried else np.maximum(self.pulls, 1.0)
        bounds = self.past_loss / n - np.sqrt(self.alpha * math.log(self.t) / n)
        return bounds if all_tried else np.where(self.pulls, bounds, -np.inf)

    def decide(self) -> Array:
        """Put all weight on the arm with the lowest bound."""
        return one_hot(row_argmin(self.lower_bounds()), self.domain.n)

    @checked_pull
    def observe(self, pull: Pull) -> None:
        """Count the pull, and add its loss to that arm's total."""
        self.pulls = added_at(self.pulls, pull.arm, 1.0)
        self.past_loss = added_at(self.past_loss, pull.arm, pull.loss)
        self.t += 1
