"""NumPy's operations on the vector of one run, or on the vectors of many runs, a row each.

A number that belongs to a row comes back ready to combine with it: a scalar for one row, and with
a last axis of 1 for many. NumPy spends up to a microsecond on starting each call, so for one row
these take the cheapest way to the same number.
"""

import itertools
import math
from bisect import bisect
from typing import Any

import numpy as np

from regretlab._validation import Array

_SHORT = 32  # numbers in a row, up to which starting a reduction costs more than its arithmetic
_WIDE = 256  # numbers in a slice, from which the arithmetic costs more than starting a call
_ONES = [np.ones(n) for n in range(64)]  # a dot product starts sooner than a sum


def _reduce(operation: np.ufunc, rows: Array) -> Array:
    if rows.shape[-1] <= _SHORT and rows.strides[-1] == rows.itemsize:
        rows = np.asfortranarray(rows)  # NumPy reduces a short innermost axis slowly
    return operation.reduce(rows, axis=-1, keepdims=True)


def row_min(x: Array) -> Any:
    return x[x.argmin()] if x.ndim == 1 else _reduce(np.minimum, x)


def row_max(x: Array) -> Any:
    return x[x.argmax()] if x.ndim == 1 else _reduce(np.maximum, x)


def row_argmin(x: Array) -> Any:
    return x.argmin() if x.ndim == 1 else x.argmin(axis=-1, keepdims=True)


def row_sum(x: Array) -> Any:
    if x.ndim > 1:
        return _reduce(np.add, x)
    return x.dot(_ONES[len(x)]) if len(x) < len(_ONES) else np.add.reduce(x)


def row_length(x: Array) -> Any:
    """The Euclidean norm, with no square that could overflow or vanish."""
    if x.ndim == 1 and len(x) <= _SHORT and (length := math.hypot(*x.tolist())) < math.inf:
        return np.float64(length)
    return np.hypot.reduce(x) if x.ndim == 1 else np.hypot.reduce(x, axis=-1, keepdims=True)


def at_least(x: Any, floor: Any) -> Any:
    if isinstance(x, float) and isinstance(floor, float):
        return floor if x < floor else x
    return np.maximum(x, floor)


def clipped(x: Any, low: Any, high: Any) -> Any:
    if isinstance(x, float):
        return low if x < low else high if x > high else x
    return np.minimum(np.maximum(x, low), high) if x.size < _WIDE else x.clip(low, high)


def where(condition: Any, yes: Any, no: Any) -> Any:
    if type(condition) is np.ndarray:
        return np.where(condition, yes, no)
    return yes if condition else no


def entry_at(x: Array, i: Any) -> Any:
    """Entry i of each row."""
    if x.ndim == 1:
        return x[i]
    return np.vecdot(x, one_hot(i, x.shape[-1]))[..., None]


def added_at(x: Array, i: Any, amount: Any) -> Array:
    """A copy of `x` with `amount` added to entry i of each row."""
    if type(i) is np.ndarray or x.ndim > 1:
        return x + one_hot(i, x.shape[-1]) * amount
    x = x.copy()
    x[i] += amount
    return x


def one_hot(i: Any, n: int) -> Array:
    """Rows of n numbers, with 1 at entry i and 0 elsewhere."""
    if type(i) is np.ndarray:
        return np.equal(i, np.arange(n), order="F").astype(np.float64)  # F: quicker to reduce
    row = np.zeros(n)
    row[i] = 1.0
    return row


def accumulate(x: Array) -> None:
    """Replace `x` by its running sums along the first axis."""
    if x[0].size < _WIDE:
        x.cumsum(axis=0, out=x)
    else:
        for i in range(1, len(x)):
            x[i] += x[i - 1]


def running_sums(rows: Array) -> Array:
    """The sums of the first 0, 1, …, T rows."""
    return np.insert(rows.cumsum(axis=0), 0, 0, axis=0)


def index_hit(p: Array, dart: Any) -> Any:
    """Lay the weights of a row end to end: which lies under its `dart`, a number in [0, 1)?"""
    if p.ndim == 1:
        short = len(p) <= _SHORT
        ends: Any = list(itertools.accumulate(p.tolist())) if short else np.add.accumulate(p)
        return bisect(ends, dart * ends[-1])
    edges = np.moveaxis(p, -1, 0).copy()
    accumulate(edges)
    return (edges <= dart * edges[-1]).sum(axis=0)
