"""One rule for each coordinate, applied to all of them or only to those that a row touches."""

from abc import ABC, abstractmethod
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regretlab._checked import checked
from regretlab._sparse_rows import SparseRows
from regretlab._validation import Array, all_finite, count, first_true, real_array, require
from regretlab.domains import Reals
from regretlab.losses import Loss


def setting(value: ArrayLike, name: str, *, may_be_zero: bool = False) -> Array:
    """Read one number, or an array with one for each model, shaped to multiply the weights."""
    array = real_array(value, name)
    legal, quality = (array >= 0, "at least 0") if may_be_zero else (array > 0, "positive")
    require(legal, array, name, quality)
    return array[..., None] if array.ndim else array


def read_labels(labels: ArrayLike, length: int) -> Array:
    y = np.zeros(0) if not (length or np.size(labels)) else real_array(labels, "labels")
    if y.shape != (length,):
        raise ValueError(f"labels must have shape {(length,)}, one a row, not {y.shape}")
    require(np.abs(y) == 1, y, "labels", "−1 or +1")
    return y


class SparseLearner(ABC):
    """A learner whose coordinates share one rule, and rest while their gradient is zero.

    `SparseFTRL` and `SparseOGD` supply the rule. `decide` and `observe` apply it to whole vectors,
    as `play` needs; `predict` and `learn` apply it only where a row has entries.

    Examples:
        >>> import regretlab as rl
        >>> sparse, dense = rl.SparseFTRL(dim=3), rl.SparseFTRL(dim=3)
        >>> sparse.learn([{1: 2}], labels=[-1]).tolist()
        [0.5]
        >>> dense.observe(rl.LogisticLosses([0, 2, 0], labels=-1))
        >>> sparse.decide().round(6).tolist(), dense.decide().round(6).tolist()
        ([0.0, -0.05, 0.0], [0.0, -0.05, 0.0])
    """

    def __init__(self, dim: int, arrays: int, **settings: Array) -> None:
        self.domain = Reals(count(dim, "dim"))
        try:
            shape = np.broadcast_shapes(self.domain.shape, *(s.shape for s in settings.values()))
        except ValueError:
            shapes = {name: s.shape[:-1] for name, s in settings.items()}
            raise ValueError(f"the shapes of the settings do not broadcast: {shapes}") from None
        self.state: tuple[Array, ...] = tuple(np.zeros(shape) for _ in range(arrays))
        self.t = 1

    @abstractmethod
    def _weights(self, state: Any) -> Array:
        """Return the weights of the coordinates whose state is given."""

    @abstractmethod
    def _updated(self, state: Any, x: Array, g: Array) -> tuple[Array, ...]:
        """Return their state after the gradient `g` at the weights `x`."""

    def decide(self) -> Array:
        """Return all the weights."""
        return self._weights(self.state) + 0.0  # a new array

    @checked
    def observe(self, loss: Loss) -> None:
        """Learn from any loss, in every coordinate."""
        x = self._weights(self.state)
        self.state = self._updated(self.state, x, loss.gradient(x))
        self.t += 1

    def predict(self, rows: Any) -> Array:
        """Return the probability of the label +1 for each of `rows`, and learn nothing.

        Args:
            rows: `SparseRows`, or anything that it reads.
        """
        rows = self._read(rows)
        scores = np.zeros((*self.state[0].shape[:-1], len(rows)))
        filled = rows.starts[:-1] < rows.starts[1:]
        with np.errstate(all="ignore"):  # checked below, where the row can be named
            x = self._weights([array.take(rows.indices, axis=-1) for array in self.state])
            scores[..., filled] = np.add.reduceat(x * rows.values, rows.starts[:-1][filled], -1)
        _refuse_overflow(scores, first=0)
        return _probability(scores)

    def learn(self, rows: Any, labels: ArrayLike) -> Array:
        """Learn from the logistic loss of each row in turn, at a cost that follows its non-zeros.

        Args:
            rows: `SparseRows`, or anything that it reads.
            labels: One a row, each −1 or +1. Labels 0 and 1 become `2 * labels - 1`.

        Returns:
            The probability of +1 that each row was given before its own label was used.

        Raises:
            ValueError: If a row or a label is bad, or a number overflows. Nothing is learned then.
        """
        rows = self._read(rows)
        return _probability(self._learn(rows, read_labels(labels, len(rows))))

    def _read(self, rows: Any) -> SparseRows:
        (dim,) = self.domain.shape
        rows = rows if isinstance(rows, SparseRows) else SparseRows(rows, dim)
        if rows.dim != dim:
            raise ValueError(f"rows has {rows.dim} features, but the learner has {dim}")
        return rows

    def _learn(self, rows: SparseRows, labels: Array, first: int = 0) -> Array:
        """Return the scores. The arrays change in place, since a copy would cost the dimension."""
        self.state = tuple(map(np.ascontiguousarray, self.state))
        touched = rows.indices if len(rows.indices) < rows.dim else np.arange(rows.dim)
        before, t = [array.take(touched, axis=-1) for array in self.state], self.t
        try:
            with np.errstate(all="ignore"):  # checked here, where the row can be named
                scores = self._take_turns(rows, labels)
                _refuse_overflow(scores, first)
                after = [array.take(touched, axis=-1) for array in self.state]
                if not all(map(all_finite, [*after, self._weights(after)])):
                    last = first + len(rows) - 1
                    raise ValueError(f"an update overflows float64, at or before rows[{last}]")
        except BaseException:
            for array, old in zip(self.state, before, strict=True):
                array[..., touched] = old
            self.t = t
            raise
        return scores

    def _take_turns(self, rows: SparseRows, labels: Array) -> Array:
        *models, dim = self.state[0].shape
        arrays = [array.reshape(-1) for array in self.state]  # one axis is the quickest to index
        offsets = np.arange(0, arrays[0].size, dim).reshape(*models, 1)
        scores = np.empty((len(rows), *models))
        spans = pairwise(rows.starts.tolist())
        for t, ((start, stop), y) in enumerate(zip(spans, labels.tolist(), strict=True)):
            at, z = rows.indices[start:stop], rows.values[start:stop]
            at = at + offsets if models else at
            state = [array[at] for array in arrays]
            x = self._weights(state)
            scores[t] = score = x.dot(z)
            pull = -y / (1 + np.exp(y * score))
            g = (pull[..., None] if models else pull) * z
            for k, new in enumerate(self._updated(state, x, g)):
                arrays[k][at] = new
            self.t += 1
        return scores.transpose(*range(1, scores.ndim), 0)


def _probability(scores: Array) -> Array:
    return np.exp(-np.logaddexp(0, -scores))  # cannot overflow


def _refuse_overflow(scores: Array, first: int) -> None:
    if not all_finite(scores):
        t = first + first_true(~np.isfinite(scores.T))[0]
        raise ValueError(f"the score of rows[{t}] overflows float64")
