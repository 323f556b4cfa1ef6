"""Gradient descent with many step sizes at once, and Hedge to choose among them."""

import math

import numpy as np

from regretlab._checked import checked
from regretlab._validation import Array, count, positive_number
from regretlab.domains import Domain
from regretlab.domains.domain import legal_domain
from regretlab.learners.hedge import exponential_weights
from regretlab.losses import Loss


class Ader:
    r"""Ader: follow a moving comparator without knowing how far it will move.

    Copy i of gradient descent has the step $\eta_i = 2^{i-1} D/(G\sqrt T)$. All copies use the
    gradient $g_t$ at their weighted mean $x_t$, and are weighted at the rate
    $\varepsilon = \sqrt{8/T}/(DG)$:

    $$x_t = \sum_i p_{t,i}\,x_{t,i}$$

    $$p_{t,i} \propto \frac{\exp(-\varepsilon \sum_{s<t} \langle g_s, x_{s,i}\rangle)}{i(i+1)}$$

    Args:
        domain: The set V, which must be bounded.
        rounds: The number of rounds T.
        gradient_bound: A bound G on the length of every gradient.

    Examples:
        >>> import regretlab as rl
        >>> learner = Ader(rl.Interval(-1, 1), rounds=16, gradient_bound=1)
        >>> learner.steps.tolist()
        [0.5, 1.0, 2.0, 4.0]
        >>> learner.observe(1)  # weights 5/8 on −0.5, and 3/8 on −1
        >>> round(float(learner.decide()), 4)
        -0.6875

    From Zhang, Lu and Zhou (2018). It plays on past T rounds and with longer gradients, but its
    bound then no longer applies.
    """

    def __init__(self, domain: Domain, rounds: int, gradient_bound: float) -> None:
        self.domain = legal_domain(domain)
        if domain.diameter == math.inf:
            raise ValueError(f"domain must be bounded, not {domain}")
        self.rounds = T = count(rounds, "rounds")
        self.gradient_bound = G = positive_number(gradient_bound, "gradient_bound")
        D = domain.diameter or 1.0  # on a single point any step will do
        i = np.arange(1.0, 2 + math.ceil(math.log2(2 * T - 1) / 2))
        self.steps = 2 ** (i - 1) * D / (G * math.sqrt(T))
        self.rate = math.sqrt(8 / T) / (D * G)
        self.penalty = np.log(i * (i + 1))  # −ln of each weight, up to a constant
        self.copies = np.tile(domain.center, (len(i), 1))  # a row each, even for numbers

    def decide(self) -> Array:
        """Return the weighted mean of the copies."""
        p = exponential_weights(self.penalty, 1.0)
        x = np.vecmat(p, self.copies)
        return x if self.domain.shape else x[..., 0][()]

    @checked
    def observe(self, loss: Loss) -> None:
        """Charge each copy its linear loss, and let it take its own step."""
        g = loss.gradient_for(self)
        g = g[..., None, :] if self.domain.shape else g[..., None, None]
        # Measuring from the center changes no weight, and keeps digits far from the origin.
        self.penalty = self.penalty + self.rate * np.vecdot(g, self.copies - self.domain.center)
        self.copies = self.domain.project(self.copies - self.steps[:, None] * g)
