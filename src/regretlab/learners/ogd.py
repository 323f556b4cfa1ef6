"""Online gradient descent."""

from collections.abc import Callable

from numpy.typing import ArrayLike

from regretlab._checked import checked
from regretlab._validation import Array, Schedule
from regretlab.domains import Domain
from regretlab.domains.domain import legal_domain
from regretlab.losses import Loss


class OGD:
    r"""Online gradient descent: step against the gradient, then return to the domain.

    $$x_{t+1} = \Pi_V(x_t - \eta_t g_t)$$

    Args:
        domain: The set V.
        eta: The step size: a positive number, or a function of the round t = 1, 2, ….
        x0: The first decision. By default the center.

    Examples:
        >>> import regretlab as rl
        >>> halving = OGD(rl.Interval(-2, 2), eta=lambda t: 2 ** (1 - t))
        >>> rl.play(halving, [1, 1, 1, 1]).decisions.tolist()
        [0.0, -1.0, -1.5, -1.75]

    From Zinkevich (2003).
    """

    def __init__(
        self, domain: Domain, eta: float | Callable[[int], float], x0: ArrayLike | None = None
    ) -> None:
        self.domain = legal_domain(domain)
        self.eta = Schedule(eta, "eta")
        self.x = domain.start(x0)
        self.t = 1

    def decide(self) -> Array:
        """Return the present point."""
        return self.x.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Take one projected gradient step."""
        g = loss.gradient(self.x)
        self.x = self.domain.project(self.x - self.eta(self.t) * g)
        self.t += 1
