"""Exponential weights."""

import numpy as np
from numpy.typing import NDArray

from regretlab._checked import checked
from regretlab._rows import row_min, row_sum
from regretlab._validation import Array, Seed, count, positive_number
from regretlab.domains import Simplex
from regretlab.losses import LinearLosses, Loss


def exponential_weights(past_loss: Array, eta: Array | float) -> Array:
    """Return weights proportional to exp(−η·past_loss)."""
    # Measured from the leader, one weight is exactly 1: the sum cannot overflow or vanish.
    behind = past_loss - row_min(past_loss)
    weights = np.exp(-eta * behind)
    return weights / row_sum(weights)


class Hedge:
    r"""Hedge: trust each expert less, exponentially, the more it has lost.

    $$p_{t,i} \propto \exp\Bigl(-\eta \sum_{s<t} \ell_{s,i}\Bigr)$$

    Args:
        n_experts: The number of experts N.
        eta: The learning rate, a positive number.

    Examples:
        >>> learner = Hedge(n_experts=2, eta=np.log(2))
        >>> learner.observe([1, 0])
        >>> learner.decide().round(4).tolist()
        [0.3333, 0.6667]

    From Freund and Schapire (1997). If a loss is not linear, its gradient at the present weights
    serves as the experts' losses.
    """

    running_sums, sums_over = ("past_loss",), LinearLosses

    def __init__(self, n_experts: int, eta: float) -> None:
        self.domain = Simplex(count(n_experts, "n_experts"))
        self.eta = positive_number(eta, "eta")
        self.past_loss = np.zeros(self.domain.shape)

    def decide(self) -> Array:
        """Return the weights."""
        return exponential_weights(self.past_loss, self.eta)

    def sample(self, seed: Seed) -> NDArray[np.intp]:
        """Draw one expert from the weights. Pass the same `Generator` in every round."""
        return self.domain.sample(self.decide(), seed)

    @checked
    def observe(self, loss: Loss) -> None:
        """Add what each expert lost this round to its total."""
        self.past_loss = self.past_loss + loss.gradient_for(self)
