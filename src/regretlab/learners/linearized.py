"""The reduction from convex losses to linear ones."""

import copy
from typing import Any

from regretlab._checked import checked, pass_on
from regretlab._rounds import domain_of, linear_losses
from regretlab.game import Learner
from regretlab.losses import Loss


class Linearized:
    r"""Show a learner only the tangent of each loss at its own decision.

    $$\tilde f_t(x) = \langle g_t, x\rangle, \qquad g_t = \nabla f_t(x_t)$$

    Args:
        learner: Who decides. A copy plays, so it is left as it was.

    Examples:
        >>> import regretlab as rl
        >>> learner = Linearized(rl.FTL(rl.Interval(0, 1)))
        >>> rl.play(learner, rl.SquaredLosses([0.25, 0.25, 0.25])).decisions.tolist()
        [0.5, 0.0, 0.5]

    A convex loss lies above its tangent, so the regret is at most that of `learner` on the
    tangents. Their constant terms change no regret and are left out.
    """

    def __init__(self, learner: Learner) -> None:
        self.domain = domain_of(learner)
        self.learner = copy.deepcopy(learner)

    def decide(self) -> Any:
        """Return the inner learner's decision."""
        return self.learner.decide()

    @checked
    def observe(self, loss: Loss) -> None:
        """Pass on the linear loss with the same gradient at the present decision."""
        g = loss.gradient_for(self)
        pass_on(linear_losses(g, self.domain), self.learner)
