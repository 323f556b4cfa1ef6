"""Exponential weights that expect the last round to repeat."""

import numpy as np

from regretlab._checked import checked
from regretlab._validation import Array, count, positive_number
from regretlab.domains import Simplex
from regretlab.learners.hedge import exponential_weights
from regretlab.losses import Loss


class OptimisticHedge:
    r"""Optimistic Hedge: count the last losses twice, once as a guess at the next.

    $$p_{t,i} \propto \exp\Bigl(-\eta \Bigl(\ell_{t-1,i} + \sum_{s<t} \ell_{s,i}\Bigr)\Bigr)$$

    Args:
        n_experts: The number of experts N.
        eta: The learning rate, a positive number.

    Examples:
        >>> learner = OptimisticHedge(n_experts=2, eta=np.log(2))
        >>> learner.observe([1, 0])
        >>> learner.decide().round(4).tolist()
        [0.2, 0.8]

    After Rakhlin and Sridharan (2013). The first guess is 0. If a loss is not linear, its gradient
    at the present weights serves as the experts' losses.
    """

    def __init__(self, n_experts: int, eta: float) -> None:
        self.domain = Simplex(count(n_experts, "n_experts"))
        self.eta = positive_number(eta, "eta")
        self.past_loss = self.hint = np.zeros(self.domain.shape)

    def decide(self) -> Array:
        """Return the weights that Hedge would have if the hint had come true."""
        return exponential_weights(self.past_loss + self.hint, self.eta)

    @checked
    def observe(self, loss: Loss) -> None:
        """Add this round's losses to the totals, and keep them as the next hint."""
        self.hint = loss.gradient_for(self)
        self.past_loss = self.past_loss + self.hint
