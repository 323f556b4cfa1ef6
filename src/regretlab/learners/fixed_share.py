"""Exponential weights that never write an expert off."""

import numpy as np

from regretlab._checked import checked
from regretlab._rows import row_max, row_min, row_sum
from regretlab._validation import Array, count, positive_number, real_number
from regretlab.domains import Simplex
from regretlab.losses import Loss


class FixedShare:
    r"""Fixed Share: take Hedge's step, then share a part α of the weight equally.

    $$v_{t,i} \propto p_{t,i}\,e^{-\eta \ell_{t,i}}$$

    $$p_{t+1,i} = (1 - \alpha)\,v_{t,i} + \frac\alpha N$$

    Args:
        n_experts: The number of experts N.
        eta: The learning rate, a positive number.
        alpha: The part that is shared, from 0 to 1. At 0 this is Hedge.

    Examples:
        >>> learner = FixedShare(n_experts=2, eta=np.log(3), alpha=0.2)
        >>> learner.observe([1, 0])
        >>> learner.decide().round(4).tolist()
        [0.3, 0.7]

    From Herbster and Warmuth (1998). If a loss is not linear, its gradient at the present weights
    serves as the experts' losses.
    """

    def __init__(self, n_experts: int, eta: float, alpha: float) -> None:
        self.domain = Simplex(count(n_experts, "n_experts"))
        self.eta = positive_number(eta, "eta")
        self.alpha = real_number(alpha, "alpha")
        if not 0 <= self.alpha <= 1:
            raise ValueError(f"alpha must be from 0 to 1, not {self.alpha}")
        # In logarithms no weight underflows to 0, from where it could not return at α = 0.
        self.ln_p = np.log(self.domain.center)
        with np.errstate(divide="ignore"):  # ln 0 = −∞ is right at either end
            self.ln_kept, self.ln_floor = np.log1p(-self.alpha), np.log(self.alpha) + self.ln_p

    def decide(self) -> Array:
        """Return the weights."""
        return np.exp(self.ln_p)

    @checked
    def observe(self, loss: Loss) -> None:
        """Reweight by this round's losses, then share."""
        ell = loss.gradient_for(self)
        ln_v = self.ln_p - self.eta * (ell - row_min(ell))
        ln_v = ln_v - row_max(ln_v)  # so that the total neither overflows nor vanishes
        ln_total = np.log(row_sum(np.exp(ln_v)))
        self.ln_p = np.logaddexp(self.ln_kept - ln_total + ln_v, self.ln_floor)
