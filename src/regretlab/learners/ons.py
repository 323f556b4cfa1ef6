"""The online Newton step."""

import numpy as np
from numpy.typing import ArrayLike

from regretlab._checked import checked
from regretlab._validation import Array, positive_number
from regretlab.domains import Domain
from regretlab.learners._newton import newton_point, outer, supported
from regretlab.losses import Loss


class ONS:
    r"""The online Newton step: move less in the directions where gradients have been large.

    $$A_t = \varepsilon I + \sum_{s \le t} g_s g_s^\top$$

    $$x_{t+1} = \Pi_V^{A_t}\bigl(x_t - A_t^{-1} g_t / \gamma\bigr)$$

    Args:
        domain: The set V: an `Interval`, `Box`, `Ball`, `Simplex` or `Reals`.
        gamma: The curvature γ > 0 to count on. For α-exp-concave losses take 1/(1/α + GD). For
            portfolios take 1/ρ, where no price relative exceeds ρ times another of its round.
        epsilon: The starting curvature ε > 0.
        x0: The first decision. By default the center.

    Examples:
        >>> import regretlab as rl
        >>> learner = ONS(rl.Interval(0, 1), gamma=0.25, epsilon=15)
        >>> rl.play(learner, rl.SquaredLosses([0, 1])).decisions.tolist()
        [0.5, 0.25]

    From Hazan, Agarwal and Kale (2007). The projection, in the norm of A_t, is a formula on an
    interval, two assets or the whole space. Elsewhere it is searched for, one game at a time, and
    certified up to rounding. Gradients so large that A_t is singular in float64 are refused.
    """

    def __init__(
        self, domain: Domain, gamma: float, epsilon: float = 1.0, x0: ArrayLike | None = None
    ) -> None:
        self.domain = supported(domain)
        self.gamma = positive_number(gamma, "gamma")
        self.epsilon = positive_number(epsilon, "epsilon")
        self.x = domain.start(x0)
        self.A = self.epsilon * np.eye(self.x.size).reshape(domain.shape * 2)

    def decide(self) -> Array:
        """Return the present point."""
        return self.x.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Add the gradient's outer product to A, then step and project in the norm of A."""
        g = loss.gradient(self.x)
        self.A = self.A + outer(self.domain, g)
        self.x = newton_point(self.domain, self.x, g / self.gamma, self.A, self.epsilon)
