"""Follow the regularized leader."""

from collections.abc import Callable

import numpy as np

from regretlab._checked import checked
from regretlab._validation import Array, Schedule
from regretlab.learners.regularizers import Regularizer, legal_regularizer
from regretlab.losses import LinearLosses, Loss


class FTRL:
    r"""Follow the regularized leader: do best on the past gradients, plus a penalty.

    $$x_t = \arg\min_{x \in V} \sum_{s<t} \langle g_s, x\rangle + \frac{\psi(x)}{\eta_t}$$

    Args:
        regularizer: The penalty ψ, which also gives the set V.
        eta: The learning rate: a positive number, or a function of the round t = 1, 2, ….

    Examples:
        >>> import regretlab as rl
        >>> lazy = FTRL(rl.Euclidean(rl.Interval(-1, 1)), eta=0.5)
        >>> rl.play(lazy, [1, 2, -2, 1]).decisions.tolist()
        [0.0, -0.5, -1.0, -0.5]

    See Shalev-Shwartz (2012). A loss that is not linear is replaced by its tangent at the present
    decision.
    """

    running_sums, sums_over = ("theta", "t"), LinearLosses

    def __init__(self, regularizer: Regularizer, eta: float | Callable[[int], float]) -> None:
        self.regularizer = legal_regularizer(regularizer)
        self.domain = regularizer.domain
        self.eta = Schedule(eta, "eta")
        self.theta = np.zeros(self.domain.shape)  # the sum of the past gradients
        self.t = 1

    def decide(self) -> Array:
        """Return the regularized leader."""
        return self.regularizer.minimizer(self.theta, self.eta.each(self.t))

    @checked
    def observe(self, loss: Loss) -> None:
        """Add this round's gradient to the total."""
        self.theta = self.theta + loss.gradient_for(self)
        self.t = self.t + 1
