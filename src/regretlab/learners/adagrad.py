"""Gradient descent that sizes its steps by the gradients seen so far."""

import math

import numpy as np
from numpy.typing import ArrayLike

from regretlab._checked import checked
from regretlab._rows import at_least, row_length
from regretlab._validation import Array
from regretlab.domains import Box, Domain
from regretlab.losses import Loss


def _step(g: Array, root: Array, diameter: Array | float) -> Array:
    # Where the root is 0 so is g, and nothing moves. No positive float is below 5e-324.
    return diameter / math.sqrt(2) * (g / at_least(root, 5e-324))


class AdaGrad:
    r"""AdaGrad in norm form: one step size, which shrinks as the squared gradients add up.

    $$x_{t+1} = \Pi_V\Biggl(x_t - \frac{D\,g_t}{\sqrt{2\sum_{s \le t} \|g_s\|^2}}\Biggr)$$

    Args:
        domain: The set V, which must be bounded. Its diameter is D.
        x0: The first decision. By default the center.

    Examples:
        >>> import regretlab as rl
        >>> rl.play(AdaGrad(rl.Interval(-1, 1)), [3, -4, 0]).decisions.round(4).tolist()
        [0.0, -1.0, 0.1314]

    It is scale-free, and stays where it is until a gradient is not zero.
    """

    def __init__(self, domain: Domain, x0: ArrayLike | None = None) -> None:
        if not (isinstance(domain, Domain) and domain.diameter < math.inf):
            raise ValueError(f"domain must be bounded, such as Ball(3, radius=10), not {domain!r}")
        self.domain = domain
        self.x = domain.start(x0)
        self.root = np.zeros(())  # of the sum of squares, which could overflow or vanish

    def decide(self) -> Array:
        """Return the present point."""
        return self.x.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Count this gradient, then take one projected step."""
        g = loss.gradient(self.x)
        length = row_length(g) if self.domain.shape else g
        self.root = np.hypot(self.root, length)
        self.x = self.domain.project(self.x - _step(g, self.root, self.domain.diameter))


class DiagonalAdaGrad:
    r"""AdaGrad in diagonal form: each coordinate of a box has a step size of its own.

    $$x_{t+1,i} = \Pi_{V_i}\Biggl(x_{t,i} - \frac{D_i\,g_{t,i}}{\sqrt{2\sum_{s \le t} g_{s,i}^2}}
    \Biggr)$$

    Args:
        domain: A `Box` or an `Interval`. Its side i is the interval V_i, of length D_i.
        x0: The first decision. By default the center.

    Examples:
        >>> import regretlab as rl
        >>> learner = DiagonalAdaGrad(rl.Box([0, 0, 0], [1, 1, 1]), x0=[1, 1, 1])
        >>> learner.observe([1000, 0.001, 0])
        >>> learner.decide().round(4).tolist()
        [0.2929, 0.2929, 1.0]

    From Duchi, Hazan and Singer (2011), and McMahan and Streeter (2010). It is scale-free in each
    coordinate.
    """

    def __init__(self, domain: Box, x0: ArrayLike | None = None) -> None:
        if not isinstance(domain, Box):
            raise ValueError(f"domain must be a Box or an Interval, not {domain!r}")
        self.domain = domain
        self.sides = domain.high - domain.low
        self.x = domain.start(x0)
        self.root = np.zeros(domain.shape)

    def decide(self) -> Array:
        """Return the present point."""
        return self.x.copy()

    @checked
    def observe(self, loss: Loss) -> None:
        """Count this gradient, then take one clipped step in each coordinate."""
        g = loss.gradient(self.x)
        self.root = np.hypot(self.root, g)
        self.x = self.domain.project(self.x - _step(g, self.root, self.sides))
