"""The loss of an investor."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from regretlab._validation import Array, float_array, require
from regretlab.domains import Domain, Simplex
from regretlab.losses.loss import Loss


class LogWealthLosses(Loss):
    """The losses f_t(x) = −ln⟨r_t, x⟩ of a portfolio x: wealth is exp(−total loss).

    Args:
        price_relatives: The vectors r_t, a row a round: each asset's new price over its old one.

    Raises:
        ValueError: If an entry is zero, negative or missing. Its row and column are named.

    Examples:
        >>> import regretlab as rl
        >>> market = LogWealthLosses([[1, 2], [1, 0.5]])
        >>> market.best(rl.Simplex(2)).round(6).tolist()
        [0.5, 0.5]
        >>> round(float(np.exp(-market.value([0.5, 0.5]).sum())), 6)
        1.125

    The domain must be a `Simplex`. The best fixed decision is the best constant rebalancing. For
    two assets it is found by bisection, with NumPy alone; for more, by the solver of `Loss.best`.
    """

    _vectors = ("price_relatives",)

    def __init__(self, price_relatives: ArrayLike) -> None:
        self.price_relatives = _positive(price_relatives, "price_relatives")

    @classmethod
    def from_prices(cls, prices: ArrayLike) -> Self:
        """Return the T rounds between T + 1 rows of prices, which must all be positive."""
        prices = _positive(prices, "prices")
        if prices.ndim < 2 or prices.shape[-2] < 2:
            raise ValueError(f"prices must be a table of two or more rows, not {prices.shape}")
        with np.errstate(all="ignore"):  # a ratio out of range is refused by its row
            return cls(prices[..., 1:, :] / prices[..., :-1, :])

    def value(self, x: ArrayLike) -> Array:
        """Return −ln⟨r, x⟩."""
        return -np.log(np.vecdot(self.price_relatives, x))

    def gradient(self, x: ArrayLike) -> Array:
        """Return −r / ⟨r, x⟩."""
        r = self.price_relatives
        growth = self._dot(r, np.asarray(x), x)
        return r / -(growth[..., None] if growth.ndim else growth)

    def on(self, domain: Domain) -> Self:
        """Refuse any domain but a simplex, where wealth stays positive."""
        if not isinstance(domain, Simplex):
            raise ValueError(f"a portfolio lies in a Simplex, not in {domain}")
        return super().on(domain)

    def _best(self, domain: Domain) -> Array:
        if domain.shape != (2,):
            return super()._best(domain)
        # The total is convex in the first share b, so the sign of its slope certifies on which
        # side of b a minimum lies. One always lies within two steps of b.
        first, second = np.moveaxis(self.price_relatives, -1, 0)
        b = np.full(first.shape[1:], 0.5)
        for step in 0.5 ** np.arange(2, 54):
            b = b + step * np.sign(((first - second) / (b * first + (1 - b) * second)).sum(axis=0))
        b = np.round(b, 15)  # so that a single asset comes out as exactly 0 or 1
        return np.stack([b, 1 - b], axis=-1)


def _positive(value: ArrayLike, name: str) -> Array:
    array = float_array(value, name)
    require(np.isfinite(array) & (array > 0), array, name, "positive and finite in every row")
    array.setflags(write=False)
    return array
