"""FTRL-Proximal with a strength for each coordinate, and L1 and L2 penalties."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from regretlab._rows import clipped
from regretlab._validation import Array
from regretlab.learners._sparse_learner import SparseLearner, setting


class SparseFTRL(SparseLearner):
    r"""Per-coordinate FTRL-Proximal with L1 and L2, for logistic regression on sparse rows.

    $$x_{t+1,i} = \frac{\operatorname{clip}(b_{t,i}, -\lambda_1, \lambda_1) - b_{t,i}}
    {\lambda_2 + (\beta + r_{t,i})/\alpha}$$

    Here r is the root of the sum of squared gradients, and b is the sum of g − σx, where σ is the
    round's growth of r/α. A weight is exactly 0 while |b| ≤ λ₁.

    Args:
        dim: The number of features. For an intercept, include a feature that is always 1.
        alpha: The scale α > 0 of the steps.
        beta: The number β > 0 that limits the first steps.
        l1: The penalty λ₁ ≥ 0 on ‖x‖₁. It is charged once, not once a round.
        l2: The penalty λ₂ ≥ 0 on ‖x‖²/2, also charged once.

    Examples:
        >>> learner = SparseFTRL(dim=3, alpha=1, l1=0.5)
        >>> learner.learn([{0: 1, 1: 1}, {0: 1, 2: 1}], labels=[1, 1]).tolist()
        [0.5, 0.5]
        >>> learner.decide().round(4).tolist(), learner.predict([{0: 1}]).round(4).tolist()
        ([0.2929, 0.0, 0.0], [0.5727])

    From McMahan and others (2013). Arrays as settings broadcast together and train one model each,
    along the leading axes of every result; `play` then needs a game for each model.
    """

    def __init__(
        self,
        dim: int,
        alpha: ArrayLike = 0.1,
        beta: ArrayLike = 1.0,
        l1: ArrayLike = 0.0,
        l2: ArrayLike = 0.0,
    ) -> None:
        self.alpha, self.beta = setting(alpha, "alpha"), setting(beta, "beta")
        self.l1 = setting(l1, "l1", may_be_zero=True)
        self.l2 = setting(l2, "l2", may_be_zero=True)
        super().__init__(dim, arrays=2, alpha=self.alpha, beta=self.beta, l1=self.l1, l2=self.l2)

    def _weights(self, state: Sequence[Array]) -> Array:
        b, r = state
        return (clipped(b, -self.l1, self.l1) - b) / (self.l2 + (self.beta + r) / self.alpha)

    def _updated(self, state: Sequence[Array], x: Array, g: Array) -> tuple[Array, Array]:
        b, r = state
        r_next = np.hypot(r, g)
        sigma = (r_next - r) / self.alpha
        return b + g - sigma * x, r_next
