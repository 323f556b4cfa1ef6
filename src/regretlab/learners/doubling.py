"""The doubling trick."""

import copy
from collections.abc import Callable
from typing import Any

from regretlab._checked import checked, pass_on
from regretlab._rounds import domain_of
from regretlab.game import Learner
from regretlab.losses import Loss


class Doubling:
    """Play without a horizon: in rounds 1, 2, 4, 8, …, start a new learner tuned for that many.

    Args:
        make_learner: Takes a horizon and returns a learner for it, always on the same domain. A
            copy of that learner plays.

    Examples:
        >>> import regretlab as rl
        >>> learner = Doubling(lambda horizon: rl.OGD(rl.Interval(-1, 1), eta=1 / horizon))
        >>> rl.play(learner, [-1] * 8).decisions.tolist()
        [0.0, 0.0, 0.5, 0.0, 0.25, 0.5, 0.75, 0.0]

    If the learner for horizon H has regret at most c√H in any game of up to H rounds, this one has
    at most (2 + √2)·c√T after every round T.
    """

    def __init__(self, make_learner: Callable[[int], Learner]) -> None:
        if not callable(make_learner):
            raise ValueError(f"make_learner must be a function of a horizon, not {make_learner!r}")
        self.make_learner = make_learner
        self.learner = copy.deepcopy(make_learner(1))
        self.domain = domain_of(self.learner)
        self.t = self.horizon = 1

    def decide(self) -> Any:
        """Return the present learner's decision."""
        return self.learner.decide()

    @checked
    def observe(self, loss: Loss) -> None:
        """Pass the loss on; if that ends an epoch, change to a learner for twice as long."""
        playing = self.learner
        self.t += 1
        if self.t == 2 * self.horizon:
            self.horizon = self.t
            self.learner = copy.deepcopy(self.make_learner(self.horizon))
            if domain_of(self.learner) != self.domain:
                raise ValueError(f"make_learner({self.horizon}) must also play in {self.domain}")
        pass_on(loss, playing)  # last, since a reader's learner cannot be undone
