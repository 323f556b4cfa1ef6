"""Exponential weights on estimated losses."""

import numpy as np
from numpy.typing import NDArray

from regretlab._pulls import Pull, checked_pull
from regretlab._rows import added_at, entry_at
from regretlab._validation import Array, Seed, count, everywhere, positive_number
from regretlab.domains import Simplex
from regretlab.learners.hedge import exponential_weights


class Exp3:
    r"""Exp3: Hedge for the bandit game, on losses estimated from the arm $I_t$ that was pulled.

    $$p_{t,i} \propto \exp\Bigl(-\eta \sum_{s<t} \frac{\ell_{s,i}\,[I_s = i]}{p_{s,i}}\Bigr)$$

    Args:
        n_arms: The number of arms N.
        eta: The learning rate. For T rounds of losses in [0, 1], take √(2 ln N / (NT)).

    Examples:
        >>> learner = Exp3(n_arms=2, eta=np.log(2))
        >>> learner.observe(Pull(arm=0, loss=0.5))
        >>> learner.decide().round(4).tolist()
        [0.3333, 0.6667]

    From Auer, Cesa-Bianchi, Freund and Schapire (2002), in the form for losses, which mixes in no
    uniform exploration. Turn a reward r in [0, 1] into the loss 1 − r: the proof fails for −r.
    """

    def __init__(self, n_arms: int, eta: float) -> None:
        self.domain = Simplex(count(n_arms, "n_arms"))
        self.eta = positive_number(eta, "eta")
        self.estimated_loss = np.zeros(self.domain.shape)
        self.p = self.domain.start()

    def decide(self) -> Array:
        """Return the probability of each arm."""
        return self.p.copy()

    def sample(self, seed: Seed) -> NDArray[np.intp]:
        """Draw the arm to pull. Pass the same `Generator` in every round."""
        return self.domain.sample(self.p, seed)

    @checked_pull
    def observe(self, pull: Pull) -> None:
        """Charge the arm its loss divided by its probability. It must be drawn from `decide()`."""
        chance = entry_at(self.p, pull.arm)
        if not everywhere(chance > 0):
            raise ValueError(f"arm {pull.arm} has probability 0, so it cannot have been drawn")
        self.estimated_loss = added_at(self.estimated_loss, pull.arm, pull.loss / chance)
        self.p = exponential_weights(self.estimated_loss, self.eta)
