"""Learning by betting on coins."""

import sys

import numpy as np

from regretlab._checked import checked
from regretlab._validation import Array, everywhere, positive_number
from regretlab.domains import Reals
from regretlab.losses import Loss

_LONGEST_COIN = 1 + 1e-6  # admits unit vectors that were stored as float32


class KTBettor:
    r"""The Krichevsky–Trofimov bettor: stake on each coin c = −g/G the mean of those before.

    $$x_t = \frac{c_1 + \dots + c_{t-1}}{t}\,W_{t-1}, \qquad
    W_t = W_{t-1} + \langle c_t, x_t\rangle$$

    Args:
        domain: `Reals()` or `Reals(dim)`.
        G: A bound on the length of every gradient.
        wealth: The first wealth ε. The regret against the origin is at most Gε.

    Examples:
        >>> import regretlab as rl
        >>> run = rl.play(KTBettor(rl.Reals()), [-1, -1, -1, 1])
        >>> run.decisions.round(6).tolist(), float(run.learner_after.wealth)
        ([0.0, 0.5, 1.0, 1.875], 0.625)

    From Orabona and Pál (2016). It has no step size. On coins that all agree the wealth nearly
    doubles in every round, and leaves the range of float64 after about a thousand.
    """

    def __init__(self, domain: Reals, G: float = 1.0, wealth: float = 1.0) -> None:
        if not isinstance(domain, Reals):
            raise ValueError(f"domain must be Reals() or Reals(dim), not {domain!r}")
        self.domain = domain
        self.G = positive_number(G, "G")
        self.wealth: Array | float = positive_number(wealth, "wealth")
        self.coin_sum = domain.start()
        self.t = 1

    def decide(self) -> Array:
        """Return the bet."""
        return self.wealth / self.t * self.coin_sum

    @checked
    def observe(self, loss: Loss) -> None:
        """Settle the bet.

        Raises:
            ValueError: If the gradient is longer than G, or the wealth overflows. The learner is
                left as it was.
        """
        coin = loss.gradient_for(self) / -self.G
        if not everywhere((length := self.domain.norm(coin)) <= _LONGEST_COIN):
            found = f"that of round {self.t} has length {np.max(length) * self.G:g}"
            raise ValueError(f"G = {self.G:g} must bound every gradient, but {found}")
        growth = 1 + self.domain.dot(coin, self.coin_sum) / self.t
        if not everywhere(self.wealth * (growth / 4) <= sys.float_info.max / 4):
            cause = "the gradients keep pointing one way, so the losses may have no minimum"
            raise ValueError(f"the wealth overflows float64 in round {self.t}: {cause}")
        self.wealth = self.wealth * growth
        self.coin_sum = self.coin_sum + coin
        self.t += 1
