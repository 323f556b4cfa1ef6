"""Cover's universal portfolio."""

import numpy as np

from regretlab._checked import checked
from regretlab._rows import row_max, row_sum
from regretlab._validation import Array, count
from regretlab.domains import Simplex
from regretlab.losses import Loss
from regretlab.losses.log_wealth import LogWealthLosses


class UniversalPortfolio:
    r"""The universal portfolio: the mean of all constant rebalancings, weighted by their wealth.

    $$x_{t+1,1} = \frac{\int_0^1 b\, W_t(b)\, db}{\int_0^1 W_t(b)\, db}$$

    Args:
        n_assets: The number of assets, at most two.

    Examples:
        >>> import regretlab as rl
        >>> learner = UniversalPortfolio()
        >>> learner.observe(rl.LogWealthLosses([1, 2]))
        >>> (9 * learner.decide()).round(6).tolist()
        [4.0, 5.0]

    From Cover (1991). W_t(b) is the wealth from keeping the share b in the first asset. It is a
    polynomial, so the integrals are exact; round t takes time and memory in proportion to t. The
    losses must be `LogWealthLosses`.
    """

    def __init__(self, n_assets: int = 2) -> None:
        self.domain = Simplex(count(n_assets, "n_assets"))
        if self.domain.n > 2:
            raise ValueError(f"n_assets must be at most 2, not {n_assets}: for more, use ONS")
        # ln q_0, …, ln q_t, up to a constant. As logarithms, small terms can still recover.
        self.log_q = np.zeros(1)

    def decide(self) -> Array:
        """Return the share of wealth in each asset."""
        q = np.exp(self.log_q)
        k_plus_1 = np.arange(1.0, q.shape[-1] + 1)
        shares = np.matvec(np.array([k_plus_1, k_plus_1[::-1]][: self.domain.n]), q)
        return shares / row_sum(shares)

    @checked
    def observe(self, loss: Loss) -> None:
        """Multiply the polynomial W by this round's factor."""
        if not isinstance(loss, LogWealthLosses):
            raise ValueError(f"the losses must be LogWealthLosses, not {type(loss).__name__}")
        log_r = np.log(loss.price_relatives)
        log_k_plus_1 = np.log(np.arange(1.0, self.log_q.shape[-1] + 1))
        up = self.log_q + log_r[..., :1] + log_k_plus_1  # from k to k + 1
        stay = self.log_q + log_r[..., -1:] + log_k_plus_1[::-1]
        both = np.logaddexp(up[..., :-1], stay[..., 1:])
        log_q = np.concatenate([stay[..., :1], both, up[..., -1:]], axis=-1)
        self.log_q = log_q - row_max(log_q)
