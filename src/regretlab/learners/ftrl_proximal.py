"""Follow the regularized leader, with regularizers centered on its own decisions."""

from collections.abc import Callable

from numpy.typing import ArrayLike

from regretlab._checked import checked, pass_on
from regretlab._validation import Array
from regretlab.domains import Domain
from regretlab.domains.domain import legal_domain
from regretlab.learners._strengths import Strengths
from regretlab.learners.ftl import FTL
from regretlab.losses import Loss


class FTRLProximal:
    r"""FTRL-Proximal: follow the leader, held back by a spring to each past decision.

    $$x_t = \arg\min_{x \in V} \sum_{s<t} \Bigl(f_s(x) + \frac{\sigma_s}{2}\|x - x_s\|^2\Bigr)$$

    Args:
        domain: The set V.
        sigma: The strengths σ_t: a number, one a round, or a function of the round t = 1, 2, ….
            The first must be positive, and none negative.
        x0: The first decision. By default the center.

    Examples:
        >>> import regretlab as rl
        >>> learner = FTRLProximal(rl.Interval(-1, 1), sigma=1)
        >>> rl.play(learner, [0.5, -2, 1]).decisions.tolist()
        [0.0, -0.5, 0.5]

    From McMahan (2011). Linear, squared and quadratic losses take constant time and memory a
    round. Other smooth convex losses are all kept, and each round calls the solver of `Loss.best`;
    `Linearized(FTRLProximal(...))` takes constant time on those too.
    """

    def __init__(
        self, domain: Domain, sigma: ArrayLike | Callable[[int], float], x0: ArrayLike | None = None
    ) -> None:
        self.domain = legal_domain(domain)
        self.sigma = Strengths(sigma)
        self.learner = FTL(domain, x0)
        self.x = self.learner.decide()
        self.t = 1

    def decide(self) -> Array:
        """Return the leader of the losses and the proximal terms together."""
        return self.x.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Show follow the leader this round's loss, and a proximal term at the present point."""
        ftl, sigma = self.learner, self.sigma(self.t)
        pass_on(loss, ftl)
        # σ/2·‖x − x_t‖² is ⟨−σx_t, x⟩ + σ/2·‖x‖² + constant.
        ftl.slope, ftl.curvature = ftl.slope - sigma * self.x, ftl.curvature + sigma
        self.x = ftl.decide()
        self.t += 1
