"""Online mirror descent."""

from collections.abc import Callable

import numpy as np

from regretlab._checked import checked
from regretlab._validation import Array, Schedule
from regretlab.learners.regularizers import Regularizer, legal_regularizer
from regretlab.losses import Loss


class OMD:
    r"""Online mirror descent: step against the gradient, and pay for the move by a divergence.

    $$x_{t+1} = \arg\min_{x \in V}\ \eta_t \langle g_t, x\rangle + B_\psi(x, x_t)$$

    Args:
        regularizer: The function ψ, which also gives the set V. Its minimizer is the first
            decision. `Euclidean` gives gradient descent, and `Entropy` exponentiated gradient.
        eta: The step size: a positive number, or a function of the round t = 1, 2, ….

    Attributes:
        z: The mirror image ∇ψ(x) of the present decision.

    Examples:
        >>> import regretlab as rl
        >>> learner = OMD(rl.Entropy(2), eta=np.log(3))
        >>> rl.play(learner, [[1, 0]] * 3).decisions[:, 0].round(4).tolist()
        [0.5, 0.25, 0.1]

    See Beck and Teboulle (2003). With `Entropy`, keep the step fixed: falling steps can give linear
    regret. `FTRL` and `AdaHedge` are safe when the horizon is unknown.
    """

    def __init__(self, regularizer: Regularizer, eta: float | Callable[[int], float]) -> None:
        self.regularizer = legal_regularizer(regularizer)
        self.domain = regularizer.domain
        self.eta = Schedule(eta, "eta")
        self.x, self.z = regularizer.from_mirror(np.zeros(self.domain.shape))
        self.t = 1

    def decide(self) -> Array:
        """Return the present point."""
        return self.x.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Take a gradient step in the mirror, and come back to the domain."""
        g = loss.gradient(self.x)
        self.x, self.z = self.regularizer.from_mirror(self.z - self.eta(self.t) * g)
        self.t += 1
