"""Try every arm, then keep the best."""

import numpy as np

from regretlab._pulls import Pull, checked_pull
from regretlab._rows import added_at, entry_at, one_hot, row_argmin, row_min, where
from regretlab._validation import Array, count
from regretlab.domains import Simplex


class ExploreThenCommit:
    """Explore-then-commit: try the arms in turn, then always pull the one that lost least.

    Args:
        n_arms: The number of arms N.
        trials: How often to try each arm, m.

    Examples:
        >>> import regretlab as rl
        >>> learner = ExploreThenCommit(n_arms=2, trials=2)
        >>> rl.play_bandit(learner, [[1, 0]] * 6, seed=0).arms.tolist()
        [0, 1, 0, 1, 1, 1]

    See Lattimore and Szepesvári (2020), chapter 6. A tie goes to the first arm.
    """

    def __init__(self, n_arms: int, trials: int) -> None:
        self.domain = Simplex(count(n_arms, "n_arms"))
        self.trials = count(trials, "trials")
        self.pulls = np.zeros(self.domain.shape)
        self.past_loss = np.zeros(self.domain.shape)

    def decide(self) -> Array:
        """Put all weight on the arm tried least, or after the trials on the one that lost least."""
        exploring = row_min(self.pulls) < self.trials
        score = where(exploring, self.pulls, self.past_loss)
        return one_hot(row_argmin(score), self.domain.n)

    @checked_pull
    def observe(self, pull: Pull) -> None:
        """Record the pull if it is one of that arm's trials."""
        trial = where(entry_at(self.pulls, pull.arm) < self.trials, 1.0, 0.0)
        self.pulls = added_at(self.pulls, pull.arm, trial)
        self.past_loss = added_at(self.past_loss, pull.arm, trial * pull.loss)
