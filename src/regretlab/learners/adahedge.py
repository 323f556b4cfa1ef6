"""Exponential weights that choose their own learning rate."""

import math

import numpy as np

from regretlab._checked import checked
from regretlab._rows import at_least, row_min, row_sum, where
from regretlab._validation import Array, count
from regretlab.domains import Simplex
from regretlab.learners.hedge import exponential_weights
from regretlab.losses import Loss


def _rate(temperature: Array) -> Array:
    # At temperature 0 the experts are tied, so any rate gives the same weights.
    return 1 / where(temperature > 0, temperature, 1)


def _soft_minimum(totals: Array, temperature: Array) -> Array:
    least = row_min(totals)
    scores = np.exp(_rate(temperature) * (least - totals))
    return least - temperature * np.log(row_sum(scores) / totals.shape[-1])


class AdaHedge:
    r"""AdaHedge: Hedge that lowers its rate by as much as its weights have cost it.

    $$p_{t,i} \propto e^{-L_{t-1,i}/\lambda_t}, \qquad \lambda_t = \frac{\Delta_{t-1}}{\ln N}$$

    Args:
        n_experts: The number of experts N.

    Attributes:
        gap: The sum Δ of the gaps between the loss paid and the mix loss. The regret is at most 2Δ.

    Examples:
        >>> learner = AdaHedge(n_experts=2)
        >>> learner.observe([1, 0])
        >>> learner.decide().round(4).tolist()
        [0.2, 0.8]

    From de Rooij, van Erven, Grünwald and Koolen (2014). It is scale-free, and the losses may have
    any size and sign. If a loss is not linear, its gradient at the present weights serves as the
    experts' losses.
    """

    def __init__(self, n_experts: int) -> None:
        self.domain = Simplex(count(n_experts, "n_experts"))
        self.ln_n = math.log(max(self.domain.n, 2))  # a single expert has no gap
        self.past_loss = np.zeros(self.domain.shape)
        self.gap = np.zeros(())[()]
        self.p = self.domain.center

    @property
    def temperature(self) -> Array:
        """The inverse λ of the learning rate."""
        return self.gap / self.ln_n

    def decide(self) -> Array:
        """Return the weights."""
        return self.p.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Add this round's losses to the totals, and its gap to the sum of gaps."""
        losses, temperature = loss.gradient(self.p), self.temperature
        losses = losses - row_min(losses)  # so a tie has a gap of exactly 0
        totals = self.past_loss + losses
        mix_loss = _soft_minimum(totals, temperature) - _soft_minimum(self.past_loss, temperature)
        self.gap = self.gap + at_least(self.domain.dot(self.p, losses) - mix_loss, 0.0)
        self.past_loss = totals - row_min(totals)
        self.p = exponential_weights(self.past_loss, _rate(self.temperature))
