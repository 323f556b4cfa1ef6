"""Follow the leader."""

import numpy as np
from numpy.typing import ArrayLike

from regretlab._checked import checked
from regretlab._validation import Array
from regretlab.domains import Domain
from regretlab.domains.domain import legal_domain
from regretlab.losses import Loss, Quadratic
from regretlab.losses._solver import solve


class FTL:
    r"""Follow the leader: play the decision that has done best so far.

    $$x_t \in \arg\min_{x \in V} \sum_{s<t} f_s(x)$$

    Args:
        domain: The set V.
        x0: What to play while all decisions tie, as in round 1. By default the center.

    Examples:
        >>> import regretlab as rl
        >>> rl.play(FTL(rl.Interval(0, 1)), rl.SquaredLosses([0, 1, 1])).decisions.tolist()
        [0.5, 0.0, 0.5]

    Linear, squared and quadratic losses take constant time and memory a round. Other smooth convex
    losses are all kept, and each decision calls the solver of `Loss.best`.
    """

    running_sums, sums_over = ("slope", "curvature"), Quadratic

    def __init__(self, domain: Domain, x0: ArrayLike | None = None) -> None:
        self.domain = legal_domain(domain)
        self.x0 = domain.start(x0)
        # The past losses add up to ⟨slope, x⟩ + curvature/2·‖x‖² + constant + others.
        self.slope: Array = np.zeros(domain.shape)
        self.curvature: Array | float = 0.0
        self.others: tuple[Loss, ...] = ()

    def decide(self) -> Array:
        """Return the leader."""
        if self.others:  # no formula: search numerically
            return solve(self.domain, self.others, self.slope, self.curvature, self.x0)
        return self.domain.minimizer(self.slope, self.curvature, tie=self.x0)

    @checked
    def observe(self, loss: Loss) -> None:
        """Add this round's loss to the total."""
        if isinstance(loss, Quadratic):
            self.slope = self.slope + loss.slope
            self.curvature = self.curvature + loss.curvature
        else:
            self.others = (*self.others, loss)
