"""Weights in proportion to regret, with a learning rate for each expert."""

import numpy as np

from regretlab._checked import checked
from regretlab._rows import at_least, row_max, row_min, row_sum, where
from regretlab._validation import Array, count
from regretlab.domains import Simplex
from regretlab.losses import Loss


class MLPoly:
    r"""ML-Poly: follow the experts that you regret not having followed.

    $$r_{t,i} = \langle p_t, \ell_t\rangle - \ell_{t,i}, \qquad B_t = \max_{s \le t,\,j} |r_{s,j}|$$

    $$p_{t+1,i} \propto \frac{(\sum_{s \le t} r_{s,i})_+}{B_t^2 + \sum_{s \le t} r_{s,i}^2}$$

    Args:
        n_experts: The number of experts N.

    Examples:
        >>> learner = MLPoly(n_experts=3)
        >>> learner.observe([0, 1, 5])
        >>> learner.decide().round(4).tolist()
        [0.6061, 0.3939, 0.0]

    After Gaillard, Stoltz and van Erven (2014), in the scale-free form of R's `opera`. There is
    nothing to tune. The weights are uniform while no regret is positive. If a loss is not linear,
    its gradient at the present weights serves as the experts' losses. Regrets are squared, so those
    below 10⁻¹⁵⁰ lose the freedom from scale, and those above 10¹⁵⁴ are refused.
    """

    def __init__(self, n_experts: int) -> None:
        self.domain = Simplex(count(n_experts, "n_experts"))
        self.p = self.domain.center
        self.regret = self.squares = np.zeros(self.domain.shape)
        self.largest_square = np.finfo(float).tiny  # not 0, so that 0/0 never arises

    def decide(self) -> Array:
        """Return the weights."""
        return self.p.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Add this round's regrets and their squares to the totals, and reweight."""
        ell = loss.gradient_for(self)
        ell = ell - row_min(ell)  # so a tie has regrets of exactly 0
        r = self.domain.dot(self.p, ell) - ell
        square = r * r
        self.regret, self.squares = self.regret + r, self.squares + square
        self.largest_square = at_least(self.largest_square, row_max(square))
        w = np.maximum(self.regret, 0.0) / (self.largest_square + self.squares)
        w = where(row_max(w) > 0, w, self.domain.center)  # uniform if all are 0
        self.p = w / row_sum(w)
